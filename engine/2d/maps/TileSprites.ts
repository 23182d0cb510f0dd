// Draws a tile layer as sprites, one for each cell in view. This works for every orientation and every size of tile.
//
// Gaps between tiles come from rounding: one tile's right edge and its neighbour's left are the same number until
// each is worked out from its own centre in 32 bits. So here the edges are rounded first, to a power of two fine
// enough not to show. Centres and sizes made from those survive in 32 bits, and the GPU gets the edges back exactly.

import type { Listed, ObjectList } from '../../world/ObjectList.js';
import type { SpriteBatcher } from '../SpriteBatcher.js';
import { BLOCK, type CellBlocks } from './CellBlocks.js';
import type { MapParts } from './MapLayer.js';
import { Span } from './Span.js';
import type { Tile } from './Tile.js';
import type { TileLayer } from './TileLayer.js';

/** The sprites of one tile layer. */
export class TileSprites {
  readonly #layer: TileLayer;
  readonly #parts: MapParts;
  readonly #cells: CellBlocks;
  readonly #slots = new Span();
  readonly #block = new Span();
  /** How far any tile sticks out of its cell's box, in pixels. */
  #overhangX = 0;
  #overhangY = 0;

  /** While objects are drawn among the tiles: their batcher, and the front line that is in view. */
  #batcher: SpriteBatcher;
  #lastLine = 0;

  constructor(layer: TileLayer, parts: MapParts, cells: CellBlocks) {
    this.#layer = layer;
    this.#batcher = parts.batcher;
    this.#parts = parts;
    this.#cells = cells;
  }

  /** Takes note of a tile that the layer holds. */
  admit({ quad }: Tile): void {
    const { boxWidth, boxHeight } = this.#parts.grid;
    const swing = quad.angle ? Math.max(quad.width, quad.height) / 2 : 0;
    this.#overhangX = Math.max(this.#overhangX, swing - quad.left, swing + quad.left + quad.width - boxWidth);
    this.#overhangY = Math.max(this.#overhangY, swing - quad.bottom, swing + quad.bottom + quad.height - boxHeight);
  }

  /** Draws, into an open batch, the cells that the layer has in view, and `objects` each at its depth among them. */
  draw(batcher: SpriteBatcher, objects?: ObjectList, deltaTime = 0, alpha = 1): void {
    const { all } = this.#cells;
    const { extent } = this.#layer;
    const { left, top, right, bottom } = this.#slotsInView(extent);
    this.#batcher = batcher;
    if (right < left || (right - left) * (bottom - top) < (1024 + 8 * all.length) * BLOCK * BLOCK) {
      this.#lastLine = bottom;
      objects?.present(deltaTime, alpha, this.#drawBehind);
      this.#slots.bottom = bottom;
      this.#drawCells(extent);
      return;
    }
    // Millions of cells are in view, nearly all empty. No overlap can be seen from so far off, so go block by block.
    const block = this.#block;
    for (let i = 0; i < all.length; i++) {
      block.left = all[i].x;
      block.top = all[i].y;
      block.right = block.left + BLOCK - 1;
      block.bottom = block.top + BLOCK - 1;
      this.#slotsInView(block);
      this.#drawCells(block);
    }
    objects?.present(deltaTime, alpha);
  }

  /** Draws the lines that are left whose middles are as high as the object or higher, and takes them off `#slots`. */
  readonly #drawBehind = (object: Listed): void => {
    const { pixelHeight, boxHeight, pixelsPerUnit, stepY } = this.#parts.grid;
    const slots = this.#slots;
    const down = pixelHeight + ((object.priority || 0) + this.#layer.shift.y) * pixelsPerUnit;
    const line = Math.min(Math.floor((down - boxHeight / 2) / stepY), this.#lastLine);
    if (line < slots.top) return;
    slots.bottom = line | 0;
    this.#drawCells(this.#layer.extent);
    slots.top = slots.bottom + 1;
  };

  #slotsInView(cells: Span): Span {
    const { inView } = this.#layer;
    const { grid } = this.#parts;
    const { pixelsPerUnit, stepX, stepY } = grid;
    const slots = grid.slotsOf(cells, this.#slots);
    const left = inView.x * pixelsPerUnit - this.#overhangX;
    const right = (inView.x + inView.width) * pixelsPerUnit + this.#overhangX;
    const top = grid.pixelHeight - (inView.y + inView.height) * pixelsPerUnit - this.#overhangY;
    const bottom = grid.pixelHeight - inView.y * pixelsPerUnit + this.#overhangY;
    slots.left = Math.min(Math.max(slots.left, Math.ceil((left - grid.boxWidth) / stepX)), slots.right + 1) | 0;
    slots.top = Math.min(Math.max(slots.top, Math.ceil((top - grid.boxHeight) / stepY)), slots.bottom + 1) | 0;
    slots.right = Math.max(Math.min(slots.right, Math.floor(right / stepX)), slots.left - 1) | 0;
    slots.bottom = Math.max(Math.min(slots.bottom, Math.floor(bottom / stepY)), slots.top - 1) | 0;
    return slots;
  }

  #drawCells(cells: Span): void {
    const { shift, inView, tint, opacity } = this.#layer;
    const { grid, palette } = this.#parts;
    const batcher = this.#batcher;
    const { pixelsPerUnit, stepX, stepY, stride, header } = grid;
    const slots = this.#slots;
    // Only an orthogonal map has a choice of order.
    const upward = stride === 1 && !!header.renderOrder?.endsWith('up');
    const leftward = stride === 1 && !!header.renderOrder?.startsWith('left');
    // Sprites are sent relative to a point near the camera, so none is farther off than this. 24 bits must hold it.
    const farthest = inView.width + inView.height + (this.#overhangX + this.#overhangY + 2 * stepX) / pixelsPerUnit;
    const fine = 2 ** (Math.clz32(farthest + 2) - 10);

    for (let line = slots.top; line <= slots.bottom; line++) {
      const v = upward ? slots.top + slots.bottom - line : line;
      const floor = grid.pixelHeight - v * stepY - grid.boxHeight;
      for (let slot = slots.left + +!grid.isUsed(slots.left, v); slot <= slots.right; slot += stride) {
        const u = leftward ? slots.left + slots.right - slot : slot;
        const x = grid.cellX(u, v);
        const y = grid.cellY(u, v);
        if (x < cells.left || x > cells.right || y < cells.top || y > cells.bottom) continue;
        const tile = palette.tiles[this.#cells.get(x, y)];
        if (!tile) continue;
        const { quad } = tile;
        const left = Math.round(((u * stepX + quad.left) / pixelsPerUnit + shift.x) * fine) / fine;
        const right = Math.round(((u * stepX + quad.left + quad.width) / pixelsPerUnit + shift.x) * fine) / fine;
        const bottom = Math.round(((floor + quad.bottom) / pixelsPerUnit + shift.y) * fine) / fine;
        const top = Math.round(((floor + quad.bottom + quad.height) / pixelsPerUnit + shift.y) * fine) / fine;
        // A negative size is how a sprite is flipped.
        const width = tile.flippedX ? left - right : right - left;
        const height = tile.flippedY ? bottom - top : top - bottom;
        batcher.drawSprite(
          (left + right) / 2,
          (bottom + top) / 2,
          width,
          height,
          tile.picture,
          quad.angle,
          tint,
          opacity,
        );
      }
    }
  }
}
