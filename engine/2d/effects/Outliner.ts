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

/** A cut across the line: its ends on the left and on the right of the way that the path runs. */
class Crosspiece {
  readonly left = new Vector2();
  readonly right = new Vector2();

  copy(other: Crosspiece): void {
    this.left.copy(other.left);
    this.right.copy(other.right);
  }
}

/** Turns paths into triangles. */
export class Outliner {
  /** Half the thickness, in world units. */
  reach = 0.5;
  readonly #pen: TrianglePen;
  /** The indices of the path's points, less those that repeat the one before. */
  readonly #kept: number[] = [];
  /** At the present corner, where one side ends and where the next starts. */
  readonly #end = new Crosspiece();
  readonly #start = new Crosspiece();
  /** Where the side now being drawn started, and where a closed path must end. */
  readonly #behind = new Crosspiece();
  readonly #closing = new Crosspiece();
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
    for (let i = 0; i < count; i++) {
      const corner = points[kept[i]];
      const before = i > 0 || loops ? points[kept[(i + count - 1) % count]] : null;
      const after = i < count - 1 || loops ? points[kept[(i + 1) % count]] : null;
      this.#join(before, corner, after);
      if (i === 0) this.#closing.copy(this.#end);
      else this.#side(this.#end);
      this.#behind.copy(this.#start);
    }
    if (loops) this.#side(this.#closing);
  }

  #side({ left, right }: Crosspiece): void {
    this.#pen.strip(this.#behind.left, this.#behind.right, left, right);
  }

  /** Sets `#end` and `#start` for a corner, and fills any gap between them. An end of the path is a straight corner. */
  #join(before: Point | null, corner: Point, after: Point | null): void {
    const { x, y } = corner;
    const inX = before ? x - before.x : (after as Point).x - x;
    const inY = before ? y - before.y : (after as Point).y - y;
    const outX = after ? after.x - x : inX;
    const outY = after ? after.y - y : inY;
    const inLength = Math.sqrt(inX * inX + inY * inY);
    const outLength = Math.sqrt(outX * outX + outY * outY);
    // Of the angle that the path turns through: the dot and the cross product, with the two lengths divided out.
    const cosine = (inX * outX + inY * outY) / (inLength * outLength);
    const sine = (inX * outY - inY * outX) / (inLength * outLength);

    // The normals, scaled to reach the edge on the outside of the turn: the right, for a turn to the left.
    const reach = sine > 0 ? -this.reach : this.reach;
    const x0 = (-inY / inLength) * reach;
    const y0 = (inX / inLength) * reach;
    const x1 = (-outY / outLength) * reach;
    const y1 = (outX / outLength) * reach;
    const mitreX = (x0 + x1) / (1 + cosine);
    const mitreY = (y0 + y1) / (1 + cosine);
    const outer0 = sine > 0 ? this.#end.right : this.#end.left;
    const inner0 = sine > 0 ? this.#end.left : this.#end.right;
    const outer1 = sine > 0 ? this.#start.right : this.#start.left;
    const inner1 = sine > 0 ? this.#start.left : this.#start.right;

    // The inner edges meet tan(turn / 2) reaches back along each side. Past its middle, that would fold the side over.
    const meets = 2 * this.reach * Math.abs(sine) < (1 + cosine) * Math.min(inLength, outLength) && cosine > -0.9999;
    inner0.set(x - (meets ? mitreX : x0), y - (meets ? mitreY : y0));
    inner1.set(x - (meets ? mitreX : x1), y - (meets ? mitreY : y1));

    // The mitre is √(2 / (1 + cosine)) reaches long.
    const pointed = (1 + cosine) * MITRE_LIMIT * MITRE_LIMIT >= 2;
    const tip = this.#tip.set(x + mitreX, y + mitreY);
    if (meets && pointed) {
      outer0.copy(tip);
      outer1.copy(tip);
      return;
    }
    outer0.set(x + x0, y + y0);
    outer1.set(x + x1, y + y1);
    this.#pen.triangle(meets ? inner0 : corner, outer0, outer1);
    if (pointed) this.#pen.triangle(outer0, tip, outer1);
  }
}

function differ(a: Point, b: Point): boolean {
  return a.x !== b.x || a.y !== b.y;
}
