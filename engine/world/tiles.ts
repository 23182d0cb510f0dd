// What movement, rays and path finding need to know of a tile map: where its cells are, and what shape fills each.
// A shape stands on the floor of its cell and has a straight top, so two heights describe it:
//
//     ┌─────┐    ┌    ╱┐    ┌     ┐    ┌     ┐
//     │█████│     ╱████│    ┌─────┐     ▁▂▃▄▄┐
//     └─────┘    └─────┘    └─────┘    └─────┘
//      1, 1       0, 1      0.5, 0.5    0, 0.5

/** The solid part of a cell. */
export interface TileShape {
  /** The height of its top at the cell's left side, as a share of the cell's height. */
  readonly left: number;
  /** The same at the right side. A slope may rise up to 8 world units for each one across. */
  readonly right: number;
  /** Whether it stops only what lands on it from above. */
  readonly oneWay?: boolean;
}

/** The common shapes. A slope is named for what it does going to the right. */
export const TileShape: Readonly<Record<'Solid' | 'OneWay' | 'SlopeUp' | 'SlopeDown', TileShape>> = {
  Solid: { left: 1, right: 1 },
  OneWay: { left: 1, right: 1, oneWay: true },
  SlopeUp: { left: 0, right: 1 },
  SlopeDown: { left: 1, right: 0 },
};

/** A rectangle of cells. Column 0 is the leftmost and row 0 the lowest. Nothing is cached, so tiles may change. */
export interface TileGrid {
  readonly columns: number;
  readonly rows: number;
  /** The lower-left corner of the whole grid, in world units. */
  readonly x: number;
  readonly y: number;
  /** The size of one cell, in world units. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** What fills a cell, or null if it is empty. The engine asks only about cells inside the grid. */
  shapeAt(column: number, row: number): TileShape | null;
}

/** Whether a cell is inside `grid`. */
export function hasCell(grid: TileGrid, column: number, row: number): boolean {
  return column >= 0 && column < grid.columns && row >= 0 && row < grid.rows;
}
