// The sprite scene as a whole game, with the debug tools closed or without them. The page's frame callback is timed
// from outside, so all that the tools might add to it is counted.

import { GLGame, GLSurfaceView, Screen } from 'glgame';
import { debug } from '../../../dist/debug/index.js';
import { scenePainter } from '../sprites/glgame.js';
import { newCanvas } from '../sprites/scene.js';

export default async function setUp(work) {
  class Play extends Screen {
    paint = scenePainter(this.game.getGraphics(), work);
    frames = 0;
    update() {}
    present() {
      this.paint(this.frames++);
    }
  }
  class Game extends GLGame {
    getStartScreen() {
      return new Play(this);
    }
    getStateHash() {
      return this.stepCount / 3;
    }
  }
  // Frames are handed out by the benchmark, so that the games take turns and each frame is one step.
  let onFrame = null;
  window.requestAnimationFrame = (callback) => {
    onFrame = callback;
  };
  async function startOne(tools) {
    const make = (options) => new Game(new GLSurfaceView(document.body.appendChild(newCanvas())), options);
    const game = tools ? (await debug(make)).game : make();
    if (!tools) await game.start();
    const frame = onFrame;
    let time = 0;
    return {
      gl: game.getGraphics().gl,
      frame(moving) {
        if (moving) game.events.post('touch', 'move', (time % 800) | 0, 300.5);
        time += 1000 / 60;
        frame(time);
      },
    };
  }
  const games = [];
  for (const tools of work.tools) games.push(await startOne(tools));
  return games;
}
