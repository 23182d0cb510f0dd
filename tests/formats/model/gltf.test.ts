import fc from 'fast-check';
import { measureModel } from 'glgame';
import { expect, test } from 'vitest';
import { areas, corners, glb, gltf, parse, partsOf, rounded, TRIANGLE } from './samples.js';

const partOf = async (file) => partsOf(await parse({ 'a.gltf': file }))[0];
const positionsOf = async (file) => corners(await partOf(file)).flat();
const boxOf = async (file) => Object.values(measureModel(await parse({ 'a.gltf': file }))).flatMap(rounded);
const SHAPE = ['VEC3', TRIANGLE];

test('data may be embedded, in a GLB, or in a file whose name is escaped or not', async () => {
  expect([await positionsOf(gltf()), await positionsOf(glb(gltf()))]).toEqual([TRIANGLE, TRIANGLE]);
  for (const uri of ['my%20data.bin', 'my data.bin']) {
    const files = {
      'art/a.gltf': gltf(undefined, { buffers: [{ uri }] }),
      'art/my data.bin': new Float32Array(TRIANGLE).buffer,
    };
    expect(corners(partsOf(await parse(files))[0]).flat()).toEqual(TRIANGLE);
  }
});

test('interleaved accessors, the first with no byteOffset', async () => {
  const mixed = [0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0];
  const arrays = [
    ['VEC3', mixed, { count: 3, view: { byteStride: 24 } }],
    ['VEC3', [], { count: 3, bufferView: 0, byteOffset: 12 }],
  ];
  const part = await partOf(gltf(arrays, { primitive: { attributes: { POSITION: 0, NORMAL: 1 } } }));
  expect([corners(part).flat(), corners(part, 'normals').flat()]).toEqual([TRIANGLE, [0, 1, 0, 0, 1, 0, 0, 1, 0]]);
});

test('sparse accessors, over a buffer view or over zeros', async () => {
  const sparse = { count: 1, indices: { bufferView: 1, componentType: 5121 }, values: { bufferView: 2 } };
  const file = (more) =>
    gltf([
      [...SHAPE, { sparse, ...more }],
      ['SCALAR', Uint8Array.of(2)],
      ['VEC3', [7, 8, 9]],
    ]);
  expect(await positionsOf(file())).toEqual([0, 0, 0, 1, 0, 0, 7, 8, 9]);
  expect(await positionsOf(file({ bufferView: undefined }))).toEqual([0, 0, 0, 0, 0, 0, 7, 8, 9]);
});

test('normalised numbers; colours become sRGB; a texture transform moves the chosen set', async () => {
  const transform = { offset: [1, 2], rotation: Math.PI / 2, scale: [2, 3], texCoord: 1 };
  const baseColorTexture = { index: 0, extensions: { KHR_texture_transform: transform } };
  const arrays = [
    ['VEC3', Int16Array.of(-32768, 0, 0, 32767, 0, 0, 0, 32767, 0), { normalized: true }],
    [
      'VEC3',
      Uint8Array.of(255, 55, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
      { normalized: true, count: 3, view: { byteStride: 4 } },
    ],
    ['VEC2', Uint16Array.of(65535, 0, 0, 65535, 0, 0), { normalized: true }],
  ];
  const part = await partOf(
    gltf(arrays, {
      primitive: { attributes: { POSITION: 0, COLOR_0: 1, TEXCOORD_1: 2 }, material: 0 },
      materials: [
        { pbrMetallicRoughness: { baseColorFactor: [0.2158, 1, 0, 0.5], baseColorTexture }, doubleSided: true },
      ],
      textures: [{ source: 0, sampler: 0 }],
      samplers: [{ magFilter: 9728, minFilter: 9729, wrapT: 33071 }],
      images: [{ uri: 'a%20b.png' }],
    }),
  );
  expect(corners(part).flat()).toEqual([-1, 0, 0, 1, 0, 0, 0, 1, 0]);
  expect(corners(part, 'colors')[0]).toEqual([1, expect.closeTo(0.5, 2), 0, 1]);
  expect(corners(part, 'uvs').flat()).toEqual([1, 0, 4, 2, 1, 2]);
  expect(part.material).toMatchObject({ color: 0x80ff00, opacity: 1, alphaMode: 'opaque', doubleSided: true });
  expect(part.material.texture).toEqual({
    paths: ['a b.png'],
    filter: 'nearest',
    mipmaps: false,
    wrapU: 'repeat',
    wrapV: 'clamp',
  });
});

test('strips and fans all face one way, and lines are left out', async () => {
  const square = ['VEC3', [0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0]];
  const file = (primitive) => gltf([square, ['SCALAR', Uint8Array.of(0, 1, 3, 2)]], { primitive });
  expect(areas(await partOf(file({ mode: 5 })))).toEqual([0.5, 0.5]);
  expect(areas(await partOf(file({ mode: 6, indices: 1 })))).toEqual([0.5, 0.5]);
  expect(await parse({ 'a.gltf': file({ mode: 1 }) })).toMatchObject({
    triangleCount: 0,
    warnings: [/no triangles/].map((text) => expect.stringMatching(text)),
  });
});

test('the default scene is measured through its nodes, with every instance counted and its mesh shared', async () => {
  const nodes = [
    { mesh: 0, translation: [99, 0, 0] },
    { rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2], scale: [2, 1, 1], children: [2, 3] },
    { mesh: 0 },
    { mesh: 0, matrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 5, 1] },
  ];
  const file = gltf(undefined, { nodes, scene: 1, scenes: [{ nodes: [0] }, { nodes: [1] }] });
  const model = await parse({ 'a.gltf': file });
  expect([model.triangleCount, await boxOf(file)]).toEqual([2, [-1, 0, 0, 0, 4, 5]]);
  expect(partsOf(model)[0].geometry).toBe(partsOf(model)[1].geometry);
});

test('default morph weights and GPU instances count', async () => {
  const meshes = [{ weights: [0.5], primitives: [{ attributes: { POSITION: 0 }, targets: [{ POSITION: 0 }] }] }];
  const nodes = [{ mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 0 } } } }];
  expect(await boxOf(gltf(undefined, { meshes, nodes }))).toEqual([0, 0, 0, 2.5, 2.5, 0]);
});

test('a skinned mesh is where its bones rest, whatever its own node says', async () => {
  const arrays = [
    SHAPE,
    ['VEC4', new Uint8Array(12)],
    ['VEC4', [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]],
    ['MAT4', [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1]],
  ];
  const file = gltf(arrays, {
    primitive: { attributes: { POSITION: 0, JOINTS_0: 1, WEIGHTS_0: 2 } },
    scenes: [{ nodes: [0, 1] }],
    nodes: [
      { mesh: 0, skin: 0, scale: [0.01, 0.02, 0.03], rotation: [0.5, 0.5, 0.5, 0.5], translation: [5, 6, 7] },
      { scale: [2, 2, 2] },
    ],
    skins: [{ joints: [1], inverseBindMatrices: 3 }],
  });
  expect(await boxOf(file)).toEqual([0, -2, 0, 2, 0, 0]);
});

const doubling = Array.from({ length: 40 }, (_, at) => (at < 39 ? { children: [at + 1, at + 1] } : {}));
const chain = Array.from({ length: 5000 }, (_, at) => (at < 4999 ? { children: [at + 1] } : {}));
const change = (rest) => gltf(undefined, rest);
test.each([
  [glb(gltf()).subarray(0, -4), /cut short/],
  [gltf().slice(0, 100), /not valid JSON/],
  [change({ buffers: [{ uri: 'data:;base64,AAAA' }] }), /bufferViews\[0\].*cut short/],
  [gltf([[...SHAPE, { count: 6 }]]), /accessors\[0\].*past the end/],
  [gltf([SHAPE, ['SCALAR', Uint8Array.of(0, 1, 3)]], { primitive: { indices: 1 } }), /the index 3 is out of range/],
  [change({ nodes: [{ mesh: 1 }] }), /nodes\[0\].*out of range/],
  [change({ nodes: [{ children: [1] }, { children: [0] }] }), /cycle/],
  [change({ nodes: [{ children: [1] }, { children: [0] }], scenes: [] }), /cycle/],
  [change({ nodes: doubling }), /limit of 100,000 nodes/],
  [change({ nodes: chain }), /limit of 500 levels/],
  [gltf([[...SHAPE, { count: 3e9, bufferView: undefined }]]), /limit of 10,000,000 triangles/],
  [change({ extensionsRequired: ['KHR_draco_mesh_compression'] }), /KHR_draco_mesh_compression.*Draco/],
  [change({ extensionsRequired: ['EXT_meshopt_compression'] }), /meshopt/],
  [change({ asset: { version: '1.0' } }), /glTF 1\.0/],
  ['{"frames":[]}', /not glTF/],
])('bad file %#', async (file, cause) => {
  await expect(parse({ 'a.gltf': file })).rejects.toThrow(new RegExp(`^Cannot load a\\.gltf: .*${cause.source}`));
});

test('a GLB with any byte changed loads, or is refused by name', async () => {
  const whole = glb(gltf([SHAPE, ['SCALAR', Uint16Array.of(0, 1, 2)]], { primitive: { indices: 1 } }));
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), fc.constantFrom(0, 45, 48, 57, 255), async (at, byte) => {
      const outcome = await parse({ 'a.glb': Uint8Array.from(whole).fill(byte, at, at + 1) }).catch((error) => error);
      expect(outcome.message ?? 'loaded').toMatch(/^(loaded|Cannot load a\.glb: )/);
    }),
  );
});
