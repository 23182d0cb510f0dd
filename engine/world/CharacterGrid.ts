// A level can be typed: each character is a cell, and a legend says what shape fills it.

import { hasCell, type TileGrid, TileShape } from './tiles.js';

/** How a CharacterGrid reads its picture. */
export interface CharacterGridOptions {
  /** The side of a cell, in world units; 1 by default. */
  cellSize?: number;
  /** Shapes by character, beside or instead of `#` solid, `-` one-way, and the slopes `/` and `\`. */
  legend?: Readonly<Record<string, TileShape | null>>;
}

/** A TileGrid drawn as text, for small levels and for tests. A character with no shape is an empty cell. */
export class CharacterGrid implements TileGrid {
  readonly columns: number;
  readonly rows: number;
  x = 0;
  y = 0;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly #shapes: (TileShape | null)[] = [];

  /** `lines` read as they look: the first is the top row. Short lines end in empty cells. */
  constructor(lines: readonly string[], { cellSize = 1, legend }: CharacterGridOptions = {}) {
    if (!(cellSize > 0 && cellSize < Infinity)) {
      throw new Error(`new CharacterGrid: the cell size is ${cellSize}. Give a finite size above 0.`);
    }
    const { Solid, OneWay, SlopeUp, SlopeDown } = TileShape;
    const shapes: CharacterGridOptions['legend'] = {
      '#': Solid,
      '-': OneWay,
      '/': SlopeUp,
      '\\': SlopeDown,
      ...legend,
    };
    const rows = lines.map((line) => [...line]).reverse();
    this.columns = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    this.rows = rows.length;
    this.cellWidth = this.cellHeight = cellSize;
    for (const row of rows) {
      for (let column = 0; column < this.columns; column++) this.#shapes.push(shapes[row[column]] ?? null);
    }
  }

  /** What fills a cell; null if it is empty, or outside the grid. */
  shapeAt(column: number, row: number): TileShape | null {
    return hasCell(this, column, row) ? this.#shapes[row * this.columns + column] : null;
  }

  /** Fills a cell, or empties it with null. */
  setShape(column: number, row: number, shape: TileShape | null): void {
    if (!(hasCell(this, column, row) && Number.isInteger(column) && Number.isInteger(row))) {
      const size = `${this.columns} by ${this.rows}`;
      throw new Error(
        `CharacterGrid.setShape: there is no cell (${column}, ${row}). Give whole numbers within ${size}.`,
      );
    }
    this.#shapes[row * this.columns + column] = shape;
  }
}
