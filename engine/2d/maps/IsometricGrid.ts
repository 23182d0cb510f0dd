// An isometric layer as it would look from straight above. Its diamonds are squares of floor seen at a slant, so a game
// is simplest if it moves, collides and finds paths among the squares, and slants a position only to draw it.
//
//       world  ◇ rows          grid   rows                world x = left + (x + y) × width / 2
//            ◇   ◇                    □ □                 world y = left + (y − x) × height / 2
//              ◇ columns              □ □ columns

import { type Point, Vector2 } from '../../math/Vector2.js';
import { type TileGrid, TileShape } from '../../world/tiles.js';
import type { TileLayer } from './TileLayer.js';

/** The TileGrid of an isometric layer. Its unit is a cell: x counts the layer's columns, and y its rows. */
export class IsometricGrid implements TileGrid {
  readonly cellWidth = 1;
  readonly cellHeight = 1;
  readonly #layer: TileLayer;
  readonly #center = new Vector2();

  constructor(layer: TileLayer) {
    if (layer?.orientation !== 'isometric') throw new Error('IsometricGrid: give a tile layer of an isometric map.');
    this.#layer = layer;
  }

  get columns(): number {
    return this.#layer.columns;
  }

  get rows(): number {
    return this.#layer.rows;
  }

  get x(): number {
    return this.#layer.firstColumn;
  }

  get y(): number {
    return this.#layer.firstRow;
  }

  /** A tile with any shape fills its cell: seen from above, nothing is a slope or a platform. */
  shapeAt(column: number, row: number): TileShape | null {
    return this.#layer.shapeAt(column, row) && TileShape.Solid;
  }

  /** Where a point of the grid is drawn, in world units. Returns `out`, which may be the point itself. */
  toWorld(point: Point, out: Vector2): Vector2 {
    const { cellWidth, cellHeight } = this.#layer;
    const { x, y } = point;
    return out.set(((x + y - 1) * cellWidth) / 2, ((y - x) * cellHeight) / 2).add(this.#firstCenter());
  }

  /** The point of the grid under a world point. Returns `out`, which may be the point itself. */
  fromWorld(point: Point, out: Vector2): Vector2 {
    this.#unslant(out.copy(point).subtract(this.#firstCenter()));
    return out.set(out.x + 0.5, out.y + 0.5);
  }

  /** The way across the grid that looks like `direction` on the screen, and is as long. Returns `out`. */
  directionFromWorld(direction: Point, out: Vector2): Vector2 {
    const length = out.copy(direction).length();
    return this.#unslant(out).normalize().scale(length);
  }

  /** The centre of cell (0, 0) in the world. It is asked for each time, since the layer's offset may change. */
  #firstCenter(): Vector2 {
    return this.#layer.cellToWorld(0, 0, this.#center);
  }

  #unslant(vector: Vector2): Vector2 {
    const across = vector.x / this.#layer.cellWidth;
    const up = vector.y / this.#layer.cellHeight;
    return vector.set(across - up, across + up);
  }
}
