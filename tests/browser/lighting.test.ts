// Every pixel of lit shapes against the equations of OpenGL ES 1.1.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { usePage } from '../3d/browser.js';
import { dot, lit, plus, unit, worstGap } from '../3d/equations.js';

const inPage = usePage();
const GLOSSY = { color: 0xe08040, specular: 0x80c0ff, shininess: 12, emissive: 0x001000 };
const SUN = { type: 'directional', direction: [-2, -1, -3], diffuse: 0xccbb99, specular: 0x808080 };
const BULB = { type: 'point', position: [1, 2, 2], attenuation: [0.5, 0.1, 0.05], ambient: 0x202030 };
const TORCH = { type: 'spot', position: [-1, 0, 4], direction: [0.3, 0.1, -2], cutoff: 0.6, exponent: 5 };

/** Pictures of a wall at z = 0 that fills the view, so that the pixel (x, y) shows the point (5x, 5y, 0). */
const drawWalls = (cases) =>
  inPage((cases) => {
    const { batcher, square, at, draw } = stage3d();
    return cases.map(([lighting, material]) =>
      draw(() => batcher.drawMesh(square(), material, at().scale(12)), lighting),
    );
  }, cases);
const wallGap = (rows, [lighting, material]) =>
  worstGap(rows, (x, y) => lit(lighting, material, [5 * x, 5 * y, 0], [0, 0, 1]));

test('each type of light, alone and together', async () => {
  const many = Array.from({ length: 16 }, (_, i) => ({ ...BULB, position: [i - 8, i % 3, 1], attenuation: [3, 0, 2] }));
  const behind = { ...SUN, direction: [0, 1, 0.1] };
  const cases = [[], [SUN], [BULB], [TORCH], [TORCH, SUN, BULB], [behind], many].flatMap((lights) =>
    [GLOSSY, { color: 0x80ff40 }].map((material) => [{ ambient: 0x333333, lights }, material]),
  );
  const pictures = await drawWalls(cases);
  for (const [i, rows] of pictures.entries()) expect(wallGap(rows, cases[i]), `case ${i}`).toBeLessThan(1);
});

test('any lights on any material', async () => {
  const color = fc.integer({ min: 0, max: 0xffffff });
  const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10 + 0.013);
  const light = fc.record({
    type: fc.constantFrom('directional', 'point', 'spot'),
    position: fc.tuple(tenths(-4, 4), tenths(-4, 4), tenths(1, 4)),
    direction: fc.tuple(tenths(-1, 1), tenths(-1, 1), tenths(-2, 0)),
    attenuation: fc.tuple(tenths(0.5, 2), tenths(0, 1), tenths(0, 0.2)),
    cutoff: tenths(0.2, 1.5),
    exponent: fc.nat(20),
    ambient: color,
    diffuse: color,
    specular: color,
  });
  const lighting = fc.record({ ambient: color.map((c) => c & 0x3f3f3f), lights: fc.array(light, { maxLength: 3 }) });
  const material = fc.record({ color, specular: color, shininess: fc.nat(128) });
  const cases = fc.sample(fc.tuple(lighting, material), { seed: 5, numRuns: 15 });
  const pictures = await drawWalls(cases);
  for (const [i, rows] of pictures.entries())
    expect(wallGap(rows, cases[i]), JSON.stringify(cases[i])).toBeLessThan(1.5);
});

test('normals are right under uneven, mirrored and turned scales, from any side', async () => {
  const cases = [
    [[4, 4, 4], 0, 1],
    [[5, 3, 1], 0, 1],
    [[-5, 3, 1], 0, 1],
    [[-5, -3, 2], 0.5, 1],
    [[5, 3, -6], 2, 1],
    [[5, -3, 2], 1, -1],
  ];
  const lighting = { ambient: 0x202020, lights: [SUN, { ...BULB, position: [1, 4, -4] }] };
  const pictures = await inPage(
    ([cases, lighting, material]) => {
      const { graphics, camera, batcher, at, draw } = stage3d(65);
      const ball = glgame.createSphere(graphics, 256);
      camera.orthographicHeight = 5;
      return cases.map(([scale, angle, side]) => {
        camera.position = [0, 0, 5 * side];
        return draw(
          () =>
            batcher.drawMesh(
              ball,
              material,
              at()
                .rotateZ(angle)
                .scale(...scale),
            ),
          lighting,
        );
      });
    },
    [cases, lighting, GLOSSY],
  );
  for (const [i, [scale, angle, side]] of cases.entries()) {
    const turn = ([x, y, z], by) => [x * Math.cos(by) - y * Math.sin(by), x * Math.sin(by) + y * Math.cos(by), z];
    const radii = scale.map((size) => Math.abs(size) / 2);
    const gap = worstGap(pictures[i], (x, y) => {
      const own = turn([2.5 * x * side, 2.5 * y, 0], -angle);
      const rest = 1 - (own[0] / radii[0]) ** 2 - (own[1] / radii[1]) ** 2;
      if (rest < 0.2) return null;
      own[2] = Math.sqrt(rest) * radii[2] * side;
      const n = unit(
        turn(
          own.map((value, axis) => value / radii[axis] ** 2),
          angle,
        ),
      );
      // A highlight stops short where the surface turns from its light, and a pixel there could go either way.
      const ways = [unit(SUN.direction), unit(plus(lighting.lights[1].position, turn(own, angle), -1))];
      return ways.some((way) => Math.abs(dot(n, way)) < 0.01)
        ? null
        : lit(lighting, GLOSSY, turn(own, angle), n, [0, 0, side]);
    });
    expect(gap, `case ${i}`).toBeLessThan(2.5);
  }
});

test('a back is left out, or lit as its own side, mirrored or not', async () => {
  const seen = await inPage(() => {
    const { batcher, square, at, draw, middle } = stage3d();
    const lighting = {
      ambient: 0,
      lights: [{ type: 'directional', direction: [0, 0, -1], diffuse: 0x808080 }],
      background: 1,
    };
    const matrices = [at(), at().scale(-1, 1, 1), at().rotateY(Math.PI), at().scale(1, 1, -1)];
    return [false, true].map((doubleSided) =>
      matrices.map((matrix) => middle(draw(() => batcher.drawMesh(square(), { doubleSided }, matrix), lighting))),
    );
  });
  expect(seen).toEqual([[0x808080, 0x808080, 1, 1], Array(4).fill(0x808080)]);
});

test('with no lights named a mesh shows its own colour, as an unlit one always does', async () => {
  const seen = await inPage(() => {
    const { batcher, box, at, draw, middle } = stage3d();
    const show = (more, options) =>
      middle(draw(() => batcher.drawMesh(box, { color: 0xff0550, ...more }, at()), options));
    return [show(), show({}, { lights: [] }), show({ unlit: true }, { ambient: 0, lights: [] })];
  });
  expect(seen).toEqual([0xff0550, 0x330110, 0xff0550]);
});

test('a bad light is refused by name, and the next batch works', async () => {
  const bad = [
    [{ type: 'sun' }],
    [{ ...SUN, direction: [0, 0, 0] }],
    [{ type: 'point' }],
    [{ ...TORCH, cutoff: 30 }],
    Array(17).fill(SUN),
  ];
  const [errors, color] = await inPage(async (bad) => {
    const { batcher, box, at, draw, middle } = stage3d();
    const errors = await Promise.all(bad.map((lights) => kit.errorOf(() => draw(() => {}, { lights }))));
    return [errors, middle(draw(() => batcher.drawMesh(box, {}, at())))];
  }, bad);
  expect(errors).toEqual(
    [/light type/, /needs a direction/, /needs a position/, /30.*radians/, /17 lights/].map((text) =>
      expect.stringMatching(text),
    ),
  );
  expect(color).toBe(0xffffff);
});
