// How many sprites can this device draw? They are added until the frame rate drops.
//
// Their number depends on how fast frames are, and `update` may never know that. So the swarm is a visual effect:
// it lives in `present`, with a Random of its own.

import { Actions, builtInFont, Camera2D, GLGame, Random, Screen, Shapes, SpriteBatcher } from 'glgame';
import { paintShape } from '../paintShape.js';

const MAX_SPRITES = 1_000_000;
const COLORS = [0xff6b6b, 0xffa94d, 0xffe066, 0x69db7c, 0x38d9a9, 0x4dabf7, 0x9775fa, 0xf783ac, 0xffffff];
/** The figures are averaged over this many seconds. */
const WINDOW = 0.3;

export class SpriteTest extends GLGame {
  /** Hot reload starts it again: its count follows the frame rate, which no replay could repeat. */
  override takeSnapshot(): object {
    return {};
  }

  getStartScreen(): Screen {
    return new SwarmScreen(this);
  }
}

class SwarmScreen extends Screen {
  readonly graphics = this.game.getGraphics();
  readonly camera = new Camera2D(this.graphics, 1, 1, { scaling: 'stretch' });
  readonly batcher = new SpriteBatcher(this.graphics);
  readonly shapes = new Shapes(this.graphics, this.batcher);
  readonly actions = new Actions(this.game.getInput(), { more: ['Space', 'Touch', 'PadA'], restart: ['KeyR', 'PadB'] });
  /** Eight separate textures: flowers and stars of two to nine points. */
  readonly regions = [2, 3, 4, 5, 6, 7, 8, 9].map((points) =>
    paintShape(this.graphics, (angle) => 0.78 + 0.2 * Math.cos(points * angle)),
  );
  readonly random = new Random(1);
  /** x, y and their speeds for each sprite, as shares of the screen. */
  readonly swarm = new Float32Array(MAX_SPRITES * 4);
  count = 0;
  holding = false;
  /** Windows in a row that were slow. After three, no more sprites are added unasked. */
  slowWindows = 0;
  bestRate = 0;
  readonly window = { frames: 0, seconds: 0, script: 0 };
  figures = '';

  update(): void {
    this.holding = this.actions.isPressed('more');
    if (this.actions.isJustPressed('restart')) this.game.setScreen(new SwarmScreen(this.game));
  }

  override dispose(): void {
    for (const { texture } of this.regions) texture.dispose();
  }

  present(deltaTime: number): void {
    const { graphics, camera, batcher, window } = this;
    const { width, height } = graphics;
    const start = performance.now();
    // One unit is one CSS pixel.
    camera.frustumWidth = width;
    camera.frustumHeight = height;
    camera.position.set(width / 2, height / 2);
    camera.setViewportAndMatrices();
    graphics.clear(0x14161f);
    batcher.beginBatch();
    this.moveAndDraw(Math.min(deltaTime, 0.05));
    batcher.endBatch();
    window.script += performance.now() - start;
    window.seconds += deltaTime;
    window.frames++;
    if (window.seconds > WINDOW) this.review();

    const font = builtInFont(graphics);
    batcher.beginBatch();
    this.shapes.fillRectangle(width / 2 - 150, height - 186, 300, 134, 0x0b0c12, 0.88);
    font.drawText(batcher, this.figures, width / 2 - 132, height - 74, 20);
    font.drawText(
      batcher,
      this.slowWindows < 3 ? 'Adding more...' : 'Hold for more',
      width / 2,
      height - 164,
      20,
      'center',
      0xffe066,
    );
    batcher.endBatch();
  }

  moveAndDraw(deltaTime: number): void {
    const { swarm, batcher, regions, count } = this;
    const { width, height } = this.graphics;
    for (let i = 0, at = 0; i < count; i++, at += 4) {
      const x = swarm[at] + swarm[at + 2] * deltaTime;
      const y = swarm[at + 1] + swarm[at + 3] * deltaTime;
      if (x < 0 || x > 1) swarm[at + 2] *= -1;
      else swarm[at] = x;
      if (y < 0 || y > 1) swarm[at + 3] *= -1;
      else swarm[at + 1] = y;
      batcher.drawSprite(x * width, y * height, 16, 16, regions[i & 7], (x + y) * 30, COLORS[i % COLORS.length]);
    }
  }

  /** Ends a window: shows its figures, and adds sprites if the display is still being kept up with. */
  review(): void {
    const { window, swarm, random } = this;
    const rate = window.frames / window.seconds;
    this.bestRate = Math.max(this.bestRate, rate);
    if (this.slowWindows < 3) this.slowWindows = rate < Math.min(this.bestRate, 60) * 0.85 ? this.slowWindows + 1 : 0;
    const line = (label: string, value: string): string => label + value.padStart(22 - label.length);
    this.figures = [
      line('sprites', this.count.toLocaleString('en')),
      line('frames a second', rate.toFixed(0)),
      line('script', `${(window.script / window.frames).toFixed(2)} ms`),
      line('draw calls', `${this.batcher.drawCalls}`),
    ].join('\n');
    window.frames = window.seconds = window.script = 0;

    if (this.slowWindows && !this.holding) return;
    for (const goal = Math.min(this.count * 1.15 + 200, MAX_SPRITES); this.count < goal; this.count++) {
      const direction = random.range(0, 2 * Math.PI);
      const speed = random.range(0.05, 0.35);
      swarm.set([0.5, 0.45, Math.cos(direction) * speed, Math.sin(direction) * speed], this.count * 4);
    }
  }
}
