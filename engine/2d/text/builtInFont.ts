// A font that needs no file. Its letters are kept as text, and turned into a texture when it is first asked for.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { Texture } from '../../gl/Texture.js';
import { splitSheet } from '../../gl/TextureRegion.js';
import { ASCII } from './createGridFont.js';
import { Font } from './Font.js';
import { createGlyph, type Glyph } from './Glyph.js';
import { accentedLetters, HEADROOM } from './pixelAccents.js';
import { SHEET } from './pixelLetters.js';

const WIDTH = 6;
const LINE = 10;
const CELL = LINE + HEADROOM;
/** Cells in a row of the texture. */
const COLUMNS = 32;
/** Pairs: a typographer's character, and the plain one that it looks like at this size. */
const ALIKE = ["‘'", "’'", '“"', '”"', '–-', '—-', '−-'];

/**
 * The surface's own pixel font, white, for tinting: ASCII, Vietnamese and most accented letters of western Europe.
 * It is sharpest when a line is a multiple of 10 pixels high.
 */
export function builtInFont(graphics: GLGraphics): Font {
  return graphics.shared(Font, () => {
    const sheet = SHEET.split('\n');
    const plain = new Map<string, string[]>();
    for (const [index, character] of [...ASCII, '\ufffd'].entries()) {
      const left = (index % 16) * WIDTH;
      const top = (index >> 4) * LINE;
      const rows = sheet.slice(top, top + LINE).map((row) => row.slice(left, left + WIDTH));
      plain.set(character, [...new Array(HEADROOM).fill(''), ...rows]);
    }
    const letters = [...plain, ...accentedLetters(plain)];

    const width = COLUMNS * WIDTH;
    const height = Math.ceil(letters.length / COLUMNS) * CELL;
    const data = new Uint8Array(width * height * 4).map((_, byte) => {
      const x = (byte >> 2) % width;
      const y = Math.floor((byte >> 2) / width);
      const letter = letters[Math.floor(y / CELL) * COLUMNS + Math.floor(x / WIDTH)];
      return letter?.[1][y % CELL][x % WIDTH] === '#' ? 255 : 0;
    });
    const cells = splitSheet(new Texture(graphics, { width, height, data }, { filter: 'nearest' }), WIDTH, CELL);
    const glyphs = new Map(
      letters.map(([character], i) => [character.charCodeAt(0), createGlyph(cells[i], WIDTH, 0, -HEADROOM)]),
    );
    for (const pair of ALIKE) glyphs.set(pair.charCodeAt(0), glyphs.get(pair.charCodeAt(1)) as Glyph);
    // It lists no pages, since all share it and none may free it.
    return new Font(glyphs, LINE);
  });
}
