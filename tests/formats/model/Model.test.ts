import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GLGraphics, loadModel, Matrix4, Model } from 'glgame';
import { expect, onTestFinished, test, vi } from 'vitest';
import { png } from '../../assets/png.js';
import { startGame } from '../../game/headlessGame.js';
import { gltf, parse, rounded, TRIANGLE } from './samples.js';

const make = async (file) => new Model(new GLGraphics(null), await parse({ 'a.gltf': file }));
const where = (node, point = [0, 0, 0]) => rounded(node.matrix.transformPoint(point, [0, 0, 0]));
const nodes = [
  { name: 'car', mesh: 0, translation: [10, 0, 0], children: [1] },
  { name: 'wheel', mesh: 0, translation: [0, 0, 2], rotation: [0, 1, 0, 0] },
];

/** The car, with an animation "go" of one track whose keys are at 1 and 3 seconds. */
const animated = (path, values, interpolation) =>
  make(
    gltf(
      [
        ['VEC3', TRIANGLE],
        ['SCALAR', [1, 3]],
        [path === 'rotation' ? 'VEC4' : 'VEC3', values],
      ],
      {
        nodes,
        animations: [
          {
            name: 'go',
            samplers: [{ input: 1, output: 2, interpolation }],
            channels: [{ sampler: 0, target: { node: 0, path } }],
          },
        ],
      },
    ),
  );

test("a node rolls, then steers, about its parent's axes and its own pivot; its children go with it", async () => {
  const model = await make(gltf(undefined, { nodes }));
  const wheel = model.getNode('wheel').setRotation(Math.PI / 2, Math.PI / 2, 0);
  expect([where(wheel), where(wheel, [0, 1, 0])].flat()).toEqual([10, 0, 2, 11, 0, 2]);
  model.getNode('car').setOffset(0, 5, 0).setScale(2);
  expect(where(wheel)).toEqual([10, 5, 4]);
  expect(() => model.getNode('door')).toThrow('getNode: the model has no "door". It has "car", "wheel".');
});

test('any three angles turn as Matrix4 does about y, x and z', async () => {
  const node = (await make(gltf())).nodes[0].setRotation(0.4, -1.3, 2.9).setScale(1, 2, 3);
  expect(rounded(node.matrix)).toEqual(rounded(new Matrix4().rotateY(-1.3).rotateX(0.4).rotateZ(2.9).scale(1, 2, 3)));
});

test('copies share meshes, and have their own pose and materials', async () => {
  const model = await make(gltf(undefined, { nodes }));
  const copy = model.copy();
  copy.getNode('car').setOffset(1, 0, 0).visible = false;
  copy.materials[0].color = 0;
  expect([model.parts.length, copy.parts.length]).toEqual([2, 0]);
  expect([where(model.nodes[1]), model.materials[0].color]).toEqual([[10, 0, 2], 0xffffff]);
  copy.getNode('car').visible = true;
  copy.dispose();
  expect(copy.parts[0].mesh).toBe(model.parts[0].mesh);
  expect(model.parts[0].mesh.graphics).not.toBe(null);
});

test('an animation holds before its first key, loops or stops at its last, blends, and goes back to rest', async () => {
  const model = await animated('translation', [0, 0, 0, 4, 0, 0]);
  const x = (...args) => {
    model.animate(...args);
    return where(model.nodes[1])[0];
  };
  expect([x('go', 0.5), x('go', 2), x('go', 5.5), x('go', -1), x('go', 9, false), x(null)]).toEqual([
    0, 2, 3, 2, 4, 10,
  ]);
  model.blend('go', 2, 0.25);
  expect(where(model.nodes[0])[0]).toBe(8);
  expect(() => model.animate('fly')).toThrow(/no "fly". It has "go"/);
});

test('steps, splines, and turns that go the short way at an even pace', async () => {
  const at = async (...track) => {
    const model = await animated(...track);
    model.animate('go', 1.5);
    return where(model.nodes[0], [1, 0, 0]);
  };
  expect(await at('scale', [2, 1, 1, 4, 1, 1], 'STEP')).toEqual([12, 0, 0]);
  // x = t³ from t = 0 to 2, whose slope goes from 0 to 12.
  const cubic = [9, 0, 0, 12, 8, 9].flatMap((x) => [x, 0, 0]);
  expect(await at('translation', cubic, 'CUBICSPLINE')).toEqual([1.125, 0, 0]);
  const third = [0, 0, -Math.sin(Math.PI / 3), -0.5];
  expect(await at('rotation', [0, 0, 0, 1, ...third])).toEqual(rounded([10 + Math.cos(Math.PI / 6), 0.5, 0]));
});

test('loads are shared and counted, models share an image, and each bad image is one warning', async () => {
  const assetRoot = mkdtempSync(join(tmpdir(), 'glgame-'));
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => {
    rmSync(assetRoot, { recursive: true });
    warn.mockRestore();
  });
  const images = ['lost/good.png', 'gone.png', 'gone.png', 'old.tga'];
  const obj = `mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\n${images.map((_, at) => `usemtl ${at}\nf 1 2 3\n`).join('')}`;
  const mtl = images.map((image, at) => `newmtl ${at}\nKd 1 0 0\nmap_Kd ${image}\n`).join('');
  const files = { 'a.obj': obj, 'b.obj': obj, 'a.mtl': mtl, 'good.png': png([[0, 0]]), 'old.tga': 'not for browsers' };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(assetRoot, name), content);
  const { game } = await startGame({ view: { assetRoot } });

  const [a, again] = await Promise.all([loadModel(game, 'a.obj'), loadModel(game.getGraphics(), './a.obj')]);
  expect(again).toBe(a);
  expect(a.warnings).toEqual(
    [/a\.obj.*gone\.png/, /a\.obj.*old\.tga: cannot decode/].map((text) => expect.stringMatching(text)),
  );
  expect(warn.mock.calls.flat()).toEqual(a.warnings);
  expect(a.getMaterial('1')).toMatchObject({ color: 0xff0000, texture: null });
  const b = await loadModel(game, 'b.obj');
  const { texture } = b.getMaterial('0');
  expect([texture.width, texture === a.getMaterial('0').texture]).toEqual([2, true]);
  const freed = (model) => {
    model.dispose();
    return [!model.parts[0].mesh.graphics, texture.disposed];
  };
  expect([freed(a), freed(a), freed(b)].flat()).toEqual([false, false, true, false, true, true]);
});
