// A skinned mesh is stored as it was when it was bound to its bones, which may be at another size or lying down. So to
// show it at rest it is skinned once, here. Each vertex goes by a blend of the matrices of its bones:
//
//     v′ = Σ weight × (where the bone is now) × (where the bone was when bound)⁻¹ × v

import type { JsonNode } from '../../JsonNode.js';
import { normalize } from '../normals.js';
import { identity, multiply } from '../transforms.js';
import type { Accessors } from './Accessors.js';
import type { GltfFile } from './GltfFile.js';
import type { Shaping } from './primitives.js';

/** The function that skins vertices by `skin`. `indices` gives each node's index in the model. */
export function skinner(
  file: GltfFile,
  accessors: Accessors,
  skin: JsonNode,
  indices: ReadonlyMap<JsonNode, number>,
): Shaping['skin'] {
  const { model } = file;
  const unbind = skin.has('inverseBindMatrices') ? accessors.floats(skin, 'inverseBindMatrices', 'MAT4') : [];
  const bones = skin.list('joints').map((joint, bone) => {
    const now = model.placed[indices.get(file.follow(skin, 'joints', 'nodes', joint)) ?? -1];
    // A bone that is not in the scene stays as it was bound.
    return now
      ? multiply(
          now,
          identity().map((one, at) => unbind[16 * bone + at] ?? one),
        )
      : identity();
  });

  return (attributes, positions, normals) => {
    const count = positions.length / 3;
    const sets: [joints: Float32Array, weights: Float32Array][] = [];
    while (attributes.has(`JOINTS_${sets.length}`)) {
      const read = (name: string) => accessors.floats(attributes, `${name}_${sets.length}`, 'VEC4', count);
      sets.push([read('JOINTS'), read('WEIGHTS')]);
    }
    model.spend('numbers in its arrays', (6 + 8 * sets.length) * count);
    const [moved, turned] = [positions.slice(), normals?.slice()];
    const m = new Float64Array(16);
    for (let vertex = 0, at = 0; vertex < count; vertex++, at += 3) {
      m.fill(0);
      for (const [joints, weights] of sets) {
        for (let slot = 4 * vertex; slot < 4 * vertex + 4; slot++) {
          if (weights[slot] === 0) continue;
          const bone = bones[joints[slot]];
          if (!bone) throw attributes.error(`the joint ${joints[slot]} is out of range: there are ${bones.length}.`);
          for (let part = 0; part < 16; part++) m[part] += weights[slot] * bone[part];
        }
      }
      // m[15] is now the sum of the weights, which should be 1.
      for (let axis = 0; axis < 3 && m[15] > 0; axis++) {
        const [x, y, z] = [m[axis], m[4 + axis], m[8 + axis]];
        moved[at + axis] = (x * positions[at] + y * positions[at + 1] + z * positions[at + 2] + m[12 + axis]) / m[15];
        if (turned && normals) turned[at + axis] = x * normals[at] + y * normals[at + 1] + z * normals[at + 2];
      }
    }
    if (turned) normalize(turned);
    return [moved, turned];
  };
}
