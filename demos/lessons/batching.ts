// A galaxy of stars. The picture is the same however it is sent to the GPU; what it costs is not.

import { Camera2D, Random, Screen, SpriteBatcher } from 'glgame';
import { glow, star } from './art.js';
import { isBroken, play, show } from './lesson.js';

const COUNT = 1000;

class Galaxy extends Screen {
  graphics = this.game.getGraphics();
  camera = new Camera2D(this.graphics, 16, 9);
  batcher = new SpriteBatcher(this.graphics);
  star = star(this.graphics);
  glow = glow(this.graphics);
  random = new Random(7);
  stars = Array.from({ length: COUNT }, (_, index) => {
    const radius = this.random.range(0.2, 7.5);
    const phase = (index % 3) * 2.09 - radius * 0.7 + this.random.range(-0.4, 0.4);
    return { radius, phase, color: this.random.pick([0xffd84a, 0x4aa8ff, 0xff8fb3, 0xffffff]), x: 0, y: 0 };
  });
  milliseconds = 0;

  update() {
    const turn = this.game.stepCount / 300;
    for (const star of this.stars) {
      star.x = 8 + star.radius * Math.cos(star.phase + turn);
      star.y = 4.5 + star.radius * Math.sin(star.phase + turn) * 0.55;
    }
  }

  drawStars() {
    const { batcher } = this;
    const oneByOne = isBroken('callPerSprite');
    batcher.beginBatch();
    for (const { x, y, phase, color } of this.stars) {
      batcher.drawSprite(x, y, 0.2, 0.2, this.star, phase, color);
      // The wrong way: send each sprite off as soon as it is known.
      if (oneByOne) batcher.flush();
    }
    batcher.endBatch();
    // #region solution

    batcher.beginBatch({ blend: 'additive' });
    for (const { x, y, color } of this.stars) batcher.drawSprite(x, y, 0.8, 0.8, this.glow, 0, color, 0.3);
    batcher.endBatch();
    // #endregion
  }

  present() {
    this.graphics.clear(0x141a2e);
    this.camera.setViewportAndMatrices();
    const callsBefore = this.graphics.drawCalls;
    const start = performance.now();
    this.drawStars();
    // The page's clock is coarse, so the figure is a running average.
    this.milliseconds += (performance.now() - start - this.milliseconds) / 20;
    show('calls', this.graphics.drawCalls - callsBefore);
    show('time', this.milliseconds.toFixed(2));
  }
}

await play(Galaxy);
