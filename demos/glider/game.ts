// Glider: hold to climb, let go to dive. This file has its three screens; Flight has the rules and Scenery the looks.

import {
  Actions,
  type GameOptions,
  GLGame,
  loadMusic,
  loadSound,
  loadTexture,
  Screen,
  type Sound,
  sin,
  type View,
} from 'glgame';
import { Flight } from './Flight.js';
import { Scenery } from './Scenery.js';

const GOLD = 0xffe28a;
/** A major pentatonic scale, as pitches: a streak climbs it. */
const SCALE = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2];

export class Glider extends GLGame {
  readonly actions = new Actions(this.getInput(), {
    fly: ['Space', 'ArrowUp', 'Enter', 'Touch', 'PadA'],
    mute: ['KeyM'],
  });
  scenery!: Scenery;
  star!: Sound;
  crash!: Sound;

  constructor(view: View, options: GameOptions = {}) {
    super(view, { id: 'glider', version: '1', ...options });
  }

  async getStartScreen(): Promise<Screen> {
    const [textures, [star, crash], music] = await Promise.all([
      Promise.all(['sky', 'strips', 'sprites', 'rock'].map((name) => loadTexture(this, `assets/${name}.webp`))),
      Promise.all(['star', 'crash'].map((name) => loadSound(this, `assets/${name}.wav`))),
      loadMusic(this, ['assets/music.ogg', 'assets/music.mp3']),
    ]);
    Object.assign(this, { scenery: new Scenery(this.getGraphics(), textures), star, crash });
    music.play(2);
    return new TitleScreen(this);
  }

  /** Lets a replay of this game notice if it goes astray. */
  override getStateHash(): number {
    const screen = this.getCurrentScreen();
    return screen instanceof PlayScreen ? screen.flight.bird.y + screen.flight.score : 0;
  }

  /** The saved best score. A save that cannot be read counts as none. */
  readBest(): number {
    try {
      const { best } = JSON.parse(this.getFileIO().readSave('best') ?? '');
      return Number.isSafeInteger(best) ? Math.max(best, 0) : 0;
    } catch {
      return 0;
    }
  }
}

/** What all three screens do: keep time, and listen for the mute key. */
abstract class GliderScreen extends Screen<Glider> {
  time = 0;

  update(deltaTime: number): void {
    this.time += deltaTime;
    const audio = this.game.getAudio();
    if (this.game.actions.isJustPressed('mute')) audio.muted = !audio.muted;
  }
}

export class TitleScreen extends GliderScreen {
  readonly flight = new Flight(this.game.getRandom());
  readonly best = this.game.readBest();

  override resume(): void {
    // An empty sky, to glide through for as long as the player likes.
    this.flight.sections.length = 0;
  }

  override update(deltaTime: number): void {
    super.update(deltaTime);
    const { bird, previous } = this.flight;
    previous.copy(bird);
    bird.set(this.time * 2, 5 + sin(this.time * 2) * 0.3, bird.radius);
    this.game.scenery.follow(bird.x);
    if (this.game.actions.isJustPressed('fly')) this.game.setScreen(new PlayScreen(this.game));
  }

  present(_deltaTime: number, alpha: number): void {
    const { scenery } = this.game;
    scenery.draw(this.flight, this.time, alpha);
    scenery.write('GLIDER', 7.9, 2.2, GOLD);
    if (this.best) scenery.write(`Best ${this.best}`, 6.5, 0.6);
    scenery.shade(2.6, 2.6);
    scenery.write('Hold to climb\nLet go to dive', 3.35, 0.65);
    scenery.write('Space, click or touch', 1.85, 0.5, GOLD);
  }
}

export class PlayScreen extends GliderScreen {
  readonly flight = new Flight(this.game.getRandom());

  override resume(): void {
    this.game.scenery.follow(this.flight.bird.x);
    this.game.scenery.world.cut();
  }

  override update(deltaTime: number): void {
    super.update(deltaTime);
    const { flight, game } = this;
    const { score } = flight;
    flight.update(deltaTime, game.actions.isPressed('fly'));
    game.scenery.follow(flight.bird.x);
    if (flight.score > score) game.star.play(0.6, SCALE[((flight.streak - 1) % 5) + (flight.multiplier > 2 ? 1 : 0)]);
    if (flight.crashed) game.pushScreen(new GameOverScreen(game, flight.score));
  }

  present(_deltaTime: number, alpha: number): void {
    const { flight, game } = this;
    game.scenery.draw(flight, this.time, alpha);
    if (flight.crashed) return;
    game.scenery.write(`${flight.score}`, 9.2, 1.1);
    if (flight.multiplier > 1) game.scenery.write(`x${flight.multiplier}`, 8.35, 0.6, GOLD);
  }
}

export class GameOverScreen extends GliderScreen {
  readonly score: number;
  readonly verdict: string;

  constructor(game: Glider, score: number) {
    super(game);
    // Read now and not at the start, in case another tab has done better since.
    const best = game.readBest();
    const saved = score > best && game.getFileIO().writeSave('best', JSON.stringify({ version: 1, best: score }));
    this.score = score;
    this.verdict = saved ? 'New best!' : score > best ? 'New best, but not saved' : `Best ${best}`;
    game.crash.play();
  }

  /** A moment's deafness, so that a player who was still tapping sees the score. */
  get ready(): boolean {
    return this.time > 0.5;
  }

  override update(deltaTime: number): void {
    super.update(deltaTime);
    if (this.ready && this.game.actions.isJustPressed('fly')) this.game.setScreen(new PlayScreen(this.game));
  }

  present(): void {
    const { scenery } = this.game;
    scenery.shade(5.3, 7);
    scenery.write('GAME OVER', 7.7, 1.3);
    scenery.write(`${this.score}`, 5.8, 2.4, GOLD);
    scenery.write(this.verdict, 4.1, 0.65);
    if (this.ready) scenery.write('Press to fly again', 2.7, 0.55, GOLD);
  }
}
