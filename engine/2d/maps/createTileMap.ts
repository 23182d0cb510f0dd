// A map with no editor: rows of characters, and a legend that gives each character a picture or makes it an object.
//
//     '   $   '      '#': brick        a tile, solid as in a CharacterGrid
//     ' @ -- /'      '@': 'hero'       an object of that type, for the game to replace
//     '#######'      ' '               not in the legend: empty
//
// It becomes the same plain data as a Tiled file does, and so the same TileMap.

import {
  PLAIN_LOOK,
  type TiledImage,
  type TiledObject,
  type TiledProperties,
  type TiledTile,
} from '../../formats/tiled/TiledMap.js';
import type { GLGraphics } from '../../gl/GLGraphics.js';
import { TextureRegion } from '../../gl/TextureRegion.js';
import { CharacterGrid } from '../../world/CharacterGrid.js';
import { TileShape } from '../../world/tiles.js';
import { TileMap } from './TileMap.js';

/** A tile of a legend, with more to say than its picture. */
export interface LegendTile {
  /** It is stretched to fill the cell. */
  region: TextureRegion;
  /** By default `-` is one-way, `/` and `\` are slopes, and any other is solid. Null stops nothing. */
  shape?: TileShape | null;
  /** The character, by default. */
  type?: string;
  properties?: TiledProperties;
}

/** How `createTileMap` reads its rows. */
export interface CharacterMapOptions {
  /** By character: a tile, or the type of an object to put in that cell. */
  legend: Readonly<Record<string, TextureRegion | LegendTile | string>>;
  /** The side of a cell, in world units; 1 by default. */
  cellSize?: number;
}

/** A map with the layers "tiles" and "objects". `lines` read as they look: the first is the top row. */
export function createTileMap(
  graphics: GLGraphics,
  lines: readonly string[],
  { legend, cellSize = 1 }: CharacterMapOptions,
): TileMap {
  const entries = Object.entries(legend);
  const images = new Map<TiledImage, TextureRegion>();
  const tiles = new Map<number, TiledTile>();
  const shapes: (TileShape | null)[] = [];
  for (const [id, [character, entry]] of entries.entries()) {
    if ([...character].length !== 1) throw new Error(`createTileMap: the key '${character}' is not one character.`);
    if (typeof entry === 'string') continue;
    const tile: LegendTile = entry instanceof TextureRegion ? { region: entry } : { ...entry };
    if (!(tile.region instanceof TextureRegion)) {
      throw new Error(`createTileMap: '${character}' has no picture. Give a TextureRegion, or an object's type.`);
    }
    const { type = character, properties = {} } = tile;
    const { shape = new CharacterGrid([character]).shapeAt(0, 0) ?? TileShape.Solid } = tile;
    const image = { path: character, namedBy: 'the legend' };
    images.set(image, tile.region);
    tiles.set(id, { name: '', type, properties, image, frames: [], collision: [] });
    shapes[id] = shape;
  }

  // A CharacterGrid lays the rows out. Its "shapes" here only say which entry of the legend a cell holds.
  const marks = Object.fromEntries(entries.map(([character], id) => [character, { left: id, right: id }]));
  const blanks = Object.fromEntries([...new Set(lines.join(''))].map((character) => [character, null]));
  const layout = new CharacterGrid(lines, { cellSize, legend: { ...blanks, ...marks } });
  const { columns: width, rows: height } = layout;
  const gids = new Uint32Array(width * height);
  const objects: TiledObject[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const id = layout.shapeAt(x, height - 1 - y)?.left;
      if (id === undefined) continue;
      const [name, type] = entries[id];
      if (typeof type !== 'string') gids[y * width + x] = id + 1;
      else objects.push({ ...CELL_OBJECT, id: objects.length + 1, name, type, properties: {}, x, y });
    }
  }

  // Every length is in cells, as if a tile were one pixel.
  const label = { name: 'characters', type: '', properties: {}, tileWidth: 1, tileHeight: 1 };
  const cut = { path: '', margin: 0, spacing: 0, offsetX: 0, offsetY: 0, alignment: 'unspecified' };
  const tileset = { ...label, ...cut, fitsGrid: true, keepsAspect: false, tiles };
  const layer = { ...label, ...PLAIN_LOOK };
  return new TileMap(
    graphics,
    {
      ...label,
      orientation: 'orthogonal',
      infinite: false,
      width,
      height,
      background: null,
      tilesets: [{ firstGid: 1, tileset }],
      images: [...images.keys()],
      layers: [
        { ...layer, id: 1, name: 'tiles', kind: 'tiles', chunks: [{ x: 0, y: 0, width, height, gids }] },
        { ...layer, id: 2, name: 'objects', kind: 'objects', objects, topDown: true },
      ],
    },
    images,
    { pixelsPerUnit: 1 / cellSize, shapeOf: (tile) => shapes[tile.id] },
  );
}

const CELL_OBJECT = {
  shape: 'rectangle',
  width: 1,
  height: 1,
  rotation: 0,
  visible: true,
  opacity: 1,
  points: [],
} as const;
