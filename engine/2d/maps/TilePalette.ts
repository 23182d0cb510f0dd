// The tiles that a map uses, numbered as they are first met. A cell holds that number, and 0 is an empty one.
// Tiles are made on demand, so a tileset of a million tiles costs only those that are used.

import { brokenFile } from '../../formats/references.js';
import type { TiledImage, TiledTileset, TiledTileUse } from '../../formats/tiled/TiledMap.js';
import { TextureRegion } from '../../gl/TextureRegion.js';
import type { TileShape } from '../../world/tiles.js';
import type { MapGrid } from './MapGrid.js';
import { Tile } from './Tile.js';
import { readTileShape } from './tileShapes.js';

/** Decides what a tile is to a Body. `shape` is what its properties and collision shapes say. */
export type ShapeRule = (tile: Tile, shape: TileShape | null) => TileShape | null;

/** The tiles of one map. */
export class TilePalette {
  /** By the number that cells hold. */
  readonly tiles: (Tile | null)[] = [null];
  /** Goes up whenever an animated tile changes its picture. */
  turns = 0;
  readonly #grid: MapGrid;
  readonly #images: ReadonlyMap<TiledImage, TextureRegion>;
  readonly #shapeOf: ShapeRule | undefined;
  readonly #known = new Map<TiledTileset, Map<number, Tile>>();
  readonly #animated: Tile[] = [];

  constructor(grid: MapGrid, images: ReadonlyMap<TiledImage, TextureRegion>, shapeOf: ShapeRule | undefined) {
    this.#grid = grid;
    this.#images = images;
    this.#shapeOf = shapeOf;
  }

  /** The tile that `use` describes, or undefined if its tileset has no such id. */
  find(use: TiledTileUse): Tile | undefined {
    const { tileset, id, flags } = use;
    const known = this.#known.get(tileset) ?? new Map<number, Tile>();
    const key = id * 16 + flags;
    if (known.has(key) || !this.#cut(tileset, id)) return known.get(key);
    const tile = new Tile(use, this.tiles.length, this.#grid, (frame) => {
      const region = this.#cut(tileset, frame);
      if (region) return region;
      throw brokenFile(
        tileset.path,
        `tile ${id}`,
        `its animation shows tile ${frame}, which the tileset does not have.`,
      );
    });
    this.#known.set(tileset, known.set(key, tile));
    this.tiles.push(tile);
    if (tile.animation) this.#animated.push(tile);
    const shape = readTileShape(tile, this.#grid);
    tile.shape = this.#shapeOf ? this.#shapeOf(tile, shape) : shape;
    return tile;
  }

  /** Gives each animated tile the picture that it has `clock.time` seconds after the start. */
  animate(clock: { readonly time: number }): void {
    for (let i = 0; i < this.#animated.length; i++) {
      const tile = this.#animated[i];
      const region = tile.animation?.getKeyFrame(clock.time);
      if (region === tile.picture.source) continue;
      tile.picture = tile.pictures[tile.animation?.frames.indexOf(region as TextureRegion) ?? 0];
      this.turns++;
    }
  }

  /** The part of its image that tile `id` is. */
  #cut(tileset: TiledTileset, id: number): TextureRegion | undefined {
    const { image = tileset.image, part } = tileset.tiles.get(id) ?? {};
    const whole = image && this.#images.get(image);
    if (!whole) return undefined;
    const { texture, width, height } = whole;
    if (image !== tileset.image) {
      if (!part) return whole;
      if (part[3] > 0 && part[0] + part[2] <= width && part[1] + part[3] <= height) {
        return new TextureRegion(texture, ...part);
      }
      throw brokenFile(tileset.path, `tile ${id}`, `${part} is not inside ${image.path}, which is ${width}×${height}.`);
    }
    const { tileWidth, tileHeight, margin, spacing } = tileset;
    const columns = Math.floor((width - margin + spacing) / (tileWidth + spacing));
    const x = margin + (id % columns) * (tileWidth + spacing);
    const y = margin + Math.floor(id / columns) * (tileHeight + spacing);
    const inside = Number.isInteger(id) && id >= 0 && columns > 0 && y + tileHeight <= height;
    return inside ? new TextureRegion(texture, x, y, tileWidth, tileHeight) : undefined;
  }
}
