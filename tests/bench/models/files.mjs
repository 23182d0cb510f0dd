// One rippled sheet, with normals and texture coordinates, written in each format as exporters write it.

/** A square, cut into as nearly `triangles` triangles as a grid allows. */
function sheet(triangles) {
  const rows = Math.round(Math.sqrt(triangles / 4));
  const columns = Math.round(triangles / 2 / rows);
  const [positions, normals, uvs, indices] = [[], [], [], []];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [u, v] = [column / columns, row / rows];
      const slope = [0.6 * Math.cos(24 * u) * Math.sin(24 * v), 0.6 * Math.sin(24 * u) * Math.cos(24 * v)];
      const length = Math.hypot(...slope, 1);
      positions.push([2 * u - 1, 2 * v - 1, 0.05 * Math.sin(24 * u) * Math.sin(24 * v)]);
      normals.push([-slope[0] / length, -slope[1] / length, 1 / length]);
      uvs.push([u, v]);
      const at = row * (columns + 1) + column;
      if (row < rows && column < columns) {
        indices.push([at, at + 1, at + columns + 2], [at, at + columns + 2, at + columns + 1]);
      }
    }
  }
  return { positions, normals, uvs, indices };
}

const spell = (numbers) => numbers.map((number) => number.toFixed(6)).join(' ');

function obj({ positions, normals, uvs, indices }) {
  const lines = (keyword, values) => values.map((value) => `${keyword} ${spell(value)}\n`).join('');
  const faces = indices.map((face) => `f ${face.map((at) => `${at + 1}/${at + 1}/${at + 1}`).join(' ')}\n`);
  return Buffer.from(`o sheet\n${lines('v', positions)}${lines('vt', uvs)}${lines('vn', normals)}${faces.join('')}`);
}

function dae({ positions, normals, uvs, indices }) {
  const source = (id, values, names) => `<source id="${id}">
    <float_array id="${id}-array" count="${values.length * names.length}">${values.map(spell).join(' ')}</float_array>
    <technique_common><accessor source="#${id}-array" count="${values.length}" stride="${names.length}">
    ${[...names].map((name) => `<param name="${name}" type="float"/>`).join('')}</accessor></technique_common></source>`;
  return Buffer.from(`<?xml version="1.0" encoding="utf-8"?>
    <COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1"><asset><up_axis>Y_UP</up_axis></asset>
    <library_geometries><geometry id="sheet"><mesh>
    ${source('positions', positions, 'XYZ')}${source('normals', normals, 'XYZ')}${source('uvs', uvs, 'ST')}
    <vertices id="vertices"><input semantic="POSITION" source="#positions"/></vertices>
    <triangles count="${indices.length}"><input semantic="VERTEX" source="#vertices" offset="0"/>
    <input semantic="NORMAL" source="#normals" offset="1"/><input semantic="TEXCOORD" source="#uvs" offset="2" set="0"/>
    <p>${indices.map((face) => face.map((at) => `${at} ${at} ${at}`).join(' ')).join(' ')}</p></triangles>
    </mesh></geometry></library_geometries>
    <library_visual_scenes><visual_scene id="scene"><node id="node"><instance_geometry url="#sheet"/></node>
    </visual_scene></library_visual_scenes><scene><instance_visual_scene url="#scene"/></scene></COLLADA>`);
}

function glb({ positions, normals, uvs, indices }) {
  const Indices = positions.length > 65535 ? Uint32Array : Uint16Array;
  const arrays = [
    ...[positions, normals, uvs].map((values) => new Float32Array(values.flat())),
    new Indices(indices.flat()),
  ];
  const binary = Buffer.concat(arrays.map(({ buffer }) => Buffer.from(buffer)));
  const vertices = { componentType: 5126, count: positions.length };
  let offset = 0;
  const text = JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, NORMAL: 1, TEXCOORD_0: 2 }, indices: 3 }] }],
    accessors: [
      { bufferView: 0, type: 'VEC3', ...vertices, min: [-1, -1, -0.05], max: [1, 1, 0.05] },
      { bufferView: 1, type: 'VEC3', ...vertices },
      { bufferView: 2, type: 'VEC2', ...vertices },
      { bufferView: 3, type: 'SCALAR', componentType: Indices === Uint32Array ? 5125 : 5123, count: arrays[3].length },
    ],
    bufferViews: arrays.map(({ byteLength }) => {
      offset += byteLength;
      return { buffer: 0, byteOffset: offset - byteLength, byteLength };
    }),
    buffers: [{ byteLength: binary.length }],
  });
  const json = Buffer.from(text.padEnd(4 * Math.ceil(text.length / 4)));
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const head = words(0x46546c67, 2, 28 + json.length + binary.length, json.length, 0x4e4f534a);
  return Buffer.concat([head, json, words(binary.length, 0x004e4942), binary]);
}

/** The bytes of a model. `format` is obj, dae or glb. */
export function makeModel(format, triangles) {
  return { obj, dae, glb }[format](sheet(triangles));
}
