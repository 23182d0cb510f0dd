// A camera follows a fox over a meadow. Press anywhere, and the fox runs to the point of the world under your finger.

import { Camera2D, CameraFollower, damp, Random, Rectangle, Screen, Shapes, SpriteBatcher, Vector2 } from 'glgame';
import { disc, foxFrames } from './art.js';
import { isBroken, play, show } from './lesson.js';

class Meadow extends Screen {
  graphics = this.game.getGraphics();
  camera = new Camera2D(this.graphics, 10, 10, { scaling: 'expand' });
  follower = new CameraFollower(this.camera, new Rectangle(0, 0, 40, 30), 0.4);
  batcher = new SpriteBatcher(this.graphics);
  shapes = new Shapes(this.graphics, this.batcher);
  picture = foxFrames(this.graphics)[0];
  flower = disc(this.graphics);
  fox = new Vector2(16, 14);
  previous = this.fox.clone();
  goal = new Vector2(22, 16);
  drawnAt = new Vector2();
  random = new Random(1);
  flowers = Array.from({ length: 120 }, () => new Vector2(this.random.range(0, 40), this.random.range(0, 30)));

  resume() {
    this.follower.jumpTo(this.fox);
  }

  update(deltaTime: number) {
    const input = this.game.getInput();
    this.camera.scaling = isBroken('stretch') ? 'stretch' : 'expand';
    if (input.isJustPressed('Touch')) this.aimAt(input.getTouch());
    // #region solution
    this.camera.zoom = damp(this.camera.zoom, input.isPressed('Touch') ? 2 : 1, 0.15, deltaTime);
    // #endregion

    this.previous.copy(this.fox);
    this.fox.set(damp(this.fox.x, this.goal.x, 0.3, deltaTime), damp(this.fox.y, this.goal.y, 0.3, deltaTime));
    this.follower.follow(this.fox, deltaTime);
    show('position', `${this.camera.position.x.toFixed(1)}, ${this.camera.position.y.toFixed(1)}`);
  }

  aimAt(touch: { x: number; y: number }) {
    if (isBroken('scaleTouch')) {
      // The wrong way: right only while the camera is where it started and the canvas is square.
      this.goal.set((touch.x / this.graphics.width) * 10, (1 - touch.y / this.graphics.height) * 10);
    } else {
      this.camera.touchToWorld(touch, this.goal);
    }
    show('miss', Math.round(this.camera.worldToTouch(this.goal, new Vector2()).distance(touch)));
  }

  present(_deltaTime: number, alpha: number) {
    const { batcher, shapes } = this;
    this.graphics.clear(0x3f8a4b);
    this.camera.setViewportAndMatrices(alpha);
    batcher.beginBatch();
    for (let y = 0; y < 30; y += 2) {
      for (let x = y % 4; x < 40; x += 4) shapes.fillRectangle(x, y, 2, 2, 0x489654);
    }
    for (const { x, y } of this.flowers) {
      batcher.drawSprite(x, y, 0.7, 0.7, this.flower);
      batcher.drawSprite(x, y, 0.3, 0.3, this.flower, 0, 0xffc030);
    }
    shapes.drawCircle(this.goal.x, this.goal.y, 1.2, 0.12, 0xffffff);
    const { x, y } = this.drawnAt.copy(this.previous).lerp(this.fox, alpha);
    batcher.drawSprite(x, y, this.goal.x < this.fox.x ? -1.6 : 1.6, 1.6, this.picture);
    batcher.endBatch();
  }
}

await play(Meadow);
