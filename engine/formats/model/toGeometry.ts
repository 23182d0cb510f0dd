// From polygons to what a GPU draws: cut the faces into triangles, weld their corners, and copy each vertex's values.

import { brokenFile } from '../references.js';
import type { ModelBuilder } from './ModelBuilder.js';
import type { GeometryData } from './ModelData.js';
import { type Channel, type Polygons, weld } from './Polygons.js';
import { Triangulator } from './Triangulator.js';

/** The geometry of some faces, which must have normals. `runs` is pairs: a first face, and the one after the last. */
export function toGeometry(
  model: ModelBuilder,
  { starts, positions, normals, uvs, colors }: Polygons,
  runs: readonly number[] = [0, starts.length - 1],
): GeometryData {
  // A face of n corners has n − 2 triangles.
  let count = 0;
  for (let run = 0; run < runs.length; run += 2) {
    count += starts[runs[run + 1]] - starts[runs[run]] - 2 * (runs[run + 1] - runs[run]);
  }
  model.spend('triangles', count);
  const indices = new Uint32Array(3 * count);
  const triangulator = new Triangulator(positions);
  for (let run = 0, at = 0; run < runs.length; run += 2) {
    for (let face = runs[run]; face < runs[run + 1]; face++) {
      const size = starts[face + 1] - starts[face];
      if (size > 4) model.check('corners in one polygon', size);
      triangulator.cut(starts[face], starts[face + 1], indices, at);
      at += 3 * (size - 2);
    }
  }
  const vertices = weld(indices, positions.picks, normals?.picks, uvs?.picks, colors?.picks);
  return {
    positions: checkPositions(model, gather(positions, 3, vertices, Number.NaN)),
    normals: gather(normals as Channel, 3, vertices, 0),
    uvs: uvs && gather(uvs, 2, vertices, 0),
    colors: colors && gather(colors, 4, vertices, 1),
    indices,
  };
}

/** Returns `positions` if they are all finite, and else throws. */
export function checkPositions(model: ModelBuilder, positions: Float32Array): Float32Array {
  for (let at = 0; at < positions.length; at++) {
    if (!Number.isFinite(positions[at])) throw brokenFile(model.path, '', 'a vertex position is not a finite number.');
  }
  return positions;
}

/** The values of some corners, `size` numbers each. What is missing, or not a number, becomes `fallback`. */
function gather({ values, picks }: Channel, size: number, corners: Int32Array, fallback: number): Float32Array {
  const out = new Float32Array(size * corners.length);
  for (let vertex = 0, at = 0; vertex < corners.length; vertex++) {
    const from = size * picks[corners[vertex]];
    for (let part = 0; part < size; part++) {
      const value = from < 0 ? fallback : values[from + part];
      out[at++] = Number.isFinite(value) ? value : fallback;
    }
  }
  return out;
}
