// node demos/viewer/makeModel.mjs    makes assets/windmill.gltf.

import { writeFile } from 'node:fs/promises';

/** @typedef {[color: number, polygon: number[][]]} Face */

/**
 * A solid that is turned about an upright axis through (x, z), from rings of [height, radius, colour up to the next].
 * @type {(sides: number, rings: number[][], x?: number, z?: number) => Face[]}
 */
function turned(sides, rings, x = 0, z = 0) {
  /** @type {(ring: number[], side: number) => number[]} */
  const at = ([y, radius], side) => {
    const angle = (2 * Math.PI * (side + 0.5)) / sides;
    return [x + radius * Math.sin(angle), y, z + radius * Math.cos(angle)];
  };
  return rings.slice(1).flatMap((upper, ring) => {
    const lower = rings[ring];
    return Array.from({ length: sides }, (_, side) => {
      return /** @type {Face} */ ([
        lower[2],
        [at(lower, side), at(lower, side + 1), at(upper, side + 1), at(upper, side)],
      ]);
    });
  });
}

/** A box by its middle and its size. @type {(color: number, middle: number[], size: number[]) => Face[]} */
function box(color, middle, size) {
  const [low, high, corner] = [[-0.5, 0], [0.5, 0], Math.SQRT1_2];
  const cube = turned(4, [low, [-0.5, corner], [0.5, corner], high]);
  return cube.map(([, polygon]) => [
    color,
    polygon.map((point) => point.map((v, axis) => middle[axis] + v * size[axis])),
  ]);
}

/** @type {(x: number, z: number, height: number) => Face[]} */
function fir(x, z, height) {
  // biome-ignore format: a table
  const rings = [[0, 0.05, WOOD], [0.2, 0.05, 0x24583a], [0.2, 0.3, 0x2f7a4a], [0.55, 0.12, 0x24583a], [0.52, 0.22, 0x3d9155], [1, 0]];
  return turned(
    7,
    rings.map(([y, radius, color]) => [y * height, radius * height, color]),
    x,
    z,
  );
}

const [WOOD, WHITE, STONE, GLASS] = [0x7a5234, 0xf6efe0, 0x9b9da6, 0x35507a];
const sail = [
  ...box(WOOD, [0, 2.3, 0], [0.16, 4.6, 0.16]),
  ...box(WHITE, [0.62, 2.85, -0.04], [1.1, 3.3, 0.03]),
  ...[0, 1, 2, 3, 4, 5].flatMap((bar) => box(WOOD, [0.6, 1.2 + 0.66 * bar, 0], [1.2, 0.07, 0.07])),
];
// biome-ignore format: a mesh to a line
/** @type {Face[][]} */
const meshes = [
  turned(12, [[-1.2, 0, 0x6b4a30], [-1.2, 5.2, 0x8a6240], [-0.35, 6.2, 0x5da244], [0, 6.1, 0x78bd55], [0, 0]]),
  [
    ...turned(8, [[0, 2.5, STONE], [1, 2.4, STONE], [1, 2.25, WHITE], [3, 2.01, WOOD], [3, 2.7, WOOD], [3.15, 2.7, 0xa87a4f], [3.15, 1.99, WHITE], [7, 1.45]]),
    ...box(WOOD, [0, 0.95, 2.1], [1, 1.9, 0.5]),
    ...[[0, 4.6, 1.55], [1.55, 4.6, 0], [-1.55, 4.6, 0], [0, 4.6, -1.55]].flatMap((at) => box(GLASS, at, [0.5, 0.8, 0.5])),
  ],
  [...turned(8, [[0, 0, WOOD], [0, 1.85, 0xb5402f], [1, 1.5, 0xcb4d38], [2.2, 0]]), ...box(WOOD, [0, 0.6, 2.2], [0.4, 0.4, 1.8])],
  sail,
  [...fir(-4.3, 1.2, 3.6), ...fir(4.2, -1.6, 4.4), ...fir(-3, -3.4, 4.8), ...fir(3.9, 2.4, 2.6)],
];

/** @type {number[]} */
const numbers = [];
/** @type {object[]} */
const accessors = [];
/** @type {object[]} */
const bufferViews = [];
/** Adds an accessor for some vectors, and returns its index. @param {number[][]} vectors */
function accessor(vectors) {
  const limits = (/** @type {Math['min']} */ pick) =>
    vectors[0].map((_, part) => Math.fround(pick(...vectors.map((v) => v[part]))));
  const type = ['SCALAR', '', 'VEC3', 'VEC4'][vectors[0].length - 1];
  const view = { buffer: 0, byteOffset: 4 * numbers.length, byteLength: 4 * vectors.flat().length };
  const place = { bufferView: bufferViews.push(view) - 1, componentType: 5126 };
  numbers.push(...vectors.flat());
  return accessors.push({ ...place, type, count: vectors.length, min: limits(Math.min), max: limits(Math.max) }) - 1;
}

const colors = [...new Set(meshes.flat().map(([color]) => color))];
/** @type {(quarters: number) => number[]} */
const aboutZ = (quarters) => [0, 0, Math.sin((quarters * Math.PI) / 4), Math.cos((quarters * Math.PI) / 4)];
const gltf = {
  asset: { version: '2.0' },
  scenes: [{ nodes: [0, 1, 8] }],
  nodes: [
    { name: 'ground', mesh: 0 },
    { name: 'tower', mesh: 1, children: [2] },
    { name: 'cap', mesh: 2, translation: [0, 7, 0], children: [3] },
    { name: 'hub', translation: [0, 0.6, 2.9], children: [4, 5, 6, 7] },
    ...[0, 1, 2, 3].map((at) => ({ name: `sail ${at + 1}`, mesh: 3, rotation: aboutZ(at + 0.5) })),
    { name: 'trees', mesh: 4 },
  ],
  materials: colors.map((color) => {
    const linear = [16, 8, 0].map((shift) => Number(((((color >> shift) & 255) / 255) ** 2.2).toFixed(4)));
    return { pbrMetallicRoughness: { baseColorFactor: [...linear, 1], metallicFactor: 0 } };
  }),
  meshes: meshes.map((faces) => ({
    primitives: colors.flatMap((color, material) => {
      const corners = faces.flatMap(([own, [a, b, c, d]]) => (own === color ? [a, b, c, a, c, d] : []));
      return corners.length > 0 ? [{ attributes: { POSITION: accessor(corners) }, material }] : [];
    }),
  })),
  animations: [
    {
      name: 'Wind',
      channels: [{ sampler: 0, target: { node: 3, path: 'rotation' } }],
      samplers: [{ input: accessor([[0], [2], [4], [6], [8]]), output: accessor([0, 1, 2, 3, 4].map(aboutZ)) }],
    },
  ],
  accessors,
};
const bytes = Buffer.from(Float32Array.from(numbers).buffer);
const buffers = [{ byteLength: bytes.length, uri: `data:application/octet-stream;base64,${bytes.toString('base64')}` }];
await writeFile(new URL('assets/windmill.gltf', import.meta.url), JSON.stringify({ ...gltf, bufferViews, buffers }));
