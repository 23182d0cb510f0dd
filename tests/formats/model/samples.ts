// Writes small models for tests, and reads back what was parsed.

import { parseModel } from 'glgame';

/** Parses the first of `files`, which maps paths to text or bytes. */
export function parse(files) {
  return parseModel(Object.keys(files)[0], async (path) => {
    if (!(path in files)) throw new Error(`Cannot load ${path}: it is not there.`);
    return new Uint8Array(Buffer.from(files[path]));
  });
}

export const partsOf = (model) => model.nodes.flatMap((node) => node.parts);
export const rounded = (numbers) => Array.from(numbers, (number) => Math.round(number * 1e4) / 1e4 + 0);

/** The values of one attribute, corner by corner. */
export function corners({ geometry }, name = 'positions') {
  const size = { uvs: 2, colors: 4 }[name] ?? 3;
  return Array.from(geometry.indices, (at) => rounded(geometry[name].subarray(size * at, size * (at + 1))));
}

/** The area of each triangle as seen from +z: below 0 if it faces away. */
export function areas(part) {
  const points = corners(part);
  return Array.from({ length: points.length / 3 }, (_, at) => {
    const [a, b, c] = points.slice(3 * at);
    return ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2;
  });
}

export const TRIANGLE = [0, 0, 0, 1, 0, 0, 0, 1, 0];
const COMPONENTS = { Int8Array: 5120, Uint8Array: 5121, Int16Array: 5122, Uint16Array: 5123, Uint32Array: 5125 };

/**
 * A glTF with one node and one primitive, unless `rest` says otherwise. Each of `arrays` is `[type, numbers, more]`, and
 * becomes a buffer view and an accessor of the same index. `more.view` adds to the view, and the rest to the accessor.
 */
export function gltf(arrays = [['VEC3', TRIANGLE]], { primitive = {}, ...rest } = {}) {
  let bytes = Buffer.alloc(0);
  const bufferViews = [];
  const accessors = arrays.map(([type, numbers, { view, ...more } = {}], bufferView) => {
    const typed = Array.isArray(numbers) ? new Float32Array(numbers) : numbers;
    bufferViews.push({ buffer: 0, byteOffset: bytes.length, byteLength: typed.byteLength, ...view });
    bytes = Buffer.concat([bytes, Buffer.from(typed.buffer), Buffer.alloc(-typed.byteLength & 3)]);
    const count = typed.length / ({ SCALAR: 1, MAT4: 16 }[type] ?? Number(type[3]));
    return { bufferView, type, count, componentType: COMPONENTS[typed.constructor.name] ?? 5126, ...more };
  });
  return JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, ...primitive }] }],
    accessors,
    bufferViews,
    buffers: [{ byteLength: bytes.length, uri: `data:application/octet-stream;base64,${bytes.toString('base64')}` }],
    ...rest,
  });
}

/** The same model as a GLB. */
export function glb(text) {
  const root = JSON.parse(text);
  const binary = Buffer.from(root.buffers[0].uri.split(',')[1], 'base64');
  const bare = JSON.stringify({ ...root, buffers: [{ byteLength: binary.length }] });
  const json = Buffer.from(bare.padEnd(4 * Math.ceil(bare.length / 4)));
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const head = words(0x46546c67, 2, 28 + json.length + binary.length, json.length, 0x4e4f534a);
  return Buffer.concat([head, json, words(binary.length, 0x004e4942), binary]);
}

export const VERTEX = '<input semantic="VERTEX" source="#v" offset="0"/>';

/** A COLLADA source. `params` is a letter for each number of a value, or _ for one to skip. */
export const source = (id, numbers, params = 'XYZ') => `<source id="${id}">
  <float_array id="${id}-array">${numbers.join(' ')}</float_array><technique_common>
  <accessor source="#${id}-array" count="${numbers.length / params.length}" stride="${params.length}">
  ${[...params].map((name) => (name === '_' ? '<param/>' : `<param name="${name}"/>`)).join('')}
  </accessor></technique_common></source>`;

/** A COLLADA file with the geometry "g". */
export const dae = ({
  asset = '',
  positions = TRIANGLE,
  mesh = `<triangles count="1" material="m">${VERTEX}<p>0 1 2</p></triangles>`,
  nodes = '<node><instance_geometry url="#g"/></node>',
  libraries = '',
} = {}) => `<?xml version="1.0"?>
<COLLADA version="1.4.1"><asset>${asset}</asset>${libraries}
<library_geometries><geometry id="g"><mesh>${source('p', positions)}
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
${mesh}</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s">${nodes}</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene></COLLADA>`;
