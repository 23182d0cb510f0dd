// A box that never turns, known elsewhere as an axis-aligned bounding box. Its x and its y can be tested separately,
// which is so cheap that it often stands in for a finer shape.

import { type Point, Vector2 } from '../math/Vector2.js';

/** A box with level and upright sides: its lower-left corner and its size, in world units. No size is negative. */
export class Rectangle {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  #vertices: Vector2[] | undefined;

  constructor(x = 0, y = 0, width = 0, height = 0) {
    this.set(x, y, width, height);
  }

  /** Sets the lower-left corner and the size. */
  set(x: number, y: number, width: number, height: number): this {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
    return this;
  }

  /**
   * The corners, counter-clockwise from the lower left, so that code written for polygons takes rectangles too. They
   * are worked out on every read, into the same four points.
   */
  get vertices(): readonly Point[] {
    this.#vertices ??= [new Vector2(), new Vector2(), new Vector2(), new Vector2()];
    const corners = this.#vertices;
    corners[0].x = corners[3].x = this.x;
    corners[0].y = corners[1].y = this.y;
    corners[1].x = corners[2].x = this.x + this.width;
    corners[2].y = corners[3].y = this.y + this.height;
    return corners;
  }
}
