import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { paint, png } from '../assets/png.js';
import { asJson, asText, chars, sample } from '../formats/sampleFonts.js';
import { root, useBrowser } from './harness.js';

const open = useBrowser();
const [R, G, B, W] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];
const face = (script) =>
  readFileSync(`${root}/node_modules/@fontsource/be-vietnam-pro/files/be-vietnam-pro-${script}-400-normal.woff2`);
const files = {
  'a.fnt': asText(sample),
  'a 0.png': png(paint(4, 2, (x) => [R, R, G, null][x])),
  'a 1.png': png(paint(4, 2, () => B)),
  'latin.woff2': face('latin'),
  'vietnamese.woff2': face('vietnamese'),
};
const inPage = async (script, argument?, more = {}) =>
  (await open({ files: { ...files, ...more } })).evaluate(script, argument);
const letters = (rows) =>
  rows.map((row) => row.map((c) => ({ 0: '.', [R]: 'R', [G]: 'G', [B]: 'B', [W]: 'W' })[c]).join(''));

test('glyphs land by their offsets, kerning and page; an emoji is one glyph', async () => {
  const pictures = await inPage(async () => {
    const { graphics, batcher, draw } = kit.stage(12, 8);
    const font = await glgame.loadFont(graphics, 'a.fnt');
    return [
      draw(() => font.drawText(batcher, 'AV😀\nVA', 0, 6, 4)),
      draw(() => font.drawText(batcher, 'A\nA A', 12, 6, 4, 'right')),
      draw(() => font.drawText(batcher, 'VA', 6, 6, 4, 'center', 0x00ffff)),
    ];
  });
  expect(pictures.map((rows) => letters(rows).join(' '))).toEqual([
    '...G........ RR.G........ RR.......... ....BB...... .G.......... .G.RR....... ...RR....... ............',
    '............ .........RR. .........RR. ............ ............ ....RR...RR. ....RR...RR. ............',
    '....G....... ....G....... ............ ............ ............ ............ ............ ............',
  ]);
});

test('a missing character shows one placeholder in every kind of font', async () => {
  const results = await inPage(async () => {
    const { graphics, batcher, draw } = kit.stage(80, 40);
    const loaded = await Promise.all(['a.fnt', 'latin.woff2'].map((path) => glgame.loadFont(graphics, path)));
    return [...loaded, glgame.builtInFont(graphics)].map((font) => {
      const [one, two] = ['\u0378', '\u{10fffd}'].map((text) => draw(() => font.drawText(batcher, text, 4, 20, 20)));
      return [one.flat().some(Boolean) && two.flat().some(Boolean), `${one}` === `${two}`];
    });
  });
  // Firefox's own placeholder is a box with the character's number in it.
  const same = [true, process.env.TEST_BROWSER !== 'firefox', true];
  expect(results).toEqual(same.map((isSame) => [true, isSame]));
});

test('Vietnamese is the same in NFC and NFD, and each letter has a picture of its own', async () => {
  const results = await inPage(async () => {
    const { graphics, batcher, draw } = kit.stage(120, 40);
    const tones = ['', '\u0300', '\u0301', '\u0303', '\u0309', '\u0323'];
    const lower = [...'aăâeêioôơuưy'].flatMap((vowel) => tones.map((tone) => vowel + tone)).concat('d', 'đ');
    const all = [...lower, ...lower.map((letter) => letter.toUpperCase()), '\u0378', 'Tiếng Việt'];
    const web = await glgame.loadFont(graphics, ['latin.woff2', 'vietnamese.woff2']);
    return [glgame.builtInFont(graphics), web, new glgame.CssFont(graphics)].map((font) => {
      const [composed, decomposed] = ['NFC', 'NFD'].map((form) =>
        all.map((text) => `${draw(() => font.drawText(batcher, text.normalize(form), 2, 20, 20))}`),
      );
      return [new Set(composed).size, composed.every((picture, i) => picture === decomposed[i])];
    });
  });
  expect(results).toEqual(new Array(3).fill([150, true]));
});

test('a web font matches the browser’s own drawing, kerning included, at small and large sizes', async () => {
  const results = await inPage(async () => {
    const { graphics, batcher, draw } = kit.stage(900, 200);
    const font = await glgame.loadFont(graphics, ['latin.woff2', 'vietnamese.woff2']);
    for (const name of ['latin', 'vietnamese'])
      document.fonts.add(await new FontFace(name, `url(${name}.woff2)`).load());
    const text = 'AVATAR Việt';
    return [20, 160].map((size) => {
      const ours = draw(() => font.drawText(batcher, text, 10, 100, size)).flat();
      const context = new OffscreenCanvas(900, 200).getContext('2d');
      // A large font scaled down, since WebKit and Firefox round the widths of a small one.
      const scale = (size * 0.8) / 128;
      Object.assign(context, { font: '128px latin,vietnamese', textRendering: 'geometricPrecision' });
      const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText(text);
      context.setTransform(scale, 0, 0, scale, 10, 100);
      context.fillText(text, 0, (fontBoundingBoxAscent - fontBoundingBoxDescent) / 2);
      const { data } = context.getImageData(0, 0, 900, 200);
      const sum = (term) => ours.reduce((total, color, i) => total + term(color & 255, data[i * 4 + 3]), 0);
      return { width: font.measure(text, size) / (width * scale), overlap: sum(Math.min) / sum(Math.max) };
    });
  });
  for (const { width } of results) expect(Math.abs(width - 1)).toBeLessThan(0.01);
  expect(results[0].overlap).toBeGreaterThan(0.55);
  expect(results[1].overlap).toBeGreaterThan(0.85);
});

test('a font that the page declares replaces its stand-in when it arrives', async () => {
  const body = '<style>@font-face { font-family: Late; src: url(latin.woff2) }</style>';
  const [before, after, wanted] = await (await open({ files, body })).evaluate(async () => {
    const { graphics } = kit.stage(8, 8);
    const font = new glgame.CssFont(graphics, 'Late, monospace');
    const before = font.measure('ill', 80);
    await document.fonts.load('9px Late');
    await kit.frames(2);
    return [before, font.measure('ill', 80), (await glgame.loadFont(graphics, 'latin.woff2')).measure('ill', 80)];
  });
  expect(after).toBe(wanted);
  expect(before).toBeGreaterThan(after * 1.5);
});

test('text survives a lost context, and leaves nothing behind', async () => {
  const result = await inPage(async () => {
    const { graphics, batcher, draw } = kit.stage(60, 40);
    const fonts = await Promise.all(['a.fnt', 'latin.woff2'].map((path) => glgame.loadFont(graphics, path)));
    const picture = () => `${draw(() => fonts.map((font, i) => font.drawText(batcher, 'AV', i * 30, 20, 20)))}`;
    const first = picture();
    await kit.loseAndRestore(graphics);
    const same = picture() === first;
    const lent = document.fonts.size;
    graphics.dispose();
    return [same, lent, document.fonts.size];
  });
  expect(result).toEqual([true, 1, 0]);
});

test('pictures of characters that are no longer drawn are freed', async () => {
  const { made, alive, same } = await inPage(() => {
    const { graphics, batcher, draw } = kit.stage(64, 64);
    const font = new glgame.CssFont(graphics);
    const textures = new Set();
    const drawSprite = batcher.drawSprite.bind(batcher);
    batcher.drawSprite = (...values) => {
      textures.add(values[4].texture);
      drawSprite(...values);
    };
    const picture = (code) => `${draw(() => font.drawText(batcher, String.fromCharCode(code), -40, 32, 400))}`;
    const first = picture(0x48);
    for (let code = 0xc0; code < 0x180; code++) picture(code);
    const same = picture(0x48) === first;
    return { made: textures.size, alive: [...textures].filter(({ disposed }) => !disposed).length, same };
  });
  expect([made, same]).toEqual([194, true]);
  expect(alive).toBeLessThan(100);
});

test.each([
  ['white on black', (ink) => (ink ? W : 0)],
  ['black on white', (ink) => (ink ? 0 : W)],
])('a font without opacity, %s, loses its paper', async (_, color) => {
  const font = { ...sample, pages: ['b.png'], chars: [{ ...chars[1], width: 3, height: 3, yoffset: 0 }] };
  const rows = await inPage(
    async () => {
      const { graphics, batcher, draw } = kit.stage(3, 4);
      const font = await glgame.loadFont(graphics, 'b.json');
      return draw(() => font.drawText(batcher, 'A', 0, 2, 4, 'left', 0xff0000), { background: 0x0000ff });
    },
    null,
    { 'b.json': asJson(font), 'b.png': png(paint(3, 3, (x, y) => color(x === 1 || y === 1))) },
  );
  expect(letters(rows)).toEqual(['BRB', 'RRR', 'BRB', 'BBB']);
});

test.each([W, R, 0x808080])('glyphs that are solid blocks of the colour %i stay as they are', async (color) => {
  const font = { ...sample, pages: ['b.png'], chars: [chars[1]] };
  const rows = await inPage(
    async () => {
      const { graphics, batcher, draw } = kit.stage(2, 4);
      const font = await glgame.loadFont(graphics, 'b.json');
      return draw(() => font.drawText(batcher, 'A', 0, 2, 4), { background: 0x0000ff });
    },
    null,
    { 'b.json': asJson(font), 'b.png': png(paint(2, 2, () => color)) },
  );
  expect(rows.map(([first]) => first)).toEqual([B, color, color, B]);
});

test('a bad family or a damaged web font is named', async () => {
  const messages = await inPage(
    async () => {
      const { graphics } = kit.stage(8, 8);
      return Promise.all([
        kit.errorOf(() => new glgame.CssFont(graphics, '16px serif')),
        kit.errorOf(() => glgame.loadFont(graphics, 'cut.woff2')),
      ]);
    },
    null,
    { 'cut.woff2': face('latin').subarray(0, 500) },
  );
  expect(messages[0]).toContain('is not a CSS font');
  expect(messages[1]).toBe('Cannot load cut.woff2: the browser cannot read it as a font. Is it damaged?');
});

/** The field of a square from 6 to 18, in a box of 24. Red knows its left and right edges, green the others, blue all. */
const squareField = (range, invert) =>
  paint(24, 24, (x, y) => {
    const [across, down] = [x, y].map((at) => 6 - Math.abs(at + 0.5 - 12));
    const byte = (distance) => Math.round(255 * Math.min(1, Math.max(0, 0.5 + distance / range))) ^ (invert ? 255 : 0);
    // Like a real generator's, it has corners where one channel says "inside".
    return (byte(across) << 16) | (byte(x + y < 4 ? 9 : down) << 8) | byte(Math.min(across, down));
  });
const oneChannel = (rows) => rows.map((row) => row.map((color) => [W, color & 255]));

test.each([
  ['declared', squareField(4, false), { distanceRange: 4 }],
  ['undeclared', squareField(4, false), undefined],
  ['undeclared and inverted', squareField(3, true), undefined],
  ['of one channel, in alpha', oneChannel(squareField(4, false)), { distanceRange: 4 }],
])(
  'a distance field, %s, is sharp when magnified, between plain sprites of the same batch',
  async (_, rows, distanceField) => {
    const glyph = { ...chars[1], width: 24, height: 24, yoffset: 0 };
    const font = { ...sample, common: { lineHeight: 24 }, pages: ['b.png'], chars: [glyph], distanceField };
    const [picture, restored] = await inPage(
      async () => {
        const { graphics, batcher, region, draw } = kit.stage(240, 240);
        const font = await glgame.loadFont(graphics, 'b.json');
        const white = region([[0xffffff]]);
        const scene = () => {
          batcher.drawSprite(120, 120, 240, 240, white, 0, 0x0000ff);
          font.drawText(batcher, 'A', 0, 120, 240, 'left', 0xff0000);
          batcher.drawSprite(120, 120, 20, 20, white, 0, 0x00ff00);
        };
        const first = draw(scene);
        await kit.loseAndRestore(graphics);
        return [first, `${draw(scene)}` === `${first}`];
      },
      null,
      { 'b.json': asJson(font), 'b.png': png(rows) },
    );
    const wanted = paint(240, 240, (x, y) => {
      const reach = Math.max(Math.abs(x - 119.5), Math.abs(y - 119.5));
      return reach < 10 ? G : reach < 60 ? R : B;
    });
    const off = picture
      .flat()
      .filter((color, i) => Math.abs((color >> 16) - (wanted[Math.floor(i / 240)][i % 240] >> 16)) > 40);
    // Only the four corners may be a little round.
    expect(off.length).toBeLessThan(100);
    expect([picture[0][0], picture[80][80], picture[120][120], restored]).toEqual([B, R, G, true]);
  },
);
