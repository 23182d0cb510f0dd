// Joins a font's data to its images.

import type { FontData, GlyphData } from '../../formats/font/FontData.js';
import { brokenFile } from '../../formats/references.js';
import type { Texture } from '../../gl/Texture.js';
import { TextureRegion } from '../../gl/TextureRegion.js';
import { Font } from './Font.js';
import { createGlyph, type Glyph } from './Glyph.js';

/** Some tools let a glyph's padding hang off the image by up to this many pixels. */
const OVERHANG = 4;

/** The font that `data`, from the file at `path`, describes. It takes over `pages`. */
export function createBitmapFont(path: string, data: FontData, pages: Texture[]): Font {
  const glyphs = new Map<number, Glyph>();
  for (const [code, glyph] of data.glyphs) glyphs.set(code, cutOut(path, glyph, pages[glyph.page]));
  for (const { first, second, amount } of data.kernings) {
    if (glyphs.has(second)) glyphs.get(first)?.kerning.set(glyphs.get(second) as Glyph, amount);
  }
  return new Font(glyphs, data.lineHeight, pages);
}

function cutOut(path: string, { code, x, y, width, height, left, top, advance }: GlyphData, page: Texture): Glyph {
  if (!width || !height) return createGlyph(null, advance);
  if (Math.max(-x, -y, x + width - page.width, y + height - page.height) > OVERHANG) {
    const cause = `its ${width}×${height} pixels at ${x}, ${y} lie outside the image, which is ${page.width}×${page.height}.`;
    throw brokenFile(path, `character ${code}`, cause);
  }
  const cutX = Math.max(0, x);
  const cutY = Math.max(0, y);
  const cutWidth = Math.min(x + width, page.width) - cutX;
  const cutHeight = Math.min(y + height, page.height) - cutY;
  const region = cutWidth > 0 && cutHeight > 0 ? new TextureRegion(page, cutX, cutY, cutWidth, cutHeight) : null;
  return createGlyph(region, advance, left + cutX - x, top + cutY - y);
}
