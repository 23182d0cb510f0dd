// Stretches a picture of a frame to any size without distorting its border.
//
//     ┌───┬───────┬───┐
//     │   │  ← →  │   │     The corners keep their size,
//     ├───┼───────┼───┤     the sides stretch one way,
//     │ ↕ │  ←↕→  │ ↕ │     and the middle both ways.
//     ├───┼───────┼───┤
//     │   │  ← →  │   │
//     └───┴───────┴───┘

import type { Borders } from '../../formats/atlas/AtlasData.js';
import { cutRegion, type TextureRegion } from '../../gl/TextureRegion.js';
import type { SpriteBatcher } from '../SpriteBatcher.js';

/** A region cut in nine, for panels, buttons and bars. */
export class NineSlice {
  /** The whole picture. */
  readonly region: TextureRegion;
  /** In the region's pixels. */
  readonly borders: Readonly<Borders>;
  /** By rows, from the lower left. Each is pivoted on its own lower left corner. */
  readonly #slices: TextureRegion[] = [];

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
    const ys = [height, height - bottom, top, 0];
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++) {
        const slice = cutRegion(region, xs[column], ys[row + 1], xs[column + 1] - xs[column], ys[row] - ys[row + 1]);
        this.#slices.push(Object.assign(slice, { pivotX: 0, pivotY: 1 }));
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
