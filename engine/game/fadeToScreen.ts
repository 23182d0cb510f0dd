// A fade is two overlays, one each side of an ordinary change of screen:
//
//     old, still, under a darkening veil  ─►  setScreen, unseen  ─►  new, running, under a clearing veil
//
// The veils are screens, so they count steps and not frames: a fade takes just as many headless, or in a replay.

import { Camera2D } from '../2d/Camera2D.js';
import { whitePixel } from '../2d/effects/TrianglePen.js';
import { SpriteBatcher } from '../2d/SpriteBatcher.js';
import { clamp } from '../math/interpolation.js';
import type { GLGame } from './GLGame.js';
import { Screen } from './Screen.js';

/** How a fade looks. */
export interface FadeOptions {
  /** The seconds that each half takes. 0.25 by default. */
  seconds?: number;
  /** The 0xRRGGBB colour in the middle. Black by default. */
  color?: number;
}

/**
 * Fades out, replaces all screens with the one that `next` makes or loads, and fades in. `next` is called when the
 * picture is fully covered. The old screen is not updated again, so it cannot set off the same fade twice.
 */
export function fadeToScreen(game: GLGame, next: () => Screen | Promise<Screen>, options: FadeOptions = {}): void {
  const { seconds = 0.25, color = 0 } = options;
  if (typeof next !== 'function') throw new Error('fadeToScreen: give a function that makes the screen: () => screen.');
  if (!(seconds >= 0)) throw new Error(`fadeToScreen: the time is ${seconds}. Give 0 seconds or more.`);
  const clearing = new Veil(game, color, seconds, false, () => game.popScreen());
  const reveal = (screen: Screen): Screen => {
    clearing.beneath = screen;
    return screen;
  };
  const change = (): void => {
    const screen = next();
    game.setScreen(screen instanceof Promise ? screen.then(reveal) : reveal(screen));
    game.pushScreen(clearing);
  };
  game.pushScreen(new Veil(game, color, seconds, true, change));
}

/** An overlay of one colour, that thickens or clears and then calls `onEnd`. */
class Veil extends Screen {
  /** A screen to keep running, though it is covered. */
  beneath: Screen | null = null;
  readonly #color: number;
  readonly #seconds: number;
  readonly #thickens: boolean;
  readonly #onEnd: () => void;
  readonly #camera: Camera2D;
  readonly #batcher: SpriteBatcher;
  /** How far along it is, from 0 to 1, and how far a step takes it. */
  #progress = 0;
  #stride = 0;

  constructor(game: GLGame, color: number, seconds: number, thickens: boolean, onEnd: () => void) {
    super(game);
    const graphics = game.getGraphics();
    this.#color = color;
    this.#seconds = seconds;
    this.#thickens = thickens;
    this.#onEnd = onEnd;
    this.#camera = new Camera2D(graphics, 1, 1, { scaling: 'stretch' });
    this.#batcher = new SpriteBatcher(graphics);
  }

  update(deltaTime: number): void {
    this.#stride = clamp(deltaTime / this.#seconds, 0, 1);
    this.#progress += this.#stride;
    // This comes first, so that the veil is gone before any overlay that the screen beneath asks for is laid.
    if (this.#progress > 1 - 1e-9) this.#onEnd();
    this.beneath?.update(deltaTime);
  }

  present(_deltaTime: number, alpha: number): void {
    const graphics = this.game.getGraphics();
    const { camera } = graphics;
    // Its future is known, so it is drawn ahead of its last step and not behind: the end is seen before it is gone.
    const progress = this.#progress + this.#stride * alpha;
    this.#camera.setViewportAndMatrices();
    this.#batcher.beginBatch();
    this.#batcher.drawSprite(
      0.5,
      0.5,
      1,
      1,
      whitePixel(graphics),
      0,
      this.#color,
      this.#thickens ? progress : 1 - progress,
    );
    this.#batcher.endBatch();
    graphics.camera = camera;
  }

  override resume(): void {
    this.beneath?.resume();
  }

  override pause(): void {
    this.beneath?.pause();
  }
}
