// A tween moves some numbers of an object to new values over a set time: a door slides, a coin swells and fades.
//
//     value = from + (to − from) × easing(elapsed / seconds)
//
// The value is worked out afresh from the elapsed time at each step, so errors do not add up and it ends exactly on
// `to`. Like Timers, tweens count only the seconds that `update` is given.

import { lerpColor } from '../math/colors.js';
import { type Ease, Easing } from '../math/easing.js';
import { lerp } from '../math/interpolation.js';
import { Schedule, SLACK } from './Schedule.js';

/** How a tween runs. */
export interface TweenOptions {
  /** One of `Easing`, or your own. `Easing.linear` by default. */
  easing?: Ease;
  /** Seconds to wait first. The starting values are read when the wait is over. */
  delay?: number;
  /** How many more times to play after the first. May be Infinity. */
  repeat?: number;
  /** Makes each play a trip there and back, which takes twice the seconds. */
  yoyo?: boolean;
  /** Treats the values as 0xRRGGBB colours. */
  color?: boolean;
  /** Called once at the end, unless the tween was cancelled or taken over. */
  onComplete?: () => void;
}

/** A move that is under way, or waiting out its delay. */
export interface Tween {
  /** False once it has ended, for whatever reason. */
  readonly active: boolean;
  /** Stops it where it is. */
  cancel(): void;
  /** Skips to the end, and calls `onComplete`. It does nothing to a tween that has ended. */
  complete(): void;
}

/** New values for some of the numeric properties of a T. */
type Goals<T> = { [Key in keyof T as T[Key] extends number ? Key : never]?: number };
type Numbers = Record<string, number>;
type Track = { readonly key: string; from: number; readonly to: number };

/** Runs tweens. Update it once a step, or add it to an ObjectList. */
export class Tweens {
  readonly #moves = new Schedule();
  /** The active moves of each target, so that starting one need not look through them all. */
  readonly #byTarget = new Map<object, Move[]>();

  /** How many tweens are active. */
  get size(): number {
    return this.#moves.entries.reduce((count, { active }) => count + +active, 0);
  }

  /** Moves properties of `target` to `goals` in `seconds`. As it starts, it takes them over from any other tween. */
  to<T extends object>(target: T, goals: NoInfer<Goals<T>>, seconds: number, options: TweenOptions = {}): Tween {
    const { delay = 0, repeat = 0, easing = Easing.linear } = options;
    if (!(seconds >= 0 && delay >= 0 && Number.isFinite(seconds + delay))) {
      throw new Error(`Tweens.to: the time is ${seconds} and the delay ${delay}. Give 0 seconds or more for each.`);
    }
    if (!(repeat >= 0 && repeat === Math.floor(repeat))) {
      throw new Error(`Tweens.to: repeat is ${repeat}. Give a whole number from 0 up, or Infinity.`);
    }
    if (typeof easing !== 'function') throw new Error('Tweens.to: easing is not a function. Use one of Easing.');
    const tracks = Object.keys(goals).map((key) => {
      const value = (target as Numbers)[key];
      const goal = (goals as Numbers)[key];
      if (!Number.isFinite(value) || !Number.isFinite(goal)) {
        throw new Error(`Tweens.to: "${key}" would go from ${value} to ${goal}. Both must be finite numbers.`);
      }
      return { key, from: value, to: goal };
    });
    return this.#moves.add(new Move(this.#byTarget, target as Numbers, tracks, seconds, options));
  }

  /** Lets `deltaTime` seconds pass. */
  update(deltaTime: number): void {
    this.#moves.update(deltaTime);
  }

  /** Cancels the tweens of `target`. */
  cancel(target: object): void {
    for (const move of [...(this.#byTarget.get(target) ?? [])]) move.cancel();
  }

  /** Cancels every tween. */
  clear(): void {
    this.#moves.clear();
  }
}

class Move implements Tween {
  active = true;
  readonly #byTarget: Map<object, Move[]>;
  readonly #target: Numbers;
  readonly #seconds: number;
  readonly #options: Required<Omit<TweenOptions, 'delay' | 'onComplete'>> & TweenOptions;
  #tracks: Track[];
  /** Below 0 during the delay. */
  #elapsed = 0;
  #started = false;

  constructor(byTarget: Map<object, Move[]>, target: Numbers, tracks: Track[], seconds: number, options: TweenOptions) {
    const { easing = Easing.linear, delay = 0, repeat = 0, yoyo = false, color = false, onComplete } = options;
    this.#byTarget = byTarget;
    this.#target = target;
    this.#tracks = tracks;
    this.#seconds = seconds;
    this.#options = { easing, repeat, yoyo, color, onComplete };
    this.#elapsed -= delay;
    const rivals = byTarget.get(target);
    if (rivals) rivals.push(this);
    else byTarget.set(target, [this]);
    if (delay) return;
    if (rivals) this.#start();
    this.#started = true;
  }

  cancel(): void {
    if (!this.active) return;
    this.active = false;
    const rivals = this.#byTarget.get(this.#target) as Move[];
    if (rivals.length > 1) rivals.splice(rivals.indexOf(this), 1);
    else this.#byTarget.delete(this.#target);
  }

  complete(): void {
    if (!this.active) return;
    if (!this.#started) this.#start();
    for (const { key, from, to } of this.#tracks) this.#target[key] = this.#options.yoyo ? from : to;
    this.cancel();
    this.#options.onComplete?.();
  }

  update(deltaTime: number): void {
    const { easing, repeat, yoyo, color } = this.#options;
    const slack = deltaTime * SLACK;
    this.#elapsed += deltaTime;
    // Starting only once time has passed lets a tween that ends just as this delay does finish first.
    if (this.#elapsed <= slack && !this.#started && this.#seconds > 0) return;
    if (this.#elapsed < -slack) return;
    if (!this.#started) this.#start();

    const legs = this.#elapsed / this.#seconds;
    if (this.#seconds === 0 || this.#elapsed + slack >= this.#seconds * (repeat + 1) * (yoyo ? 2 : 1)) {
      this.complete();
      return;
    }
    const share = easing(yoyo ? 1 - Math.abs((legs % 2) - 1) : legs < 1 ? legs : legs % 1);
    for (let i = 0; i < this.#tracks.length; i++) {
      const { key, from, to } = this.#tracks[i];
      this.#target[key] = color ? lerpColor(from, to, share) : lerp(from, to, share);
    }
  }

  /** Reads the starting values. Two tweens would fight over a property, so the one that was there first gives it up. */
  #start(): void {
    for (const track of this.#tracks) track.from = this.#target[track.key];
    const rivals = this.#byTarget.get(this.#target) as Move[];
    // Backward, since one that is cancelled leaves the list.
    for (let i = rivals.length - 1; i >= 0; i--) {
      const rival = rivals[i];
      if (!rival.#started || rival.#tracks.length === 0) continue;
      rival.#tracks = rival.#tracks.filter(({ key }) => !this.#tracks.some((track) => track.key === key));
      if (rival.#tracks.length === 0) rival.cancel();
    }
    this.#started = true;
  }
}
