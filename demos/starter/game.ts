// Catch as many stars as you can before the time is up. This file touches no DOM, so game.test.ts can play it in Node.
// Try it: run `npm start`, play, change SPEED and save. You carry on from the same place, at the new speed.

import {
  builtInFont,
  Camera2D,
  clamp,
  type GameOptions,
  GLGame,
  lerp,
  loadSound,
  loadTexture,
  Rectangle,
  Screen,
  type Sound,
  SpriteBatcher,
  setFullScreen,
  TextureRegion,
  Vector2,
  type View,
  vibrate,
} from 'glgame';

const NAME = 'Starter';
const SKY = 0x1b1f3b;
const GOLD = 0xffd75e;
/** World units a second. The screen's shorter side is 9 units. */
const SPEED = 8;
/** The length of a round. */
export const SECONDS = 20;

/** What hot reload keeps. */
type Snapshot = { hero: number[]; star: number[]; score: number; timeLeft: number };

export class MyGame extends GLGame {
  /** 'expand' fills a screen of any shape, and shows more of the world along its longer side. */
  readonly camera = new Camera2D(this.getGraphics(), 9, 9, { scaling: 'expand' });
  readonly batcher = new SpriteBatcher(this.getGraphics());
  hero!: TextureRegion;
  star!: TextureRegion;
  chime!: Sound;

  constructor(view: View, options: GameOptions = {}) {
    // Saves are kept under the id, so leave it alone once people are playing.
    super(view, { id: 'starter', ...options });
  }

  async getStartScreen(): Promise<Screen> {
    const load = async (path: string) => new TextureRegion(await loadTexture(this, path));
    [this.hero, this.star, this.chime] = await Promise.all([
      load('assets/hero.png'),
      load('assets/star.png'),
      loadSound(this, 'assets/chime.wav'),
    ]);
    this.camera.position.set(0, 0);
    return new TitleScreen(this);
  }

  /** The saved best score. The 1 in its key is the version of what is saved. */
  readBest(): number {
    return Number(this.getFileIO().readSave('best.1')) || 0;
  }

  override takeSnapshot(): Snapshot | null {
    const play = this.getCurrentScreen();
    if (!(play instanceof PlayScreen)) return null;
    const { hero, star, score, timeLeft } = play;
    return { hero: [hero.x, hero.y], star: [star.x, star.y], score, timeLeft };
  }

  override restoreSnapshot({ hero, star, score, timeLeft }: Snapshot): void {
    const play = Object.assign(new PlayScreen(this), { score, timeLeft });
    play.hero.set(hero[0], hero[1]);
    play.star.set(star[0], star[1]);
    this.setScreen(play);
  }

  /** Clears the screen and opens a batch of sprites. */
  beginFrame(): void {
    this.getGraphics().clear(SKY);
    this.camera.setViewportAndMatrices();
    this.batcher.beginBatch();
  }

  /** Draws centred text in the open batch. */
  write(text: string, y: number, size: number, color = 0xffffff): void {
    builtInFont(this.getGraphics()).drawText(this.batcher, text, 0, y, size, 'center', color);
  }
}

export class TitleScreen extends Screen<MyGame> {
  readonly scores: string;
  readonly nameSize = Math.min(1.6, 8.4 / builtInFont(this.game.getGraphics()).measure(NAME, 1));
  time = 0;

  constructor(game: MyGame, score?: number) {
    super(game);
    this.scores = `${score === undefined ? '' : `Score ${score}   `}Best ${game.readBest()}`;
  }

  update(deltaTime: number): void {
    const input = this.game.getInput();
    this.time += deltaTime;
    if (input.isJustPressed('KeyF')) setFullScreen(this.game);
    if (input.isJustPressed('Touch') || input.isJustPressed('Space') || input.isJustPressed('Enter')) {
      this.game.setScreen(new PlayScreen(this.game));
    }
  }

  present(): void {
    const { game, time } = this;
    game.beginFrame();
    game.write(NAME, 3, this.nameSize, GOLD);
    game.batcher.drawSprite(0, 0.6 + Math.sin(time * 3) * 0.15, 2.4, 2.4, game.hero);
    for (let side = -1; side <= 1; side += 2) game.batcher.drawSprite(side * 2.6, 0.6, 1, 1, game.star, time * side);
    game.write(this.scores, -1.6, 0.6, GOLD);
    game.write('Tap or press Space', -2.6, 0.6);
    game.write('Steer with a finger or the arrows', -3.4, 0.4, 0x9aa3d0);
    game.batcher.endBatch();
  }
}

export class PlayScreen extends Screen<MyGame> {
  readonly hero = new Vector2();
  readonly star = new Vector2(2, 2);
  score = 0;
  timeLeft = SECONDS;
  /** How far the hero moved in the last step. */
  readonly #move = new Vector2();
  readonly #bounds = new Rectangle(0, 0, 0, 0);

  // Sixty times a second, on any display: all the rules, and no drawing.
  update(deltaTime: number): void {
    const { game, hero, star } = this;
    const { x, y, width, height } = game.camera.visibleBounds(this.#bounds);
    this.#steer(SPEED * deltaTime);
    if (hero.distance(star) < 0.9) {
      this.score++;
      game.chime.play();
      vibrate(game);
      star.set(game.getRandom().range(x, x + width), game.getRandom().range(y, y + height));
    }
    // Every step, since the phone may have been turned.
    this.#keepInView(hero);
    this.#keepInView(star);

    this.timeLeft -= deltaTime;
    if (this.timeLeft > 0) return;
    if (this.score > game.readBest()) game.getFileIO().writeSave('best.1', `${this.score}`);
    game.setScreen(new TitleScreen(game, this.score));
  }

  // Once a frame: all the drawing, and no rules. The frame is `alpha` of the way through the last step.
  present(_deltaTime: number, alpha: number): void {
    const { game, hero, star, timeLeft } = this;
    const move = this.#move;
    game.beginFrame();
    game.batcher.drawSprite(star.x, star.y, 1, 1, game.star, timeLeft);
    const x = lerp(hero.x - move.x, hero.x, alpha);
    const y = lerp(hero.y - move.y, hero.y, alpha);
    game.batcher.drawSprite(x, y, 1.4, 1.4, game.hero, -move.x * 2);
    const top = game.camera.visibleBounds(this.#bounds).height / 2;
    game.write(`Score ${this.score}   Time ${Math.ceil(timeLeft)}`, top - 0.6, 0.6);
    game.batcher.endBatch();
  }

  /** Moves the hero towards the finger, or as the arrows say, by `reach` at most. */
  #steer(reach: number): void {
    const input = this.game.getInput();
    const move = this.#move;
    move.x = input.getValue('ArrowRight') - input.getValue('ArrowLeft');
    move.y = input.getValue('ArrowUp') - input.getValue('ArrowDown');
    if (input.isPressed('Touch')) this.game.camera.touchToWorld(input.getTouch(), move).subtract(this.hero);
    if (move.length() > reach) move.scale(reach / move.length());
    this.hero.add(move);
  }

  #keepInView(point: Vector2): void {
    const { x, y, width, height } = this.#bounds;
    point.set(clamp(point.x, x + 0.7, x + width - 0.7), clamp(point.y, y + 0.7, y + height - 1.6));
  }
}
