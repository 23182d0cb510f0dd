// A font's specimen sheet: a line of the user's at several sizes, a wrapped paragraph, and every glyph.

import { CssFont, type Font, Rectangle } from 'glgame';
import { BACKDROP, count, type Easel, type Exhibit } from './Exhibit.js';

const SIZES = [2, 1, 0.5];
const TINTS = [0xffffff, 0xffe680, 0x9fe8ff];
const COLUMNS = 16;
const ENGLISH = 'Five quick wizards box the jumpy goblin, AVATAR 0123456789.';
const VIETNAMESE = 'Tiếng Việt: Chú mèo nhỏ ngồi bên cửa sổ, ngắm những chiếc lá vàng rơi đầy sân.';

/** A font on show. */
export class FontExhibit implements Exhibit {
  readonly summary: string;
  readonly bounds: Rectangle;
  readonly layers = ['Sample', 'Glyphs', 'Line boxes'].map((name) => ({ name, visible: true }));
  sample = '';
  readonly #font: Font;
  readonly #title: string;
  readonly #paragraph: string;
  readonly #characters: string[];
  /** The side of a glyph's cell, and the top of the first row of them. */
  readonly #cell: number;
  readonly #gridTop: number;

  constructor(font: Font) {
    const { glyphs, lineHeight, pages } = font;
    const drawnOnDemand = font instanceof CssFont;
    const vietnamese = drawnOnDemand || glyphs.has(0x1ebf);
    const kernings = [...glyphs.values()].reduce((sum, { kerning }) => sum + kerning.size, 0);
    const facts = [count(glyphs.size, 'glyph'), count(kernings, 'kerning pair'), count(pages.length, 'page')];
    this.summary = drawnOnDemand ? 'Web font, drawn on demand' : `Font: ${facts.join(', ')}`;
    this.#font = font;
    this.#cell = lineHeight * 1.25;
    const width = this.#cell * COLUMNS;
    this.#title = vietnamese ? 'Xin chào, bạn!' : 'Hello, AVA!';
    this.#paragraph = font.wrap(vietnamese ? `${ENGLISH} ${VIETNAMESE}` : ENGLISH, lineHeight * 0.75, width);
    this.#gridTop = -lineHeight * 5 - font.measureHeight(this.#paragraph, lineHeight * 0.75);
    // A web font does not say what it has.
    const codes = drawnOnDemand ? Array.from({ length: 95 }, (_, i) => 32 + i) : [...glyphs.keys()];
    this.#characters = codes
      .filter((code) => code > 32)
      .sort((a, b) => a - b)
      .map((code) => String.fromCodePoint(code));
    // Thousands of glyphs run on below the first view.
    const height = Math.min(Math.ceil(this.#characters.length / COLUMNS), 12) * this.#cell - this.#gridTop;
    this.bounds = new Rectangle(0, -height, width, height);
  }

  draw(easel: Easel): void {
    easel.clear(BACKDROP);
    easel.batcher.beginBatch();
    if (this.layers[0].visible) this.#drawSample(easel);
    if (this.layers[1].visible) this.#drawGlyphs(easel);
    easel.batcher.endBatch();
  }

  dispose(): void {
    this.#font.dispose();
  }

  #drawSample({ batcher, shapes }: Easel): void {
    const font = this.#font;
    const text = this.sample || this.#title;
    let top = 0;
    for (let i = 0; i < SIZES.length; i++) {
      const size = SIZES[i] * font.lineHeight;
      if (this.layers[2].visible) shapes.fillRectangle(0, top - size, font.measure(text, size), size, 0x000000, 0.15);
      font.drawText(batcher, text, 0, top - size / 2, size, 'left', TINTS[i]);
      top -= size + font.lineHeight / 4;
    }
    font.drawText(batcher, this.#paragraph, 0, top - font.lineHeight / 2, font.lineHeight * 0.75);
  }

  #drawGlyphs(easel: Easel): void {
    const font = this.#font;
    const size = font.lineHeight;
    // All boxes and then all glyphs, since a distance field takes a draw call each time that it follows a shape.
    for (let pass = this.layers[2].visible ? 0 : 1; pass < 2; pass++) {
      for (let i = 0; i < this.#characters.length; i++) {
        const x = ((i % COLUMNS) + 0.5) * this.#cell;
        const y = this.#gridTop - (Math.floor(i / COLUMNS) + 0.5) * this.#cell;
        if (!easel.sees(x - size, y - size, 2 * size, 2 * size)) continue;
        const width = font.measure(this.#characters[i], size);
        if (pass === 0) easel.shapes.fillRectangle(x - width / 2, y - size / 2, width, size, 0x000000, 0.15);
        else font.drawText(easel.batcher, this.#characters[i], x, y, size, 'center');
      }
    }
  }
}
