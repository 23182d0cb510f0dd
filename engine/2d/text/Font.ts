// Text is sprites: one region of a sheet for each character, drawn side by side in the same batch as everything else.
//
//     text ─► clusters ─► glyphs ─► a pen position for each ─► drawSprite
//
// A cluster is what a reader would call one character, and a glyph is a picture for it. The pen is the place on the
// line where the next one goes.
//
// Nothing is kept from one call to the next but the glyphs of each cluster. So a score that changes every frame costs
// no more than a title that never does, and there is no text object to make, update or free.

import type { Texture } from '../../gl/Texture.js';
import type { SpriteBatcher } from '../SpriteBatcher.js';
import { CHARACTER, Clusters } from './Clusters.js';
import { createBox, findGlyphs, findPlaceholder, type Glyph } from './Glyph.js';
import { wrapText } from './wrapText.js';

/** Which part of each line is put at `x`. */
export type Align = 'left' | 'center' | 'right';

const LINE_FEED = 0x0a;

/** Pictures of characters, and the means to lay them out. */
export class Font {
  /** The glyphs, by code point. Make any changes before the font is first used. */
  readonly glyphs: Map<number, Glyph>;
  /** From one line to the next, in the font's own pixels. */
  readonly lineHeight: number;
  /** The textures that the font owns, and frees in `dispose`. */
  readonly pages: Texture[];

  /** The glyphs of each cluster that has been seen. @internal */
  protected readonly clusters: Clusters<Glyph[]>;
  /** The line that was laid out last: its first `#length` glyphs, and the pen's place for each. */
  readonly #line: Glyph[] = [];
  readonly #pens: number[] = [];
  #length = 0;
  #placeholder: Glyph | undefined;
  #box: Texture | undefined;

  /** `clusterPattern` is a regular expression for the stretch of text that is drawn as one character. */
  constructor(glyphs: Map<number, Glyph>, lineHeight: number, pages: Texture[] = [], clusterPattern = CHARACTER) {
    if (!(lineHeight > 0)) throw new Error('Font: the line height must be above 0.');
    this.glyphs = glyphs;
    this.lineHeight = lineHeight;
    this.pages = pages;
    this.clusters = new Clusters((cluster) => this.glyphsOf(cluster), clusterPattern);
  }

  /** The width of the longest line of `text` in world units, when a line is `size` high. */
  measure(text: string, size: number): number {
    checkText('measure', text);
    let widest = 0;
    for (let start = 0; start < text.length; ) {
      start = this.#layOutLine(text, start);
      widest = Math.max(widest, this.#pens[this.#length]);
    }
    return (widest * size) / this.lineHeight;
  }

  /** The height of all the lines of `text` in world units, when each is `size` high. */
  measureHeight(text: string, size: number): number {
    let lines = 1;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
    return lines * size;
  }

  /** `text` with line breaks put in so that no line is over `width` world units. It makes a string: keep the result. */
  wrap(text: string, size: number, width: number): string {
    checkText('wrap', text);
    if (!(size > 0 && width >= 0)) throw new Error('wrap: give the size of a line and the width, both in world units.');
    return wrapText(text, width, (line) => this.measure(line, size));
  }

  /** `text` wrapped to a box in world units, and the size to draw it at: `size`, or less if it would be too high. Keep it. */
  fit(text: string, size: number, width: number, height: number): { text: string; size: number } {
    if (!(height > 0 && size < Infinity)) throw new Error('fit: give a finite size, and a box of some height.');
    for (let tried = Math.min(size, height); ; tried *= 0.95) {
      const wrapped = this.wrap(text, tried, width);
      if (this.measureHeight(wrapped, tried) <= height) return { text: wrapped, size: tried };
    }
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
    checkText('drawText', text);
    if (align !== 'left' && align !== 'center' && align !== 'right') {
      throw new Error(`drawText: "${align}" is not an alignment. Use left, center or right.`);
    }
    const scale = size / this.lineHeight;
    const share = align === 'left' ? 0 : align === 'center' ? 0.5 : 1;
    for (let start = 0, top = y + size / 2; start < text.length; top -= size) {
      start = this.#layOutLine(text, start);
      const left = x - this.#pens[this.#length] * share * scale;
      for (let i = 0; i < this.#length; i++) {
        const glyph = this.pictureOf(this.#line[i]);
        const { region } = glyph;
        if (!region) continue;
        const zoom = scale * glyph.zoom;
        const width = region.width * zoom;
        const height = region.height * zoom;
        const glyphX = left + (this.#pens[i] + glyph.left) * scale + width / 2;
        const glyphY = top - glyph.top * scale - height / 2;
        batcher.drawSprite(glyphX, glyphY, width, height, region, 0, glyph.colored ? 0xffffff : tint, opacity);
      }
    }
  }

  /** Frees the font's pages. A loaded font is freed when all who loaded it have disposed it. */
  dispose(): void {
    for (const page of this.pages) page.dispose();
    this.#box?.dispose();
  }

  /** The glyphs that show a cluster. It is asked once for each. @internal */
  protected glyphsOf(cluster: string): Glyph[] {
    const found = findGlyphs(cluster, this.glyphs, this.lineHeight);
    if (found) return found;
    this.#placeholder ??= findPlaceholder(this.glyphs);
    if (!this.#placeholder) {
      const graphics = [...this.glyphs.values()].find(({ region }) => region)?.region?.texture.graphics;
      if (!graphics) throw new Error('Font: none of its glyphs has a picture.');
      this.#placeholder = createBox(graphics, this.lineHeight);
      this.#box = this.#placeholder.region?.texture;
    }
    return [this.#placeholder];
  }

  /** How much further the pen moves between two glyphs. @internal */
  protected kerningOf(first: Glyph, second: Glyph): number {
    return first.kerning.size ? (first.kerning.get(second) ?? 0) : 0;
  }

  /** What to draw for a glyph. A bitmap font has one picture for all sizes. @internal */
  protected pictureOf(glyph: Glyph): Glyph {
    return glyph;
  }

  /** Lays out the line that starts at index `start`, and returns where the next does. The last pen is its width. */
  #layOutLine(text: string, start: number): number {
    const { clusters } = this;
    const line = this.#line;
    const pens = this.#pens;
    let count = 0;
    let pen = 0;
    let at = start;
    for (; at < text.length && text.charCodeAt(at) !== LINE_FEED; at = clusters.end) {
      const glyphs = clusters.read(text, at);
      for (let i = 0; i < glyphs.length; i++) {
        if (count > 0) pen += this.kerningOf(line[count - 1], glyphs[i]);
        line[count] = glyphs[i];
        pens[count++] = pen;
        pen += glyphs[i].advance;
      }
    }
    pens[count] = pen;
    this.#length = count;
    return at + 1;
  }
}

/** A number has no length, so without this a score passed as one would draw nothing. */
function checkText(call: string, text: string): void {
  if (typeof text !== 'string') throw new Error(`${call}: the text must be a string. Use String(value).`);
}
