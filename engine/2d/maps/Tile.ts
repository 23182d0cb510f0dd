// A tile as a map uses it: a tile of a tileset, mirrored or turned one particular way. All the cells that look alike
// share one Tile, so everything about drawing it is worked out once, here.
//
// Tiled stores four flags with each cell. The diagonal flip comes first, and with the other two makes quarter turns:
//
//     flag     on most maps                      on a hexagonal map
//      8       mirrored left to right            the same
//      4       mirrored top to bottom            the same
//      2       x and y change places             then turned 60° clockwise
//      1       nothing                           then turned 120° clockwise

import type { TiledObject, TiledProperties, TiledTileUse } from '../../formats/tiled/TiledMap.js';
import { TextureRegion } from '../../gl/TextureRegion.js';
import type { TileShape } from '../../world/tiles.js';
import { Animation } from '../Animation.js';
import type { MapGrid } from './MapGrid.js';

/** Tiled's flags. */
export const FLIP_X = 8;
export const FLIP_Y = 4;
export const FLIP_DIAGONAL = 2;
export const TURN_120 = 1;

/** A region placed by its centre, and perhaps flipped on its diagonal. An angle would leave hairline gaps; this is exact. */
export class TilePicture extends TextureRegion {
  readonly #source: TextureRegion;
  readonly #transposed: boolean;

  constructor(source: TextureRegion, transposed: boolean) {
    super(source.texture);
    this.#source = source;
    this.#transposed = transposed;
  }

  /** The region that this shows. */
  get source(): TextureRegion {
    return this.#source;
  }

  /** @internal */
  override describe(table: Float32Array, at: number): void {
    const source = this.#source;
    source.describe(table, at);
    // Move the quad so that its centre, and not the source's pivot, is what is placed.
    for (let i = 0; i < 4; i++) table[at + i] += i & 1 ? 0.5 - source.pivotY : source.pivotX - 0.5;
    if (!this.#transposed) return;
    // With y up, the flip takes (x, y) to (−y, −x). So the quad starts at the opposite corner, and its edges swap.
    for (let i = 0; i < 2; i++) {
      table[at + 4 + i] += table[at + 8 + i] + table[at + 10 + i];
      swapNegated(table, at + i, at + 3 - i);
      swapNegated(table, at + 8 + i, at + 10 + i);
    }
  }
}

function swapNegated(table: Float32Array, a: number, b: number): void {
  const kept = table[a];
  table[a] = -table[b];
  table[b] = -kept;
}

/** One tile of a map. Get it from a layer or from `TileMap.getTile`. */
export class Tile {
  /** Its number in its tileset, from 0, as Tiled shows it. */
  readonly id: number;
  /** The name of its tileset. */
  readonly tileset: string;
  /** Its class in Tiled. */
  readonly type: string;
  /** Its custom properties. */
  readonly properties: TiledProperties;
  /** Its collision shapes as Tiled has them: in pixels from its top left, before any flip. */
  readonly collision: readonly TiledObject[];
  /** Tiled's four flags, from 0 to 15. */
  readonly flags: number;
  /** Its picture, before any flip. */
  readonly region: TextureRegion;
  /** Its frames, before any flip; null if it is not animated. */
  readonly animation: Animation | null = null;
  /** What it is to a Body, in every cell that holds it. Null stops nothing. */
  shape: TileShape | null = null;

  /** What a cell holds to mean this tile. @internal */
  readonly cellValue: number;
  /** @internal */
  readonly origin: TiledTileUse;
  /** What is drawn now, and all that ever may be. @internal */
  picture: TilePicture;
  /** @internal */
  readonly pictures: readonly TilePicture[];
  /** Where it is drawn, in pixels from its cell's lower left with y up, before it is turned about its centre. @internal */
  readonly quad: { left: number; bottom: number; width: number; height: number; angle: number };

  /** `regionOf` gives the picture of any tile in the same tileset. @internal */
  constructor(origin: TiledTileUse, cellValue: number, grid: MapGrid, regionOf: (id: number) => TextureRegion) {
    const { tileset, id, flags } = origin;
    const { type = '', properties = {}, collision = [], frames = [] } = tileset.tiles.get(id) ?? {};
    const hexagonal = grid.header.orientation === 'hexagonal';
    const transposed = !hexagonal && (flags & FLIP_DIAGONAL) > 0;
    this.id = id;
    this.tileset = tileset.name;
    this.type = type;
    this.properties = properties;
    this.collision = collision;
    this.flags = flags;
    this.region = regionOf(id);
    this.cellValue = cellValue;
    this.origin = origin;

    // In Tiled, a frame that lasts no time stays for good.
    const stop = frames.findIndex(({ seconds }) => seconds === 0);
    const played = stop < 0 ? frames : frames.slice(0, stop + 1);
    const regions = played.map((frame) => regionOf(frame.id));
    const seconds = played.map((frame) => frame.seconds || 1);
    if (played.length > 0) this.animation = new Animation(seconds, regions, stop < 0 ? 'loop' : 'once');
    this.pictures = (this.animation?.frames ?? [this.region]).map((region) => new TilePicture(region, transposed));
    this.picture = this.pictures[0];

    // The picture is centred in a box that stands on the cell's lower left corner.
    const boxWidth = tileset.fitsGrid ? grid.header.tileWidth : this.region.width;
    const boxHeight = tileset.fitsGrid ? grid.header.tileHeight : this.region.height;
    const fit = this.fitInto(boxWidth, boxHeight);
    const [width, height] = transposed ? [fit.height, fit.width] : [fit.width, fit.height];
    const sixths = hexagonal ? (flags & FLIP_DIAGONAL ? 1 : 0) + (flags & TURN_120 ? 2 : 0) : 0;
    this.quad = {
      left: ((transposed ? boxHeight : boxWidth) - width) / 2 + fit.offsetX,
      bottom: ((transposed ? boxWidth : boxHeight) - height) / 2 - fit.offsetY,
      width,
      height,
      angle: (-sixths * Math.PI) / 3,
    };
  }

  /** Whether it is mirrored left to right. */
  get flippedX(): boolean {
    return (this.flags & FLIP_X) > 0;
  }

  /** Whether it is mirrored top to bottom. */
  get flippedY(): boolean {
    return (this.flags & FLIP_Y) > 0;
  }

  /** The picture's size in a box of this size, and its tileset's offset scaled to match. In pixels, y down. @internal */
  fitInto(boxWidth: number, boxHeight: number): { width: number; height: number; offsetX: number; offsetY: number } {
    const { keepsAspect, offsetX, offsetY } = this.origin.tileset;
    const { region } = this;
    const width = keepsAspect ? Math.min(boxWidth, (boxHeight * region.width) / region.height) : boxWidth;
    const height = keepsAspect ? Math.min(boxHeight, (boxWidth * region.height) / region.width) : boxHeight;
    return { width, height, offsetX: (offsetX * width) / region.width, offsetY: (offsetY * height) / region.height };
  }
}
