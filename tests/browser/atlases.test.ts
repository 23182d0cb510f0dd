import { expect, test } from 'vitest';
import { paint, png } from '../assets/png.js';
import { dot, FORMATS } from '../formats/sampleAtlases.js';
import { useBrowser } from './harness.js';

const open = useBrowser();

/** A picture of 6 by 4 whose ink is 3 by 2, off centre, and all different. */
const ink = paint(3, 2, (x, y) => 0x402000 * (x + 1) + 0x70 * (y + 1));
const whole = paint(6, 4, (x, y) => ink[y - 2]?.[x - 1] ?? null);
const frame = { x: 1, y: 1, width: 3, height: 2, left: 1, top: 2, sourceWidth: 6, sourceHeight: 4 };
const clockwise = (rows, turns) =>
  turns
    ? clockwise(
        paint(rows.length, rows[0].length, (x, y) => rows.at(-1 - x)[y]),
        turns - 1,
      )
    : rows;
/** A page with the ink turned, amid white that must never show. */
const page = (turns) => png(paint(5, 5, (x, y) => clockwise(ink, turns)[y - 1]?.[x - 1] ?? 0xffffff));

const cases = [
  ...FORMATS.flatMap(({ name, write, turns }) =>
    [false, true].map((rotated) => ({
      name: `${name}${rotated}`,
      text: write([{ ...frame, name: 'a', rotated }], `${rotated ? turns : 0}.png`),
    })),
  ),
  ...[1, 2].map((turns) => ({
    name: `spine${turns}`,
    text: `${turns}.png\na\nbounds:1,1,3,2\noffsets:1,0,6,4\nrotate:${360 - 90 * turns}`,
  })),
];
const files = Object.fromEntries([
  ...cases.map(({ name, text }) => [name, text]),
  ...[0, 1, 2, 3].map((turns) => [`${turns}.png`, page(turns)]),
]);

test('a trimmed or rotated frame draws as the untrimmed picture does: flipped, turned, pivoted, cut or sliced', async () => {
  const wrong = await (await open({ files })).evaluate(
    async ([names, whole]) => {
      const { graphics, batcher, region, draw } = kit.stage(32, 32);
      const poses = (picture) => {
        const cells = glgame.splitSheet(picture, 2, 1);
        const pictures = cells.map((cell) => draw(() => batcher.drawSprite(16, 16, 4, 4, cell)));
        const panel = new glgame.NineSlice(picture, { left: 2, top: 1, right: 1, bottom: 1 });
        pictures.push(draw(() => panel.draw(batcher, 1, 1, 18, 12, 2)));
        for (const pivot of [0.5, 0]) {
          picture.pivotX = picture.pivotY = pivot;
          for (const [flipX, flipY, angle] of [
            [1, 1, 0],
            [-1, 1, 0],
            [1, -1, 0],
            [-1, 1, Math.PI / 2],
          ]) {
            pictures.push(
              draw(() =>
                batcher.drawSprite(16, 16, picture.width * 2 * flipX, picture.height * 2 * flipY, picture, angle),
              ),
            );
          }
        }
        return pictures.join();
      };
      const plain = region(whole);
      const wanted = poses(plain);
      const wrong = /[1-9]/.test(wanted) ? [] : ['blank'];
      for (const name of names) {
        const packed = (await glgame.loadAtlas(graphics, name, { filter: 'nearest' })).getRegion('a');
        if (poses(packed) !== wanted) wrong.push(name);
      }
      return wrong;
    },
    [cases.map(({ name }) => name), whole],
  );
  expect(wrong).toEqual([]);
});

test('with a linear filter, no colour of a neighbour shows', async () => {
  const greens = await (await open({ files })).evaluate(
    async (names) => {
      const { graphics, batcher, draw } = kit.stage(64, 64);
      const atlases = await Promise.all(names.map((name) => glgame.loadAtlas(graphics, name, { filter: 'linear' })));
      return atlases.map((atlas) => {
        const pixels = draw(() => batcher.drawSprite(32.3, 31.6, 57, 41, atlas.getRegion('a'), 0.3)).flat();
        return Math.max(...pixels.map((color) => (color >> 8) & 255));
      });
    },
    cases.map(({ name }) => name),
  );
  expect(greens).toEqual(cases.map(() => 0x60));
});

test('a page that is already premultiplied is not darkened', async () => {
  const text = `${FORMATS.at(-1).write([dot('a')], 'a.png')}`.replace('size', 'pma:true\nsize');
  const page = await open({ files: { 'a.atlas': text, 'a.png': png([[[0x800000, 128]]]) } });
  const [[color]] = await page.evaluate(async () => {
    const { graphics, batcher, draw } = kit.stage(1, 1);
    const atlas = await glgame.loadAtlas(graphics, 'a.atlas');
    return draw(() => batcher.drawSprite(0.5, 0.5, 1, 1, atlas.getRegion('a')));
  });
  expect(Math.abs((color >> 16) - 128)).toBeLessThanOrEqual(1);
});
