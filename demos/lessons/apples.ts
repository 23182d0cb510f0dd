// Catch as many apples as you can in thirty seconds, with the arrow keys or a finger.

import {
  Actions,
  builtInFont,
  Camera2D,
  CheckCollision,
  clamp,
  DynamicGameObject,
  GameObject,
  type GameOptions,
  GLGame,
  ObjectList,
  Screen,
  Shapes,
  SpriteBatcher,
  Timers,
  Vector2,
  type View,
} from 'glgame';

// #region lesson
import { createView, isBroken, show } from './lesson.js';

// #endregion
const ROUND = 30; // seconds
const SPEED = 14; // of the basket, in units a second

class Apple extends DynamicGameObject {
  color = 0xe8403a;
  points = 1;
}

export class PlayScreen extends Screen<MyGame> {
  actions = new Actions(this.game.getInput(), { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'] });
  basket = new GameObject(8, 1.4, 2.2, 0.8);
  apples = new ObjectList<Apple>();
  timers = new Timers();
  dropping = this.timers.every(0.5, () => this.drop());
  round = this.timers.after(ROUND, () => this.game.setScreen(new ScoreScreen(this.game, this.score)));
  score = 0;
  point = new Vector2();

  drop() {
    const apple = this.apples.add(new Apple(this.game.getRandom().range(1, 15), 9, 0.7, 0.7));
    apple.acceleration.y = -5;
    // #region solution
    if (this.game.getRandom().next() < 0.2) {
      apple.color = 0xffc820;
      apple.points = 5;
      apple.acceleration.y = -12;
    }
    // #endregion
  }

  update(deltaTime: number) {
    this.timers.update(deltaTime);
    this.moveBasket(deltaTime);
    this.apples.update(deltaTime);
    this.apples.forEach((apple) => {
      if (CheckCollision.overlapRectangles(apple.bounds, this.basket.bounds)) {
        this.score += apple.points;
        this.apples.remove(apple);
      } else if (apple.position.y < -1) {
        // #region lesson
        if (isBroken('keepFallen')) return;
        // #endregion
        this.apples.remove(apple);
      }
    });
    // #region lesson
    show('apples', this.apples.size);
    // #endregion
  }

  moveBasket(deltaTime: number) {
    const input = this.game.getInput();
    const { position } = this.basket;
    const reach = SPEED * deltaTime;
    let move = this.actions.getAxis('left', 'right') * reach;
    if (input.isPressed('Touch')) move = this.game.camera.touchToWorld(input.getTouch(), this.point).x - position.x;
    this.basket.beginStep();
    position.x = clamp(position.x + clamp(move, -reach, reach), 1.1, 14.9);
  }

  present(_deltaTime: number, alpha: number) {
    const { batcher, shapes, font } = this.game;
    this.game.beginFrame();
    this.apples.forEach((apple) => {
      const { x, y } = apple.interpolatedPosition(alpha, this.point);
      shapes.fillCircle(x, y, 0.35, apple.color);
      shapes.drawLine(x, y + 0.25, x + 0.12, y + 0.55, 0.08, 0x6d4430);
    });
    const { x, y } = this.basket.interpolatedPosition(alpha, this.point);
    shapes.fillRoundedRectangle(x - 1, y - 0.5, 2, 0.8, 0.3, 0xb9793c);
    shapes.fillRoundedRectangle(x - 1.1, y + 0.15, 2.2, 0.25, 0.1, 0x8a5a3c);
    for (let leaves = 0; leaves <= 16; leaves += 2) shapes.fillCircle(leaves, 9.2, 1.4, 0x2f7a45);
    font.drawText(batcher, `Score ${this.score}`, 0.4, 8.5, 0.8);
    font.drawText(batcher, `${Math.ceil(this.round.remaining)} s`, 15.6, 8.5, 0.8, 'right');
    batcher.endBatch();
  }
}

export class ScoreScreen extends Screen<MyGame> {
  text: string;
  seconds = 0;

  constructor(game: MyGame, score: number) {
    super(game);
    const files = game.getFileIO();
    // A save may be missing or damaged, and then it counts as 0.
    const best = Math.max(score, Number(files.readSave('best.1')) || 0);
    files.writeSave('best.1', String(best));
    this.text = `Score ${score}\nBest ${best}\n\nTap or press Space`;
  }

  update(deltaTime: number) {
    const input = this.game.getInput();
    const pressed = input.isJustPressed('Touch') || input.isJustPressed('Space');
    // A last tap that was meant for the basket should not skip the score.
    this.seconds += deltaTime;
    if (pressed && this.seconds > 0.5) this.game.setScreen(new PlayScreen(this.game));
  }

  present() {
    const { batcher, font } = this.game;
    this.game.beginFrame();
    font.drawText(batcher, this.text, 8, 6.8, 1.2, 'center', 0x22223a);
    batcher.endBatch();
  }
}

/** The game holds what its screens share. */
export class MyGame extends GLGame {
  camera = new Camera2D(this.getGraphics(), 16, 9);
  batcher = new SpriteBatcher(this.getGraphics());
  shapes = new Shapes(this.getGraphics(), this.batcher);
  font = builtInFont(this.getGraphics());

  constructor(view: View, options?: GameOptions) {
    // Saves are kept under the id.
    super(view, { id: 'apples', ...options });
  }

  getStartScreen() {
    return new PlayScreen(this);
  }

  /** Opens a batch, and draws the sky and the grass. */
  beginFrame() {
    this.getGraphics().clear(0x141a2e);
    this.camera.setViewportAndMatrices();
    this.batcher.beginBatch();
    this.shapes.fillRectangle(0, 0, 16, 9, 0xb5e0ff);
    this.shapes.fillRectangle(0, 0, 16, 1, 0x6fce5a);
  }
}
// #region lesson

await new MyGame(createView()).start();
// #endregion
