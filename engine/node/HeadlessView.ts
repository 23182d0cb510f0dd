// A game's home in Node: no canvas, no sound and no clock. The caller is the player and also decides when time passes,
// so a test can play an hour in a moment. It posts to the same queue as a page does, so the game cannot tell.

import { setImmediate } from 'node:timers/promises';
import type { FileSource, SaveStore } from '../files/FileIO.js';
import type { GLGame } from '../game/GLGame.js';
import type { View } from '../game/View.js';
import { GLGraphics } from '../gl/GLGraphics.js';
import type { EventType } from '../input/EventQueue.js';
import { folderSource, objectSaves } from './nodeFiles.js';

/** Options for a HeadlessView. */
export interface HeadlessOptions {
  /** The folder that asset paths are relative to. The working directory by default. */
  assetRoot?: string | URL;
  /** The surface's size in CSS pixels. 800 by 600 by default. */
  width?: number;
  height?: number;
  /** The game's saves, by key. It is written to in place, so a second view can take over where the first left off. */
  saves?: Record<string, string>;
}

/** Runs one game without a browser. `present` is never called. */
export class HeadlessView implements View {
  readonly graphics = new GLGraphics(null);
  readonly files: FileSource;
  /** The game's saves, by key. */
  readonly saves: Record<string, string>;
  #game: GLGame | null = null;

  constructor({ assetRoot = '.', width = 800, height = 600, saves = {} }: HeadlessOptions = {}) {
    this.files = folderSource(assetRoot);
    this.saves = saves;
    this.graphics.resize(width, height, 1);
  }

  /**
   * Runs exactly `count` steps, waiting for any screen that is loading on the way; `step(0)` only waits. It returns
   * early if the game is paused or finished, or its replay is. If the game throws, it rejects.
   */
  async step(count = 1): Promise<void> {
    const game = this.#started('step');
    const end = game.stepCount + count;
    game.runSteps(count);
    while (game.loading && (game.stepCount < end || count === 0)) {
      await game.loading;
      game.runSteps(end - game.stepCount);
    }
  }

  /** Runs one frame that is `seconds` long, as a display would: perhaps no step, and never more than 0.1 s of them. */
  async advance(seconds: number): Promise<void> {
    const game = this.#started('advance');
    // Between a display's frames, files arrive.
    if (game.loading) await setImmediate();
    game.onDrawFrame(seconds);
  }

  /** Presses a key, by its `KeyboardEvent.code`. Like all input, the next step sees it. */
  keyDown(code: string): void {
    this.#post('key', code, 1);
  }

  /** Lets a key go. */
  keyUp(code: string): void {
    this.#post('key', code, 0);
  }

  /** Puts a finger or a mouse button down, in CSS pixels from the top left. */
  touchDown(x: number, y: number, pointer = 0, button = 0): void {
    this.#post('touch', 'down', x, y, pointer, button);
  }

  /** Moves a finger or the mouse. */
  touchMove(x: number, y: number, pointer = 0): void {
    this.#post('touch', 'move', x, y, pointer);
  }

  /** Lifts a finger or a mouse button. */
  touchUp(x: number, y: number, pointer = 0, button = 0): void {
    this.#post('touch', 'up', x, y, pointer, button);
  }

  /** Ends a touch as a system gesture would. */
  touchCancel(x: number, y: number, pointer = 0): void {
    this.#post('touch', 'cancel', x, y, pointer);
  }

  /** Types at the end of the TextField that is being edited. Tap the field first; the key Enter then submits it. */
  typeText(text: string): void {
    this.#post('text', text);
  }

  /** Says whether the player is using a touchscreen, which is when on-screen controls appear. At first they are not. */
  touchscreen(inUse = true): void {
    this.#post('fingers', '', +inUse);
  }

  /** Turns the wheel, in CSS pixels to the right and down. */
  wheel(x: number, y: number): void {
    this.#post('wheel', '', x, y);
  }

  /** Sets a gamepad control, such as PadA or PadLeftStickUp, to a value from 0 to 1. */
  gamepad(code: string, value: number, pad = 0): void {
    this.#post('gamepad', code, value, pad);
  }

  /** Gives an accelerometer reading in m/s², along the screen's axes. */
  motion(x: number, y: number, z: number): void {
    this.#post('motion', '', x, y, z);
  }

  /** Changes the surface's size, in CSS pixels. */
  resize(width: number, height: number, pixelRatio = 1): void {
    this.#post('resize', '', width, height, pixelRatio);
  }

  /** @internal */
  openSaves(): SaveStore {
    return objectSaves(this.saves);
  }

  /** @internal */
  attach(game: GLGame): void {
    this.#game = game;
  }

  /** There is no page to tell: the error rejects the call that ran into it. @internal */
  fail(): void {}

  /** There is nothing to remove. */
  dispose(): void {}

  #post(type: EventType, code: string, a?: number, b?: number, c?: number, d?: number): void {
    this.#started('input').events.post(type, code, a, b, c, d);
  }

  #started(call: string): GLGame {
    if (!this.#game) throw new Error(`HeadlessView: ${call} needs a running game. Call await game.start() first.`);
    return this.#game;
  }
}
