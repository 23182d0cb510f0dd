// Writes flat-coloured triangles into a batch, as its second kind of record (see spriteRecords.ts). They are drawn
// with a single white pixel and then tinted, so they need no shader or draw call of their own.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { Texture } from '../../gl/Texture.js';
import { TextureRegion } from '../../gl/TextureRegion.js';
import { clamp } from '../../math/interpolation.js';
import type { Point } from '../../math/Vector2.js';
import type { Camera2D } from '../Camera2D.js';
import type { SpriteBatcher } from '../SpriteBatcher.js';
import { TRIANGLE } from '../spriteRecords.js';

/** Only a name for the surface to share it under. */
class WhitePixel extends TextureRegion {}

function newWhitePixel(graphics: GLGraphics): WhitePixel {
  return new WhitePixel(new Texture(graphics, { width: 1, height: 1, data: new Uint8Array(4).fill(255) }));
}

/** The one white pixel of a surface. Stretched and tinted, it is a box of any colour. */
export function whitePixel(graphics: GLGraphics): TextureRegion {
  return graphics.shared(WhitePixel, newWhitePixel);
}

/** Draws triangles in one colour at a time. It takes points, since loose numbers would be boxed on their way in. */
export class TrianglePen {
  /** A white pixel, for shapes that are just a stretched sprite. */
  readonly white: TextureRegion;
  readonly #graphics: GLGraphics;
  readonly #batcher: SpriteBatcher;
  #color = 0;
  #alpha = 0;

  constructor(graphics: GLGraphics, batcher: SpriteBatcher) {
    this.white = whitePixel(graphics);
    this.#graphics = graphics;
    this.#batcher = batcher;
  }

  /** Sets the colour (0xRRGGBB) and opacity (0 to 1) of the triangles to come. Returns this pen. */
  dip(color: number, opacity: number): this {
    this.#color = color & 0xffffff;
    this.#alpha = Math.round(clamp(opacity, 0, 1) * 255);
    return this;
  }

  /** Draws a triangle, in world units. */
  triangle(a: Point, b: Point, c: Point): void {
    const at = this.#batcher.claim(this.white);
    const { origin } = this.#graphics.camera as Camera2D;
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

  /** Draws the strip between one crosspiece, from `a` to `b`, and the next. */
  strip(a: Point, b: Point, nextA: Point, nextB: Point): void {
    this.triangle(a, b, nextA);
    this.triangle(nextA, b, nextB);
  }
}
