// Frames come when the display is ready: 60 or 144 a second, and never quite evenly. Game logic wants steps of one
// fixed length, so that it behaves the same everywhere. This class keeps the account between the two.
//
//     frames   |      |      |      |      |          Each frame adds its time to the account, and runs as many
//     steps    |        |        |        |           whole steps as that pays for. What is left over is `alpha`:
//                                   └──┘ alpha        how far the frame lies between the last two steps.
//
// It reads no clock and never waits. It is only told how long each frame was.

import { clamp } from '../math/interpolation.js';

/** A frame counts as a tenth of a second at most. Otherwise slow steps make long frames, which ask for more steps. */
const MIN_FRAME_RATE = 10;
/**
 * A frame this close to a whole number of steps (as a share of a step) is taken to be meant as that number. It covers
 * clocks that are a millisecond out, and must not cover 50 or 70 Hz displays, whose motion would then be uneven.
 */
const JITTER = 0.125;
/** How far, in steps, the account may stray outside 0..1 before it is settled. */
const SLACK = 0.25;

/** Turns frames of any length into fixed steps. */
export class FrameSynchronizer {
  /** The rate of steps. */
  readonly stepsPerSecond: number;
  /** The length of a step in seconds. */
  readonly deltaTime: number;
  readonly #maxSteps: number;
  /** Time that has passed and has not been simulated, in steps. */
  #owed = 0;

  constructor(stepsPerSecond = 60) {
    if (!(stepsPerSecond > 0)) throw new Error('stepsPerSecond must be above 0.');
    this.stepsPerSecond = stepsPerSecond;
    this.deltaTime = 1 / stepsPerSecond;
    this.#maxSteps = Math.ceil(stepsPerSecond / MIN_FRAME_RATE);
  }

  /** Where the present moment lies between the last step but one (0) and the last step (1). */
  get alpha(): number {
    return clamp(this.#owed, 0, 1);
  }

  /** Accounts for a frame of `seconds`, and returns how many steps to run for it. */
  advance(seconds: number): number {
    const frame = clamp(seconds * this.stepsPerSecond || 0, 0, this.stepsPerSecond / MIN_FRAME_RATE);
    const owed = this.#owed + frame;
    // When a 60 Hz display meets 60 steps a second, the account hovers at a whole number, and rounding it down would
    // turn a little jitter into 0, 2, 0, 2 steps. So keep the beat while that leaves the account nearly right.
    // Nothing is forgiven: on a 59.94 Hz display the debt slowly grows past the slack, and is then paid.
    const beat = Math.round(frame);
    const keepBeat = beat > 0 && Math.abs(frame - beat) < JITTER && Math.abs(owed - beat - 0.5) < 0.5 + SLACK;
    const steps = keepBeat ? beat : clamp(Math.floor(owed + 1e-9), 0, this.#maxSteps);
    this.#owed = owed - steps;
    return steps;
  }
}
