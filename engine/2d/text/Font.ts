// Text is sprites: one region of a sheet for each character, drawn side by side in the same batch as everything else.

import type { Texture } from '../../gl/Texture.js';
import { splitSheet, type TextureRegion } from '../../gl/TextureRegion.js';
import type { SpriteBatcher } from '../SpriteBatcher.js';

/** One character of a font. Lengths are in the font's own pixels. */
export interface Glyph {
  readonly region: TextureRegion;
  /** How far the pen moves after drawing it. */
  readonly advance: number;
}

/** Which part of each line is put at `x`. */
export type Align = 'left' | 'center' | 'right';

/** The 95 printable ASCII characters in order, from the space to the tilde. */
export const ASCII =
  ' !"#$%&\'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~';

const REPLACEMENT = 0xfffd;
const QUESTION_MARK = 0x3f;
const CARRIAGE_RETURN = 0x0d;

/** Pictures of characters, and the means to lay them out. */
export class Font {
  /** The glyphs, by code point. */
  readonly glyphs: Map<number, Glyph>;
  /** From one line to the next, in the font's own pixels. */
  readonly lineHeight: number;

  constructor(glyphs: Map<number, Glyph>, lineHeight: number) {
    this.glyphs = glyphs;
    this.lineHeight = lineHeight;
  }

  /** The width of the longest line of `text` in world units, when a line is `size` high. */
  measure(text: string, size: number): number {
    let widest = 0;
    for (let start = 0, end = 0; start < text.length; start = end + 1) {
      end = lineEnd(text, start);
      widest = Math.max(widest, this.#lineWidth(text, start, end));
    }
    return (widest * size) / this.lineHeight;
  }

  /** Draws `text` in an open batch. A line is `size` world units high, and `y` is the middle of the first one. */
  drawText(
    batcher: SpriteBatcher,
    text: string,
    x: number,
    y: number,
    size: number,
    align: Align = 'left',
    tint = 0xffffff,
    opacity = 1,
  ): void {
    const scale = size / this.lineHeight;
    for (let start = 0, end = 0, lineY = y; start < text.length; start = end + 1, lineY -= size) {
      end = lineEnd(text, start);
      let pen = align === 'left' ? 0 : -this.#lineWidth(text, start, end) * (align === 'center' ? 0.5 : 1);
      for (let at = start; at < end; at++) {
        const glyph = this.#glyphAt(text, at);
        if (!glyph) continue;
        const { width, height } = glyph.region;
        batcher.drawSprite(
          x + (pen + width / 2) * scale,
          lineY,
          width * scale,
          height * scale,
          glyph.region,
          0,
          tint,
          opacity,
        );
        pen += glyph.advance;
      }
    }
  }

  #lineWidth(text: string, start: number, end: number): number {
    let width = 0;
    for (let at = start; at < end; at++) width += this.#glyphAt(text, at)?.advance ?? 0;
    return width;
  }

  /** The glyph that starts at index `at`, or a placeholder if the font lacks it. */
  #glyphAt(text: string, at: number): Glyph | undefined {
    const code = text.codePointAt(at) as number;
    // A character past U+FFFF takes two indices. The first gave all of it, so the second is passed over.
    if (code === CARRIAGE_RETURN || (code >= 0xdc00 && code <= 0xdfff)) return undefined;
    return this.glyphs.get(code) ?? this.glyphs.get(REPLACEMENT) ?? this.glyphs.get(QUESTION_MARK);
  }
}

function lineEnd(text: string, start: number): number {
  const end = text.indexOf('\n', start);
  return end < 0 ? text.length : end;
}

/** A font from a sheet of equal cells (sizes in pixels) that show `characters` in reading order. */
export function createGridFont(
  sheet: Texture | TextureRegion,
  cellWidth: number,
  cellHeight: number,
  characters: string = ASCII,
): Font {
  const cells = splitSheet(sheet, cellWidth, cellHeight);
  const codes = Array.from(characters, (character) => character.codePointAt(0) as number);
  if (codes.length > cells.length) {
    throw new Error(`createGridFont: ${codes.length} characters are named, but the sheet has ${cells.length} cells.`);
  }
  return new Font(new Map(codes.map((code, i) => [code, { region: cells[i], advance: cellWidth }])), cellHeight);
}
