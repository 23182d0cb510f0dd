import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areas, corners, parse, partsOf, rounded } from './samples.js';

const SQUARE = 'v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n';
const CLEAN = `mtllib a.mtl\n${SQUARE}vt 0 0\nvt 1 0.25\nvn 0 0 1\nusemtl red\nf 1/1/1 2/2/1 3/2/1 4/1/1\n`;
const MTL = 'newmtl red\nKd 1 0 0.5\nmap_Kd art/old wood.png\n';
const partOf = async (text, mtl = MTL) => partsOf(await parse({ 'a.obj': text, 'a.mtl': mtl }))[0];

test('corners that agree share a vertex, and v runs down', async () => {
  const part = await partOf(CLEAN);
  expect([areas(part), part.geometry.positions.length]).toEqual([[0.5, 0.5], 12]);
  expect(corners(part, 'uvs').slice(0, 2).flat()).toEqual([0, 1, 1, 0.75]);
  expect(part.material).toMatchObject({ color: 0xff0080, texture: { paths: ['art/old wood.png', 'old wood.png'] } });
});

test.each(
  Object.entries({
    'negative indices': (text) => text.replace(/^f .*/m, 'f -4/-2/-1 -3/-1/-1 -2/-1/-1 -1/-2/-1'),
    backslashes: (text) => text.replace('art/', '.\\art\\'),
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    CR: (text) => text.replaceAll('\n', '\r'),
    'a byte order mark': (text) => `\ufeff${text}`,
    'no last line break': (text) => text.trimEnd(),
    'tabs and blank lines': (text) => text.replace(/^(\w+) /gm, '\n \t$1\t '),
    capitals: (text) => text.replace(/^\w+/gm, (word) => word.toUpperCase()),
    comments: (text) => text.replaceAll('\n', ' # note\n#v 9 9 9\n'),
    'decimal commas': (text) => text.replace(/0\.(?=\d)/g, '0,'),
    exponents: (text) => text.replace('0.25', '+2.5E-001'),
    'a continued line': (text) => text.replace('2/2/1 ', '2/2/1 \\\r\n'),
    'lines and loose edges': (text) => text.replace('usemtl', 'l 1 2\nf 1 2\nusemtl'),
    'a normal that is not a number': (text) => text.replace('vn 0 0 1', 'vn -1.#IND00 nan 1.#QNAN'),
  }),
)('with %s, it is the same as the clean file', async (_, change) => {
  expect(await partOf(change(CLEAN), change(MTL))).toEqual(await partOf(CLEAN));
});

test('numbers are read as the language reads them', async () => {
  const number = fc.double({ min: -1e20, max: 1e20, noNaN: true });
  await fc.assert(
    fc.asyncProperty(number, fc.nat(12), async (x, digits) => {
      const words = [String(x), x.toFixed(digits), x.toExponential(digits)];
      const { positions } = (await partOf(`v ${words.join(' ')}\n${SQUARE}f 1 2 3\n`)).geometry;
      for (const [at, word] of words.entries()) {
        expect(Math.abs(positions[at] - Number(word))).toBeLessThanOrEqual(Math.abs(x) * 2e-7 + 1e-40);
      }
    }),
  );
});

test('a concave polygon is covered exactly once, from whichever corner and either way round', async () => {
  const heights = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(heights, fc.nat(), fc.constantFrom(1, -1), async (heights, first, way) => {
      const skyline = heights.flatMap((y, x) => [`${x} ${y * way}`, `${x + 1} ${y * way}`]).reverse();
      const points = ['0 0', `${heights.length} 0`, ...skyline];
      const face = points.map((_, at) => ((at + first) % points.length) + 1).join(' ');
      const found = areas(await partOf(`${points.map((point) => `v ${point} 0\n`).join('')}f ${face}\n`));
      expect(found.length).toBe(points.length - 2);
      expect(found.every((area) => area * way >= 0)).toBe(true);
      expect(found.reduce((a, b) => a + b) * way).toBe(heights.reduce((a, b) => a + b));
    }),
  );
});

test('missing normals are flat, or smooth within a smoothing group', async () => {
  const fold = (one, two) => partOf(`v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\ns ${one}\nf 1 2 3\ns ${two}\nf 1 3 4\n`);
  const first = async (...groups) => corners(await fold(...groups), 'normals')[0];
  expect(await first('off', 'off')).toEqual([0, 0, 1]);
  expect(await first(1, 2)).toEqual([0, 0, 1]);
  expect(await first(1, 1)).toEqual(rounded([Math.SQRT1_2, 0, Math.SQRT1_2]));
});

test('objects hold groups, faces gather by material, and a node turns about its middle', async () => {
  const faces = 'o car\nusemtl a\nf 1 2 3\nusemtl b\nf 1 2 3\nusemtl a\nf 1 3 4\ng left wheel\nf 1 2 3\ng empty\n';
  const { nodes } = await parse({ 'a.obj': SQUARE + faces });
  expect(nodes.map(({ name, parent, parts }) => [name, parent, parts.map((part) => areas(part).length)])).toEqual([
    ['car', -1, [2, 1]],
    ['left wheel', 0, [1]],
  ]);
  expect(nodes[1].pivot).toEqual([0.5, 0.5, 0]);
});

test('vertex colours, and the options of a texture', async () => {
  const text = CLEAN.replace('v 0 0 0', 'v 0 0 0 1 0.5 0');
  const part = await partOf(text, 'newmtl red\nKd 0 0 0\nTr 0.25\nmap_Kd -s 2 4 1 -clamp on -o 0.5 C:\\art\\2 b.png');
  expect(corners(part, 'colors').slice(0, 2).flat()).toEqual([1, 0.5, 0, 1, 1, 1, 1, 1]);
  expect(corners(part, 'uvs')[1]).toEqual([2.5, 0]);
  expect(part.material).toMatchObject({
    color: 0xffffff,
    opacity: 0.75,
    texture: { paths: ['2 b.png'], wrapU: 'clamp' },
  });
});

test('a missing MTL file is one warning', async () => {
  const model = await parse({ 'a.obj': `${CLEAN}usemtl blue\nf 1 2 3\n` });
  expect([model.triangleCount, model.warnings]).toEqual([3, [expect.stringMatching(/a\.obj.*a\.mtl/)]]);
});

test.each([
  [`${SQUARE}f 1 2 5\n`, /line 5: the index 5 is out of range/],
  [`${SQUARE}f 1 2 -5\n`, /line 5: the index -5 is out of range/],
  [`${SQUARE}f 0 1 2\n`, /the index 0 is out of range/],
  [`${SQUARE}f 1 2 4294967299\n`, /out of range/],
  [`${SQUARE}vn 0 0 1\nf 1//1 2//1 3//2\n`, /1 normals/],
  [`${SQUARE}f 1 2 3\nf 1 2`, /line 6: the file is cut short/],
  [CLEAN.slice(0, -3), /cut short/],
  ['v 0 0 0\nv 1 0', /line 2: .*cut short/],
  [SQUARE, /no faces/],
  [`${SQUARE}f 1 2 x\n`, /found "x"/],
  [`v 1 2 3cm\n`, /found "3cm"/],
  [`v 1e99 0 0\n${SQUARE}f 1 2 3\n`, /not a finite number/],
  [`${SQUARE}f ${'1 2 3 '.repeat(3334)}\n`, /limit of 10,000 corners/],
  ['', /no OBJ, glTF, GLB or COLLADA/],
  [Buffer.from(CLEAN, 'utf16le'), /UTF-8/],
])('bad file %#', async (text, cause) => {
  await expect(parse({ 'a.obj': text })).rejects.toThrow(new RegExp(`^Cannot load a\\.obj: .*${cause.source}`));
});
