// Gives a path thickness. Drawing each side as a line of its own would leave a notch outside every corner, and paint
// the inside of it twice, which shows when it is translucent. So neighbouring sides share their ends:
//
//          mitre            bevel        With unit normals n₀ and n₁ before and after the corner, the two edges meet
//     ──────────┐      ─────────╮        at  (n₀ + n₁) / (1 + n₀·n₁)  times half the thickness from it. As the corner
//     ───────┐╲ │      ───────┐ │        gets sharper that point shoots off, so past a limit it is cut short.
//            │  │            ╱ ╱

import { type Point, Vector2 } from '../../math/Vector2.js';
import type { TrianglePen } from './TrianglePen.js';

/** The longest mitre, in thicknesses. Corners sharper than about 29° are bevelled, as in SVG. */
const MITRE_LIMIT = 4;

/** Turns paths into triangles. */
export class Outliner {
  /** Half the thickness, in world units. */
  reach = 0.5;
  readonly #pen: TrianglePen;
  /** The indices of the path's points, less those that repeat the one before. */
  readonly #kept: number[] = [];
  /** At the present corner: the point inside the turn and, outside it, where one side ends and where the next starts. */
  readonly #inner = new Vector2();
  readonly #outerEnd = new Vector2();
  readonly #outerStart = new Vector2();
  readonly #tip = new Vector2();

  constructor(pen: TrianglePen) {
    this.#pen = pen;
  }

  /** Draws a line through `points`, and back to the first if `closed`. */
  draw(points: readonly Point[], closed: boolean): void {
    const kept = this.#kept;
    let count = 0;
    for (let i = 0; i < points.length; i++) {
      if (count === 0 || differ(points[i], points[kept[count - 1]])) kept[count++] = i;
    }
    if (closed && count > 1 && !differ(points[0], points[kept[count - 1]])) count--;
    if (count < 2) return;

    const loops = closed && count > 2;
    // A closed path comes round to its first corner again.
    for (let i = 0; i < count + +loops; i++) {
      const at = i < count ? i : 0;
      const before = at > 0 || loops ? points[kept[(at || count) - 1]] : null;
      const after = at + 1 < count ? points[kept[at + 1]] : loops ? points[kept[0]] : null;
      this.#join(before, points[kept[at]], after, i === count);
    }
    this.#pen.drawStrip();
  }

  /** Ends one side at a corner, starts the next, and fills any gap between. An end of the path is a straight corner. */
  #join(before: Point | null, corner: Point, after: Point | null, isRepeat: boolean): void {
    const { x, y } = corner;
    const inX = before ? x - before.x : (after as Point).x - x;
    const inY = before ? y - before.y : (after as Point).y - y;
    const outX = after ? after.x - x : inX;
    const outY = after ? after.y - y : inY;
    const inLength = Math.sqrt(inX * inX + inY * inY);
    const outLength = Math.sqrt(outX * outX + outY * outY);
    // Of the angle that the path turns through: the dot and the cross product, with the two lengths divided out.
    const perLengths = 1 / (inLength * outLength);
    const cosine = (inX * outX + inY * outY) * perLengths;
    const sine = (inX * outY - inY * outX) * perLengths;

    // The normals, scaled to reach the edge on the outside of the turn: the right, for a turn to the left.
    const reach = (sine > 0 ? -this.reach : this.reach) * perLengths;
    const x0 = -inY * outLength * reach;
    const y0 = inX * outLength * reach;
    const x1 = -outY * inLength * reach;
    const y1 = outX * inLength * reach;
    const mitreX = (x0 + x1) / (1 + cosine);
    const mitreY = (y0 + y1) / (1 + cosine);

    // The inner edges meet tan(turn / 2) reaches back along each side. Past its middle, that would fold the side over.
    const meets = 2 * this.reach * Math.abs(sine) < (1 + cosine) * Math.min(inLength, outLength) && cosine > -0.9999;
    // The mitre is √(2 / (1 + cosine)) reaches long.
    const pointed = (1 + cosine) * MITRE_LIMIT * MITRE_LIMIT >= 2;
    const inner = this.#inner.set(x - (meets ? mitreX : x0), y - (meets ? mitreY : y0));
    const tip = this.#tip.set(x + mitreX, y + mitreY);
    const outer = meets && pointed ? tip : this.#outerEnd.set(x + x0, y + y0);
    const pen = this.#pen;
    pen.crosspiece(sine > 0 ? inner : outer, sine > 0 ? outer : inner);
    if (outer === tip || isRepeat) return;

    pen.drawStrip();
    const next = this.#outerStart.set(x + x1, y + y1);
    pen.triangle(meets ? inner : corner, outer, next);
    if (pointed) pen.triangle(outer, tip, next);
    if (!meets) inner.set(x - x1, y - y1);
    pen.crosspiece(sine > 0 ? inner : next, sine > 0 ? next : inner);
  }
}

function differ(a: Point, b: Point): boolean {
  return a.x !== b.x || a.y !== b.y;
}
