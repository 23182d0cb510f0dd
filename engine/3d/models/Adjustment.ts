// What a game has set on a node: an offset, three angles and a scale. The numbers travel in typed arrays, and not as
// arguments of Matrix4's methods, because so many calls are not all inlined, and the rest would make garbage.

import { poseToMatrix } from '../../formats/model/transforms.js';
import { Matrix4 } from '../../math/Matrix4.js';
import type { Point3 } from '../../math/points3.js';
import { cos, sin } from '../../math/trigonometry.js';

/** A move, turn and stretch, along the axes of a node's parent. */
export class Adjustment {
  /** The offset, a quaternion that is made from `angles`, and the scale. */
  readonly pose = Float64Array.of(0, 0, 0, 0, 0, 0, 1, 1, 1, 1);
  /** About x, y and z, in radians. */
  readonly angles = new Float64Array(3);
  readonly #sines = new Float64Array(3);
  readonly #cosines = new Float64Array(3);
  readonly #matrix = new Matrix4();

  /** As a matrix that turns and scales about the point where `local` puts `pivot`. */
  matrixAbout(pivot: Readonly<Point3>, local: Matrix4): Matrix4 {
    const { pose, angles } = this;
    const s = this.#sines;
    const c = this.#cosines;
    const m = this.#matrix;
    for (let axis = 0; axis < 3; axis++) {
      s[axis] = sin(angles[axis] / 2);
      c[axis] = cos(angles[axis] / 2);
    }
    // The product of the quaternions for y, x and z.
    pose[3] = s[0] * c[1] * c[2] + c[0] * s[1] * s[2];
    pose[4] = c[0] * s[1] * c[2] - s[0] * c[1] * s[2];
    pose[5] = c[0] * c[1] * s[2] - s[0] * s[1] * c[2];
    pose[6] = c[0] * c[1] * c[2] + s[0] * s[1] * s[2];
    poseToMatrix(pose, m);
    // Turning about a point p is turning about the origin, and then moving by p less where that took p.
    for (let axis = 0; axis < 3; axis++) {
      const p = local[axis] * pivot[0] + local[4 + axis] * pivot[1] + local[8 + axis] * pivot[2] + local[12 + axis];
      m[12 + axis] += p;
      for (let row = 0; row < 3; row++) m[12 + row] -= m[4 * axis + row] * p;
    }
    return m;
  }
}
