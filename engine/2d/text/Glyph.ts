// A glyph is the picture of one character, with its measurements. Here too is what to show when a font lacks one.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { Texture } from '../../gl/Texture.js';
import { TextureRegion } from '../../gl/TextureRegion.js';
import { clamp } from '../../math/interpolation.js';

/** One character of a font. Lengths are in the font's own pixels. */
export interface Glyph {
  /** Its picture. A space has none. */
  readonly region: TextureRegion | null;
  /** From the pen, right to the picture's left edge. */
  readonly left: number;
  /** From the top of the line, down to the picture's top edge. */
  readonly top: number;
  /** The font's pixels to one pixel of the picture. Usually 1. */
  readonly zoom: number;
  /** True for a picture with colours of its own that a tint must leave alone: an emoji. */
  readonly colored: boolean;
  /** How far the pen moves after drawing it. */
  readonly advance: number;
  /** How much further the pen moves if a certain glyph is next. A negative amount pulls "AV" together. */
  readonly kerning: Map<Glyph, number>;
}

/** Control codes, joiners, soft hyphens and the like, which take no room. */
export const INVISIBLE = /[\p{Cc}\p{DI}]/gu;
/** Where fonts keep their picture for a missing character, the best first. */
const PLACEHOLDERS = [-1, 0xfffd, 0x3f];

/** A glyph with no kerning yet. */
export function createGlyph(region: TextureRegion | null, advance: number, left = 0, top = 0): Glyph {
  return { region, left, top, zoom: 1, colored: false, advance, kerning: new Map() };
}

/**
 * The glyphs that show one cluster: its own, or its parts if the font has them all. Otherwise undefined.
 * An accent is never just left off, since that would spell another word.
 */
export function findGlyphs(
  cluster: string,
  glyphs: ReadonlyMap<number, Glyph>,
  lineHeight: number,
): Glyph[] | undefined {
  const lookUp = (text: string): Glyph[] | undefined => {
    const found = Array.from(text, (character) => glyphs.get(character.codePointAt(0) as number));
    return found.includes(undefined) ? undefined : (found as Glyph[]);
  };
  const space = glyphs.get(0x20)?.advance ?? lineHeight / 4;
  if (cluster === '\t') return [createGlyph(null, 4 * space)];
  const visible = cluster.replace(INVISIBLE, '');
  const found = lookUp(visible) ?? lookUp(visible.normalize('NFD'));
  return !found && /^\s$/.test(visible) ? [createGlyph(null, space)] : found;
}

/** The font's own picture for a missing character, if it has one. */
export function findPlaceholder(glyphs: ReadonlyMap<number, Glyph>): Glyph | undefined {
  return PLACEHOLDERS.map((code) => glyphs.get(code)).find((glyph) => glyph?.region);
}

/** A hollow box on a new texture, for a font that has no placeholder, such as one of digits only. */
export function createBox(graphics: GLGraphics, lineHeight: number): Glyph {
  const line = clamp(lineHeight, 6, 1024);
  const width = Math.round(line * 0.45);
  const height = Math.round(line * 0.6);
  const stroke = Math.ceil(line / 16);
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let y = stroke; y < height - stroke; y++) data.fill(0, (y * width + stroke) * 4, ((y + 1) * width - stroke) * 4);
  const region = new TextureRegion(new Texture(graphics, { width, height, data }, { filter: 'nearest' }));
  return createGlyph(region, width + 2 * stroke, stroke, Math.round((lineHeight - height) / 2));
}
