// To the algorithms there are only two kinds of shape: circles, and convex outlines given by their vertices.
// Convex means with no dent, like a rubber band round some pins. A shape with dents is tested as several without.

import type { Point } from '../math/Vector2.js';
import { Circle } from './Circle.js';
import type { Rectangle } from './Rectangle.js';

/** A Rectangle, Triangle or Polygon: anything with convex `vertices`, in order around it either way. */
export interface Convex {
  readonly vertices: readonly Point[];
}

/** Any shape in the plane. */
export type Shape = Circle | Convex;

/** The smallest Rectangle that holds `shape`, as a SpatialHashGrid wants it. Returns `out`. */
export function boundsOf(shape: Shape, out: Rectangle): Rectangle {
  if (shape instanceof Circle) {
    return out.set(shape.x - shape.radius, shape.y - shape.radius, 2 * shape.radius, 2 * shape.radius);
  }
  const { vertices } = shape;
  let left = Infinity;
  let right = -Infinity;
  let bottom = Infinity;
  let top = -Infinity;
  for (let i = 0; i < vertices.length; i++) {
    const { x, y } = vertices[i];
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
  }
  return out.set(left, bottom, right - left, top - bottom);
}

/**
 * 1 if the vertices run counter-clockwise, and −1 if clockwise. For an edge (x, y), `winding × (−y, x)` points inwards.
 * An outline of no area goes there and back, so it has an edge facing each way whichever answer is given.
 */
export function windingOf(vertices: readonly Point[]): number {
  // The sign of the area, summed over a fan of triangles from the first vertex.
  const { x, y } = vertices[0];
  let area = 0;
  for (let i = 2; i < vertices.length; i++) {
    const p = vertices[i - 1];
    const q = vertices[i];
    area += (p.x - x) * (q.y - y) - (p.y - y) * (q.x - x);
  }
  return area < 0 ? -1 : 1;
}
