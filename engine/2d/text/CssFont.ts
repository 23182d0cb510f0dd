// Any font that the browser has, drawn by the browser one character at a time, as each is first needed.
//
// Text is laid out at one fixed size and then scaled, so its shape does not change with the zoom. Only the pictures
// do: each is made for the size that it has on the screen (see GlyphPainter).
//
// The widths come from the browser and differ between devices, so game logic must not depend on them. Headless there
// is nothing to ask, and every character counts as half an em.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import type { Camera2D } from '../Camera2D.js';
import type { SpriteBatcher } from '../SpriteBatcher.js';
import { CHARACTER } from './Clusters.js';
import { type Align, Font } from './Font.js';
import { createGlyph, type Glyph } from './Glyph.js';
import { EM, GlyphPainter, LINE_HEIGHT, type TextGlyph } from './GlyphPainter.js';

/** Which of a family's faces to use. */
export interface CssFontOptions {
  /** As in CSS: 'bold', or a number from 1 to 1000. */
  weight?: 'normal' | 'bold' | number;
  style?: 'normal' | 'italic' | 'oblique';
}

// In some scripts a letter's shape or place depends on its neighbours. The browser is given a whole stretch of those:
// a phrase of Arabic or Hebrew, which runs right to left, or a word of India or South-East Asia.
const LEFTWARD = '[\\p{sc=Arabic}\\p{sc=Hebrew}]';
const JOINED = '[\\u0900-\\u0dff\\u1000-\\u109f\\u1780-\\u17ff]';
const STRETCH = [
  `${LEFTWARD}(?:${LEFTWARD}|[\\p{M}\\u200c\\u200d\\u0640\\u061f]|[ \\d\\p{P}]{1,20}${LEFTWARD}){0,200}`,
  `${JOINED}(?:${JOINED}|[\\u200c\\u200d]){0,60}`,
  CHARACTER,
].join('|');

/** A font of the system, or one that the page's CSS declares. A line is 1.25 em high. */
export class CssFont extends Font {
  readonly #graphics: GLGraphics;
  /** Null when headless. */
  readonly #painter: GlyphPainter | null;

  /** `family` is as in CSS, such as `'"Be Vietnam Pro", sans-serif'`. */
  constructor(
    graphics: GLGraphics,
    family = 'sans-serif',
    { weight = 'normal', style = 'normal' }: CssFontOptions = {},
  ) {
    super(new Map(), LINE_HEIGHT, [], STRETCH);
    this.#graphics = graphics;
    this.#painter = graphics.canvas && new GlyphPainter(graphics, `${style} ${weight} ${EM}px ${family}`);
  }

  override drawText(
    batcher: SpriteBatcher,
    text: string,
    x: number,
    y: number,
    size: number,
    align?: Align,
    tint?: number,
    opacity?: number,
  ): void {
    const camera = this.#graphics.camera as Camera2D | null;
    if (camera?.matrix) {
      // The matrix's second column is one unit upward in clip space, which is 2 across.
      const across = camera.matrix[2] * camera.viewport.width;
      const up = camera.matrix[3] * camera.viewport.height;
      this.#painter?.setLinePixels((Math.abs(size) * Math.sqrt(across * across + up * up)) / 2);
    }
    super.drawText(batcher, text, x, y, size, align, tint, opacity);
  }

  /** Frees the pictures made so far. */
  override dispose(): void {
    this.#forget();
  }

  /** @internal */
  protected override glyphsOf(cluster: string): Glyph[] {
    if (/^[\p{Cc}\p{DI}]+$/u.test(cluster) && cluster !== '\t') return [];
    // A page fetches a declared font only on first use. Until it comes, another stands in, which must not be kept.
    // Asking comes before measuring, since it is also what makes Firefox notice a face that has just been added.
    this.#painter?.arrivalOf(cluster)?.then((arrived) => arrived && this.#forget());
    const text = cluster === '\t' ? '    ' : (this.#painter?.visible(cluster) ?? cluster);
    const advance = this.#painter?.widthOf(text) ?? (EM / 2) * (text.match(new RegExp(CHARACTER, 'gu')) ?? []).length;
    // Scripts with thousands of characters have millions of pairs, and do not kern.
    const kerns = !!this.#painter && text.charCodeAt(0) < 0x2000;
    const glyph: TextGlyph = { ...createGlyph(null, advance), text, kerns, pictures: [] };
    if ([...cluster].length === 1) this.glyphs.set(cluster.codePointAt(0) as number, glyph);
    return [glyph];
  }

  /** @internal */
  protected override kerningOf(first: TextGlyph, second: TextGlyph): number {
    if (!(first.kerns && second.kerns)) return 0;
    let amount = first.kerning.get(second);
    if (amount === undefined) {
      amount = (this.#painter as GlyphPainter).widthOf(first.text + second.text) - first.advance - second.advance;
      first.kerning.set(second, amount);
    }
    return amount;
  }

  /** @internal */
  protected override pictureOf(glyph: TextGlyph): Glyph {
    return this.#painter?.pictureFor(glyph) ?? glyph;
  }

  #forget(): void {
    this.#painter?.dispose();
    this.clusters.clear();
    this.glyphs.clear();
  }
}
