// The cheapest shape to test, and the only one that is the same however it is turned.

/** A filled circle: its centre and its radius, in world units. */
export class Circle {
  x = 0;
  y = 0;
  radius = 0;

  constructor(x = 0, y = 0, radius = 0) {
    this.set(x, y, radius);
  }

  /** Sets the centre and the radius. */
  set(x: number, y: number, radius: number): this {
    this.x = x;
    this.y = y;
    this.radius = radius;
    return this;
  }
}
