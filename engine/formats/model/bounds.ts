// The box round a model. It is measured from the triangles themselves: the box round a turned box would be too large,
// and a file may hold vertices that no triangle uses.

import type { GeometryData, ModelData } from './ModelData.js';
import { identity, multiply } from './transforms.js';

/** A box along the axes, by its least and its greatest x, y and z. */
export interface ModelBounds {
  readonly min: [number, number, number];
  readonly max: [number, number, number];
}

/** The box round a model at rest, in metres. If it has no triangles, that is the origin. */
export function measureModel({ nodes, triangleCount }: ModelData): ModelBounds {
  if (triangleCount === 0) return { min: [0, 0, 0], max: [0, 0, 0] };
  const bounds = emptyBounds();
  const placed: number[][] = [];
  for (const { parent, matrix, parts } of nodes) {
    const toModel = multiply(placed[parent] ?? identity(), matrix);
    placed.push(toModel);
    for (const { geometry } of parts) growBounds(bounds, geometry, toModel);
  }
  return bounds;
}

/** A box that holds nothing yet. */
export function emptyBounds(): ModelBounds {
  return { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] };
}

/** Grows a box to hold some triangles, as the matrix `m` places them. With no indices, it takes all vertices. */
export function growBounds(
  { min, max }: ModelBounds,
  { positions, indices }: Partial<GeometryData> & { positions: Float32Array },
  m = identity(),
): void {
  const count = indices?.length ?? positions.length / 3;
  for (let axis = 0; axis < 3; axis++) {
    const [a, b, c, d] = [m[axis], m[4 + axis], m[8 + axis], m[12 + axis]];
    let least = min[axis];
    let most = max[axis];
    for (let corner = 0; corner < count; corner++) {
      const at = 3 * (indices ? indices[corner] : corner);
      const value = a * positions[at] + b * positions[at + 1] + c * positions[at + 2] + d;
      if (value < least) least = value;
      if (value > most) most = value;
    }
    min[axis] = least;
    max[axis] = most;
  }
}
