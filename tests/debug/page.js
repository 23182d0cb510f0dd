// Games for the debug tools' browser tests.

import { debug } from '/dist/debug/index.js';
import { GLGame as HotGame } from '/dist/game/HotGame.js';
import * as glgame from '/dist/index.js';
import { makeGame, raw } from '/tests/browser/kit.js';

/** Starts a game under the tools, as `window.tools`. Its screen has `methods`, and a camera whose unit is a pixel. */
export async function start({ load, id, ...methods } = {}, debugOptions = { open: true }) {
  const prepare = async (game) => {
    const graphics = game.getGraphics();
    const dot = (color, options) => new glgame.TextureRegion(new glgame.Texture(graphics, raw([[color]]), options));
    const [camera, batcher] = [new glgame.Camera2D(graphics, 100, 100), new glgame.SpriteBatcher(graphics)];
    const parts = { graphics, camera, batcher, dot, white: dot(0xffffff) };
    return { ...parts, ...(await load?.(parts, game)) };
  };
  function present(deltaTime, alpha) {
    this.graphics.clear(0);
    this.camera.setViewportAndMatrices();
    this.alpha = alpha;
    this.draw?.(deltaTime);
  }
  const make = (options) => makeGame({ load: prepare, present, ...methods, options: { id, ...options } });
  window.tools = await debug(make, debugOptions);
}

/** A game whose state depends on its seed, on a key and on a save, and which saves in every step. */
export function walker(extra = {}) {
  window.trail = [];
  return {
    id: 'walker',
    load: (_, game) => ({ x: Number(game.getFileIO().readSave('x')) }),
    update() {
      const { game } = this;
      this.x += game.getRandom().next() + (game.getInput().isKeyPressed('KeyD') ? 100 : 0);
      game.getFileIO().writeSave('x', `${this.x}`);
      window.trail[game.stepCount + 1] ??= this.x;
      this.after?.();
    },
    ...extra,
  };
}

/** Starts the walker as the dev server would, with hot reload. */
export async function startHot() {
  const { load, update } = walker();
  class Game extends HotGame {
    getStartScreen() {
      return Object.assign(new glgame.Screen(this), load(null, this), { update, present() {} });
    }
  }
  const canvas = document.querySelector('canvas');
  const make = (options) => new Game(new glgame.GLSurfaceView(canvas), { id: 'walker', ...options });
  window.tools = await debug(make, { open: true });
}

/** The pixel of one of the tools' canvases at (x, y) from the lower left, as [r, g, b, a]. */
export function pixel(selector, x, y) {
  const canvas = document.querySelector('.glgame-debug').shadowRoot.querySelector(selector);
  return [...canvas.getContext('2d').getImageData(x, canvas.height - 1 - y, 1, 1).data];
}
