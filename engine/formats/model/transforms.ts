// Matrices while a model is read: plain arrays of 16 numbers, column by column, whose bottom row is 0 0 0 1.

import { Matrix4 } from '../../math/Matrix4.js';
import { cross, dot, type Point3 } from '../../math/points3.js';

/** A new matrix that changes nothing. */
export function identity(): number[] {
  return [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
}

/** A new matrix that does `b` and then `a`. */
export function multiply(a: readonly number[], b: readonly number[]): number[] {
  return [...new Matrix4().copy(a).multiply(new Matrix4().copy(b))];
}

/** A new matrix that undoes `m`, or null if that flattens space. */
export function invert(m: readonly number[]): number[] | null {
  // The rows of the inverse are the cross products of the other two columns, over the volume that the three span.
  const [a, b, c] = [m.slice(0, 3), m.slice(4, 7), m.slice(8, 11)] as Point3[];
  const rows = [cross(b, c, [0, 0, 0]), cross(c, a, [0, 0, 0]), cross(a, b, [0, 0, 0])];
  const volume = dot(a, rows[0]);
  const turn = identity().map((one, at) => (at < 12 && at % 4 < 3 ? rows[at % 4][at >> 2] / volume : one));
  return volume ? multiply(turn, compose([-m[12], -m[13], -m[14]])) : null;
}

/** A new matrix that scales, then turns by a quaternion, then moves. */
export function compose(
  translation: readonly number[],
  rotation: readonly number[] = [0, 0, 0, 1],
  scale: readonly number[] = [1, 1, 1],
): number[] {
  const matrix = identity();
  poseToMatrix(Float64Array.of(...translation, ...rotation, ...scale), matrix);
  return matrix;
}

/** Writes the top three rows of the matrix for a translation (3 numbers), a quaternion (4) and a scale (3). */
export function poseToMatrix(pose: Float64Array, out: number[] | Float64Array): void {
  const x = pose[3];
  const y = pose[4];
  const z = pose[5];
  const w = pose[6];
  // Dividing by its square length makes any quaternion a pure turn.
  const s = 2 / (x * x + y * y + z * z + w * w || 1);
  out[0] = pose[7] * (1 - s * (y * y + z * z));
  out[1] = pose[7] * s * (x * y + w * z);
  out[2] = pose[7] * s * (x * z - w * y);
  out[4] = pose[8] * s * (x * y - w * z);
  out[5] = pose[8] * (1 - s * (x * x + z * z));
  out[6] = pose[8] * s * (y * z + w * x);
  out[8] = pose[9] * s * (x * z + w * y);
  out[9] = pose[9] * s * (y * z - w * x);
  out[10] = pose[9] * (1 - s * (x * x + y * y));
  for (let axis = 0; axis < 3; axis++) out[12 + axis] = pose[axis];
}

/** Moves each x, y, z of `points` by the matrix `m`, in place. */
export function transformPoints(points: Float32Array | number[], m: readonly number[]): void {
  if (identity().every((one, at) => one === m[at])) return;
  for (let at = 0; at < points.length; at += 3) {
    const x = points[at];
    const y = points[at + 1];
    const z = points[at + 2];
    points[at] = m[0] * x + m[4] * y + m[8] * z + m[12];
    points[at + 1] = m[1] * x + m[5] * y + m[9] * z + m[13];
    points[at + 2] = m[2] * x + m[6] * y + m[10] * z + m[14];
  }
}

/** The 2×3 matrix, column by column, that turns texture coordinates whose v runs up into ours, whose v runs down. */
export const FLIP_V: readonly number[] = [1, 0, 0, -1, 0, 1];

/** A copy of `uvs`, each moved by a 2×3 matrix. */
export function transformUvs(uvs: Float32Array, [a, b, c, d, e, f]: readonly number[]): Float32Array {
  const moved = new Float32Array(uvs.length);
  for (let at = 0; at < uvs.length; at += 2) {
    moved[at] = a * uvs[at] + c * uvs[at + 1] + e;
    moved[at + 1] = b * uvs[at] + d * uvs[at + 1] + f;
  }
  return moved;
}
