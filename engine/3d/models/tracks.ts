// Key frames: the value of a track at any time, blended into a node's pose.
//
//     pose:   0 1 2         3 4 5 6       7 8 9
//             translation   quaternion    scale
//
// It only adds, multiplies and divides, so game logic may rely on where an animation puts a node.

import type { ModelTrackData } from '../../formats/model/ModelData.js';

/** Plays tracks. It keeps its working space, so it makes no garbage. */
export class TrackPlayer {
  /** Where to play, in seconds. */
  time = 0;
  /** From 0 to 1: how far a pose goes toward the track's value. */
  weight = 1;
  readonly #value = new Float64Array(4);
  readonly #next = new Float64Array(4);
  /** The share of the way that `#mix` goes. As an argument, each such number would be garbage. */
  #share = 0;

  /** Moves `pose` toward the value of `track`, which holds still before its first key and after its last. */
  play({ property, interpolation, times, values }: ModelTrackData, pose: Float64Array): void {
    const { time } = this;
    let key = 0;
    for (let after = times.length; after - key > 1; ) {
      const middle = (key + after) >> 1;
      if (times[middle] <= time) key = middle;
      else after = middle;
    }
    const nextKey = Math.min(key + 1, times.length - 1);
    const span = times[nextKey] - times[key];
    const t = span > 0 && interpolation !== 'STEP' ? Math.max((time - times[key]) / span, 0) : 0;
    const size = property === 'rotation' ? 4 : 3;
    const value = this.#value;

    if (interpolation === 'CUBICSPLINE') {
      // Hermite's curve, from one value and its tangent out to the next and its tangent in.
      for (let part = 0; part < size; part++) {
        const from = (3 * key + 1) * size + part;
        const to = (3 * nextKey + 1) * size + part;
        const bend = span * t * (1 - t) * ((1 - t) * values[from + size] - t * values[to - size]);
        value[part] = values[from] + (values[to] - values[from]) * t * t * (3 - 2 * t) + bend;
      }
    } else {
      for (let part = 0; part < size; part++) {
        value[part] = values[key * size + part];
        this.#next[part] = values[nextKey * size + part];
      }
      this.#share = t;
      this.#mix(value, 0, this.#next, size);
    }
    this.#share = this.weight;
    this.#mix(pose, property === 'translation' ? 0 : property === 'rotation' ? 3 : 7, value, size);
  }

  /** Moves the `size` numbers of `out` from `at` on toward `to`. Four are a quaternion, which turns at an even pace. */
  #mix(out: Float64Array, at: number, to: Float64Array, size: number): void {
    let keep = 1 - this.#share;
    let take = this.#share;
    if (size === 4 && keep * take > 0) {
      let cosine = 0;
      for (let part = 0; part < 4; part++) cosine += out[at + part] * to[part];
      // On the arc through the angle θ, a share t becomes sin tθ / sin θ. As a series in cos θ − 1, that starts with t,
      // and each term is the last times (cos θ − 1)(t² − n²) / n(2n + 1), which is at most a half (Eberly, 2011).
      const bend = Math.min(Math.abs(cosine), 1) - 1;
      const keepSquare = keep * keep;
      const takeSquare = take * take;
      for (let n = 1, a = keep, b = take; Math.abs(a) + Math.abs(b) > 1e-9; n++) {
        const factor = bend / (n * (2 * n + 1));
        a *= factor * (keepSquare - n * n);
        b *= factor * (takeSquare - n * n);
        keep += a;
        take += b;
      }
      // q and −q are the same turn, and one of them is the short way round.
      if (cosine < 0) take = -take;
    }
    for (let part = 0; part < size; part++) out[at + part] = keep * out[at + part] + take * to[part];
  }
}
