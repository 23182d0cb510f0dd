import fc from 'fast-check';
import { builtInFont, CssFont, createGlyph, createGridFont, Font, GLGraphics, Texture, TextureRegion } from 'glgame';
import { expect, test } from 'vitest';
import { wrapText } from '../../engine/2d/text/wrapText.js';

const graphics = new GLGraphics(null);
const pixel = builtInFont(graphics);
const sheet = new Texture(graphics, { width: 64, height: 8, data: new Uint8Array(0) });
/** How many cells of the built-in font `text` takes. */
const cells = (text) => pixel.measure(text, 10) / 6;
const wrap = (text, columns) => pixel.wrap(text, 10, columns * 6).split('\n');

test('measure gives the longest line, and measureHeight all of them', () => {
  expect([cells(''), cells('ab\r\nabcd\n'), cells('a\tb'), pixel.measure('abc', 5)]).toEqual([0, 4, 6, 9]);
  expect([pixel.measureHeight('a', 2), pixel.measureHeight('a\n\nb', 2)]).toEqual([2, 6]);
});

test.each([
  '😀',
  '👩‍🚀',
  '👍🏽',
  '🇻🇳',
  '❤️',
  '1️⃣',
  '👨‍👩‍👧‍👦',
  'e\u0302\u0301',
  '한'.normalize('NFD'),
  '\ud83d',
  '\u00a0',
])('%j is one character', (character) => expect(cells(`a${character}${character}b`)).toBe(4));

test('invisible characters take no room', () => {
  expect(cells('\ufeffa\u00adb\u200bc\ufe0f\u200d\0')).toBe(3);
});

test('kerning applies to a pair in that order, and not across lines', () => {
  const [a, v] = [0, 8].map((x) => createGlyph(new TextureRegion(sheet, x, 0, 8, 8), 8));
  a.kerning.set(v, -3);
  const font = new Font(new Map(Object.entries({ 65: a, 86: v }).map(([code, glyph]) => [+code, glyph])), 8);
  expect(['AV', 'VA', 'AVAV', 'A\nV'].map((text) => font.measure(text, 8))).toEqual([13, 16, 26, 8]);
});

test('a letter is put together from its parts if the font has only those', () => {
  const region = new TextureRegion(sheet);
  const glyphs = new Map([0x65, 0x301, 0x3f].map((code, i) => [code, createGlyph(region, [5, 0, 9][i])]));
  const font = new Font(glyphs, 8);
  expect(['é', 'e\u0301', 'è'].map((text) => font.measure(text, 8))).toEqual([5, 5, 9]);
});

test('a grid font may be named in either form, and checks its count', () => {
  expect([...createGridFont(sheet, 8, 8, 'ế😀'.normalize('NFD')).glyphs.keys()]).toEqual([0x1ebf, 0x1f600]);
  expect(() => createGridFont(sheet, 8, 8)).toThrow('95 characters are named, but the sheet has 8 cells');
});

test('lines break at spaces, after hyphens, between ideographs, and inside a word only if they must', () => {
  expect(wrap('one two  three\r\n\n  four', 7)).toEqual(['one two', 'three', '', '  four']);
  expect(wrap('a well-known -5', 8)).toEqual(['a well-', 'known -5']);
  expect(wrap('a 10\u00a0km', 6)).toEqual(['a', '10\u00a0km']);
  expect(wrap('a abcdefgh i', 3)).toEqual(['a', 'abc', 'def', 'gh', 'i']);
  expect(wrap('你好世界。再见', 4)).toEqual(['你好世', '界。再见']);
  expect(wrap('👩‍🚀ế'.normalize('NFD'), 0)).toEqual(['👩‍🚀', 'ế']);
});

test('each line takes as many words as fit, however their widths differ, and a long line is not measured for each', () => {
  let measured = 0;
  const widthOf = (line) => {
    measured += line.length;
    return line.length + 9 * (line.match(/W/g)?.length ?? 0);
  };
  const words = fc.array(fc.stringMatching(/^(i{1,9}|W{1,2})$/), { minLength: 1, maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(words, fc.integer({ min: 20, max: 200 }), (words, width) => {
      const lines = [words[0]];
      for (const word of words.slice(1)) {
        if (widthOf(`${lines.at(-1)} ${word}`) > width) lines.push(word);
        else lines.push(`${lines.pop()} ${word}`);
      }
      expect(wrapText(words.join(' '), width, widthOf)).toBe(lines.join('\n'));
    }),
  );
  measured = 0;
  wrapText('word '.repeat(4000), 5000, widthOf);
  expect(measured).toBeLessThan(5 * 20_000);
});

test('wrapping loses nothing but spaces, fits, and is done after one pass', () => {
  const unit = fc.constantFrom('a', 'b', ' ', ' ', '-', '\n', 'e\u0302\u0301', '👩‍🚀', '界', '。');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), fc.integer({ min: 1, max: 12 }), (text, columns) => {
      const wrapped = wrap(text, columns).join('\n');
      expect(wrapped.replace(/\s/g, '')).toBe(text.normalize().replace(/\s/g, ''));
      expect(cells(wrapped)).toBeLessThanOrEqual(columns);
      expect(wrap(wrapped, columns).join('\n')).toBe(wrapped);
    }),
  );
});

test('any text measures the same composed and decomposed', () => {
  const css = new CssFont(graphics);
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      for (const font of [pixel, css])
        expect(font.measure(text.normalize('NFD'), 1)).toBe(font.measure(text.normalize(), 1));
    }),
  );
});

test('headless, a CSS font counts half an em for each character', () => {
  expect(new CssFont(graphics, 'serif').measure('Việt', 10)).toBe(16);
});

test('misuse is named', () => {
  expect(() => pixel.measure(42, 1)).toThrow('measure: the text must be a string');
  expect(() => pixel.wrap('a', 1)).toThrow('wrap: give the size of a line and the width');
  expect(() => pixel.drawText(null, 'a', 0, 0, 1, 'centre')).toThrow('Use left, center or right');
});

test('fitted text is inside its box, and is made smaller only if it has to be', () => {
  expect(pixel.fit('ab cd', 10, 12, 20)).toEqual({ text: 'ab\ncd', size: 10 });
  expect(() => pixel.fit('ab', 10, 12, 0)).toThrow(/some height/);
  const side = fc.integer({ min: 10, max: 80 });
  fc.assert(
    fc.property(fc.lorem({ maxCount: 20 }), side, side, (words, width, height) => {
      const { text, size } = pixel.fit(words, 10, width, height);
      expect(text.replace(/\s/g, '')).toBe(words.replace(/\s/g, ''));
      expect(pixel.measure(text, size)).toBeLessThanOrEqual(width);
      expect(pixel.measureHeight(text, size)).toBeLessThanOrEqual(height);
    }),
  );
});
