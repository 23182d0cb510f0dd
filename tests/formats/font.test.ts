import fc from 'fast-check';
import { parseFont } from 'glgame/formats';
import { expect, test } from 'vitest';
import { asBinary, asJson, asText, asXml, chars, sample } from './sampleFonts.js';

const parse = (content) => parseFont('fonts/a.fnt', Buffer.from(content));
const FORMS = [asText, asXml, asJson, asBinary];

test.each(FORMS.map((write) => [write.name, write]))('%s gives the values that were written', (_, write) => {
  const font = parse(write(sample));
  expect(font).toMatchObject({ lineHeight: 4, smooth: true, distanceRange: 0, kernings: sample.kernings });
  expect(font.pages).toEqual(['fonts/a 0.png', 'fonts/a 1.png']);
  expect([...font.glyphs.keys()]).toEqual([32, 65, 86, 0x1f600]);
  const face = { code: 0x1f600, page: 1, x: 0, y: 0, width: 2, height: 1, left: -1, top: 3, advance: 4 };
  expect(font.glyphs.get(0x1f600)).toEqual(face);
});

test('the four forms agree on any font', () => {
  const size = fc.nat(65535);
  const offset = fc.integer({ min: -32768, max: 32767 });
  const id = fc.integer({ min: -1, max: 0x10ffff });
  const char = fc
    .tuple(id, size, size, size, size, offset, offset, offset, fc.nat(1), fc.constant(15))
    .map((values) => Object.fromEntries(Object.keys(chars[0]).map((name, i) => [name, values[i]])));
  const pair = fc.tuple(id, id, offset).map(([first, second, amount]) => ({ first, second, amount }));
  fc.assert(
    fc.property(fc.array(char, { minLength: 1 }), fc.array(pair), fc.nat(1), (chars, kernings, smooth) => {
      const font = { ...sample, info: { ...sample.info, smooth }, chars, kernings };
      const [first, ...others] = FORMS.map((write) => parse(write(font)));
      expect(first.smooth).toBe(smooth === 1);
      for (const other of others) expect(other).toEqual(first);
    }),
  );
});

test('a byte order mark, CRLF, blank lines and indentation change nothing', () => {
  for (const write of [asText, asXml, asJson]) {
    const saved = `\ufeff\r\n${write(sample).replaceAll('\n', ' \r\n\r\n\t')}\r\n`;
    expect(parse(saved)).toEqual(parse(write(sample)));
  }
});

test('the text form survives bare quotes, empty values and unquoted names', () => {
  const font = parse(`info face=Plain charset= unicode= smooth=1
    common lineHeight=9
    page id=7 file=art\\p.png
    char id=34 char=""" x=1 y=2 width=3 height=4 xoffset=0 yoffset=0 xadvance=5 page=7 letter="""
    char id=4294967295 char="=" x=0 y=0 width=1 height=1 xadvance=1 page=7`);
  expect(font.pages).toEqual(['fonts/art/p.png']);
  expect(font.glyphs.get(34)).toMatchObject({ x: 1, width: 3, advance: 5, page: 0 });
  expect(font.glyphs.has(-1)).toBe(true);
});

test('a distance field is noted, and offsets from the baseline are moved to the top of the line', () => {
  const hanging = { ...chars[1], width: 30, height: 40, yoffset: -30 };
  const common = { lineHeight: 50, base: 38 };
  const font = parse(asJson({ ...sample, common, chars: [hanging], distanceField: { distanceRange: 4 } }));
  expect(font.distanceRange).toBe(4);
  // Thirty pixels of ink stand on the baseline, inside a margin of five.
  expect(font.glyphs.get(65)).toMatchObject({ left: -5, top: 38 - 30 - 5 });
});

test.each([1, -1])("msdf-atlas-gen's JSON is read with y times %i", (up) => {
  const edges = (left, right, bottom, top) => ({ left, right, bottom, top });
  const font = parse(
    JSON.stringify({
      atlas: { distanceRange: 2, size: 32, width: 64, height: 64, yOrigin: up > 0 ? 'bottom' : 'top' },
      metrics: { emSize: 1, lineHeight: 1.25, ascender: 0.75 * up, descender: -0.25 * up },
      glyphs: [
        { unicode: 32, advance: 0.25 },
        {
          unicode: 65,
          advance: 0.5,
          planeBounds: edges(0.125, 0.625, 0, 0.75 * up),
          atlasBounds: up > 0 ? edges(2, 18, 30, 54) : edges(2, 18, 34, 10),
        },
      ],
      kerning: [{ unicode1: 65, unicode2: 65, advance: -0.125 }],
    }),
  );
  expect(font).toMatchObject({ lineHeight: 40, distanceRange: 2, pages: [''], kernings: [{ amount: -4 }] });
  expect(font.glyphs.get(65)).toMatchObject({ x: 2, y: 10, width: 16, height: 24, left: 4, top: 4, advance: 16 });
});

const withChar = (change) => ({ ...sample, chars: [{ ...chars[1], ...change }] });
test.each([
  ['', 'not a BMFont file'],
  [asText(withChar({ x: 'two' })), 'line 6: "x" is "two", but should be a number'],
  [asText(sample).split(' height=2')[0], 'line 7: "height" is missing'],
  [asJson(withChar({ page: 5 })), 'chars[0]: there is no page 5'],
  [asXml(withChar({ width: -1 })), 'line 9, <char>: "width" and "height" cannot be negative'],
  [asXml(sample).slice(0, 200), 'this is not valid XML'],
  [asText({ ...sample, chars: [] }), 'no characters'],
  [asText({ ...sample, common: { lineHeight: 0 } }), 'line 2: "lineHeight" should be above 0'],
  [asText({ ...withChar({ chnl: 4 }), common: { lineHeight: 4, packed: 1 } }), 'Turn off "Pack chars'],
  [asText({ ...sample, pages: new Array(257).fill('a.png') }), 'at most 256 pages'],
  [asBinary(sample).slice(0, 100), 'the file ends inside its char block'],
  ['BMF\x02', 'byte 3: this is version 2'],
  [new Uint8Array(2 ** 25 + 1), 'at most 32 MB'],
])('broken font %# names itself, the place and the cause', (content, message) => {
  expect(() => parse(content)).toThrow(/^Cannot load fonts\/a\.fnt: /);
  expect(() => parse(content)).toThrow(message);
});

test('a damaged file either loads or names itself', () => {
  fc.assert(
    fc.property(fc.constantFrom(...FORMS), fc.nat(), fc.nat(255), fc.boolean(), (write, place, byte, cut) => {
      const bytes = Buffer.from(write(sample));
      bytes[place % bytes.length] = byte;
      let message = 'Cannot load fonts/a.fnt';
      try {
        parse(cut ? bytes.subarray(0, place % bytes.length) : bytes);
      } catch (error) {
        message = error.message;
      }
      expect(message).toMatch(/^Cannot load fonts\/a\.fnt/);
    }),
    { numRuns: 2000 },
  );
});
