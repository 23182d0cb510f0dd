// A moon goes round a planet. A tap lays a pause screen over it, and another takes that away.

import { Camera2D, GLGame, GLSurfaceView, Screen, Shapes, SpriteBatcher } from 'glgame';
import { disc } from './art.js';
import { canvas, isBroken, show } from './lesson.js';

class Orbit extends Screen {
  graphics = this.game.getGraphics();
  camera = new Camera2D(this.graphics, 16, 9);
  batcher = new SpriteBatcher(this.graphics);
  shapes = new Shapes(this.graphics, this.batcher);
  ball = disc(this.graphics);
  angle = 0; // radians
  speed = 1.5; // radians a second
  updates = 0;
  frames = 0;

  update(deltaTime: number) {
    this.updates++;
    if (!isBroken('moveInPresent')) this.angle += this.speed * deltaTime;
    if (this.game.getInput().isJustPressed('Touch')) this.game.pushScreen(new Pause(this.game));
  }

  present() {
    // The wrong way: the world moves whenever it is drawn.
    if (isBroken('moveInPresent')) this.angle += this.speed / 60;

    this.graphics.clear(0x141a2e);
    this.camera.setViewportAndMatrices();
    this.batcher.beginBatch();
    this.shapes.drawCircle(8, 4.5, 3.4, 0.04, 0x39456b);
    this.batcher.drawSprite(8, 4.5, 3, 3, this.ball, 0, 0x4aa8ff);
    this.batcher.drawSprite(8 + 3.4 * Math.cos(this.angle), 4.5 + 3.4 * Math.sin(this.angle), 1, 1, this.ball);
    this.batcher.endBatch();
    show('updates', this.updates);
    show('frames', ++this.frames);
  }

  resume() {
    show('told', 'resume()');
    // #region solution
    if (this.updates > 0) this.speed = -this.speed;
    // #endregion
  }

  pause() {
    show('told', 'pause()');
  }
}

class Pause extends Screen {
  batcher = new SpriteBatcher(this.game.getGraphics());
  shapes = new Shapes(this.game.getGraphics(), this.batcher);

  update() {
    if (this.game.getInput().isJustPressed('Touch')) this.game.popScreen();
  }

  // It does not clear, so the screen underneath shows through.
  present() {
    this.batcher.beginBatch();
    this.shapes.fillRectangle(0, 0, 16, 9, 0x000000, 0.4);
    this.shapes.fillRectangle(7.4, 3.8, 0.4, 1.4, 0xffffff);
    this.shapes.fillRectangle(8.2, 3.8, 0.4, 1.4, 0xffffff);
    this.batcher.endBatch();
  }
}

class OrbitGame extends GLGame {
  getStartScreen() {
    return new Orbit(this);
  }
}

await new OrbitGame(new GLSurfaceView(canvas, { antialias: true })).start();
