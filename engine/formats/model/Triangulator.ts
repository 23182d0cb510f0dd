// Cuts a face in space into triangles. The face is seen along the axis that it faces most, which makes it a flat
// polygon. If that is convex, a fan from its first corner covers it. Otherwise its ears are clipped one by one.

import { EarClipper } from '../../math/EarClipper.js';
import type { Point } from '../../math/Vector2.js';
import { faceNormal } from './normals.js';
import type { Channel } from './Polygons.js';

/** A corner of a flattened face. */
export interface FlatCorner extends Point {
  readonly corner: number;
}

/** Triangulates the faces that have some positions. */
export class Triangulator {
  readonly #positions: Channel;
  readonly #normal = new Float64Array(3);
  readonly #clipper = new EarClipper();
  /** The axes that serve as x and y. */
  #across = 0;
  #up = 1;

  constructor(positions: Channel) {
    this.#positions = positions;
  }

  /** Writes the `end` − `start` − 2 triangles of a face into `out`, from `at` on, as three corners each. */
  cut(start: number, end: number, out: Uint32Array, at: number): void {
    if (end - start === 3 || this.#isConvex(start, end)) {
      for (let corner = start + 1; corner < end - 1; corner++) {
        out[at++] = start;
        out[at++] = corner;
        out[at++] = corner + 1;
      }
    } else this.#clip(start, end, out.subarray(at, at + 3 * (end - start - 2)));
  }

  /** Chooses the view from which the face with these corners runs counter-clockwise. */
  lookAt(start: number, end: number): void {
    const normal = this.#normal;
    faceNormal(this.#positions, start, end, normal);
    let axis = Math.abs(normal[0]) > Math.abs(normal[1]) ? 0 : 1;
    if (Math.abs(normal[2]) > Math.abs(normal[axis])) axis = 2;
    this.#across = (axis + (normal[axis] > 0 ? 1 : 2)) % 3;
    this.#up = 3 - axis - this.#across;
  }

  /** Some corners as they are seen from the view last chosen. */
  flatten(start: number, end: number): FlatCorner[] {
    const { values, picks } = this.#positions;
    return Array.from(picks.subarray(start, end), (pick, index) => ({
      x: values[3 * pick + this.#across],
      y: values[3 * pick + this.#up],
      corner: start + index,
    }));
  }

  #isConvex(start: number, end: number): boolean {
    this.lookAt(start, end);
    const { values, picks } = this.#positions;
    const x = this.#across;
    const y = this.#up;
    for (let corner = start, a = 3 * picks[end - 2], b = 3 * picks[end - 1]; corner < end; corner++) {
      const c = 3 * picks[corner];
      const left = (values[b + x] - values[a + x]) * (values[c + y] - values[a + y]);
      // A corner that does not turn at all may be a doubled point that hides a dent.
      if (left <= (values[b + y] - values[a + y]) * (values[c + x] - values[a + x])) return false;
      a = b;
      b = c;
    }
    return true;
  }

  #clip(start: number, end: number, out: Uint32Array): void {
    // The clipper leaves out triangles with no area. They stay, as points, so that the count is the one that tools give.
    out.fill(0);
    this.#clipper.cut(this.flatten(start, end), out);
    for (let at = 0; at < out.length; at++) out[at] += start;
  }
}
