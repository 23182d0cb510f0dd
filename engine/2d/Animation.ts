// An animation is a function from time to a frame. It keeps no clock, so one Animation serves a thousand sprites:
// each keeps only the seconds that it has spent in its present state.
//
//     loop  0 1 2 3 0 1 2 3 …      once  0 1 2 3 3 3 3 3 …      ping-pong  0 1 2 3 2 1 0 1 …

import type { TextureRegion } from '../gl/TextureRegion.js';

/** What happens after the last frame. */
export type PlayMode = 'loop' | 'once' | 'ping-pong';

/** Sixtieths of a second do not add up exactly. This much leeway keeps a frame from ending one step late. */
const LEEWAY = 1e-9;

/** A sequence of frames, usually regions from `splitSheet`. */
export class Animation<Frame = TextureRegion> {
  /** The frames as given. */
  readonly frames: readonly Frame[];
  /** See PlayMode. */
  readonly mode: PlayMode;
  /** Seconds for one pass; for ping-pong, there and back. */
  readonly duration: number;
  /** One pass: which frame is shown, and until when. */
  readonly #order: number[];
  readonly #ends: number[];

  /** `frameDuration` is in seconds: one number for all frames, or one for each. */
  constructor(frameDuration: number | readonly number[], frames: readonly Frame[], mode: PlayMode = 'loop') {
    const durations = typeof frameDuration === 'number' ? frames.map(() => frameDuration) : frameDuration;
    if (frames.length === 0 || durations.length !== frames.length || !durations.every((seconds) => seconds > 0)) {
      throw new Error('Animation: give at least one frame, and a duration above 0 for each.');
    }
    if (mode !== 'loop' && mode !== 'once' && mode !== 'ping-pong') {
      throw new Error(`Animation: there is no mode '${mode}'. Use loop, once or ping-pong.`);
    }
    this.frames = frames;
    this.mode = mode;
    this.#order = frames.map((_, index) => index);
    // The way back leaves out both ends, or they would be shown for twice as long.
    if (mode === 'ping-pong') this.#order.push(...this.#order.slice(1, -1).reverse());
    let total = 0;
    this.#ends = this.#order.map((index) => {
      total += durations[index];
      return total;
    });
    this.duration = total;
  }

  /** The frame to show `stateTime` seconds after the start. */
  getKeyFrame(stateTime: number): Frame {
    let time = stateTime + LEEWAY;
    // Drop the passes that are over, then find the first frame that has not ended.
    if (this.mode !== 'once') time -= Math.floor(time / this.duration) * this.duration;
    let at = 0;
    while (at < this.#ends.length - 1 && time >= this.#ends[at]) at++;
    return this.frames[this.#order[at]];
  }

  /** Whether an animation that plays once is over. The others never are. */
  isFinished(stateTime: number): boolean {
    return this.mode === 'once' && stateTime + LEEWAY >= this.duration;
  }
}
