// MeshBatcher, judged by the pixels that it draws.

import { expect, test } from 'vitest';
import { usePage } from '../3d/browser.js';

const inPage = usePage();
const [RED, GREEN, BLUE, WHITE] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];

test.each([1, 9, 1001, 2500, 140_000])(
  '%d repeats are each in place, in their own tint, in few calls',
  async (count) => {
    const { wrong, calls } = await inPage((count) => {
      const { camera, batcher, square, at, draw } = stage3d(400);
      const [mesh, matrix] = [square(), at()];
      camera.orthographicHeight = 400;
      const rows = draw(() => {
        for (let i = 0; i < count; i++) {
          batcher.drawMesh(
            mesh,
            {},
            matrix.identity().translate((i % 400) - 199.5, 199.5 - Math.floor(i / 400), 0),
            i + 1,
          );
        }
      });
      return {
        wrong: rows.flat().filter((color, i) => color !== (i < count ? i + 1 : 0)).length,
        calls: batcher.drawCalls,
      };
    }, count);
    expect(wrong).toBe(0);
    expect(calls).toBeLessThanOrEqual(count > 100_000 ? 4 : 2);
  },
);

test('interleaved meshes merge, and a material is read at the call', async () => {
  const { row, calls } = await inPage(() => {
    const { camera, batcher, square, box, at, draw } = stage3d(600, 1);
    const [meshes, material] = [[square(), box], {}];
    camera.orthographicHeight = 1;
    const [row] = draw(
      () => {
        for (let i = 0; i < 600; i++) {
          Object.assign(material, { color: i, emissive: (i % 3) << 16 });
          batcher.drawMesh(meshes[i % 2], material, at(i - 299.5));
        }
      },
      { ambient: 0xffffff, lights: [] },
    );
    return { row, calls: batcher.drawCalls };
  });
  expect(row).toEqual(row.map((_, i) => i | ((i % 3) << 16)));
  expect(calls).toBe(6);
});

test('blended meshes come last, from far to near, whatever the order of the calls', async () => {
  const seen = await inPage(() => {
    const { batcher, square, at, draw, middle } = stage3d();
    const [a, b] = [square(), square()];
    const layers = [
      [a, { color: 0xc00000 }, -3],
      [b, { color: 0x00c000, opacity: 0.5 }, -1],
      [a, { color: 0x0000c0, opacity: 0.5 }, 0.001],
      [b, { color: 0, opacity: 0.5 }, 0.002],
      [a, { opacity: 0.5 }, -4],
    ];
    return ['01234', '43210', '31402', '23041'].map((order) =>
      middle(
        draw(() => {
          for (const [mesh, material, z] of [...order].map((i) => layers[i]))
            batcher.drawMesh(mesh, material, at(0, 0, z));
        }),
      ),
    );
  });
  expect(seen).toEqual(Array(4).fill(0x181830));
});

test.each([0, 8])(
  'culling drops what is out of view and nothing that shows, at orthographic height %d',
  async (height) => {
    const { lost, shown, kept } = await inPage((height) => {
      const { graphics, camera, batcher, at, draw } = stage3d(48, 32);
      Object.assign(camera, { orthographicHeight: height, position: [2, 3, 5], far: 12 });
      // The same triangles, but with bounds too large ever to be culled.
      const positions = [1, 1, 1, 3, 1, 1, 1, 2, 1, 1, 1, 4];
      const indices = [0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 2, 3];
      const tight = new glgame.Mesh(graphics, { positions, indices });
      const loose = new glgame.Mesh(graphics, { positions: [...positions, 1e3, 1e3, 1e3, -1e3, -1e3, -1e3], indices });
      const random = new glgame.Random(3);
      const three = (most) => [0, 0, 0].map(() => random.range(-most, most));
      const counts = { lost: 0, shown: 0, kept: 0 };
      for (let i = 0; i < 200; i++) {
        const matrix = at(...three(10))
          .scale(...three(2))
          .rotateY(i)
          .rotateX(i * i);
        const shows = (mesh) =>
          draw(() => batcher.drawMesh(mesh, { doubleSided: true }, matrix))
            .flat()
            .some(Boolean);
        const should = shows(loose);
        counts.lost += should !== shows(tight);
        counts.shown += should;
        counts.kept += batcher.meshesDrawn;
      }
      return counts;
    }, height);
    expect(lost).toBe(0);
    expect(shown).toBeGreaterThan(20);
    expect(kept).toBeLessThan(shown + 35);
  },
);

test('textures are upright; vertex colours, tint and colour multiply', async () => {
  const [corners, product] = await inPage(() => {
    const { graphics, batcher, square, box, at, draw, middle } = stage3d();
    const texture = new glgame.Texture(
      graphics,
      kit.raw([
        [0xff0000, 0x00ff00],
        [0x0000ff, 0xffffff],
      ]),
      { filter: 'nearest' },
    );
    const plane = glgame.createPlane(graphics);
    const faces = [
      [square(), at()],
      [plane, at().rotateX(Math.PI / 2)],
      ...[0, 1, 2, 3].map((n) => [box, at().rotateY((n * Math.PI) / 2)]),
    ];
    const colored = square({ colors: Array(4).fill([0.2, 1, 1]).flat() });
    return [
      faces.map(([mesh, matrix]) => {
        const rows = draw(() => batcher.drawMesh(mesh, { texture }, matrix.scale(4)));
        return [rows[12][12], rows[12][20], rows[20][12], rows[20][20]];
      }),
      middle(draw(() => batcher.drawMesh(colored, { color: 0xff40ff }, at(), 0xffff80))),
    ];
  });
  expect(corners).toEqual(Array(6).fill([RED, GREEN, BLUE, WHITE]));
  expect(product).toBe(0x334080);
});

test('alpha is ignored, cut or blended, as the material says', async () => {
  const seen = await inPage(() => {
    const { graphics, camera, batcher, square, at, draw } = stage3d(3, 1);
    camera.orthographicHeight = 1;
    const source = { width: 3, height: 1, data: new Uint8Array([255, 0, 0, 0, 255, 0, 0, 51, 255, 0, 0, 255]) };
    const [texture, opaque] = [glgame.Texture, glgame.OpaqueTexture].map(
      (Type) => new Type(graphics, source, { filter: 'nearest' }),
    );
    const show = (material, mesh = square()) =>
      draw(() => batcher.drawMesh(mesh, material, at().scale(3, 1, 1)), { background: 0xff })[0];
    const faint = square({ colors: Array(4).fill([1, 0, 0, 0.2]).flat() });
    return {
      opaque: show({ texture: opaque }),
      premultiplied: show({ texture }).slice(1),
      cut: show({ texture, alphaCutoff: 0.5 }),
      blended: show({ texture, blend: 'normal' }),
      vertices: [show({}, faint)[1], show({ blend: 'normal' }, faint)[1]],
      solid: kit.readAll(graphics).every((byte, i) => i % 4 < 3 || byte === 255),
    };
  });
  expect(seen).toEqual({
    opaque: [RED, RED, RED],
    premultiplied: [RED, RED],
    cut: [BLUE, BLUE, RED],
    blended: [BLUE, 0x3300cc, RED],
    vertices: [RED, 0x3300cc],
    solid: true,
  });
});

test('vertex 65535 can be drawn, even from 16-bit indices, alone or repeated', async () => {
  const seen = await inPage(() => {
    const { graphics, batcher, at, draw, middle } = stage3d();
    const positions = new Float32Array(65536 * 3);
    positions.set([-1, -1, 0, 1, -1, 0, 0, 1, 0], 65533 * 3);
    const mesh = new glgame.Mesh(graphics, { positions, indices: new Uint16Array([65533, 65534, 65535]) });
    return [1, 10].map((count) => {
      const rows = draw(() => {
        for (let i = 1; i <= count; i++) batcher.drawMesh(mesh, {}, at(0, 0, i / 10), i);
      });
      return [middle(rows), batcher.drawCalls];
    });
  });
  expect(seen).toEqual([
    [1, 1],
    [10, 1],
  ]);
});

test.each([0, 8])(
  'a line on a surface shows whole, and is hidden by what is in front, at height %d',
  async (height) => {
    const [alone, onFloor, covered] = await inPage((height) => {
      const { graphics, camera, batcher, box, at, draw } = stage3d(200);
      Object.assign(camera, { orthographicHeight: height, position: [1, 3, 5] });
      const lines = glgame.createLines(graphics, [-2, 0, 1, 2, 0, -1, 0, 0, 2, 0, 0, -2]);
      return [0, 0.0001, 1].map(
        (thickness) =>
          draw(
            () => {
              batcher.drawMesh(lines, { color: 0xff0000 }, at());
              if (thickness) batcher.drawMesh(box, {}, at().scale(9, thickness, 9));
            },
            { lights: [] },
          )
            .flat()
            .filter((color) => color === 0xff0000).length,
      );
    }, height);
    expect(alone).toBeGreaterThan(80);
    expect([onFloor, covered]).toEqual([alone, 0]);
  },
);

test('a model is its parts; and ten million units out, the pixels are the same', async () => {
  const [parts, model, far] = await inPage(() => {
    const { camera, batcher, box, at, draw } = stage3d(64);
    const parts = [-1, 1].map((x) => ({
      mesh: box,
      material: { color: 0x8080ff + x * 0x700000 },
      matrix: at(x).rotateX(x).scale(x, 2, 1),
    }));
    const lit = (x) => ({ lights: [{ type: 'point', position: [x + 1, 2, 3] }] });
    const place = (x) => at(x + 0.25).rotateZ(0.5);
    const pictures = [
      draw(() => {
        for (const [i, x] of [-1, 1].entries())
          batcher.drawMesh(box, parts[i].material, place(0).translate(x, 0, 0).rotateX(x).scale(x, 2, 1), 0xffff80);
      }, lit(0)),
      draw(() => batcher.drawModel({ parts }, place(0), 0xffff80), lit(0)),
    ];
    camera.position[0] = camera.target[0] = 1e7;
    return [...pictures, draw(() => batcher.drawModel({ parts }, place(1e7), 0xffff80), lit(1e7))];
  });
  expect(new Set(parts.flat()).size).toBeGreaterThan(20);
  expect(model).toEqual(parts);
  expect(far).toEqual(parts);
});

test('a point is drawn where worldToTouch says, and between two steps the camera is halfway', async () => {
  const [hits, between, halfway] = await inPage(() => {
    const { graphics, camera, batcher, box, at, draw } = stage3d(120, 80);
    const scene = () => batcher.drawMesh(box, {}, at(2, 1, -1).scale(0.5));
    Object.assign(camera, {
      position: [-1, 2, 4],
      up: [0.3, 1, 0],
      area: { x: 0.25, y: 0.1, width: 0.7, height: 0.8 },
    });
    const hits = [8, 0].map((height) => {
      camera.orthographicHeight = height;
      const { x, y } = camera.worldToTouch([2, 1, -1], {});
      return draw(scene)[Math.floor(y)][Math.floor(x)];
    });
    graphics.step++;
    camera.position[0] = 3;
    const between = draw(scene, { alpha: 0.5 });
    camera.position[0] = 1;
    camera.cut();
    return [hits, between, draw(scene, { alpha: 0 })];
  });
  expect(hits).toEqual([WHITE, WHITE]);
  expect(between).toEqual(halfway);
});

test('misuse is refused with the cause', async () => {
  const errors = await inPage(async () => {
    const { graphics, camera, batcher, box, square, at, draw } = stage3d();
    const [mesh, texture] = [square(), new glgame.Texture(graphics, kit.raw([[0]]))];
    const outside = [() => batcher.beginBatch(), () => batcher.drawMesh(box, {}, at()), () => batcher.endBatch()];
    const errors = await Promise.all(outside.map(kit.errorOf));
    mesh.dispose();
    texture.dispose();
    for (const action of [
      () => batcher.beginBatch(),
      () => camera.setViewportAndMatrices(),
      () => batcher.drawMesh(mesh, {}, at()),
      () => batcher.drawMesh(stage3d().box, {}, at()),
      () => batcher.drawMesh(box, {}, [0, 0, 0]),
      () => batcher.drawMesh(box, { blend: 'screen' }, at()),
      () => batcher.drawMesh(box, { texture }, at()),
      () => batcher.drawMesh(box, { texture: new glgame.TextureRegion(texture) }, at()),
    ]) {
      errors.push(await kit.errorOf(() => draw(action)));
      await kit.errorOf(() => batcher.endBatch());
    }
    return errors;
  });
  const causes = [
    /no Camera3D/,
    /no batch/,
    /no batch/,
    /is open/,
    /is open/,
    /disposed/,
    /another/,
    /16 numbers/,
    /bad blend/,
    /disposed/,
    /a Texture/,
  ];
  expect(errors).toEqual(causes.map((cause) => expect.stringMatching(cause)));
});
