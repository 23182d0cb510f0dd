// What browser tests need inside the page.

import {
  Camera2D,
  GLGame,
  GLGraphics,
  GLSurfaceView,
  Screen,
  SpriteBatcher,
  Texture,
  TextureRegion,
} from '/dist/index.js';

/** All of a surface's pixels as bytes, from the bottom row up. It throws if WebGL has noted an error. */
export function readAll({ gl }) {
  const bytes = new Uint8Array(gl.drawingBufferWidth * gl.drawingBufferHeight * 4);
  gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  const error = gl.getError();
  if (error) throw new Error(`WebGL error ${error}`);
  return bytes;
}

/** A surface's pixels as 0xRRGGBB, in rows from the top. */
export function readRows(graphics) {
  const bytes = readAll(graphics);
  const { drawingBufferWidth: width, drawingBufferHeight: height } = graphics.gl;
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, x) => {
      const at = ((height - 1 - row) * width + x) * 4;
      return (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
    }),
  );
}

/** Raw pixels from rows of 0xRRGGBB; null is transparent black. */
export function raw(rows) {
  const bytes = rows.flat().flatMap((c) => (c === null ? [0, 0, 0, 0] : [c >> 16, (c >> 8) & 255, c & 255, 255]));
  return { width: rows[0].length, height: rows.length, data: new Uint8Array(bytes) };
}

/** A bare surface with a camera whose unit is a pixel. `draw(fn)` draws one frame of one batch, and reads it. */
export function stage(width, height) {
  const graphics = new GLGraphics(Object.assign(document.createElement('canvas'), { width, height }));
  const camera = new Camera2D(graphics, width, height);
  const batcher = new SpriteBatcher(graphics);
  return {
    graphics,
    camera,
    batcher,
    region: (rows, options) => new TextureRegion(new Texture(graphics, raw(rows), { filter: 'nearest', ...options })),
    draw(sprites, { background = 0, alpha = 1, ...options } = {}) {
      graphics.clear(background);
      camera.setViewportAndMatrices(alpha);
      batcher.beginBatch(options);
      sprites();
      batcher.endBatch();
      return readRows(graphics);
    },
  };
}

/** A game on the page's canvas, not yet started, whose one screen has the given methods. `load(game)` runs first. */
export function makeGame({ load, canvas = document.querySelector('canvas'), view, options, ...methods } = {}) {
  class TestScreen extends Screen {
    update() {}
    present() {}
  }
  Object.assign(TestScreen.prototype, methods);
  class TestGame extends GLGame {
    async getStartScreen() {
      const loaded = await load?.(this);
      return Object.assign(new TestScreen(this), loaded);
    }
  }
  return new TestGame(new GLSurfaceView(canvas, view), options);
}

/** Waits for `count` animation frames. */
export async function frames(count = 1) {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
}

/** Waits until `game` has run `count` more steps. */
export async function steps(game, count = 2) {
  for (const end = game.stepCount + count; game.stepCount < end; ) await frames();
}

/** Loses the context, calls `meanwhile`, and restores it. */
export async function loseAndRestore({ gl, canvas }, meanwhile) {
  const extension = gl.getExtension('WEBGL_lose_context');
  const event = (type) =>
    new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
  extension.loseContext();
  await meanwhile?.();
  await event('webglcontextlost');
  await meanwhile?.();
  extension.restoreContext();
  await event('webglcontextrestored');
}

/** Hides or shows the page as a change of tab does. A headless browser has no tabs to change. */
export function setHidden(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

/** The message of what `action` throws or rejects with. */
export async function errorOf(action) {
  try {
    await action();
    return 'nothing was thrown';
  } catch (error) {
    return error.message;
  }
}

/** Counts the WebGL objects that exist from now on, by kind. Every call still reaches WebGL. */
export function countObjects() {
  const live = {};
  const prototype = WebGL2RenderingContext.prototype;
  for (const kind of ['Texture', 'Buffer', 'Program', 'Shader', 'VertexArray', 'Framebuffer', 'Renderbuffer']) {
    for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
      const real = prototype[verb + kind];
      prototype[verb + kind] = function (...args) {
        live[kind] = (live[kind] ?? 0) + change;
        return real.apply(this, args);
      };
    }
  }
  return live;
}
