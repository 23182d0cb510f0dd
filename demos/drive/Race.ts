// Timed laps, and the ghost of the best one.
//
// A ghost is stored as poses and not as key presses: ten a second, with the rest found between them. So it needs no
// second car to be simulated, and it still drives the same lap after the car's handling has been changed.

import { lerp } from 'glgame';
import type { Car, Pose } from './Car.js';
import { FINISH, GATES, passes } from './Course.js';

/** The game's rate. Times here are counted in steps. */
export const STEPS_PER_SECOND = 60;
const STEPS_PER_POSE = 6;
/** A longer lap is timed, but not kept. */
const LONGEST_LAP = 600 * STEPS_PER_SECOND;

/** A finished lap. */
export interface Lap {
  /** The step at which each gate was passed. The last is the lap's time. */
  splits: number[];
  /** x, z and heading, at the start and at every sixth step after. */
  poses: number[];
}

/** What can happen at a gate. A `record` is a lap that beats the best. */
export type Happening = 'start' | 'gate' | 'missed' | 'lap' | 'record';

/** How many numbers a lap of so many steps has in its `poses`. */
const poseNumbers = (steps: number): number => 3 * (Math.floor(steps / STEPS_PER_POSE) + 1);

/** The lap in a save, or null if it is not a whole one. */
export function readLap({ splits, poses }: Record<string, unknown>): Lap | null {
  if (!Array.isArray(splits) || splits.length !== GATES.length || !Array.isArray(poses)) return null;
  const inOrder = splits.every((step, i) => Number.isInteger(step) && step > (splits[i - 1] ?? 0));
  const isWhole = inOrder && poses.length === poseNumbers(splits[FINISH]);
  return isWhole && poses.every((number) => typeof number === 'number' && Math.abs(number) < 1e5)
    ? { splits, poses }
    : null;
}

/** Sets `out` to where a lap's car was at `step`, which may have a fraction. False if it had finished. */
export function poseAt({ poses }: Lap, step: number, out: Pose): boolean {
  const share = (Math.max(step, 0) / STEPS_PER_POSE) % 1;
  const at = poseNumbers(Math.max(step, 0)) - 3;
  if (at + 3 >= poses.length) return false;
  out.x = lerp(poses[at], poses[at + 3], share);
  out.z = lerp(poses[at + 1], poses[at + 4], share);
  out.heading = lerp(poses[at + 2], poses[at + 5], share);
  return true;
}

/** Watches a car. The clock starts when it first crosses the line, and each lap runs on into the next. */
export class Race {
  readonly car: Car;
  best: Lap | null;
  /** Counted from 1, and 0 before the start. */
  lap = 0;
  /** Since this lap began. */
  steps = 0;
  /** The index of the gate to pass next. */
  next = FINISH;
  /** At the last gate: the time, and how far behind the best lap that was. Null with no best lap. */
  split = 0;
  behind: number | null = null;
  readonly #splits = GATES.map(() => 0);
  readonly #poses = new Float64Array(poseNumbers(LONGEST_LAP));

  constructor(car: Car, best: Lap | null) {
    this.car = car;
    this.best = best;
  }

  /** Call it after each step of the car. */
  update(): Happening | null {
    const { car } = this;
    if (this.lap) this.steps++;
    this.#record();
    if (passes(GATES[this.next], car.previous, car)) return this.#passGate();
    // To go through a later gate is to have skipped this one. To come back through the last one is fine.
    for (let gate = this.next + 1; gate <= FINISH; gate++) {
      if (passes(GATES[gate], car.previous, car) && gate - this.next < FINISH) return 'missed';
    }
    return null;
  }

  #passGate(): Happening {
    const gate = this.next;
    this.next = (gate + 1) % GATES.length;
    this.split = this.#splits[gate] = this.steps;
    this.behind = this.best && this.steps - this.best.splits[gate];
    if (gate < FINISH) return 'gate';
    const isRecord = this.lap > 0 && this.steps <= LONGEST_LAP && (this.behind ?? -1) < 0;
    if (isRecord) {
      const poses = Array.from(this.#poses.subarray(0, poseNumbers(this.steps)), (n) => Math.round(n * 100) / 100);
      this.best = { splits: [...this.#splits], poses };
    }
    this.steps = 0;
    this.#record();
    return this.lap++ === 0 ? 'start' : isRecord ? 'record' : 'lap';
  }

  #record(): void {
    if (this.steps % STEPS_PER_POSE || this.steps > LONGEST_LAP) return;
    const at = poseNumbers(this.steps) - 3;
    this.#poses[at] = this.car.x;
    this.#poses[at + 1] = this.car.z;
    this.#poses[at + 2] = this.car.heading;
  }
}
