// Cuts a polygon, concave or not, into triangles.
//
//         b          An ear is a corner b that points outward, and whose triangle abc holds no other corner. Every
//        ╱ ╲         polygon that does not cross itself has one. Snip it off, and what is left is again such a
//     ──a┄┄┄c──      polygon, with one corner fewer. Only corners that point inward can reach into a triangle,
//                    so only they are tested, and a convex polygon takes no tests at all.

import { type Point, twiceTheArea } from './Vector2.js';

/** 1 if a → b → c turns left, −1 if it turns right, and 0 if the three are in line. */
export function turn(a: Point, b: Point, c: Point): number {
  const area = twiceTheArea(a, b, c);
  return area > 0 ? 1 : area < 0 ? -1 : 0;
}

function same(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Triangulates polygons. It keeps its working space from one to the next, so it makes no garbage. */
export class EarClipper {
  /** The corners that are left, as a ring of indices. */
  readonly #next: number[] = [];
  readonly #previous: number[] = [];
  /** The corners that do not point outward. One that has been snipped off has a `#next` of −1. */
  readonly #dents: number[] = [];
  #dentCount = 0;

  /**
   * Writes triangles that cover the polygon exactly once into `out`, as three indices of `corners` each, and returns how
   * many numbers that is. The corners may run either way round.
   */
  cut(corners: readonly Point[], out: number[] | Uint32Array): number {
    const next = this.#next;
    const previous = this.#previous;
    const count = corners.length;
    let area = 0;
    for (let i = 0; i < count; i++) {
      next[i] = (i + 1) % count;
      previous[i] = (i + count - 1) % count;
      area += twiceTheArea(corners[0], corners[i], corners[next[i]]);
    }
    const outward = area < 0 ? -1 : 1;
    this.#dentCount = 0;
    for (let i = 0; i < count; i++) {
      if (turn(corners[previous[i]], corners[i], corners[next[i]]) !== outward) this.#dents[this.#dentCount++] = i;
    }

    let length = 0;
    for (let left = count, at = 0, misses = 0; left > 2; ) {
      const before = previous[at];
      const after = next[at];
      const bend = turn(corners[before], corners[at], corners[after]);
      // A corner with no bend has no area, and just goes. After a whole lap with no ear the polygon must cross itself:
      // snip regardless, so as to finish.
      if (bend === 0 || misses > left || (bend === outward && this.#isEar(corners, at, outward))) {
        if (bend === outward) {
          out[length++] = before;
          out[length++] = at;
          out[length++] = after;
        }
        next[before] = after;
        previous[after] = before;
        next[at] = -1;
        left--;
        if (misses <= left + 1) misses = 0;
        // Losing a spike or a doubled point can straighten the corner before it, which then must go too.
        at = bend === 0 ? before : next[after];
      } else {
        misses++;
        at = after;
      }
    }
    return length;
  }

  #isEar(corners: readonly Point[], at: number, outward: number): boolean {
    const a = corners[this.#previous[at]];
    const b = corners[at];
    const c = corners[this.#next[at]];
    for (let i = 0; i < this.#dentCount; i++) {
      const dent = this.#dents[i];
      if (this.#next[dent] < 0) {
        this.#dents[i--] = this.#dents[--this.#dentCount];
        continue;
      }
      const p = corners[dent];
      if (turn(c, a, p) === -outward || turn(a, b, p) === -outward || turn(b, c, p) === -outward) continue;
      if (!same(p, a) && !same(p, b) && !same(p, c)) return false;
    }
    return true;
  }
}
