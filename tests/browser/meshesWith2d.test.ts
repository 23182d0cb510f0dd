// Meshes among sprites, clips and render targets, and through a lost context.

import { expect, test } from 'vitest';
import { usePage } from '../3d/browser.js';

const inPage = usePage();
const [RED, GREEN, BLUE] = [0xff0000, 0x00ff00, 0x0000ff];

test('sprites go under and over meshes, frame after frame, and no state leaks either way', async () => {
  const rows = await inPage(() => {
    const { graphics, camera, batcher, batch, square, at } = stage3d(6, 1);
    const [flat, sprites] = [new glgame.Camera2D(graphics, 6, 1), new glgame.SpriteBatcher(graphics)];
    const white = new glgame.TextureRegion(new glgame.Texture(graphics, kit.raw([[0xffffff]])));
    const paint = (x, width, tint, blend) => {
      flat.setViewportAndMatrices();
      sprites.beginBatch({ blend });
      sprites.drawSprite(x, 0.5, width, 1, white, 0, tint);
      sprites.endBatch();
    };
    camera.orthographicHeight = 1;
    // Each frame is farther off than the last, so depth that was not cleared would hide it.
    return [2, 1, 0].map((z) => {
      graphics.clear(0);
      paint(3, 6, 0xff0000, 'additive');
      batch(() => {
        batcher.drawMesh(square(), { color: 0x00ff00, texture: white.texture }, at(0, 0, z).scale(4, 1, 1));
        batcher.drawMesh(square(), { color: 0x0000ff, blend: 'additive' }, at(2, 0, 3).scale(-2, 1, 1));
      });
      paint(2.5, -1, 0x0000ff);
      paint(3.5, 1, 0x808080);
      return kit.readRows(graphics)[0];
    });
  });
  expect(rows).toEqual(Array(3).fill([RED, GREEN, BLUE, 0x808080, GREEN | BLUE, RED | BLUE]));
});

test('batches share their depth unless one clears it, and a clip cuts them', async () => {
  const seen = await inPage(() => {
    const { graphics, camera, batcher, batch, box, at, draw } = stage3d(2, 1);
    camera.orthographicHeight = 1;
    return [false, true].map((clearDepth) => {
      draw(() => batcher.drawMesh(box, { color: 0xff0000 }, at().scale(2)));
      new glgame.Camera2D(graphics, 2, 1).setViewportAndMatrices();
      glgame.pushClip(graphics, 1, 0, 1, 1);
      batch(() => batcher.drawMesh(box, { color: 0x00ff00 }, at(0, 0, -5).scale(2)), { clearDepth });
      glgame.popClip(graphics);
      return kit.readRows(graphics)[0];
    });
  });
  expect(seen).toEqual([
    [RED, RED],
    [RED, GREEN],
  ]);
});

test('a render target has depth and can be a texture; it all survives lost contexts', async () => {
  const { direct, pictures } = await inPage(async () => {
    const { graphics, batcher, batch, square, box, at, draw } = stage3d();
    const texture = new glgame.OpaqueTexture(
      graphics,
      await createImageBitmap(new ImageData(new Uint8ClampedArray([255, 200, 99, 0]), 1), { premultiplyAlpha: 'none' }),
    );
    const lighting = {
      lights: [{ type: 'point', position: [3, 3, 4] }],
      fog: { mode: 'exp', color: 0x80, density: 0.05 },
    };
    const scene = () => {
      for (let i = 0; i < 20; i++)
        batcher.drawMesh(
          box,
          { texture },
          at(i / 2, i / 3, -i)
            .rotateY(i)
            .scale(3),
        );
    };
    const direct = draw(scene, lighting);
    const target = new glgame.RenderTarget(graphics, 33, 33, { filter: 'nearest' });
    const screen = square();
    const show = () => {
      graphics.clear(0);
      batch(() => batcher.drawMesh(screen, { texture: target }, at().scale(10)));
    };
    // What was nearer in an earlier drawing must not hide the next.
    target.draw(() => batch(() => batcher.drawMesh(box, {}, at().scale(8))));
    target.draw(() => batch(scene, lighting));
    const pictures = [];
    for (let i = 0; i < 3; i++) {
      if (i) await kit.loseAndRestore(graphics, show);
      show();
      pictures.push(kit.readRows(graphics));
    }
    return { direct, pictures };
  });
  expect(new Set(direct.flat()).size).toBeGreaterThan(20);
  expect(pictures).toEqual([direct, direct, direct]);
});

test('dispose frees a mesh, even in the middle of a batch, and the surface frees the rest', async () => {
  const { color, buffers, live } = await inPage(() => {
    const live = kit.countObjects();
    const { graphics, batcher, batch, box, square, at, draw, middle } = stage3d();
    const rows = draw(() => {
      for (let i = 0; i < 20; i++) batcher.drawMesh(box, { color: 0xff0000 }, at());
      box.dispose();
    });
    const buffers = live.Buffer;
    new glgame.RenderTarget(graphics, 4, 4).draw(() => batch(() => batcher.drawMesh(square(), {}, at())));
    graphics.dispose();
    return { color: middle(rows), buffers, live };
  });
  expect([color, buffers]).toEqual([RED, 0]);
  expect(Object.values(live)).toEqual(Array(7).fill(0));
});
