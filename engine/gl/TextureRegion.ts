// A rectangle of a texture: what a sprite shows. Changing texture is slow for a GPU, so games put many pictures side by
// side on one, called a sprite sheet. Many regions of one sheet draw as cheaply as one.

import type { Texture } from './Texture.js';

/** A part of a texture, with the point about which it is placed, turned and flipped. */
export class TextureRegion {
  /** The texture that this is a part of. */
  readonly texture: Texture;
  /** The left edge, in the texture's pixels. */
  readonly x: number;
  /** The top edge, in the texture's pixels from the top. */
  readonly y: number;
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** Where a batcher last listed this region. Only a hint: the batcher checks it before trusting it. @internal */
  tableEntry = 0;
  #pivotX = 0.5;
  #pivotY = 0.5;

  /** By default the whole texture. Only on a texture that wraps may the region reach past the edges. */
  constructor(texture: Texture, x = 0, y = 0, width = texture.width - x, height = texture.height - y) {
    const inside = x >= 0 && y >= 0 && x + width <= texture.width && y + height <= texture.height;
    if (!(width >= 0 && (inside || texture.wrap !== 'clamp'))) {
      throw new Error(`TextureRegion: ${[x, y, width, height]} is not inside a texture.`);
    }
    this.texture = texture;
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  /** Given by a region that is not stored as it looks, such as an atlas's. See `cutRegion`. */
  cut?(x: number, y: number, width: number, height: number): TextureRegion;

  /** The pivot, from 0 at the left edge to 1 at the right. */
  get pivotX(): number {
    return this.#pivotX;
  }

  set pivotX(value: number) {
    this.#pivotX = value;
    // Sprites already in the batch keep the old pivot; the next one lists the region again.
    this.tableEntry = 0;
  }

  /** The pivot, from 0 at the top edge to 1 at the bottom. */
  get pivotY(): number {
    return this.#pivotY;
  }

  set pivotY(value: number) {
    this.#pivotY = value;
    this.tableEntry = 0;
  }

  /**
   * Writes the twelve numbers that a batcher needs, from index `at`:
   *
   *     left, bottom, right, top    the quad about the pivot, for a sprite of size 1
   *     x, y, (two left free)       the texture pixel at the quad's lower left corner
   *     x, y, x, y                  the way through the texture along the quad's bottom edge, then up its left edge
   *
   * @internal
   */
  describe(table: Float32Array, at: number): void {
    table[at] = -this.#pivotX;
    table[at + 1] = this.#pivotY - 1;
    table[at + 2] = 1 - this.#pivotX;
    table[at + 3] = this.#pivotY;
    table[at + 4] = this.x;
    table[at + 5] = this.y + this.height;
    table[at + 8] = this.width;
    table[at + 9] = table[at + 10] = 0;
    table[at + 11] = -this.height;
  }
}

/** A part of a region, in pixels from its top left as it is drawn. */
export function cutRegion(region: TextureRegion, x: number, y: number, width: number, height: number): TextureRegion {
  return (
    region.cut?.(x, y, width, height) ?? new TextureRegion(region.texture, region.x + x, region.y + y, width, height)
  );
}

/** Cuts a sprite sheet into cells of a size in pixels, in reading order. Cells that the edge cuts short are left out. */
export function splitSheet(sheet: Texture | TextureRegion, cellWidth: number, cellHeight: number): TextureRegion[] {
  const whole = sheet instanceof TextureRegion ? sheet : new TextureRegion(sheet);
  const { width, height } = whole;
  if (!(cellWidth >= 1 && cellHeight >= 1 && cellWidth <= width && cellHeight <= height)) {
    throw new Error(`splitSheet: cells of ${cellWidth}×${cellHeight} do not fit a sheet of ${width}×${height} pixels.`);
  }
  const cells: TextureRegion[] = [];
  for (let top = 0; top + cellHeight <= height; top += cellHeight) {
    for (let left = 0; left + cellWidth <= width; left += cellWidth) {
      cells.push(cutRegion(whole, left, top, cellWidth, cellHeight));
    }
  }
  return cells;
}
