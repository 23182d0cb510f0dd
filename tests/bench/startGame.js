import { GLGame, GLSurfaceView, Screen } from 'glgame';
import { newCanvas } from './sprites/scene.js';

/**
 * Starts an 800×600 GLGame as a contender: each `frame(n)` is one call of its view's own frame callback, with one step.
 * `makePainter` is given the screen, and resolves to a function that draws frame n.
 */
export async function startGame(makePainter) {
  let [onFrame, paint, now] = [null, null, 0];
  window.requestAnimationFrame = (callback) => {
    onFrame = callback;
  };
  class Play extends Screen {
    update() {}
    present() {
      paint(now);
    }
  }
  class Game extends GLGame {
    async getStartScreen() {
      const screen = new Play(this);
      paint = await makePainter(screen);
      return screen;
    }
  }
  const canvas = document.body.appendChild(newCanvas());
  // It needs a box in the page. Hidden, it is not composited, like all the others.
  canvas.style.visibility = 'hidden';
  const game = new Game(new GLSurfaceView(canvas));
  await game.start();
  let time = 0;
  return {
    gl: game.getGraphics().gl,
    frame(frame) {
      now = frame;
      time += 1000 / 60;
      onFrame(time);
    },
  };
}
