// Pause, single step and slow motion, and the stopwatch for the graphs.
//
// A game reads no clock: it is only told how long each frame was. So all three controls are the same small lie.
//
//     view ─► seconds ─► × speed ─► game.onDrawFrame        paused: 0        single step: exactly one step's length
//
// Steps keep their fixed length throughout, so a game plays out just as it would have at full speed.

import type { GLGame } from '../game/GLGame.js';
import type { Screen } from '../game/Screen.js';
import { intercept } from './intercept.js';

/** What one frame cost. */
export interface FrameCost {
  /** Milliseconds since the frame before. */
  interval: number;
  /** Milliseconds of script, steps included. */
  script: number;
  /** Milliseconds in `update` for each step, or NaN if none ran. */
  step: number;
  drawCalls: number;
}

/** Stands between a view and its game. */
export class Playback {
  paused = false;
  /** 1 is full speed. */
  speed = 1;
  /** Called after each frame that the view asks for. */
  onFrame: (cost: FrameCost) => void = () => {};

  #game?: GLGame;
  #drawFrame: (seconds: number) => void = () => {};
  #release?: () => void;
  #updateTime = 0;
  /** The top screen, and what ends the watch on it. */
  #screen?: Screen | null;
  #stops: (() => void)[] = [];

  /** Takes charge of `game`'s time. With no game, it lets go of the one that it had. */
  control(game?: GLGame): void {
    this.#release?.();
    this.#release = undefined;
    this.#watch(null);
    this.#holdSound(false);
    this.#game = game;
    if (!game) return;
    this.#release = intercept(game, 'onDrawFrame', (real) => {
      this.#drawFrame = real;
      return (seconds) => this.#onViewFrame(game, seconds);
    });
  }

  /** Pauses, and runs one step. */
  step(): void {
    this.paused = true;
    if (this.#game) this.#run(1 / this.#game.stepsPerSecond);
  }

  /** Draws the game again as it stands. */
  redraw(): void {
    this.#run(0);
  }

  #onViewFrame(game: GLGame, seconds: number): void {
    const graphics = game.getGraphics();
    const { drawCalls } = graphics;
    const { stepCount } = game;
    this.#updateTime = 0;
    const start = performance.now();
    this.#run(this.paused ? 0 : seconds * this.speed);
    this.onFrame({
      interval: seconds * 1000,
      script: performance.now() - start,
      step: this.#updateTime / (game.stepCount - stepCount || NaN),
      drawCalls: graphics.drawCalls - drawCalls,
    });
  }

  #run(seconds: number): void {
    this.#holdSound(this.paused);
    this.#watch(this.#game?.getCurrentScreen());
    this.#drawFrame(seconds);
  }

  #holdSound(held: boolean): void {
    if (this.#game?.state === 'Running') this.#game.getAudio().suspended = held;
  }

  #watch(screen?: Screen | null): void {
    if (screen === this.#screen) return;
    this.#screen = screen;
    for (const stop of this.#stops.splice(0)) stop();
    if (!screen) return;
    this.#stops = [
      intercept(screen, 'update', (real) => (deltaTime) => {
        const start = performance.now();
        real(deltaTime);
        this.#updateTime += performance.now() - start;
      }),
      // A paused game shows its last step exactly, and not a moment on the way there.
      intercept(screen, 'present', (real) => (deltaTime, alpha) => real(deltaTime, this.paused ? 1 : alpha)),
    ];
  }
}
