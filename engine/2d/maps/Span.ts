// A rectangle of whole numbers, which is read for every cell that a body or a path looks at.
//
// It is a class, and not a plain object, for speed. V8 gives all plain objects with the same names one layout, so any
// other code that put a fraction in a { left, top, right, bottom } could make reading these ten times slower.

/** Farther than any cell. */
const FAR = 1 << 29;

/** A rectangle of cells or of slots. Its edges are part of it, so it is empty when `right` is less than `left`. */
export class Span {
  left = FAR;
  top = FAR;
  right = -FAR;
  bottom = -FAR;

  /** Makes it empty, as it is at first. */
  clear(): void {
    this.left = this.top = FAR;
    this.right = this.bottom = -FAR;
  }

  /** Grows it to hold (x, y). */
  include(x: number, y: number): this {
    if (x < this.left) this.left = x | 0;
    if (x > this.right) this.right = x | 0;
    if (y < this.top) this.top = y | 0;
    if (y > this.bottom) this.bottom = y | 0;
    return this;
  }
}
