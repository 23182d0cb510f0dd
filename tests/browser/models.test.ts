import { expect, test } from 'vitest';
import { png } from '../assets/png.js';
import { dae, glb, gltf, source, VERTEX } from '../formats/model/samples.js';
import { useBrowser } from './harness.js';

const open = useBrowser();
const [RED, GREEN, BLUE, WHITE] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];
const SQUARE = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0];

/** Each model among `files`, on a bare surface of 2×2 pixels that the square fills: its pixels from the top left. */
async function pictures(files, { lit = false, restore = false } = {}) {
  const page = await open({ files });
  const names = Object.keys(files).filter((name) => /\.(obj|gltf|glb|dae)$/.test(name));
  return page.evaluate(
    async ([names, lit, restore]) => {
      const { graphics } = kit.stage(2, 2);
      const camera = Object.assign(new glgame.Camera3D(graphics, 1, 1, 9), { orthographicHeight: 2 });
      const batcher = new glgame.MeshBatcher(graphics);
      const draw = (model) => {
        graphics.clear(0);
        camera.setViewportAndMatrices();
        batcher.beginBatch(lit ? { ambient: 0, lights: [{ type: 'directional', direction: [0, 0, -1] }] } : {});
        batcher.drawModel(model, new glgame.Matrix4());
        batcher.endBatch();
        return kit.readRows(graphics).flat();
      };
      const found = {};
      for (const name of names) {
        const model = await glgame.loadModel(graphics, name);
        found[name] = draw(model);
        if (restore) {
          await kit.loseAndRestore(graphics);
          found[name] = draw(model);
        }
        model.dispose();
      }
      return found;
    },
    [names, lit, restore],
  );
}

/** The square in glTF, with an embedded image whose coordinates run from `from` to `from` + 1. */
function textured(rows, { material = {}, sampler = {}, from = 0, ...rest } = {}) {
  const uvs = [0, 1, 1, 1, 1, 0, 0, 0].map((value) => value + from);
  return gltf(
    [
      ['VEC3', SQUARE],
      ['VEC2', uvs],
      ['SCALAR', Uint8Array.from(png(rows))],
    ],
    {
      primitive: { attributes: { POSITION: 0, TEXCOORD_0: 1 }, mode: 6, material: 0 },
      materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } }, ...material }],
      textures: [{ source: 0, sampler: 0 }],
      samplers: [sampler],
      images: [{ bufferView: 2, mimeType: 'image/png' }],
      ...rest,
    },
  );
}
const QUARTERS = [
  [RED, GREEN],
  [BLUE, WHITE],
];

test('a texture is the right way up in every format, also after a lost context', async () => {
  const files = {
    'a.obj':
      'mtllib a.mtl\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl m\nf 1/1 2/2 3/3 4/4\n',
    'a.mtl': 'newmtl m\nmap_Kd .\\my art\\four #1.png\n',
    'a.glb': glb(textured(QUARTERS)),
    'a.dae': dae({
      positions: SQUARE,
      mesh: `${source('t', [0, 0, 1, 0, 1, 1, 0, 1], 'ST')}<trifans material="m">${VERTEX}
        <input semantic="TEXCOORD" source="#t" offset="0"/><p>0 1 2 3</p></trifans>`,
      libraries: `<library_images><image id="i"><init_from>my%20art/four%20%231.png</init_from></image></library_images>
        <library_materials><material id="m"><instance_effect url="#e"/></material></library_materials>
        <library_effects><effect id="e"><profile_COMMON><technique><lambert><diffuse><texture texture="i"/></diffuse>
        </lambert></technique></profile_COMMON></effect></library_effects>`,
    }),
    'my art/four #1.png': png(QUARTERS),
  };
  expect(Object.values(await pictures(files, { restore: true }))).toEqual(Array(3).fill(QUARTERS.flat()));
});

test('alpha modes, a sampler that wraps two ways, and an image that cannot be decoded', async () => {
  const rows = [
    [
      [RED, 0],
      [RED, 102],
    ],
    [[RED, 153], RED],
  ];
  const found = await pictures({
    'opaque.gltf': textured(rows),
    'mask.gltf': textured(rows, { material: { alphaMode: 'MASK' } }),
    'blend.gltf': textured(rows, { material: { alphaMode: 'BLEND' } }),
    'wrap.gltf': textured(QUARTERS, { from: 1, sampler: { wrapS: 33648, wrapT: 33071 } }),
    'damaged.gltf': textured(rows, { images: [{ bufferView: 0 }] }),
  });
  expect(found).toEqual({
    // WebKitGTK 2.50 premultiplies as it decodes, whatever it is asked, so a clear texel's colour is lost.
    'opaque.gltf': [process.env.TEST_BROWSER === 'webkit' ? 0 : RED, RED, RED, RED],
    'mask.gltf': [0, 0, RED, RED],
    'blend.gltf': [0, 0x660000, 0x990000, RED],
    'wrap.gltf': [WHITE, BLUE, WHITE, BLUE],
    'damaged.gltf': [WHITE, WHITE, WHITE, WHITE],
  });
});

test('a node with a negative scale is mirrored, not inside out; a back shows only if it is double-sided', async () => {
  const turned = [{ mesh: 0, rotation: [0, 1, 0, 0] }];
  const files = {
    'mirror.gltf': textured(QUARTERS, { nodes: [{ mesh: 0, scale: [-1, 1, 1] }] }),
    'both.gltf': textured(QUARTERS, { nodes: turned, material: { doubleSided: true } }),
    'back.gltf': textured(QUARTERS, { nodes: turned }),
  };
  const mirrored = [GREEN, RED, WHITE, BLUE];
  expect(Object.values(await pictures(files, { lit: true }))).toEqual([mirrored, mirrored, [0, 0, 0, 0]]);
});
