// From an OBJ file to a model. Each object is a node, and each group a node within it. Their faces become one part
// for each material, however often the file changes between them. OBJ has no units and no up: its numbers are kept.

import { brokenFile, type Read } from '../../references.js';
import { emptyBounds, growBounds } from '../bounds.js';
import { type ModelBuilder, once } from '../ModelBuilder.js';
import type { ModelPartData } from '../ModelData.js';
import { withNormals } from '../normals.js';
import type { Channel, Polygons } from '../Polygons.js';
import { toGeometry } from '../toGeometry.js';
import { identity, transformUvs } from '../transforms.js';
import { readMaterials } from './mtl.js';
import { ObjText } from './ObjText.js';

/** Adds the OBJ file `bytes` to `model`. */
export async function readObj(model: ModelBuilder, bytes: Uint8Array, read: Read): Promise<void> {
  const text = new ObjText(model.path, bytes);
  if (text.smoothing.length === 0) {
    const cause = text.positions.count
      ? 'it has vertices but no faces. Is the file cut short?'
      : 'there is no OBJ, glTF, GLB or COLLADA model in it.';
    throw brokenFile(model.path, '', cause);
  }
  const materialOf = await readMaterials(model, text.libraries, read);
  const polygons = withNormals(polygonsOf(text), text.smoothing.view());
  const partOf = ([name, runs]: [string, number[]]): ModelPartData => {
    const { material, uvMatrix } = materialOf(name);
    const geometry = toGeometry(model, polygons, runs);
    geometry.uvs &&= transformUvs(geometry.uvs, uvMatrix);
    return { geometry, material };
  };
  const matrix = identity();
  for (const [object, groups] of sortFaces(model, text)) {
    const parts = new Map(Array.from(groups, ([group, materials]) => [group, Array.from(materials, partOf)]));
    let parent = -1;
    if (object) {
      const pivot = middleOf([...parts.values()].flat());
      parent = model.addNode({ name: object, parent, matrix, pivot, parts: parts.get('') ?? [] });
      parts.delete('');
    }
    for (const [name, own] of parts) model.addNode({ name, parent, matrix, pivot: middleOf(own), parts: own });
  }
}

function polygonsOf(text: ObjText): Polygons {
  const [positions, uvs, normals] = [text.positions, text.uvs, text.normals].map(({ values, picks, count }) =>
    count > 0 ? { values: values.view(), picks: picks.view() } : undefined,
  ) as [Channel, Channel?, Channel?];
  let colors: Channel | undefined;
  if (text.colors.length > 0) {
    while (text.colors.length < 4 * text.positions.count) text.colors.push(1);
    const values = text.colors.view();
    // Scanners tend to write colours as bytes.
    const inBytes = values.some((value) => value > 2);
    colors = {
      values: inBytes ? values.map((value, at) => (at % 4 < 3 ? value / 255 : 1)) : values,
      picks: positions.picks,
    };
  }
  return { starts: text.starts.view(), positions, normals, uvs, colors };
}

/** The runs of faces by object, then by group, then by material. */
function sortFaces(model: ModelBuilder, { runs, smoothing }: ObjText): Map<string, Map<string, Map<string, number[]>>> {
  const objects = new Map<string, Map<string, Map<string, number[]>>>();
  let parts = 0;
  runs.forEach(({ object, group, material, firstFace }, index) => {
    const end = runs[index + 1]?.firstFace ?? smoothing.length;
    if (end === firstFace) return;
    const groups = once(objects, object, () => new Map<string, Map<string, number[]>>());
    // 3ds Max writes each name as both an object and a group.
    const materials = once(groups, group === object ? '' : group, () => new Map<string, number[]>());
    if (!materials.has(material)) model.check('parts', ++parts);
    once(materials, material, (): number[] => []).push(firstFace, end);
  });
  return objects;
}

/** OBJ keeps no origins, so a node turns about the middle of its box. For a wheel, that is the axle. */
function middleOf(parts: readonly ModelPartData[]): number[] {
  const bounds = emptyBounds();
  for (const { geometry } of parts) growBounds(bounds, { positions: geometry.positions });
  return bounds.min.map((least, axis) => (least + bounds.max[axis]) / 2);
}
