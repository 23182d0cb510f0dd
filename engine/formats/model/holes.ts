// A face with a hole, such as a wall with a window, is made a plain polygon by cutting a slit of no width to the hole:
//
//     ┌─────────────┐
//     │    ┌───┐════╡      The outline runs in along the slit, round the hole the other way, and out again.
//     │    └───┘    │      Holes are taken from right to left, each slit starting at the hole's rightmost corner,
//     └─────────────┘      so that some corner of the outline so far is always in plain view.

import { twiceTheArea } from '../../math/Vector2.js';
import type { Channel } from './Polygons.js';
import { type FlatCorner, Triangulator } from './Triangulator.js';

/** The corners of one outline that takes in all holes. `starts` bounds the rings: the outer one, and then each hole. */
export function joinHoles(positions: Channel, starts: readonly number[]): number[] {
  const view = new Triangulator(positions);
  view.lookAt(starts[0], starts[1]);
  const [outline, ...rings] = starts.slice(1).map((end, ring) => view.flatten(starts[ring], end));
  const holes = rings.filter((ring) => ring.length > 2).map(fromTheRight);
  for (const hole of holes.sort((a, b) => b[0].x - a[0].x)) {
    const end = slitEnd(outline, hole[0]);
    outline.splice(end + 1, 0, ...hole, hole[0], outline[end]);
  }
  return outline.map(({ corner }) => corner);
}

/** A ring, clockwise from its rightmost corner. */
function fromTheRight(ring: FlatCorner[]): FlatCorner[] {
  const area = ring.reduce((sum, point, at) => sum + twiceTheArea(ring[0], point, ring[(at + 1) % ring.length]), 0);
  if (area > 0) ring.reverse();
  const first = ring.reduce((best, { x }, at) => (x > ring[best].x ? at : best), 0);
  return [...ring.slice(first), ...ring.slice(0, first)];
}

/** The nearest corner of the outline that is to the right of `from` and can be seen from it. */
function slitEnd(outline: readonly FlatCorner[], from: FlatCorner): number {
  const after = (at: number): FlatCorner => outline[(at + 1) % outline.length];
  const distance = (at: number): number => (outline[at].x - from.x) ** 2 + (outline[at].y - from.y) ** 2;
  const inView = (at: number): boolean => {
    const to = outline[at];
    const before = outline.at(at - 1) as FlatCorner;
    // The end of an earlier slit is in the outline twice, and only one of the two opens this way.
    const sides = +(twiceTheArea(before, to, from) > 0) + +(twiceTheArea(to, after(at), from) > 0);
    if (sides < (twiceTheArea(before, to, after(at)) > 0 ? 2 : 1)) return false;
    return !outline.some((a, edge) => {
      const b = after(edge);
      if (twiceTheArea(from, to, a) === 0 && a.x > from.x && a.x < to.x) return true;
      return (
        twiceTheArea(from, to, a) * twiceTheArea(from, to, b) < 0 &&
        twiceTheArea(a, b, from) * twiceTheArea(a, b, to) < 0
      );
    });
  };
  const nearest = [...outline.keys()].filter((at) => outline[at].x > from.x).sort((a, b) => distance(a) - distance(b));
  // Only a hole that is not inside its face sees nothing, and that is not worth a long search.
  return nearest.slice(0, 256).find(inView) ?? 0;
}
