// Every press of Space, and every tap, should fire one shot. The game is slowed to 5 steps a second, so that a quick
// press fits between two steps. A bot presses Space until you take over.

import { Actions, Camera2D, Screen, SpriteBatcher } from 'glgame';
import { disc, foxFrames, star } from './art.js';
import { canvas, isBroken, play, show } from './lesson.js';

// The wrong way: the page sets a flag, and each step looks at it.
let held = false;
let wasHeld = false;
let presses = 0;
const setHeld = (down: boolean) => {
  if (down && !held) presses++;
  held = down;
};
addEventListener('keydown', ({ code }) => code === 'Space' && setHeld(true));
addEventListener('keyup', ({ code }) => code === 'Space' && setHeld(false));
canvas.addEventListener('pointerdown', () => setHeld(true));
canvas.addEventListener('pointerup', () => setHeld(false));

class Range extends Screen {
  graphics = this.game.getGraphics();
  camera = new Camera2D(this.graphics, 16, 9);
  batcher = new SpriteBatcher(this.graphics);
  fox = foxFrames(this.graphics)[0];
  star = star(this.graphics);
  lamp = disc(this.graphics);
  actions = new Actions(this.game.getInput(), { fire: ['Space', 'Touch'] });
  shots: { x: number; y: number; color: number }[] = [];
  fired = 0;

  update(deltaTime: number) {
    const fire = isBroken('flag') ? held && !wasHeld : this.actions.isJustPressed('fire');
    wasHeld = held;
    if (fire) {
      this.shots.push({ x: 3.5, y: 4, color: 0xffd84a });
      this.fired++;
    }
    // #region solution
    if (this.actions.isJustReleased('fire')) this.shots.push({ x: 3.5, y: 2.8, color: 0x4aa8ff });
    // #endregion
    for (const shot of this.shots) shot.x += 6 * deltaTime;
    if (this.shots[0]?.x > 18) this.shots.shift();
    show('presses', presses);
    show('shots', this.fired);
    show('lost', presses - this.fired);
  }

  present(_deltaTime: number, alpha: number) {
    this.graphics.clear(0x141a2e);
    this.camera.setViewportAndMatrices();
    this.batcher.beginBatch();
    this.batcher.drawSprite(2.2, 3.6, 3, 3, this.fox);
    // The lamp is lit while the key or the finger is really down.
    this.batcher.drawSprite(2.2, 7, 1.2, 1.2, this.lamp, 0, held ? 0x6fce5a : 0x273154);
    for (const shot of this.shots) {
      const x = shot.x - (1 - alpha) * (6 / this.game.stepsPerSecond);
      this.batcher.drawSprite(x, shot.y, 1, 1, this.star, -x, shot.color);
    }
    this.batcher.endBatch();
  }
}

await play(Range, { stepsPerSecond: 5 });

const bot = setInterval(() => {
  dispatchEvent(new KeyboardEvent('keydown', { code: 'Space' }));
  setTimeout(() => dispatchEvent(new KeyboardEvent('keyup', { code: 'Space' })), 70);
}, 530);
canvas.addEventListener('pointerdown', () => clearInterval(bot));
canvas.addEventListener('keydown', () => clearInterval(bot));
