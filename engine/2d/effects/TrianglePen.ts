// Writes flat-coloured triangles into a batch, as its second kind of record (see spriteRecords.ts). They are drawn
// with a single white pixel and then tinted, so they need no shader or draw call of their own.
//
// Most shapes are strips: a row of crosspieces, each with a left and a right end, and all filled between one and the
// next. A strip takes one record for each crosspiece, which is half as many as it has triangles.
//
//     left   ●───●───●
//            │ ╱ │ ╱ │
//     right  ●───●───●

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { Texture } from '../../gl/Texture.js';
import { TextureRegion } from '../../gl/TextureRegion.js';
import { clamp } from '../../math/interpolation.js';
import { type Point, Vector2 } from '../../math/Vector2.js';
import type { Camera2D } from '../Camera2D.js';
import type { SpriteBatcher } from '../SpriteBatcher.js';
import { JOINED, MAX_RECORDS, RECORD_WORDS, TRIANGLE } from '../spriteRecords.js';

/** The crosspieces that can wait to be drawn. A rounded box needs up to 517. */
const MAX_CROSSPIECES = 1024;

class WhitePixel extends TextureRegion {
  constructor(graphics: GLGraphics) {
    super(new Texture(graphics, { width: 1, height: 1, data: new Uint8Array(4).fill(255) }));
  }
}

/** The one white pixel of a surface. Stretched and tinted, it is a box of any colour. */
export function whitePixel(graphics: GLGraphics): TextureRegion {
  return graphics.shared(WhitePixel);
}

/** Draws triangles in one colour at a time. It takes points, since loose numbers would be boxed on their way in. */
export class TrianglePen {
  /** A white pixel, for shapes that are just a stretched sprite. */
  readonly white: TextureRegion;
  /** The strip to be drawn next: x and y of the left end, then of the right, in its first `stripLength` numbers. */
  readonly strip = new Float64Array(4 * MAX_CROSSPIECES);
  stripLength = 0;
  readonly #graphics: GLGraphics;
  readonly #batcher: SpriteBatcher;
  #color = 0;
  #alpha = 0;
  /** The camera's. Records count from there. */
  readonly #origin = new Vector2();

  constructor(graphics: GLGraphics, batcher: SpriteBatcher) {
    this.white = whitePixel(graphics);
    this.#graphics = graphics;
    this.#batcher = batcher;
  }

  /** Sets the colour (0xRRGGBB) and opacity (0 to 1) of the triangles to come. Returns this pen. */
  dip(color: number, opacity: number): this {
    this.#color = color & 0xffffff;
    this.#alpha = Math.round(clamp(opacity, 0, 1) * 255);
    const origin = (this.#graphics.camera as Camera2D | null)?.origin;
    if (origin) this.#origin.copy(origin);
    return this;
  }

  /** Draws a triangle, in world units. */
  triangle(a: Point, b: Point, c: Point): void {
    const at = this.#batcher.claim(this.white);
    const origin = this.#origin;
    const { floats, ints } = this.#batcher;
    floats[at] = a.x - origin.x;
    floats[at + 1] = a.y - origin.y;
    floats[at + 2] = b.x - origin.x;
    floats[at + 3] = b.y - origin.y;
    floats[at + 4] = c.x - origin.x;
    floats[at + 5] = c.y - origin.y;
    ints[at + 6] = this.#color | (this.#alpha << 24);
    // This flag tells sprite.vert to read the record as three corners.
    ints[at + 7] |= TRIANGLE;
  }

  /** Adds a crosspiece to the strip. */
  crosspiece(left: Point, right: Point): void {
    const { strip } = this;
    const at = this.stripLength;
    strip[at] = left.x;
    strip[at + 1] = left.y;
    strip[at + 2] = right.x;
    strip[at + 3] = right.y;
    this.stripLength = at + 4;
    if (this.stripLength < 4 * MAX_CROSSPIECES) return;
    this.drawStrip();
    this.crosspiece(left, right);
  }

  /** Draws the strip, and leaves it empty. */
  drawStrip(): void {
    const { strip, stripLength } = this;
    const batcher = this.#batcher;
    const { floats, ints } = batcher;
    const { x, y } = this.#origin;
    const color = this.#color | (this.#alpha << 24);
    this.stripLength = 0;
    // This goes round again only if the buffer fills up. The next one then starts from the same crosspiece.
    for (let from = 0; from + 4 < stripLength; from -= 4) {
      let at = batcher.claim(this.white);
      const flags = ints[at + 7] | TRIANGLE;
      const end = Math.min(at + ((stripLength - from) / 4) * RECORD_WORDS, MAX_RECORDS * RECORD_WORDS) | 0;
      for (; at < end; at += RECORD_WORDS, from += 4) {
        // The last crosspiece leads nowhere: it is a triangle with no area.
        const ahead = at + RECORD_WORDS < end ? 4 : 0;
        floats[at] = strip[from] - x;
        floats[at + 1] = strip[from + 1] - y;
        floats[at + 2] = strip[from + 2] - x;
        floats[at + 3] = strip[from + 3] - y;
        floats[at + 4] = strip[from + ahead] - x;
        floats[at + 5] = strip[from + ahead + 1] - y;
        ints[at + 6] = color;
        ints[at + 7] = ahead ? flags | JOINED : flags;
      }
      batcher.nextWord = end;
    }
  }
}
