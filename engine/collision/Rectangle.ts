/** A box with level and upright sides: its lower-left corner and its size, in world units. No size is negative. */
export class Rectangle {
  x = 0;
  y = 0;
  width = 0;
  height = 0;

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
}
