// A map: layers from back to front, in the engine's conventions. The origin is the lower left and y points up.
//
//     file ─► parseTiledMap ─► plain data ─┬─► TileMap ─► layers ─► TileQuads or TileSprites ─► the screen
//     characters ─► createTileMap ─────────┘                 └────► TileGrid ─► Body
//
// A map can be changed, so each load makes one of its own. Only the images are shared.

import { Rectangle } from '../../collision/Rectangle.js';
import { suggestNames } from '../../formats/references.js';
import type { TiledImage, TiledLayer, TiledMap, TiledProperties, TiledTileset } from '../../formats/tiled/TiledMap.js';
import type { GLGraphics } from '../../gl/GLGraphics.js';
import type { TextureRegion } from '../../gl/TextureRegion.js';
import { SpriteBatcher } from '../SpriteBatcher.js';
import { ImageLayer } from './ImageLayer.js';
import { MapGrid } from './MapGrid.js';
import { LayerGroup, type MapLayer, type MapParts } from './MapLayer.js';
import type { MapObject } from './mapObjects.js';
import { ObjectLayer } from './ObjectLayer.js';
import { Span } from './Span.js';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Tile, TURN_120 } from './Tile.js';
import { TileLayer } from './TileLayer.js';
import { type ShapeRule, TilePalette } from './TilePalette.js';

/** How a map is brought into the world. */
export interface TileMapOptions {
  /** Pixels of the map in one world unit. 1 by default; the tile size makes each cell one unit. */
  pixelsPerUnit?: number;
  /** Overrules what tiles are to a Body. It is asked once for each tile. */
  shapeOf?: ShapeRule;
}

/** Which tileset a tile is from, and how it is flipped. On a hexagonal map, `flipDiagonal` turns it by 60°. */
export interface TileChoice {
  /** The tileset's name. By default, the first that has such a tile. */
  tileset?: string;
  flipX?: boolean;
  flipY?: boolean;
  flipDiagonal?: boolean;
  turn120?: boolean;
}

/** A tile map. Get one from `loadTileMap` or `createTileMap`. */
export class TileMap {
  readonly orientation: TiledMap['orientation'];
  /** Whether its layers may reach past `width` and `height`, in any direction. */
  readonly infinite: boolean;
  /** In tiles. */
  readonly width: number;
  readonly height: number;
  /** In pixels. */
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** See TileMapOptions. */
  readonly pixelsPerUnit: number;
  /** 0xRRGGBB, to pass to `clear`; null if the map has none. */
  readonly backgroundColor: number | null;
  /** Its class in Tiled. */
  readonly type: string;
  /** Its custom properties. */
  readonly properties: TiledProperties;
  /** The name, class and properties of each tileset. */
  readonly tilesets: readonly TiledTileset[];
  /** All tile, object and image layers, through groups, from back to front. */
  readonly layers: readonly MapLayer[];
  /** The tile layers among those. */
  readonly tileLayers: readonly TileLayer[];
  /** All groups, each before those inside it. */
  readonly groups: readonly LayerGroup[];
  /** The objects of all layers. */
  readonly objects: readonly MapObject[];
  readonly #parts: MapParts;
  readonly #bounds = new Rectangle();
  readonly #cells = new Span();
  readonly #slots = new Span();
  readonly #onDispose: (() => void) | undefined;

  /** `images` has a region for each of `data.images`. `onDispose` is called once, to free them. */
  constructor(
    graphics: GLGraphics,
    data: TiledMap,
    images: ReadonlyMap<TiledImage, TextureRegion>,
    { pixelsPerUnit = 1, shapeOf }: TileMapOptions = {},
    onDispose?: () => void,
  ) {
    if (!(pixelsPerUnit > 0 && pixelsPerUnit < Infinity)) {
      throw new Error(`TileMap: pixelsPerUnit is ${pixelsPerUnit}. Give a finite number above 0.`);
    }
    // The file's own cells are not kept.
    const { layers: tree, ...header } = data;
    const grid = new MapGrid(header, pixelsPerUnit);
    const palette = new TilePalette(grid, images, shapeOf);
    const parts = { graphics, batcher: new SpriteBatcher(graphics), grid, palette, time: 0, disposed: false };
    const layers: MapLayer[] = [];
    const groups: LayerGroup[] = [];
    const add = (layer: TiledLayer, group: LayerGroup | null): void => {
      if (layer.kind === 'group') {
        const inner = new LayerGroup(layer, group);
        const first = layers.length;
        groups.push(inner);
        for (const child of layer.layers) add(child, inner);
        for (const child of layers.slice(first)) inner.layers.push(child);
      } else if (layer.kind === 'tiles') layers.push(new TileLayer(parts, layer, group, data));
      else if (layer.kind === 'objects') layers.push(new ObjectLayer(parts, layer, group, data.name));
      else layers.push(new ImageLayer(parts, layer, group, (layer.image && images.get(layer.image)) ?? null));
    };
    for (const layer of tree) add(layer, null);

    this.orientation = data.orientation;
    this.infinite = data.infinite;
    this.width = data.width;
    this.height = data.height;
    this.tileWidth = data.tileWidth;
    this.tileHeight = data.tileHeight;
    this.pixelsPerUnit = pixelsPerUnit;
    this.backgroundColor = data.background?.color ?? null;
    this.type = data.type;
    this.properties = data.properties;
    this.tilesets = data.tilesets.map(({ tileset }) => tileset);
    this.layers = layers;
    this.tileLayers = layers.filter((layer) => layer instanceof TileLayer);
    this.groups = groups;
    this.objects = layers.flatMap((layer) => (layer instanceof ObjectLayer ? layer.objects : []));
    this.#parts = parts;
    this.#onDispose = onDispose;
  }

  /** The box round its cells in world units; on an infinite map, round those in use. Each read refills one Rectangle. */
  get bounds(): Rectangle {
    const { grid } = this.#parts;
    const { pixelsPerUnit, stepX, stepY } = grid;
    const cells = this.#cells;
    for (let i = 0; i < this.tileLayers.length; i++) {
      const { extent, columns } = this.tileLayers[i];
      if (columns) cells.include(extent.left, extent.top);
      if (columns) cells.include(extent.right, extent.bottom);
    }
    if (cells.right < cells.left) {
      cells.include(0, 0);
      cells.include(this.width - 1, this.height - 1);
    }
    const { left, top, right, bottom } = grid.slotsOf(cells, this.#slots);
    const bounds = this.#bounds;
    bounds.x = (left * stepX) / pixelsPerUnit;
    bounds.y = (grid.pixelHeight - bottom * stepY - grid.boxHeight) / pixelsPerUnit;
    bounds.width = ((right - left) * stepX + grid.boxWidth) / pixelsPerUnit;
    bounds.height = ((bottom - top) * stepY + grid.boxHeight) / pixelsPerUnit;
    return bounds;
  }

  /** The seconds that its animated tiles have played for. */
  get time(): number {
    return this.#parts.time;
  }

  set time(seconds: number) {
    this.#parts.time = seconds;
  }

  /** Moves its animated tiles on by `deltaTime` seconds. */
  update(deltaTime: number): void {
    this.#parts.time += deltaTime;
  }

  /** Draws all visible layers through the camera that was set last. Call it between batches. */
  draw(): void {
    for (let i = 0; i < this.layers.length; i++) this.layers[i].draw();
  }

  /** The first layer called `name`, of any kind. It throws if there is none, as the next three do. */
  getLayer(name: string): MapLayer {
    return named(this.layers, name, 'getLayer');
  }

  /** The first tile layer called `name`. */
  getTileLayer(name: string): TileLayer {
    return named(this.tileLayers, name, 'getTileLayer');
  }

  /** The first group called `name`. */
  getGroup(name: string): LayerGroup {
    return named(this.groups, name, 'getGroup');
  }

  /** The first object with this name or, given a number, this id. */
  getObject(nameOrId: string | number): MapObject {
    return named(this.objects, nameOrId, 'getObject');
  }

  /** The tile with this id in its tileset or, given text, the first of this class. It throws if there is none. */
  getTile(idOrType: number | string, { tileset: name, flipX, flipY, flipDiagonal, turn120 }: TileChoice = {}): Tile {
    const flags =
      (flipX ? FLIP_X : 0) | (flipY ? FLIP_Y : 0) | (flipDiagonal ? FLIP_DIAGONAL : 0) | (turn120 ? TURN_120 : 0);
    for (const tileset of this.tilesets) {
      if (name !== undefined && tileset.name !== name) continue;
      const id =
        typeof idOrType === 'number' ? idOrType : [...tileset.tiles].find(([, tile]) => tile.type === idOrType)?.[0];
      const tile = id !== undefined && this.#parts.palette.find({ tileset, id, flags });
      if (tile) return tile;
    }
    const where = name === undefined ? '' : ` in "${name}"`;
    throw new Error(
      `TileMap.getTile: there is no tile ${JSON.stringify(idOrType)}${where}. The tilesets are ${list(this.tilesets, name)}.`,
    );
  }

  /** Frees what it has on the GPU, and gives up its claim on its images. */
  dispose(): void {
    if (this.#parts.disposed) return;
    this.#parts.disposed = true;
    for (const layer of this.tileLayers) layer.releaseBlocks();
    this.#onDispose?.();
  }
}

function named<T extends { name: string; id?: number }>(all: readonly T[], key: string | number, call: string): T {
  for (let i = 0; i < all.length; i++) if (all[i].name === key || all[i].id === key) return all[i];
  throw new Error(`TileMap.${call}: there is no ${JSON.stringify(key)}. There are ${list(all, key)}.`);
}

function list(all: readonly { name: string }[], wanted: unknown): string {
  return suggestNames(
    wanted,
    all.map(({ name }) => name),
  );
}
