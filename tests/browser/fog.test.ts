// Fog against the equations of OpenGL ES 1.1.

import { expect, test } from 'vitest';
import { usePage } from '../3d/browser.js';
import { channels, fogged, worstGap } from '../3d/equations.js';

const inPage = usePage();
const FOGS = [
  { mode: 'linear', color: 0x4080c0, start: 4, end: 7 },
  { mode: 'exp', color: 0xffffff, density: 0.1 },
  { mode: 'exp2', color: 0x102000, density: 0.2 },
];

test('at density 0.1 and depth 5, exp keeps 0.6065 and exp2 0.7788; the mode can change with each frame', async () => {
  const reds = await inPage(() => {
    const { batcher, square, at, draw, middle } = stage3d();
    const wall = square();
    return ['exp', 'exp2', null, 'linear', 'exp'].map((mode) => {
      const fog = mode && { mode, color: 0, density: 0.1, start: 4, end: 8 };
      return middle(draw(() => batcher.drawMesh(wall, {}, at()), { fog })) >> 16;
    });
  });
  expect(reds).toEqual([0.6065, 0.7788, 1, 0.75, 0.6065].map((share) => Math.round(share * 255)));
});

test.each([0, 6])('every pixel of a slanted wall, at orthographic height %d', async (height) => {
  const pictures = await inPage(
    ([fogs, height]) => {
      const { camera, batcher, square, at, draw } = stage3d(65);
      Object.assign(camera, { orthographicHeight: height, verticalFieldOfView: 2 * Math.atan(0.5) });
      const wall = at()
        .rotateY(Math.PI / 4)
        .scale(height ? 9 : 30);
      return fogs.map((fog) => draw(() => batcher.drawMesh(square(), { color: 0xff6020 }, wall), { fog }));
    },
    [FOGS, height],
  );
  // The wall is the plane z = −x.
  const depth = (x) => (height ? 5 + 3 * x : 5 / (1 - x / 2));
  for (const [i, fog] of FOGS.entries()) {
    expect(
      worstGap(pictures[i], (x) => fogged(fog, channels(0xff6020), depth(x))),
      fog.mode,
    ).toBeLessThan(1.5);
  }
});

test('glass is fogged before it is blended, a glow just fades, and fog that starts where it ends is a wall', async () => {
  const seen = await inPage(() => {
    const { batcher, square, at, draw, middle } = stage3d();
    const show = (material, start, end) =>
      middle(
        draw(() => batcher.drawMesh(square(), { color: 0xc80000, ...material }, at()), {
          fog: { mode: 'linear', color: 0x0000c8, start, end },
          background: 0x006400,
        }),
      );
    return [show({ opacity: 0.5 }, 0, 10), show({ blend: 'additive' }, 0, 10), show({}, 4, 4), show({}, 6, 6)];
  });
  expect(seen).toEqual([0x323232, 0x646400, 0x0000c8, 0xc80000]);
});

test('fog of no known mode, or without its numbers, is refused', async () => {
  const errors = await inPage(() => {
    const { draw } = stage3d();
    const fogs = [{ mode: 'thick', density: 1 }, { mode: 'exp' }, { mode: 'linear', end: 4 }];
    return Promise.all(fogs.map((fog) => kit.errorOf(() => draw(() => {}, { fog }))));
  });
  expect(errors).toEqual(Array(3).fill(expect.stringMatching(/bad fog/)));
});
