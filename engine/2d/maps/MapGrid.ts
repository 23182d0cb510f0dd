// Where a map's cells are. A map may be of squares (orthogonal), of diamonds (isometric or staggered) or of hexagons.
//
// All four of Tiled's orientations are one lattice: slot u of line v is a box whose top left is at (u × stepX, v ×
// stepY). An orthogonal map uses every slot. The others use every second one, like the black squares of a chessboard,
// and differ only in how they number them (here as x, y):
//
//        isometric        staggered on y       staggered on x
//          0,0            0,0   1,0            0,0   2,0
//       0,1   1,0            0,1   1,1            1,0   3,0
//          1,1            0,2   1,2            0,1   2,1
//
// Hexagons are staggered cells with a flat side. Line by line from the top is back to front, so one loop draws all.
// In this file, as in Tiled, lengths are pixels and y points down.

import type { TiledGrid } from '../../formats/tiled/TiledMap.js';
import { Span } from './Span.js';

/** The geometry of one map. */
export class MapGrid {
  readonly header: TiledGrid;
  readonly pixelsPerUnit: number;
  /** The box round one cell. */
  readonly boxWidth: number;
  readonly boxHeight: number;
  readonly stepX: number;
  readonly stepY: number;
  /** From one used slot of a line to the next: 1 or 2. */
  readonly stride: number;
  /** The map's lower edge, which is the world's y = 0. */
  readonly pixelHeight: number;
  /** Which index is staggered, or 'both' on an isometric map. */
  readonly #axis: 'none' | 'x' | 'y' | 'both';
  /** A slot is used when (u + v) & 1 is this. */
  readonly #parity: number;

  constructor(header: TiledGrid, pixelsPerUnit: number) {
    const { orientation, width, height, tileWidth, tileHeight, staggerAxis = 'y', hexSideLength = 0 } = header;
    const axis = orientation === 'orthogonal' ? 'none' : orientation === 'isometric' ? 'both' : staggerAxis;
    const sideX = orientation === 'hexagonal' && axis === 'x' ? hexSideLength : 0;
    const sideY = orientation === 'hexagonal' && axis === 'y' ? hexSideLength : 0;
    // Tiled keeps staggered cells on whole pixels, by rounding the slanted part down.
    const box = (size: number, side: number): number =>
      axis === 'x' || axis === 'y' ? side + 2 * Math.trunc((size - side) / 2) : size;
    this.header = header;
    this.pixelsPerUnit = pixelsPerUnit;
    this.#axis = axis;
    this.#parity = axis === 'both' ? (height - 1) & 1 : +(header.staggerIndex === 'even');
    this.stride = axis === 'none' ? 1 : 2;
    this.boxWidth = box(tileWidth, sideX);
    this.boxHeight = box(tileHeight, sideY);
    this.stepX = (this.boxWidth + sideX) / this.stride;
    this.stepY = (this.boxHeight + sideY) / this.stride;
    const whole = new Span().include(0, 0).include(Math.max(width - 1, 0), Math.max(height - 1, 0));
    this.pixelHeight = this.slotsOf(whole, new Span()).bottom * this.stepY + this.boxHeight;
  }

  /** From Tiled's y of a cell to its row, which counts up; and back again. */
  flipRow(row: number): number {
    return this.header.height - 1 - row;
  }

  /** The slot of cell (x, y) within its line. */
  slotOf(x: number, y: number): number {
    if (this.#axis === 'both') return x - y + this.header.height - 1;
    return this.#axis === 'y' ? 2 * x + ((y + this.#parity) & 1) : x;
  }

  /** The line of cell (x, y). */
  lineOf(x: number, y: number): number {
    if (this.#axis === 'both') return x + y;
    return this.#axis === 'x' ? 2 * y + ((x + this.#parity) & 1) : y;
  }

  /** The x of the cell in slot `u` of line `v`. */
  cellX(u: number, v: number): number {
    if (this.#axis === 'both') return (u + v - this.header.height + 1) >> 1;
    return this.#axis === 'y' ? u >> 1 : u;
  }

  /** The y of the cell in slot `u` of line `v`. */
  cellY(u: number, v: number): number {
    if (this.#axis === 'both') return v - this.cellX(u, v);
    return this.#axis === 'x' ? v >> 1 : v;
  }

  /** Whether a cell is in slot `u` of line `v`. */
  isUsed(u: number, v: number): boolean {
    return this.stride === 1 || ((u + v) & 1) === this.#parity;
  }

  /** The slots that a rectangle of cells reaches. Returns `out`. */
  slotsOf(cells: Span, out: Span): Span {
    out.clear();
    // The extremes are at the corners or, where the second row or column is the one that is shifted, next to them.
    for (let i = 0; i < 9; i++) {
      const x = i % 3 === 2 ? cells.right : Math.min(cells.left + (i % 3), cells.right);
      const y = i >= 6 ? cells.bottom : Math.min(cells.top + +(i >= 3), cells.bottom);
      out.include(this.slotOf(x, y), this.lineOf(x, y));
    }
    return out;
  }

  /** The cell whose outline holds the pixel position (x, y). Returns `out`. */
  cellAt<T extends { x: number; y: number }>(x: number, y: number, out: T): T {
    const { boxWidth, boxHeight, stepX, stepY } = this;
    // An edge belongs to the cell to the right of it, or above it.
    out.x = Math.floor(x / stepX);
    out.y = Math.ceil(y / stepY) - 1;
    if (this.stride === 1) return out;
    // Of the four slots round the point two are used. It is in the one whose outline must grow least to reach it.
    let least = Infinity;
    for (let i = 0; i < 4; i++) {
      const u = Math.floor((x - boxWidth / 2) / stepX) + (i & 1);
      const v = Math.floor((y - boxHeight / 2) / stepY) + (i >> 1);
      const across = Math.abs(((x - u * stepX) * 2) / boxWidth - 1);
      const down = Math.abs(((y - v * stepY) * 2) / boxHeight - 1);
      const growth =
        this.#axis === 'x'
          ? Math.max(down, across + down * (2 - (2 * stepX) / boxWidth))
          : Math.max(across, down + across * (2 - (2 * stepY) / boxHeight));
      if (!this.isUsed(u, v) || growth >= least) continue;
      least = growth;
      out.x = this.cellX(u, v);
      out.y = this.cellY(u, v);
    }
    return out;
  }

  /** The pixel position of an object's point. On an isometric map, objects are measured along the map's own axes. */
  project(x: number, y: number): { x: number; y: number } {
    if (this.#axis !== 'both') return { x, y };
    const { height, tileHeight } = this.header;
    return { x: ((x - y) / tileHeight + height) * this.stepX, y: (x + y) / 2 };
  }
}
