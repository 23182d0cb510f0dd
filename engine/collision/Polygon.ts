// A convex polygon is nothing but its vertices. No normals, bounds or winding are stored beside them, so a game may
// move any vertex at any time and there is nothing to go stale.

import { cos, sin } from '../math/trigonometry.js';
import { type Point, Vector2 } from '../math/Vector2.js';

/** A filled convex polygon, in world units. Two vertices make a segment, and one a point. */
export class Polygon {
  /** In order around the outline, either way round. The outline must have no dent. */
  readonly vertices: readonly Vector2[];

  /** Copies `vertices`. */
  constructor(vertices: readonly Point[]) {
    if (vertices.length === 0) throw new Error('new Polygon: there are no vertices. Give at least one.');
    this.vertices = vertices.map((vertex) => new Vector2(vertex.x, vertex.y));
  }

  /** A box with its centre at (x, y), turned about that by `angle` radians. */
  static box(x: number, y: number, width: number, height: number, angle = 0): Polygon {
    return new Polygon(Array(4).fill({ x, y })).setBox(x, y, width, height, angle);
  }

  /** Makes this polygon, which must have four vertices, the box that `Polygon.box` would give. */
  setBox(x: number, y: number, width: number, height: number, angle = 0): this {
    const { vertices } = this;
    if (vertices.length !== 4) {
      throw new Error(`Polygon.setBox: this polygon has ${vertices.length} vertices, not 4. Make it with Polygon.box.`);
    }
    const c = cos(angle);
    const s = sin(angle);
    for (let i = 0; i < 4; i++) {
      const along = (i === 1 || i === 2 ? width : -width) / 2;
      const across = (i >= 2 ? height : -height) / 2;
      vertices[i].set(x + along * c - across * s, y + along * s + across * c);
    }
    return this;
  }

  /** Moves every vertex by (x, y). */
  translate(x: number, y: number): this {
    for (const vertex of this.vertices) vertex.set(vertex.x + x, vertex.y + y);
    return this;
  }

  /** Turns counter-clockwise about `pivot` by `angle` radians. */
  rotate(angle: number, pivot: Point): this {
    // Read first: the pivot may be one of the vertices.
    const { x, y } = pivot;
    this.translate(-x, -y);
    for (const vertex of this.vertices) vertex.rotate(angle);
    return this.translate(x, y);
  }
}
