// A layer of tiles: cells to read, change and draw, and at the same time the TileGrid that a Body moves through.
//
// Columns count from the map's left and rows from its bottom. On an infinite map they count from the lower left of
// the size that the file states, so they may be negative, and they stay the same as the designer adds to the map.

import { brokenFile } from '../../formats/references.js';
import { findTile, type TiledLayer, type TiledMap } from '../../formats/tiled/TiledMap.js';
import type { ObjectList } from '../../world/ObjectList.js';
import type { TileGrid, TileShape } from '../../world/tiles.js';
import type { Camera2D } from '../Camera2D.js';
import type { SpriteBatcher } from '../SpriteBatcher.js';
import { BLOCK, CellBlocks, REACH } from './CellBlocks.js';
import { copyChunks } from './copyChunks.js';
import { type LayerGroup, MapLayer, type MapParts } from './MapLayer.js';
import { Span } from './Span.js';
import type { Tile } from './Tile.js';
import { TileQuads } from './TileQuads.js';
import { TileSprites } from './TileSprites.js';

/** A grid of tiles. */
export class TileLayer extends MapLayer implements TileGrid {
  /** That of its map. */
  readonly orientation: TiledMap['orientation'];
  /** The size of one cell, in world units. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** The cells that it covers, with y down as in Tiled. @internal */
  readonly extent = new Span();
  readonly #infinite: boolean;
  readonly #cells = new CellBlocks();
  readonly #quads: TileQuads;
  readonly #sprites: TileSprites;
  readonly #admitted = new Set<Tile>();

  /** @internal */
  constructor(parts: MapParts, layer: TiledLayer & { kind: 'tiles' }, group: LayerGroup | null, map: TiledMap) {
    super(parts, layer, group);
    this.cellWidth = map.tileWidth / parts.grid.pixelsPerUnit;
    this.cellHeight = map.tileHeight / parts.grid.pixelsPerUnit;
    this.orientation = map.orientation;
    this.#infinite = map.infinite;
    this.#quads = new TileQuads(parts, this.#cells);
    this.#sprites = new TileSprites(this, parts, this.#cells);
    if (!map.infinite && map.width * map.height > 0) this.extent.include(0, 0).include(map.width - 1, map.height - 1);
    const resolve = (gid: number, x: number, y: number): number => this.#resolve(gid, x, y, map);
    copyChunks(layer.chunks, this.#cells, this.extent, resolve);
  }

  /** The leftmost column. It is 0 except on an infinite map. */
  get firstColumn(): number {
    return this.columns && this.extent.left;
  }

  /** The lowest row. It is 0 except on an infinite map. */
  get firstRow(): number {
    return this.rows && this.parts.grid.flipRow(this.extent.bottom);
  }

  /** How many columns it covers. On an infinite map, that is as many as its tiles need. */
  get columns(): number {
    return Math.max(this.extent.right - this.extent.left + 1, 0);
  }

  /** How many rows it covers. */
  get rows(): number {
    return Math.max(this.extent.bottom - this.extent.top + 1, 0);
  }

  /** The left edge of `firstColumn`, in world units. Only an orthogonal map has one. */
  get x(): number {
    if (this.parts.grid.stride > 1) {
      const cure = this.orientation === 'isometric' ? 'new IsometricGrid(layer)' : 'worldToCell and getTile';
      throw new Error(`TileLayer: only a layer of an orthogonal map is a TileGrid. Use ${cure}.`);
    }
    return this.firstColumn * this.cellWidth + this.offset.x;
  }

  /** The lower edge of `firstRow`, in world units. */
  get y(): number {
    return this.firstRow * this.cellHeight + this.offset.y;
  }

  /** For TileGrid: the shape in a cell, which is counted from `firstColumn` and `firstRow`. */
  shapeAt(column: number, row: number): TileShape | null {
    const value = this.#cells.get(this.extent.left + column, this.extent.bottom - row);
    return value ? (this.parts.palette.tiles[value] as Tile).shape : null;
  }

  /** The tile in a cell; null if it is empty, or outside the layer. */
  getTile(column: number, row: number): Tile | null {
    checkWhole('getTile', column, row);
    return this.#tileAt(column, this.parts.grid.flipRow(row));
  }

  /** Puts one of this map's tiles in a cell, or empties it with null. A layer of an infinite map grows to fit. */
  setTile(column: number, row: number, tile: Tile | null): void {
    const y = this.parts.grid.flipRow(row);
    checkWhole('setTile', column, row);
    if (this.#infinite ? Math.max(Math.abs(column), Math.abs(y)) >= REACH : !this.#covers(column, y)) {
      const size = this.#infinite ? `${REACH} cells of the origin` : `${this.columns} by ${this.rows}`;
      throw new Error(`TileLayer.setTile: there is no cell (${column}, ${row}). Stay within ${size}.`);
    }
    if (tile !== null && (!tile?.cellValue || this.parts.palette.tiles[tile.cellValue] !== tile)) {
      throw new Error('TileLayer.setTile: expected null or a Tile of this map. Get one from map.getTile().');
    }
    if (tile === this.#tileAt(column, y)) return;
    if (tile) this.#admit(tile);
    this.extent.include(column, y);
    this.#cells.set(column, y, tile?.cellValue ?? 0);
  }

  /** Calls `visit` for each cell that is not empty, row by row from the lower left. It may change tiles. */
  forEachTile(visit: (column: number, row: number, tile: Tile) => void): void {
    const { grid, palette } = this.parts;
    const blocks = this.#cells.all.toSorted((a, b) => b.y - a.y || a.x - b.x);
    for (let first = 0, end = 0; first < blocks.length; first = end) {
      while (blocks[end]?.y === blocks[first].y) end++;
      for (let line = BLOCK - 1; line >= 0; line--) {
        for (let i = first; i < end; i++) {
          const { x, y, cells } = blocks[i];
          for (let across = 0; across < BLOCK; across++) {
            const tile = palette.tiles[cells[line * BLOCK + across]];
            if (tile) visit(x + across, grid.flipRow(y + line), tile);
          }
        }
      }
    }
  }

  /** The centre of a cell, in world units. It includes the layer's offset but not its parallax. Returns `out`. */
  cellToWorld<T extends { x: number; y: number }>(column: number, row: number, out: T): T {
    const { grid } = this.parts;
    const y = grid.flipRow(row);
    checkWhole('cellToWorld', column, row);
    const down = grid.lineOf(column, y) * grid.stepY + grid.boxHeight / 2;
    out.x = (grid.slotOf(column, y) * grid.stepX + grid.boxWidth / 2) / grid.pixelsPerUnit + this.offset.x;
    out.y = (grid.pixelHeight - down) / grid.pixelsPerUnit + this.offset.y;
    return out;
  }

  /** The cell under a world point, as `out.x` for its column and `out.y` for its row. Returns `out`. */
  worldToCell<T extends { x: number; y: number }>(point: { readonly x: number; readonly y: number }, out: T): T {
    const { grid } = this.parts;
    const up = (point.y - this.offset.y) * grid.pixelsPerUnit;
    grid.cellAt((point.x - this.offset.x) * grid.pixelsPerUnit, grid.pixelHeight - up, out);
    out.y = grid.flipRow(out.y);
    return out;
  }

  /**
   * Draws the layer and presents `objects` in the open batch, so that tall tiles hide what is behind them and not what
   * is in front. An object's `priority` must be minus the world y of where it stands.
   */
  drawAmong(batcher: SpriteBatcher, objects: ObjectList, deltaTime: number, alpha: number): void {
    if (this.findView()) this.#sprites.draw(batcher, objects, deltaTime, alpha);
    else objects.present(deltaTime, alpha);
  }

  /** Frees what the layer has on the GPU. @internal */
  releaseBlocks(): void {
    this.#quads.release(0);
  }

  /** @internal */
  protected paint(camera: Camera2D): void {
    const { filled } = this.#cells;
    const { inView, batchOptions } = this;
    if (filled === 0) return;
    // A quad pays for every pixel, empty or not, and sprites for every cell. A close view of few tiles suits sprites.
    const cellsInView = (inView.width / this.cellWidth) * (inView.height / this.cellHeight);
    const sparse = filled * 3 < this.columns * this.rows && cellsInView < 10_000;
    if (this.#quads.usable && !sparse && batchOptions.blend === 'normal') this.#quads.draw(this, this.extent, camera);
    else {
      this.parts.batcher.beginBatch(batchOptions);
      this.#sprites.draw(this.parts.batcher);
      this.parts.batcher.endBatch();
    }
  }

  #covers(x: number, y: number): boolean {
    const { extent } = this;
    return x >= extent.left && x <= extent.right && y >= extent.top && y <= extent.bottom;
  }

  #tileAt(x: number, y: number): Tile | null {
    return this.#covers(x, y) ? this.parts.palette.tiles[this.#cells.get(x, y)] : null;
  }

  #admit(tile: Tile): void {
    if (this.#admitted.has(tile)) return;
    this.#admitted.add(tile);
    this.#quads.admit(tile);
    this.#sprites.admit(tile);
  }

  /** What a cell holds for a global id with its flags. */
  #resolve(gid: number, x: number, y: number, map: TiledMap): number {
    const use = findTile(map.tilesets, gid);
    const tile = use && this.parts.palette.find(use);
    if (!tile) {
      const lack = use ? `the tileset "${use.tileset.name}" has no tile ${use.id}` : 'no tileset has it';
      const cause = `it holds the global id ${gid & 0x0fffffff}, but ${lack}. Erase the cell, or restore the tileset.`;
      throw brokenFile(map.name, `layer "${this.name}", cell (${x}, ${y})`, cause);
    }
    this.#admit(tile);
    return tile.cellValue;
  }
}

function checkWhole(call: string, column: number, row: number): void {
  if (Number.isInteger(column) && Number.isInteger(row)) return;
  throw new Error(`TileLayer.${call}: (${column}, ${row}) is not a cell. Give whole numbers, as worldToCell does.`);
}
