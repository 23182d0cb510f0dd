// Where a mesh is, how it is turned and how large it is, as sixteen numbers in WebGL's order, column after column:
//
//     0  4   8  12      The first three columns are where the mesh's own x, y and z axes point,
//     1  5   9  13      and the last is where its origin goes.
//     2  6  10  14
//     3  7  11  15      The bottom row stays 0 0 0 1.
//
// Each method acts along the axes as they are by then. So `translate(…).rotateY(…).scale(…)` walks to a place, turns
// there, and then stretches. It is all doubles and the engine's own sine, so game logic may rely on it.

import type { Point3 } from './points3.js';
import { cos, sin } from './trigonometry.js';

/** A placement in space. Its methods change it and return it, so one matrix can serve a whole frame. */
export class Matrix4 extends Float64Array {
  /** It starts as the identity, which moves nothing. */
  constructor() {
    super(16);
    this.identity();
  }

  /** Makes `slice`, `map` and the like return plain arrays, since a Matrix4 has only one length. */
  static get [Symbol.species](): Float64ArrayConstructor {
    return Float64Array;
  }

  /** Starts again: at the origin, unturned, at size 1. */
  identity(): this {
    for (let i = 1; i < 15; i++) this[i] = 0;
    this[0] = this[5] = this[10] = this[15] = 1;
    return this;
  }

  /** Takes the value of another matrix. */
  copy(other: ArrayLike<number>): this {
    for (let i = 0; i < 16; i++) this[i] = other[i];
    return this;
  }

  /** Moves by so many units. */
  translate(x: number, y: number, z: number): this {
    for (let i = 0; i < 3; i++) this[12 + i] += this[i] * x + this[4 + i] * y + this[8 + i] * z;
    return this;
  }

  /** Stretches each axis, or all by `x`. A negative factor mirrors. */
  scale(x: number, y = x, z = x): this {
    for (let i = 0; i < 3; i++) {
      this[i] *= x;
      this[4 + i] *= y;
      this[8 + i] *= z;
    }
    return this;
  }

  /** Turns about x, in radians, counter-clockwise as seen from the axis's tip. */
  rotateX(angle: number): this {
    return this.#turn(4, 8, angle);
  }

  /** Turns about y, in radians. */
  rotateY(angle: number): this {
    return this.#turn(8, 0, angle);
  }

  /** Turns about z, in radians. */
  rotateZ(angle: number): this {
    return this.#turn(0, 4, angle);
  }

  /** Goes on by `child`, a placement measured from this one, as a wheel's is from its car. It must be another matrix. */
  multiply(child: ArrayLike<number>): this {
    for (let i = 0; i < 3; i++) {
      const x = this[i];
      const y = this[4 + i];
      const z = this[8 + i];
      for (let at = 0; at < 12; at += 4) this[at + i] = x * child[at] + y * child[at + 1] + z * child[at + 2];
      this[12 + i] += x * child[12] + y * child[13] + z * child[14];
    }
    return this;
  }

  /** Where a point of the mesh ends up. Returns `out`, which may be `point`. */
  transformPoint(point: Readonly<Point3>, out: Point3): Point3 {
    const x = point[0];
    const y = point[1];
    const z = point[2];
    for (let i = 0; i < 3; i++) out[i] = this[i] * x + this[4 + i] * y + this[8 + i] * z + this[12 + i];
    return out;
  }

  /** Turns the column that starts at `from` towards the one that starts at `to`. */
  #turn(from: number, to: number, angle: number): this {
    const c = cos(angle);
    const s = sin(angle);
    for (let i = 0; i < 3; i++) {
      const a = this[from + i];
      this[from + i] = a * c + this[to + i] * s;
      this[to + i] = this[to + i] * c - a * s;
    }
    return this;
  }
}
