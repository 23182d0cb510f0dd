// Has the browser draw characters on a 2D canvas, and keeps them as textures.
//
// A picture looks best when it is a little larger than it is shown. Sizes go up in steps of √2, so text that zooms
// smoothly needs only a few sets of pictures. Each picture is a small texture by itself: the batcher gathers small
// textures onto shared pages anyway, so there is no packing to do here, and any one of them can be freed alone.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { Texture } from '../../gl/Texture.js';
import { TextureRegion } from '../../gl/TextureRegion.js';
import { clamp } from '../../math/interpolation.js';
import { createGlyph, type Glyph } from './Glyph.js';

/** The size at which text is laid out, in the font's own pixels. Printers call a font's size its em. */
export const EM = 64;
/** From one line to the next, in the font's own pixels. */
export const LINE_HEIGHT = 80;

/** At step n a line is √2ⁿ pixels high: from 8 to 512. */
const FIRST_STEP = 6;
const LAST_STEP = 18;
/** The longest side that every device allows, less a margin. */
const MAX_SIDE = 2040;
/** Past this many pixels, pictures that are no longer being drawn are freed. */
const BUDGET = 4 * 2 ** 20;
/** What a texture costs besides its pixels, in pixels. */
const OVERHEAD = 1024;

/** What stands in for a character that cannot be drawn, and the characters that are meant to have no ink. */
const MISSING = '\ufffd';
const BLANK = /^[\s\p{DI}\u2800]+$/u;

/** A glyph that is laid out by its advance, and drawn from one of its pictures. */
export interface TextGlyph extends Glyph {
  readonly text: string;
  /** Whether the browser is asked how it fits against its neighbours. */
  readonly kerns: boolean;
  /** By step. */
  readonly pictures: (Picture | undefined)[];
}

interface Picture {
  readonly glyph: Glyph;
  readonly owner: TextGlyph;
  readonly step: number;
  readonly cost: number;
  lastFrame: number;
}

/** The pictures of one CSS font. */
export class GlyphPainter {
  readonly #graphics: GLGraphics;
  readonly #font: string;
  readonly #context: OffscreenCanvasRenderingContext2D;
  readonly #pictures = new Set<Picture>();
  #step = FIRST_STEP;
  #pixels = 0;
  #limit = BUDGET;

  /** `font` is a CSS font of the size EM. */
  constructor(graphics: GLGraphics, font: string) {
    const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    this.#graphics = graphics;
    this.#font = font;
    this.#context = context as OffscreenCanvasRenderingContext2D;
    this.#reset(1, 1);
    // A canvas passes over a font that it cannot parse, without a word.
    if (!this.#context.font.includes(`${EM}px`)) {
      throw new Error(`CssFont: "${font}" is not a CSS font. Give no size, and quote a name that has digits or signs.`);
    }
  }

  /** How far `text` moves the pen, in the font's own pixels. */
  widthOf(text: string): number {
    return this.#context.measureText(text).width;
  }

  /** `text`, or a stand-in if it would not be seen: a browser shows the first font's placeholder, which may be blank. */
  visible(text: string): string {
    const ink = this.#context.measureText(text);
    return ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent > 0 || BLANK.test(text) ? text : MISSING;
  }

  /** If the page has yet to fetch a face that `text` needs, a promise of whether it came. */
  arrivalOf(text: string): Promise<boolean> | undefined {
    if (document.fonts.check(this.#font, text)) return undefined;
    return document.fonts.load(this.#font, text).then(Boolean, () => false);
  }

  /** Chooses the size of later pictures, from the height of a line on the screen in device pixels. */
  setLinePixels(pixels: number): void {
    this.#step = clamp(Math.ceil(2 * Math.log2(pixels * 1.25)) | 0, FIRST_STEP, LAST_STEP);
  }

  /** `glyph` with a picture of the chosen size. */
  pictureFor(glyph: TextGlyph): Glyph {
    const picture = glyph.pictures[this.#step] ?? this.#add(glyph);
    picture.lastFrame = this.#graphics.frame;
    return picture.glyph;
  }

  /** Frees all pictures. */
  dispose(): void {
    for (const picture of this.#pictures) this.#free(picture);
  }

  #add(owner: TextGlyph): Picture {
    const { frame } = this.#graphics;
    if (this.#pixels > this.#limit) {
      for (const picture of this.#pictures) if (picture.lastFrame < frame - 1) this.#free(picture);
      this.#limit = Math.max(BUDGET, 2 * this.#pixels);
    }
    const glyph = this.#paint(owner.text, Math.SQRT2 ** this.#step / LINE_HEIGHT);
    const cost = OVERHEAD + (glyph.region ? glyph.region.width * glyph.region.height : 0);
    const picture = { glyph, owner, step: this.#step, cost, lastFrame: frame };
    owner.pictures[this.#step] = picture;
    this.#pictures.add(picture);
    this.#pixels += cost;
    return picture;
  }

  #free(picture: Picture): void {
    picture.glyph.region?.texture.dispose();
    picture.owner.pictures[picture.step] = undefined;
    this.#pictures.delete(picture);
    this.#pixels -= picture.cost;
  }

  /** Draws `text` in white, at about `wanted` times the font's own size. */
  #paint(text: string, wanted: number): Glyph {
    const context = this.#context;
    const ink = context.measureText(text);
    const inkWidth = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight;
    const inkHeight = ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent;
    if (!(inkWidth > 0 && inkHeight > 0)) return createGlyph(null, 0);
    const scale = Math.min(wanted, MAX_SIDE / Math.max(inkWidth + 2, inkHeight + 2));
    // The measured box is only good to a pixel, and a clear border lets a linear filter fade the edge.
    const penX = Math.ceil((ink.actualBoundingBoxLeft + 1) * scale) + 1;
    const penY = Math.ceil((ink.actualBoundingBoxAscent + 1) * scale) + 1;
    const width = penX + Math.ceil((ink.actualBoundingBoxRight + 1) * scale) + 1;
    const height = penY + Math.ceil((ink.actualBoundingBoxDescent + 1) * scale) + 1;
    this.#reset(width, height);
    context.setTransform(scale, 0, 0, scale, penX, penY);
    context.fillText(text, 0, 0);

    const { data } = context.getImageData(0, 0, width, height);
    // White ink is white wherever it is solid, so anything else there is the glyph's own colour.
    const colored = data.some((value, at) => value < 200 && data[at | 3] === 255);
    // As in CSS, the font's ascent and descent are centred in the line.
    const baseline = (LINE_HEIGHT + ink.fontBoundingBoxAscent - ink.fontBoundingBoxDescent) / 2;
    const region = new TextureRegion(new Texture(this.#graphics, context.canvas));
    return { ...createGlyph(region, 0, -penX / scale, baseline - penY / scale), zoom: 1 / scale, colored };
  }

  /** Setting a canvas's size clears both its pixels and its settings. */
  #reset(width: number, height: number): void {
    const context = this.#context;
    context.canvas.width = width;
    context.canvas.height = height;
    context.font = this.#font;
    context.fillStyle = '#fff';
    context.direction = 'ltr';
    context.textRendering = 'geometricPrecision';
  }
}
