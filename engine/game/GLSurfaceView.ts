// A game's home in a page. It owns all that is the browser's: the frame callback, the canvas's size, visibility,
// input and gestures. None of these reaches the game except as a frame or as an event in its queue.

import { browserSaves, browserSource } from '../files/browserFiles.js';
import type { FileSource, SaveStore } from '../files/FileIO.js';
import { GLGraphics, type GraphicsOptions } from '../gl/GLGraphics.js';
import type { Device } from '../input/Input.js';
import { listenToKeyboard } from '../input/keyboard.js';
import { listenToPointers } from '../input/pointers.js';
import { type CanvasBox, watchCanvas } from './canvasBox.js';
import type { GLGame } from './GLGame.js';
import { showNotice } from './notice.js';
import type { View } from './View.js';

/** Options for a view. */
export interface SurfaceViewOptions extends GraphicsOptions {
  /** The most device pixels to draw for a CSS pixel. There is no limit by default; a lower one trades sharpness for speed. */
  maxPixelRatio?: number;
  /** Whether to show a progress bar while the start screen loads. True by default. */
  progressBar?: boolean;
}

/** Runs one game on a canvas. Size the canvas with CSS; the view gives it the pixels to match. */
export class GLSurfaceView implements View {
  readonly graphics: GLGraphics;
  readonly files: FileSource = browserSource();

  readonly #canvas: HTMLCanvasElement;
  readonly #options: SurfaceViewOptions;
  readonly #box: CanvasBox;
  /** Aborted when the game stops, which removes every listener at once. */
  readonly #running = new AbortController();
  #notice?: HTMLElement;

  /** Without WebGL2 it throws, and says so in the page. */
  constructor(canvas: HTMLCanvasElement, options: SurfaceViewOptions = {}) {
    this.#canvas = canvas;
    this.#options = options;
    try {
      this.graphics = new GLGraphics(canvas, options);
    } catch (error) {
      this.fail(error);
      throw error;
    }
    this.#box = watchCanvas(canvas, this.#running.signal);
    this.graphics.resize(this.#box.width, this.#box.height, this.#pixelRatio());
  }

  /** @internal */
  openSaves(id: string): SaveStore {
    return browserSaves(id);
  }

  /** @internal */
  attach(game: GLGame): void {
    const { signal } = this.#running;
    const canvas = this.#canvas;
    const box = this.#box;
    const { events } = game;
    const { watched, devices } = game.getInput();
    const releaseKeys = listenToKeyboard(canvas, events, watched, signal);
    const releasePointers = listenToPointers(canvas, box, events, signal);
    const poll = (device: Device): void => device.poll(events, signal, canvas);
    const bar = document.createElement('progress');
    let { width, height, pixelRatio } = this.graphics;
    let request = 0;
    let lastTime = NaN;

    const onFrame = (time: number): void => {
      request = requestAnimationFrame(onFrame);
      // Zooming the page or moving it to another display changes the ratio, and no event says so.
      if (width !== box.width || height !== box.height || pixelRatio !== this.#pixelRatio()) {
        ({ width, height } = box);
        pixelRatio = this.#pixelRatio();
        events.post('resize', '', width, height, pixelRatio);
      }
      devices.forEach(poll);
      if (game.loading) bar.value = game.getFileIO().loads.progress;
      const seconds = (time - lastTime) / 1000 || 0;
      lastTime = time;
      game.onDrawFrame(seconds);
    };
    // What is let go in another window is never reported to this one.
    const onBlur = (): void => {
      releaseKeys();
      releasePointers();
    };
    const onVisibility = (): void => {
      // The time away is not owed to the game.
      lastTime = NaN;
      onBlur();
      game.setHidden(document.hidden);
    };

    if (this.#options.progressBar !== false) this.#notice = showNotice(canvas, 'status', bar);
    game.loading?.then(() => this.#notice?.remove());
    request = requestAnimationFrame(onFrame);
    signal.addEventListener('abort', () => cancelAnimationFrame(request));
    canvas.addEventListener('webglcontextrestored', () => game.onSurfaceCreated(), { signal });
    document.addEventListener('visibilitychange', onVisibility, { signal });
    addEventListener('blur', onBlur, { signal });
    if (document.hidden) onVisibility();
  }

  /** @internal */
  fail(error: unknown): void {
    this.dispose();
    this.#notice = showNotice(this.#canvas, 'alert', `${error}`);
  }

  /** Leaves the canvas to the page. `game.finish()` calls this. */
  dispose(): void {
    this.#running.abort();
    this.#notice?.remove();
  }

  #pixelRatio(): number {
    return Math.min(devicePixelRatio, this.#options.maxPixelRatio ?? Infinity);
  }
}
