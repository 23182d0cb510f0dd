// Matrices while a model is read: plain arrays of 16 numbers, column by column, whose bottom row is 0 0 0 1.

/** A new matrix that changes nothing. */
export function identity(): number[] {
  return [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
}

/** A new matrix that does `b` and then `a`. */
export function multiply(a: readonly number[], b: readonly number[]): number[] {
  const product = identity();
  for (let at = 0; at < 16; at += 4) {
    for (let row = 0; row < 3; row++) {
      product[at + row] = a[row] * b[at] + a[4 + row] * b[at + 1] + a[8 + row] * b[at + 2] + a[12 + row] * b[at + 3];
    }
  }
  return product;
}

/** A new matrix that undoes `m`, or null if that flattens space. */
export function invert(m: readonly number[]): number[] | null {
  // The rows of the inverse are the cross products of the other two columns, over the volume that the three span.
  const [a, b, c] = [m.slice(0, 3), m.slice(4, 7), m.slice(8, 11)];
  const rows = [crossProduct(b, c), crossProduct(c, a), crossProduct(a, b)];
  const volume = a[0] * rows[0][0] + a[1] * rows[0][1] + a[2] * rows[0][2];
  const turn = identity().map((one, at) => (at < 12 && at % 4 < 3 ? rows[at % 4][at >> 2] / volume : one));
  return volume ? multiply(turn, compose([-m[12], -m[13], -m[14]])) : null;
}

/** A new vector at right angles to both, by the right-hand rule. */
export function crossProduct(a: readonly number[], b: readonly number[]): number[] {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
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
