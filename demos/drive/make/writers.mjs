// Writes parts as OBJ, glTF and COLLADA, each in the way that a modelling tool would.

import { channels, MATERIALS, times } from './Part.mjs';

/** @typedef {import('./Part.mjs').Part} Part */
/** @typedef {import('./Part.mjs').Vertex} Vertex */

const list = (numbers = [0]) => numbers.map((number) => Number(number.toFixed(3))).join(' ');
/** @param {Part[]} parts */
const materialsOf = (parts) => [...new Set(parts.flatMap(({ faces }) => [...faces.keys()]))];
/** OBJ and COLLADA count v from the bottom. @param {Vertex} vertex */
const upward = ({ uv }) => list([uv[0], 1 - uv[1]]);

/** Gives each different line a number, from 0. */
class Table {
  /** @type {Map<string, number>} */
  lines = new Map();
  add(line = '') {
    if (!this.lines.has(line)) this.lines.set(line, this.lines.size);
    return this.lines.get(line) ?? 0;
  }
}

/** The files of an OBJ model, by name. @param {string} name @param {Part[]} parts */
export function toObj(name, parts) {
  const tables = times(3, () => new Table());
  /** @param {Vertex} vertex */
  const corner = (vertex) =>
    [`v ${list([...vertex.position, ...vertex.color])}`, `vt ${upward(vertex)}`, `vn ${list(vertex.normal)}`]
      .map((line, i) => tables[i].add(line) + 1)
      .join('/');
  const faces = parts.flatMap((part) => [
    `o ${part.name}`,
    ...[...part.faces].flatMap(([key, all]) => [`usemtl ${key}`, ...all.map((f) => `f ${f.map(corner).join(' ')}`)]),
  ]);
  const library = materialsOf(parts).map((key) => {
    const { texture, color = 0xffffff } = MATERIALS[key];
    return `newmtl ${key}\nKd ${list(channels(color))}\n${texture ? `map_Kd ${texture}\n` : ''}`;
  });
  const lines = [`mtllib ${name}.mtl`, ...tables.flatMap((table) => [...table.lines.keys()]), ...faces, ''];
  return { [`${name}.obj`]: lines.join('\n'), [`${name}.mtl`]: library.join('\n') };
}

/** A COLLADA file, with z up and in centimetres. @param {string} name @param {Part[]} parts */
export function toCollada(name, parts) {
  const zUp = (/** @type {number[]} */ [x, y, z], scale = 1) => list([x * scale, -z * scale, y * scale]);
  const materials = materialsOf(parts);
  const images = new Set(materials.flatMap((key) => MATERIALS[key].texture ?? []));
  const effects = materials.map((key) => {
    const { texture, color = 0xffffff, gloss = 0 } = MATERIALS[key];
    const sampler = `<newparam sid="surface"><surface type="2D"><init_from>${texture}</init_from></surface></newparam>
<newparam sid="sampler"><sampler2D><source>surface</source></sampler2D></newparam>`;
    const diffuse = texture
      ? '<texture texture="sampler" texcoord="UV"/>'
      : `<color>${list(channels(color))} 1</color>`;
    return `<effect id="${key}-effect"><profile_COMMON>${texture ? sampler : ''}<technique sid="common"><blinn>
<diffuse>${diffuse}</diffuse><specular><color>${list([gloss, gloss, gloss, 1])}</color></specular>
<shininess><float>40</float></shininess></blinn></technique></profile_COMMON></effect>`;
  });
  const geometries = parts.map(({ name: id, faces }) => {
    const tables = times(4, () => new Table());
    /** @param {Vertex} v */
    const corner = (v) =>
      [zUp(v.position, 100), zUp(v.normal), upward(v), list(v.color)].map((l, i) => tables[i].add(l));
    const inputs = ['VERTEX', 'NORMAL', 'TEXCOORD', 'COLOR'].map(
      (semantic, i) =>
        `<input semantic="${semantic}" source="#${id}-${i || 'vertices'}" offset="${i}"${i > 1 ? ' set="0"' : ''}/>`,
    );
    const polylists = [...faces].map(
      ([key, all]) => `<polylist material="${key}" count="${all.length}">${inputs.join('')}
<vcount>${all.map((face) => face.length).join(' ')}</vcount>\n<p>${all.flat().flatMap(corner).join(' ')}</p></polylist>`,
    );
    const sources = ['XYZ', 'XYZ', 'ST', 'RGB'].map((axes, i) => {
      const { lines } = tables[i];
      const params = [...axes].map((axis) => `<param name="${axis}" type="float"/>`).join('');
      return `<source id="${id}-${i}"><float_array id="${id}-${i}-array" count="${lines.size * axes.length}">${[...lines.keys()].join(' ')}</float_array>
<technique_common><accessor source="#${id}-${i}-array" count="${lines.size}" stride="${axes.length}">${params}</accessor></technique_common></source>`;
    });
    return `<geometry id="${id}-mesh"><mesh>\n${sources.join('\n')}
<vertices id="${id}-vertices"><input semantic="POSITION" source="#${id}-0"/></vertices>\n${polylists.join('\n')}</mesh></geometry>`;
  });
  const nodes = parts.map(({ name: id, origin, faces }) => {
    const bound = [...faces.keys()].map(
      (key) =>
        `<instance_material symbol="${key}" target="#${key}-material"><bind_vertex_input semantic="UV" input_semantic="TEXCOORD" input_set="0"/></instance_material>`,
    );
    return `<node id="${id}" name="${id}"><translate>${zUp(origin, 100)}</translate><instance_geometry url="#${id}-mesh">
<bind_material><technique_common>${bound.join('\n')}</technique_common></bind_material></instance_geometry></node>`;
  });
  const text = `<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><created>2027-01-04T00:00:00Z</created><modified>2027-01-04T00:00:00Z</modified><unit name="centimeter" meter="0.01"/><up_axis>Z_UP</up_axis></asset>
<library_images>${[...images].map((file) => `<image id="${file}"><init_from>${file}</init_from></image>`).join('\n')}</library_images>
<library_effects>${effects.join('\n')}</library_effects>
<library_materials>${materials.map((key) => `<material id="${key}-material" name="${key}"><instance_effect url="#${key}-effect"/></material>`).join('\n')}</library_materials>
<library_geometries>${geometries.join('\n')}</library_geometries>
<library_visual_scenes><visual_scene id="scene">${nodes.join('\n')}</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene>
</COLLADA>
`;
  return { [`${name}.dae`]: text };
}

/** A GLB file, or a glTF file with its numbers beside it. @param {string} name @param {Part[]} parts */
export function toGltf(name, parts, isBinary = false) {
  const linear = (value = 0) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const materials = materialsOf(parts);
  const images = [...new Set(materials.flatMap((key) => MATERIALS[key].texture ?? []))];
  let bytes = Buffer.alloc(0);
  /** @type {object[][]} */
  const [bufferViews, accessors] = [[], []];
  const store = (rows = [[0]]) => {
    const size = rows[0].length;
    const numbers = size === 1 ? Uint32Array.from(rows.flat()) : Float32Array.from(rows.flat());
    const [min, max] = [Math.min, Math.max].map((pick) =>
      times(size, (i) => Math.fround(pick(...rows.map((row) => row[i])))),
    );
    const bufferView = bufferViews.push({ buffer: 0, byteOffset: bytes.length, byteLength: numbers.byteLength }) - 1;
    bytes = Buffer.concat([bytes, Buffer.from(numbers.buffer)]);
    const [componentType, type] = size === 1 ? [5125, 'SCALAR'] : [5126, `VEC${size}`];
    return accessors.push({ bufferView, componentType, type, count: rows.length, min, max }) - 1;
  };
  const meshes = parts.map(({ faces }) => ({
    primitives: [...faces].map(([key, all]) => {
      const vertices = all.flat();
      const triangles = all.flatMap((face) => times(face.length - 2, (i) => [face[0], face[i + 1], face[i + 2]]));
      const attributes = {
        POSITION: store(vertices.map(({ position }) => position)),
        NORMAL: store(vertices.map(({ normal }) => normal)),
        COLOR_0: store(vertices.map(({ color }) => color.map(linear))),
        TEXCOORD_0: MATERIALS[key].texture && store(vertices.map(({ uv }) => uv)),
      };
      const indices = store(triangles.flat().map((vertex) => [vertices.indexOf(vertex)]));
      return { attributes, indices, material: materials.indexOf(key) };
    }),
  }));
  const json = JSON.stringify({
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [...parts.keys()] }],
    nodes: parts.map((part, mesh) => ({ name: part.name, translation: part.origin, mesh })),
    meshes,
    materials: materials.map((key) => {
      const { texture, color = 0xffffff } = MATERIALS[key];
      const baseColorTexture = texture && { index: images.indexOf(texture) };
      const baseColorFactor = [...channels(color).map(linear), 1];
      return { name: key, pbrMetallicRoughness: { baseColorFactor, baseColorTexture, metallicFactor: 0 } };
    }),
    textures: images.map((_, source) => ({ source })),
    images: images.map((uri) => ({ uri })),
    accessors,
    bufferViews,
    buffers: [{ byteLength: bytes.length, uri: isBinary ? undefined : `${name}.bin` }],
  });
  if (!isBinary) return { [`${name}.gltf`]: `${json}\n`, [`${name}.bin`]: bytes };
  const text = Buffer.from(json.padEnd((json.length + 3) & ~3));
  const words = (numbers = [0]) => Buffer.from(Uint32Array.from(numbers).buffer);
  const header = [Buffer.from('glTF'), words([2, 28 + text.length + bytes.length, text.length]), Buffer.from('JSON')];
  return { [`${name}.glb`]: Buffer.concat([...header, text, words([bytes.length]), Buffer.from('BIN\0'), bytes]) };
}
