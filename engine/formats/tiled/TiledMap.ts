// A Tiled map as plain data, whichever of Tiled's formats and encodings it came in. External tilesets and templates
// are already followed. The numbers are still Tiled's own: pixels, y down, and degrees clockwise.

/** A 0xRRGGBB colour, with its opacity from 0 to 1. */
export interface TiledColor {
  readonly color: number;
  readonly opacity: number;
}

/** A custom property. A file is its path, an object its id, a class its members, and an unset colour null. */
export type TiledValue = string | number | boolean | null | TiledColor | TiledProperties | readonly TiledValue[];

/** Custom properties by name. */
export interface TiledProperties {
  readonly [name: string]: TiledValue | undefined;
}

/** What nearly everything in a map has. `type` is what Tiled calls its class. */
export interface TiledLabel {
  readonly name: string;
  readonly type: string;
  readonly properties: TiledProperties;
}

/** An image file, and the file that names it. `colorKey` is a 0xRRGGBB colour that stands for transparent. */
export interface TiledImage {
  readonly path: string;
  readonly namedBy: string;
  readonly colorKey?: number;
}

/** What a tileset says of one tile. A tile of a collection has an image, and may be only a `part` of that. */
export interface TiledTile extends TiledLabel {
  readonly image?: TiledImage;
  readonly part?: readonly [x: number, y: number, width: number, height: number];
  readonly frames: readonly { readonly id: number; readonly seconds: number }[];
  readonly collision: readonly TiledObject[];
}

/** One image cut into tiles or, with no `image`, a collection of separate ones. */
export interface TiledTileset extends TiledLabel {
  /** The file that describes it. */
  readonly path: string;
  readonly image?: TiledImage;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly margin: number;
  readonly spacing: number;
  readonly offsetX: number;
  readonly offsetY: number;
  /** Which point of a tile object its position is, such as "bottomleft". */
  readonly alignment: string;
  /** Whether tiles are drawn at the size of the map's cells, and whether they then keep their proportions. */
  readonly fitsGrid: boolean;
  readonly keepsAspect: boolean;
  /** Only the tiles that have something to say, by id. */
  readonly tiles: ReadonlyMap<number, TiledTile>;
}

/** A tileset in a map. Its tile `id` has the global id `firstGid + id`. */
export interface TiledTilesetUse {
  readonly firstGid: number;
  readonly tileset: TiledTileset;
}

/** A tile, and the four flag bits that are stored above its global id. */
export interface TiledTileUse {
  readonly tileset: TiledTileset;
  readonly id: number;
  readonly flags: number;
}

/** The words of a text object, and how they are set. `size` is in pixels. */
export interface TiledText extends TiledColor {
  readonly text: string;
  readonly fontFamily: string;
  readonly size: number;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly wrap: boolean;
  readonly align: string;
  readonly verticalAlign: string;
}

/** An object. It turns about (x, y), from which its `points` count too. */
export interface TiledObject extends TiledLabel {
  readonly id: number;
  readonly shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'tile' | 'text';
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly rotation: number;
  readonly visible: boolean;
  readonly opacity: number;
  readonly points: readonly { readonly x: number; readonly y: number }[];
  readonly tile?: TiledTileUse;
  readonly text?: TiledText;
}

/** A rectangle of cells, with their global ids in reading order. A finite layer is one chunk. */
export interface TiledChunk {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  gids: Uint32Array;
}

/** How a layer is shown. All but `visible` include the effect of the groups that it is in. */
export interface TiledLook {
  readonly visible: boolean;
  readonly opacity: number;
  readonly tint: number;
  readonly blend: 'normal' | 'additive' | 'multiply';
  readonly offsetX: number;
  readonly offsetY: number;
  readonly parallaxX: number;
  readonly parallaxY: number;
}

/** A layer of any kind. */
export type TiledLayer = TiledLabel &
  TiledLook & { readonly id: number } & (
    | { readonly kind: 'tiles'; readonly chunks: readonly TiledChunk[] }
    | { readonly kind: 'objects'; readonly objects: readonly TiledObject[]; readonly topDown: boolean }
    | { readonly kind: 'image'; readonly image?: TiledImage; readonly repeatX: boolean; readonly repeatY: boolean }
    | { readonly kind: 'group'; readonly layers: readonly TiledLayer[] }
  );

/** How the cells of a map are laid out. `width` and `height` are in cells. */
export interface TiledGrid {
  readonly orientation: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal';
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly staggerAxis?: 'x' | 'y';
  readonly staggerIndex?: 'odd' | 'even';
  readonly hexSideLength?: number;
  readonly renderOrder?: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  readonly parallaxOriginX?: number;
  readonly parallaxOriginY?: number;
}

/** A whole map. Its `name` is its path. */
export interface TiledMap extends TiledLabel, TiledGrid {
  readonly infinite: boolean;
  readonly background: TiledColor | null;
  /** In order of `firstGid`. */
  readonly tilesets: readonly TiledTilesetUse[];
  /** From back to front. */
  readonly layers: readonly TiledLayer[];
  /** Every image that the map needs. */
  readonly images: readonly TiledImage[];
}

/** A loaded map keeps its cells in square blocks, 2⁶ = 64 on a side. A block takes its memory however few it holds. */
export const BLOCK_BITS = 6;

/** The look of a layer that sets nothing. */
export const PLAIN_LOOK: TiledLook = {
  visible: true,
  opacity: 1,
  tint: 0xffffff,
  blend: 'normal',
  offsetX: 0,
  offsetY: 0,
  parallaxX: 1,
  parallaxY: 1,
};

/** The tile that a global id with its flags stands for, or undefined if it is below all of `tilesets`. */
export function findTile(tilesets: readonly TiledTilesetUse[], gidWithFlags: number): TiledTileUse | undefined {
  const gid = gidWithFlags & 0x0fffffff;
  const use = tilesets.findLast(({ firstGid }) => firstGid <= gid);
  return use && { tileset: use.tileset, id: gid - use.firstGid, flags: gidWithFlags >>> 28 };
}
