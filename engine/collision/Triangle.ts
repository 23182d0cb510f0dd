// The simplest polygon, with names for its corners.

import type { Point, Vector2 } from '../math/Vector2.js';
import { Polygon } from './Polygon.js';

/** A filled triangle, in world units, wound either way. One of no area is the segment or the point that it covers. */
export class Triangle extends Polygon {
  /** The three `vertices` by name. Change them in place. */
  readonly a: Vector2 = this.vertices[0];
  readonly b: Vector2 = this.vertices[1];
  readonly c: Vector2 = this.vertices[2];

  /** Copies the three corners. */
  constructor(a: Point, b: Point, c: Point) {
    super([a, b, c]);
  }
}
