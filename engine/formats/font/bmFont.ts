// The meaning of BMFont's records: https://angelcode.com/products/bmfont/doc/file_format.html
// The `distanceField` record is an addition to that format, made by the tools that generate MSDF fonts.

import type { FileNode } from '../FileNode.js';
import { brokenFile, resolveReference } from '../references.js';
import type { Records } from './bmFontForms.js';
import { type FontData, type GlyphData, MAX_CODE, MAX_FONT_PAGES } from './FontData.js';

/** Reads the records of the font at `path`. */
export function readBmFont(path: string, records: Records): FontData {
  const [info] = records('info');
  const [common] = records('common');
  if (!common) throw brokenFile(path, '', 'this is not a BMFont file: it has no "common" record with a line height.');
  const lineHeight = common.number('lineHeight');
  if (lineHeight <= 0) throw common.error('"lineHeight" should be above 0.');

  // A page is known by its id, which need not be its place in the file.
  const pageIndices = new Map<number, number>();
  const pages = records('page').map((page, index) => {
    if (index === MAX_FONT_PAGES) throw page.error(`a font may have at most ${MAX_FONT_PAGES} pages.`);
    pageIndices.set(page.number('id', index), index);
    const file = page.string('file', '');
    return file && resolveReference(path, file);
  });
  if (pages.length === 0) pageIndices.set(0, pages.push('') - 1);

  const glyphs = new Map<number, GlyphData>();
  for (const char of records('char')) {
    const glyph = readGlyph(char, pageIndices);
    if (common.string('packed', '0') !== '0' && /^[1248]$/.test(char.string('chnl', ''))) {
      throw common.error('glyphs share pixels. Turn off "Pack chars in multiple channels" and export it again.');
    }
    glyphs.set(glyph.code, glyph);
  }
  if (glyphs.size === 0) throw brokenFile(path, '', 'the font has no characters. Is the file cut short?');
  moveFromBaseline([...glyphs.values()], common);

  const kernings = records('kerning').map((pair) => ({
    first: pair.number('first'),
    second: pair.number('second'),
    amount: pair.number('amount'),
  }));
  const hardEdged = /^(0|false)$/.test(`${info?.raw('smooth')}`) && `${info.raw('aa') ?? 1}` === '1';
  const [field] = records('distanceField');
  const distanceRange = field && field.string('fieldType', '') !== 'none' ? field.number('distanceRange') : 0;
  return { lineHeight, pages, glyphs, kernings, smooth: !hardEdged, distanceRange };
}

function readGlyph(char: FileNode, pageIndices: Map<number, number>): GlyphData {
  const page = pageIndices.get(char.number('page', 0));
  const width = char.number('width');
  const height = char.number('height');
  if (width < 0 || height < 0) throw char.error('"width" and "height" cannot be negative.');
  if (page === undefined && width && height) throw char.error(`there is no page ${char.raw('page') ?? 0}.`);
  return {
    // Some writers print the −1 as an unsigned number.
    code: char.number('id') === 0xffffffff ? -1 : char.integer('id', -1, MAX_CODE),
    page: page ?? 0,
    x: char.number('x'),
    y: char.number('y'),
    width,
    height,
    left: char.number('xoffset', 0),
    top: char.number('yoffset', 0),
    advance: char.number('xadvance'),
  };
}

/**
 * Early MSDF generators measured `yoffset` from the baseline, and to the ink instead of to the margin around it.
 * Such a font shows itself by hanging above its line. Most letters sit on the baseline, so how far a typical picture
 * reaches below that is the two margins together.
 */
function moveFromBaseline(glyphs: GlyphData[], common: FileNode): void {
  const inked = glyphs.filter(({ height }) => height > 0);
  const hanging = inked.filter(({ top, height }) => top + height / 2 < 0);
  if (hanging.length * 2 <= inked.length) return;
  const margin = Math.max(0, inked.map(({ top, height }) => top + height).sort((a, b) => a - b)[inked.length >> 1] / 2);
  const base = common.number('base', 0);
  for (const glyph of inked) {
    glyph.left -= margin;
    glyph.top += base - margin;
  }
}
