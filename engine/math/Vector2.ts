// A point or a direction in the plane. Every method that yields a vector changes this one and returns it, so that a
// step of the game makes no garbage and calls chain:
//
//     velocity.copy(target).subtract(position).normalize().scale(speed);

import { cos, sin } from './trigonometry.js';

/** Anything with an x and a y: a Vector2, a touch, a literal. Whatever only reads a vector takes one of these. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Twice the area of the triangle a → b → c: above 0 if that turns left, and below if it turns right. */
export function twiceTheArea(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** A vector of two doubles, in world units with y up, changed in place. */
export class Vector2 {
  x = 0;
  y = 0;

  constructor(x = 0, y = 0) {
    this.set(x, y);
  }

  /** Sets both coordinates. */
  set(x: number, y: number): this {
    this.x = x;
    this.y = y;
    return this;
  }

  /** Takes the coordinates of `other`. */
  copy(other: Point): this {
    this.x = other.x;
    this.y = other.y;
    return this;
  }

  /** A new vector with the same coordinates: the only method that allocates. */
  clone(): Vector2 {
    return new Vector2(this.x, this.y);
  }

  /** Adds `other`. */
  add(other: Point): this {
    return this.addScaled(other, 1);
  }

  /** Adds `other` times `factor`, as in `position.addScaled(velocity, deltaTime)`. */
  addScaled(other: Point, factor: number): this {
    this.x += other.x * factor;
    this.y += other.y * factor;
    return this;
  }

  /** Subtracts `other`. */
  subtract(other: Point): this {
    return this.addScaled(other, -1);
  }

  /** Multiplies both coordinates by `factor`. */
  scale(factor: number): this {
    this.x *= factor;
    this.y *= factor;
    return this;
  }

  /** Makes the length 1. The zero vector has no direction, and stays zero. */
  normalize(): this {
    const length = Math.sqrt(this.x * this.x + this.y * this.y) || 1;
    this.x /= length;
    this.y /= length;
    return this;
  }

  /** Turns counter-clockwise about the origin by `angle` radians. */
  rotate(angle: number): this {
    const c = cos(angle);
    const s = sin(angle);
    // Turned, a step along x becomes (c, s), and a step along y becomes (−s, c).
    return this.set(this.x * c - this.y * s, this.x * s + this.y * c);
  }

  /** Moves the share `t` of the way to `target`: 0 stays and 1 arrives. */
  lerp(target: Point, t: number): this {
    this.x += (target.x - this.x) * t;
    this.y += (target.y - this.y) * t;
    return this;
  }

  /**
   * Positive when the two point the same way, zero at a right angle, and negative when they are opposed. If `other` has
   * length 1, it is how far this reaches in that direction. It is both lengths times the cosine of their angle.
   */
  dot(other: Point): number {
    return this.x * other.x + this.y * other.y;
  }

  /**
   * Positive when `other` points to the left of this, zero when they are parallel, and negative to the right. Its size
   * is the area of the parallelogram that they make: both lengths times the sine of their angle.
   */
  cross(other: Point): number {
    return this.x * other.y - this.y * other.x;
  }

  /** The distance from the origin. */
  length(): number {
    // Not Math.hypot, whose last bit differs between JavaScript engines.
    return Math.sqrt(this.dot(this));
  }

  /** The distance to `other`. */
  distance(other: Point): number {
    const x = other.x - this.x;
    const y = other.y - this.y;
    return Math.sqrt(x * x + y * y);
  }
}
