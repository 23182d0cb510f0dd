// Finding how to cut a polygon into triangles is slow, and a game draws much the same polygons in every frame. So each
// cut is remembered, as the numbers of the corners. If all of its triangles still turn the same way, none can overlap
// another or stick out, and the cut serves again, however the corners have moved.

import { EarClipper, turn } from '../../math/EarClipper.js';
import type { Point } from '../../math/Vector2.js';
import type { TrianglePen } from './TrianglePen.js';

/** How many cuts are kept. A polygon's place among them goes by its number of corners. */
const KEPT_CUTS = 64;

/** Fills polygons that may be concave. */
export class PolygonFiller {
  readonly #clipper = new EarClipper();
  readonly #cuts = Array.from({ length: KEPT_CUTS }, () => ({ indices: [] as number[], length: 0, corners: 0 }));

  /** Draws triangles that cover the polygon exactly once. */
  fill(pen: TrianglePen, corners: readonly Point[]): void {
    const cut = this.#cuts[corners.length % KEPT_CUTS];
    const { indices } = cut;
    // A cut that left out a triangle with no area would leave a hole once that has one.
    const isWhole = cut.corners === corners.length && cut.length === 3 * (corners.length - 2);
    if (!(isWhole && turnAlike(corners, indices, cut.length))) {
      cut.corners = corners.length;
      cut.length = this.#clipper.cut(corners, indices);
    }
    for (let at = 0; at < cut.length; at += 3) {
      pen.triangle(corners[indices[at]], corners[indices[at + 1]], corners[indices[at + 2]]);
    }
  }
}

function turnAlike(corners: readonly Point[], indices: readonly number[], length: number): boolean {
  let sum = 0;
  for (let at = 0; at < length; at += 3)
    sum += turn(corners[indices[at]], corners[indices[at + 1]], corners[indices[at + 2]]);
  return 3 * Math.abs(sum) === length;
}
