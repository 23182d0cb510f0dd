// Stretches a picture of a frame to any size without distorting its border.
//
//     ┌───┬───────┬───┐
//     │   │  ← →  │   │     The corners keep their size,
//     ├───┼───────┼───┤     the sides stretch one way,
//     │ ↕ │  ←↕→  │ ↕ │     and the middle both ways.
//     ├───┼───────┼───┤
//     │   │  ← →  │   │
//     └───┴───────┴───┘

import { TextureRegion } from '../../gl/TextureRegion.js';
import { clamp } from '../../math/interpolation.js';
import type { SpriteBatcher } from '../SpriteBatcher.js';
import { ENTRY_FLOATS } from '../spriteRecords.js';

/** The width of each border, in the region's pixels. */
export interface Borders {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/**
 * A part of a region, pivoted on its lower left corner. It is cut from the region's own description (see
 * `TextureRegion.describe`), so that it comes out right for an atlas frame that was trimmed or turned.
 */
class Slice extends TextureRegion {
  readonly #entry = new Float32Array(ENTRY_FLOATS);

  /** The edges are in pixels from the region's lower left, upright and untrimmed. */
  constructor(region: TextureRegion, left: number, bottom: number, right: number, top: number) {
    super(region.texture);
    const whole = new Float32Array(ENTRY_FLOATS);
    const entry = this.#entry;
    region.describe(whole, 0);
    entry.set(whole);
    const axes = [
      { from: left, to: right, size: region.width, pivot: region.pivotX },
      { from: bottom, to: top, size: region.height, pivot: 1 - region.pivotY },
    ];
    for (const [axis, { from, to, size, pivot }] of axes.entries()) {
      // What trimming left of the region along this axis, and then what of that is in the slice.
      const [first, last] = [whole[axis], whole[axis + 2]].map((edge) => Math.round((edge + pivot) * size * 64) / 64);
      const start = clamp(first, from, to);
      const end = clamp(last, from, to);
      entry[axis] = (start - from) / (to - from || 1);
      entry[axis + 2] = (end - from) / (to - from || 1);
      for (let i = 0; i < 2; i++) {
        const perPixel = whole[8 + 2 * axis + i] / (last - first || 1);
        entry[4 + i] += perPixel * (start - first);
        entry[8 + 2 * axis + i] = perPixel * (end - start);
      }
    }
  }

  /** @internal */
  override describe(table: Float32Array, at: number): void {
    table.set(this.#entry, at);
  }
}

/** A region cut in nine, for panels, buttons and bars. */
export class NineSlice {
  /** The whole picture. */
  readonly region: TextureRegion;
  /** In the region's pixels. */
  readonly borders: Readonly<Borders>;
  /** By rows, from the lower left. */
  readonly #slices: Slice[] = [];

  /** `borders` is in the region's pixels: one number for all four, or each by itself. */
  constructor(region: TextureRegion, borders: number | Borders) {
    const { left, top, right, bottom } =
      typeof borders === 'number' ? { left: borders, top: borders, right: borders, bottom: borders } : borders;
    const { width, height } = region;
    if (!(Math.min(left, top, right, bottom) >= 0 && left + right < width && top + bottom < height)) {
      throw new Error(
        `NineSlice: borders of ${left}, ${top}, ${right} and ${bottom} pixels (left, top, right, bottom) do not fit ` +
          `a region of ${width}×${height}. Each must be 0 or more, and they must leave a middle to stretch.`,
      );
    }
    this.region = region;
    this.borders = { left, top, right, bottom };
    const xs = [0, left, width - right, width];
    const ys = [0, bottom, height - top, height];
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++) {
        this.#slices.push(new Slice(region, xs[column], ys[row], xs[column + 1], ys[row + 1]));
      }
    }
  }

  /**
   * Fills a box, given by its lower left corner and size in world units, in an open batch. `scale` is the world units
   * to a pixel of border. In a box too small for them, the borders shrink together.
   */
  draw(
    batcher: SpriteBatcher,
    x: number,
    y: number,
    width: number,
    height: number,
    scale = 1,
    tint = 0xffffff,
    opacity = 1,
  ): void {
    if (!(width > 0 && height > 0)) return;
    const { left, top, right, bottom } = this.borders;
    const unit = Math.min(scale, width / (left + right), height / (top + bottom));
    for (let row = 0, sliceY = y; row < 3; row++) {
      const tall = row === 1 ? height - (top + bottom) * unit : (row ? top : bottom) * unit;
      for (let column = 0, sliceX = x; column < 3; column++) {
        const wide = column === 1 ? width - (left + right) * unit : (column ? right : left) * unit;
        batcher.drawSprite(sliceX, sliceY, wide, tall, this.#slices[row * 3 + column], 0, tint, opacity);
        sliceX += wide;
      }
      sliceY += tall;
    }
  }
}
