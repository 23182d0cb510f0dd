// A region that hides what the packer did to it. To a game it is the picture that the artist drew: upright, with its
// clear border, and placed by the same pivot. Only `describe` knows better, and it tells the batcher two things:
//
//     trimmed    the quad is smaller than the sprite, and off its centre. A flip mirrors that with the rest.
//     turned     the quad's lower left corner is at another corner of the packed pixels, and its edges run other ways.

import type { Borders, Packing } from '../../formats/atlas/AtlasData.js';
import type { Texture } from '../../gl/Texture.js';
import { TextureRegion } from '../../gl/TextureRegion.js';
import { clamp } from '../../math/interpolation.js';

/** By the number of turns: which way on the page the picture's right lies. Its down is one turn further. */
const WAY_X = [1, 0, -1, 0, 1];
const WAY_Y = [0, 1, 0, -1, 0];

/** A picture in an atlas. `width` and `height` are upright and untrimmed; `x` and `y` are where its pixels are packed. */
export class AtlasRegion extends TextureRegion {
  declare readonly width: number;
  declare readonly height: number;
  /** How it is stored on its page. */
  readonly packing: Readonly<Packing>;
  /** The edges that a nine-slice does not stretch, in pixels, if the atlas gives them. */
  readonly borders: Readonly<Borders> | null;

  constructor(texture: Texture, packing: Packing, borders: Borders | null = null) {
    const { x, y, width, height, turns } = packing;
    super(texture, x, y, turns % 2 ? height : width, turns % 2 ? width : height);
    this.width = packing.sourceWidth;
    this.height = packing.sourceHeight;
    this.packing = packing;
    this.borders = borders;
  }

  /** A part of the picture, in upright, untrimmed pixels from its top left. */
  override cut(x: number, y: number, width: number, height: number): AtlasRegion {
    const whole = this.packing;
    // The part's edges, measured in the packed pixels and kept inside them.
    const left = clamp(x - whole.left, 0, whole.width);
    const right = clamp(x + width - whole.left, 0, whole.width);
    const top = clamp(y - whole.top, 0, whole.height);
    const bottom = clamp(y + height - whole.top, 0, whole.height);
    return new AtlasRegion(this.texture, {
      x: Math.min(this.#pageX(left, top), this.#pageX(right, bottom)),
      y: Math.min(this.#pageY(left, top), this.#pageY(right, bottom)),
      width: right - left,
      height: bottom - top,
      turns: whole.turns,
      left: whole.left + left - x,
      top: whole.top + top - y,
      sourceWidth: width,
      sourceHeight: height,
    });
  }

  /** @internal */
  override describe(table: Float32Array, at: number): void {
    const { width, height, turns, left, top } = this.packing;
    // An empty frame may have no size at all.
    const perX = 1 / (this.width || 1);
    const perY = 1 / (this.height || 1);
    table[at] = left * perX - this.pivotX;
    table[at + 1] = this.pivotY - (top + height) * perY;
    table[at + 2] = (left + width) * perX - this.pivotX;
    table[at + 3] = this.pivotY - top * perY;
    table[at + 4] = this.#pageX(0, height);
    table[at + 5] = this.#pageY(0, height);
    table[at + 8] = WAY_X[turns] * width;
    table[at + 9] = WAY_Y[turns] * width;
    table[at + 10] = -WAY_X[turns + 1] * height;
    table[at + 11] = -WAY_Y[turns + 1] * height;
  }

  /** Where on the page a point is, given upright from the top left of the packed pixels. */
  #pageX(right: number, down: number): number {
    const { x, width, height, turns } = this.packing;
    return x + (turns === 0 ? right : turns === 1 ? height - down : turns === 2 ? width - right : down);
  }

  #pageY(right: number, down: number): number {
    const { y, width, height, turns } = this.packing;
    return y + (turns === 0 ? down : turns === 1 ? right : turns === 2 ? height - down : width - right);
  }
}
