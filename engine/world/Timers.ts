// setTimeout runs on the wall clock: it fires while the game is paused, and on a different step in each replay. These
// timers count only the seconds that `update` is given.

import { Schedule, SLACK } from './Schedule.js';

/** A call that is waiting for its time. */
export interface Timer {
  /** The seconds of game time until it next fires. */
  readonly remaining: number;
  /** Stops it for good. This is harmless if it has fired or was cancelled already. */
  cancel(): void;
}

/**
 * Calls functions after a delay in game time. Update it once a step, or add it to an ObjectList. A timer fires in the
 * first step that reaches its time, and timers due in the same step fire in the order they were made.
 */
export class Timers {
  readonly #countdowns = new Schedule();

  /** Calls `action` once, `seconds` from now. */
  after(seconds: number, action: () => void): Timer {
    if (!(seconds >= 0)) throw new Error(`Timers.after: the delay is ${seconds}. Give 0 seconds or more.`);
    return this.#countdowns.add(new Countdown(seconds, false, action));
  }

  /** Calls `action` every `seconds`, without drifting: more than once in a step, if that is what it takes. */
  every(seconds: number, action: () => void): Timer {
    if (!(seconds >= 1e-6)) throw new Error(`Timers.every: the period is ${seconds}. Give a microsecond or more.`);
    return this.#countdowns.add(new Countdown(seconds, true, action));
  }

  /** Lets `deltaTime` seconds pass. */
  update(deltaTime: number): void {
    this.#countdowns.update(deltaTime);
  }

  /** Cancels every timer. */
  clear(): void {
    this.#countdowns.clear();
  }
}

class Countdown implements Timer {
  remaining = 0;
  active = true;
  readonly #period: number;
  readonly #repeats: boolean;
  readonly #action: () => void;

  constructor(seconds: number, repeats: boolean, action: () => void) {
    this.remaining = seconds;
    this.#period = seconds;
    this.#repeats = repeats;
    this.#action = action;
  }

  cancel(): void {
    this.active = false;
  }

  update(deltaTime: number): void {
    this.remaining -= deltaTime;
    while (this.remaining <= deltaTime * SLACK && this.active) {
      if (this.#repeats) this.remaining += this.#period;
      else this.cancel();
      this.#action();
    }
  }
}
