// A game's home in a page. It owns all that is the browser's: the frame callback, the canvas's size, visibility,
// input and gestures. None of these reaches the game except as a frame or as an event in its queue.

import { AudioMixer } from '../audio/AudioMixer.js';
import { browserSaves, browserSource } from '../files/browserFiles.js';
import type { FileSource, SaveStore } from '../files/FileIO.js';
import { GLGraphics, type GraphicsOptions } from '../gl/GLGraphics.js';
import { listenToDom } from '../input/domInput.js';
import { CanvasBox } from './CanvasBox.js';
import type { GLGame } from './GLGame.js';
import { Notice } from './Notice.js';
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
  readonly audio = new AudioMixer();
  readonly files: FileSource = browserSource();

  readonly #canvas: HTMLCanvasElement;
  readonly #options: SurfaceViewOptions;
  readonly #notice: Notice;
  readonly #box: CanvasBox;
  readonly #running = new AbortController();

  /** Without WebGL2 it throws, and says so in the page. */
  constructor(canvas: HTMLCanvasElement, options: SurfaceViewOptions = {}) {
    if (!canvas?.getContext) throw new Error('GLSurfaceView: expected a <canvas>. Is it in the page yet?');
    this.#canvas = canvas;
    this.#options = options;
    this.#notice = new Notice(canvas);
    try {
      this.graphics = new GLGraphics(canvas, options);
    } catch (error) {
      this.#notice.showError(error);
      throw error;
    }
    this.#box = new CanvasBox(canvas);
    this.graphics.resize(this.#box.width, this.#box.height, this.#pixelRatio());
  }

  openSaves(id: string): SaveStore {
    return browserSaves(id);
  }

  attach(game: GLGame): void {
    const { signal } = this.#running;
    const box = this.#box;
    const input = listenToDom(this.#canvas, box, game.events, game.getInput(), signal);
    let request = 0;
    let lastTime = NaN;
    let ratio = this.#pixelRatio();

    const onFrame = (time: number): void => {
      request = requestAnimationFrame(onFrame);
      // Zooming the page or moving it to another display changes the ratio, and no event says so.
      if (box.changed || ratio !== this.#pixelRatio()) {
        box.changed = false;
        ratio = this.#pixelRatio();
        game.events.post('resize', '', box.width, box.height, ratio);
      }
      input.poll();
      const starting = game.loading && !game.getCurrentScreen() && this.#options.progressBar !== false;
      if (starting) this.#notice.showProgress(game.getFileIO().loads.progress);
      else this.#notice.hide();
      const seconds = (time - lastTime) / 1000 || 0;
      lastTime = time;
      game.onDrawFrame(seconds);
    };
    const onVisibility = (): void => {
      // The time away is not owed to the game.
      lastTime = NaN;
      input.releaseAll();
      if (document.hidden) game.onPause();
      else game.onResume();
    };

    request = requestAnimationFrame(onFrame);
    signal.addEventListener('abort', () => cancelAnimationFrame(request));
    document.addEventListener('visibilitychange', onVisibility, { signal });
    this.#canvas.addEventListener('webglcontextrestored', () => game.onSurfaceCreated(), { signal });
    // These are the events that count as a gesture. A finger counts when it lifts, not when it lands.
    for (const type of ['keydown', 'mousedown', 'pointerup', 'touchend']) {
      addEventListener(type, () => this.audio.unlock(), { signal, capture: true });
    }
    if (document.hidden) game.onPause();
  }

  fail(error: unknown): void {
    this.#running.abort();
    this.#notice.showError(error);
  }

  dispose(): void {
    this.#running.abort();
    this.#notice.hide();
    this.#box.dispose();
  }

  #pixelRatio(): number {
    return Math.min(devicePixelRatio, this.#options.maxPixelRatio ?? Infinity);
  }
}
