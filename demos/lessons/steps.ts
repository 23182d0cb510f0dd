// One jump on three pretend displays, of 10, 20 and 60 frames a second. The jump's own steps are slowed to 10 a
// second, so that the eye can follow them.

import { builtInFont, Camera2D, FrameSynchronizer, lerp, Screen, Shapes, SpriteBatcher } from 'glgame';
import { star } from './art.js';
import { isBroken, play, show } from './lesson.js';

class Jumper {
  clock = new FrameSynchronizer(10);
  y = 0;
  previousY = 0;
  velocity = 0;
  angle = 0;
  // #region solution
  previousAngle = 0;
  // #endregion
  peak = 0;
  /** What its display shows. */
  shown = { y: 0, angle: 0 };

  step(deltaTime: number) {
    this.previousY = this.y;
    // #region solution
    this.previousAngle = this.angle;
    // #endregion
    const before = this.y === 0 ? 20 : this.velocity;
    this.velocity = before - 32 * deltaTime;
    if (before > 0 && this.velocity <= 0) this.peak = this.y;
    this.y = Math.max(0, this.y + this.velocity * deltaTime);
    this.angle -= 3 * deltaTime;
  }

  frame(seconds: number) {
    let alpha = 1;
    if (isBroken('variableSteps')) {
      // The wrong way: one step, as long as the frame happened to be.
      this.step(seconds);
    } else {
      for (let steps = this.clock.advance(seconds); steps > 0; steps--) this.step(this.clock.deltaTime);
      if (!isBroken('noInterpolation')) alpha = this.clock.alpha;
    }
    this.shown.y = lerp(this.previousY, this.y, alpha);
    // #region exercise
    this.shown.angle = this.angle;
    // #endregion
    // #region solution
    this.shown.angle = lerp(this.previousAngle, this.angle, alpha);
    // #endregion
  }
}

class Displays extends Screen {
  graphics = this.game.getGraphics();
  camera = new Camera2D(this.graphics, 16, 9);
  batcher = new SpriteBatcher(this.graphics);
  shapes = new Shapes(this.graphics, this.batcher);
  font = builtInFont(this.graphics);
  star = star(this.graphics);
  displays = [10, 20, 60].map((rate) => ({ rate, jumper: new Jumper() }));
  moves = 0;

  update() {
    const fastest = this.displays[2].jumper.shown;
    const before = fastest.y;
    for (const { rate, jumper } of this.displays) {
      if (this.game.stepCount % (60 / rate) === 0) jumper.frame(1 / rate);
    }
    if (fastest.y !== before) this.moves++;
    if (this.game.stepCount % 60 === 59) {
      show('moves', this.moves);
      this.moves = 0;
    }
  }

  present() {
    this.graphics.clear(0x141a2e);
    this.camera.setViewportAndMatrices();
    this.batcher.beginBatch();
    this.shapes.fillRectangle(0, 0, 16, 1.3, 0x273154);
    for (const [index, { rate, jumper }] of this.displays.entries()) {
      const x = 3.5 + index * 4.5;
      this.shapes.fillRectangle(x - 2, 2.5 + jumper.peak, 4, 0.08, 0x6fce5a);
      this.batcher.drawSprite(x, 1.9 + jumper.shown.y, 1.3, 1.3, this.star, jumper.shown.angle, 0xffd84a);
      this.font.drawText(this.batcher, `${rate} Hz`, x, 0.6, 0.8, 'center');
    }
    this.batcher.endBatch();
    show('peaks', this.displays.map(({ jumper }) => jumper.peak.toFixed(2)).join(' / '));
  }
}

await play(Displays);
