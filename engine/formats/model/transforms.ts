// Matrices while a model is read: 16 numbers, column by column. They are plain arrays, in which gl-matrix keeps doubles.

import * as mat4 from 'gl-matrix/esm/mat4.js';

/** A new matrix that changes nothing. */
export function identity(): number[] {
  return [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
}

/** A new matrix that does `b` and then `a`. */
export function multiply(a: readonly number[], b: readonly number[]): number[] {
  return mat4.multiply(identity(), a, b) as number[];
}

/** A new matrix that undoes `matrix`, or null if that flattens space. */
export function invert(matrix: readonly number[]): number[] | null {
  return mat4.invert(identity(), matrix) as number[] | null;
}

/** A new matrix that scales, then turns by a quaternion, then moves. */
export function compose(
  translation: readonly number[],
  rotation: readonly number[] = [0, 0, 0, 1],
  scale: readonly number[] = [1, 1, 1],
): number[] {
  return mat4.fromRotationTranslationScale(identity(), rotation, translation, scale) as number[];
}

/** Moves each x, y, z of `points` by the matrix `m`, in place. */
export function transformPoints(points: Float32Array | number[], m: readonly number[]): void {
  for (let at = 0; at < points.length; at += 3) {
    const x = points[at];
    const y = points[at + 1];
    const z = points[at + 2];
    for (let axis = 0; axis < 3; axis++) {
      points[at + axis] = m[axis] * x + m[4 + axis] * y + m[8 + axis] * z + m[12 + axis];
    }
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
