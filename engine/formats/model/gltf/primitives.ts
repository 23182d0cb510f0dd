// A glTF primitive is nearly what a GPU draws already, so in the usual case its arrays are passed on as they are.

import type { JsonNode } from '../../JsonNode.js';
import type { GeometryData } from '../ModelData.js';
import { withNormals } from '../normals.js';
import { countUp, type Polygons, unroll } from '../Polygons.js';
import { checkPositions, toGeometry } from '../toGeometry.js';
import { transformUvs } from '../transforms.js';
import type { Accessors } from './Accessors.js';
import type { GltfFile } from './GltfFile.js';
import { type GltfMaterial, toSrgb } from './gltfMaterials.js';

const [TRIANGLES, STRIP, FAN] = [4, 5, 6];

/** What is done to a primitive's vertices before it is shown at rest. */
export interface Shaping {
  /** How much of each morph target to add. */
  readonly weights: readonly unknown[];
  /** Moves the vertices to where their bones are. */
  skin?(attributes: JsonNode, positions: Float32Array, normals?: Float32Array): [Float32Array, Float32Array?];
}

/** The triangles of a primitive, or undefined if it is points or lines. */
export function readPrimitive(
  file: GltfFile,
  accessors: Accessors,
  primitive: JsonNode,
  { uvSet, uvMatrix }: GltfMaterial,
  { weights, skin }: Shaping,
): GeometryData | undefined {
  const { model } = file;
  const attributes = primitive.child('attributes');
  const mode = primitive.integer('mode', 0, FAN, TRIANGLES);
  if (mode < TRIANGLES || !attributes?.has('POSITION')) return undefined;
  const listed = file.optional(primitive, 'indices', 'accessors') ?? file.follow(attributes, 'POSITION', 'accessors');
  model.check('triangles', mode === TRIANGLES ? listed.number('count') / 3 : listed.number('count') - 2);

  const count = accessors.floats(attributes, 'POSITION', 'VEC3').length / 3;
  const read = (name: string, shape: 'VEC2' | 'VEC3' | 'VEC4'): Float32Array | undefined =>
    attributes.has(name) ? accessors.floats(attributes, name, shape, count) : undefined;
  const morphed = (name: string): Float32Array | undefined =>
    primitive.children('targets').reduce(
      (sum, target, index) => {
        const weight = Number(weights[index]);
        if (!sum || !weight || !target.has(name)) return sum;
        model.spend('numbers in its arrays', sum.length);
        const change = accessors.floats(target, name, 'VEC3', count);
        return sum.map((value, at) => value + weight * change[at]);
      },
      read(name, 'VEC3'),
    );
  const shaped: [Float32Array, Float32Array?] = [morphed('POSITION') as Float32Array, morphed('NORMAL')];
  const [positions, normals] = skin?.(attributes, ...shaped) ?? shaped;
  const uvs = read(`TEXCOORD_${uvSet}`, 'VEC2');
  const opaque = file.optional(attributes, 'COLOR_0', 'accessors')?.string('type') === 'VEC3';
  let colors = read('COLOR_0', opaque ? 'VEC3' : 'VEC4');
  if (colors && opaque) {
    model.spend('numbers in its arrays', 4 * count);
    const rgb = colors;
    colors = new Float32Array(4 * count).map((_, at) => (at % 4 < 3 ? rgb[at - (at >> 2)] : 1));
  }

  const written = primitive.has('indices')
    ? accessors.indices(primitive, count)
    : new Uint32Array(countUp(count).buffer);
  const indices =
    mode === TRIANGLES
      ? written.subarray(0, written.length - (written.length % 3))
      : new Uint32Array(
          unroll(mode === STRIP ? 'strip' : 'fan', written.length).map((corner) => written[corner]).buffer,
        );

  let geometry: GeometryData;
  if (normals && count <= indices.length) {
    model.spend('triangles', indices.length / 3);
    geometry = { positions: checkPositions(model, positions), normals, uvs, colors, indices };
  } else {
    // Without normals it is flat, so faces cannot share vertices. Or it uses few of the vertices, and takes only those.
    const picks = new Int32Array(indices);
    const polygons: Polygons = {
      starts: countUp(picks.length / 3 + 1, 3),
      positions: { values: positions, picks },
      normals: normals && { values: normals, picks },
      uvs: uvs && { values: uvs, picks },
      colors: colors && { values: colors, picks },
    };
    geometry = toGeometry(model, withNormals(polygons));
  }
  geometry.colors &&= geometry.colors.map((value, at) => (at % 4 < 3 ? toSrgb(value) : value));
  if (uvMatrix) geometry.uvs &&= transformUvs(geometry.uvs, uvMatrix);
  return geometry;
}
