// glTF's animations: each channel ties the key frames of a sampler to one property of one node.

import type { JsonNode } from '../../JsonNode.js';
import type { ModelAnimationData, ModelTrackData } from '../ModelData.js';
import type { Accessors } from './Accessors.js';
import type { GltfFile } from './GltfFile.js';

/** The animations of the nodes in `indices`, which gives each one's index in the model. */
export function readAnimations(
  file: GltfFile,
  accessors: Accessors,
  indices: ReadonlyMap<JsonNode, number>,
): ModelAnimationData[] {
  const checked = new Set<Float32Array>();
  return file.all('animations').map((animation, number) => {
    const samplers = animation.children('samplers');
    const tracks: ModelTrackData[] = [];
    let duration = 0;
    file.model.spend('animation tracks', animation.list('channels').length);
    for (const channel of animation.children('channels')) {
      const sampler = samplers[channel.integer('sampler', 0, samplers.length - 1)];
      const times = accessors.floats(sampler, 'input', 'SCALAR');
      if (!checked.has(times) && !times.every((time, key) => time < Infinity && time >= (times[key - 1] ?? -1e30))) {
        throw sampler.error('its times should be finite and rising.');
      }
      checked.add(times);
      duration = Math.max(duration, times.at(-1) ?? 0);

      const target = channel.child('target') ?? channel;
      const node = indices.get(file.optional(target, 'node', 'nodes') as JsonNode);
      const property = target.string('path');
      // Morph weights are not animated, nor is what lies outside the scene. glTF forbids animating a matrix.
      if (property !== 'translation' && property !== 'rotation' && property !== 'scale') continue;
      if (node === undefined || !file.model.nodes[node].pose || times.length === 0) continue;
      const interpolation = sampler.oneOf('interpolation', ['STEP', 'LINEAR', 'CUBICSPLINE'], 'LINEAR');
      const count = times.length * (interpolation === 'CUBICSPLINE' ? 3 : 1);
      const values = accessors.floats(sampler, 'output', property === 'rotation' ? 'VEC4' : 'VEC3', count);
      tracks.push({ node, property, interpolation, times, values });
    }
    return { name: animation.string('name', '') || String(number), duration, tracks };
  });
}
