// The scene in a real game: GLSurfaceView's frame callback, the fixed steps and the input queue, with keys and the
// mouse busy. It is here to have its garbage counted.

import { Actions, GLGame, GLSurfaceView, Screen } from 'glgame';
import { scenePainter } from './glgame.js';
import { newCanvas } from './scene.js';

export default async function setUp(work) {
  class Play extends Screen {
    paint = scenePainter(this.game.getGraphics(), work);
    actions = new Actions(this.game.getInput(), { jump: ['Space', 'Touch', 'PadA'] });
    frames = 0;
    seen = 0;

    update() {
      const input = this.game.getInput();
      this.seen += input.getKeyEvents().length + input.getTouchEvents().length + +this.actions.isJustPressed('jump');
    }

    present() {
      this.paint(this.frames++);
    }
  }
  class Game extends GLGame {
    getStartScreen() {
      return new Play(this);
    }
  }
  const game = new Game(new GLSurfaceView(document.body.appendChild(newCanvas())));
  await game.start();
  return game.getCurrentScreen();
}
