// From Tiled's objects to the engine's conventions. Tiled places an object by an anchor, about which it also turns:
// the top left of a shape, the bottom left of a tile. The engine places everything by its centre, with y up.
//
//     anchor ●───────┐                  ┌───────┐
//            │       │ clockwise   →    │   ●   │ counter-clockwise
//            └───────┘                  └───────┘

import { mergeProperties } from '../../formats/tiled/properties.js';
import type { TiledLook, TiledObject, TiledProperties, TiledText } from '../../formats/tiled/TiledMap.js';
import { type Point, Vector2 } from '../../math/Vector2.js';
import type { MapGrid } from './MapGrid.js';
import type { Tile } from './Tile.js';

/** An object of a map, in world units. Only tile objects are drawn, and changing one changes how. */
export interface MapObject {
  /** Unique in its map. A property that refers to an object holds this. */
  readonly id: number;
  readonly name: string;
  /** Its class in Tiled: its own, its template's or its tile's. */
  readonly type: string;
  readonly shape: TiledObject['shape'];
  /** Its own, over those of its template, over those of its tile. */
  readonly properties: TiledProperties;
  /** The name of its layer. */
  readonly layer: string;
  /** The centre. */
  x: number;
  y: number;
  /** The size before it is turned. */
  width: number;
  height: number;
  /** Radians, counter-clockwise about the centre. */
  rotation: number;
  visible: boolean;
  /** From 0 to 1. */
  opacity: number;
  /** Where the vertices of a polygon or polyline were at loading; for other shapes, the corners. */
  readonly points: readonly Vector2[];
  /** The tile that a tile object shows. */
  tile: Tile | null;
  /** What a text object says. */
  readonly text: TiledText | null;
}

/** An object's vertices or corners in Tiled's pixels, counted from its top left and not yet turned. */
export function outlineOf({ shape, points, width, height }: TiledObject): readonly Point[] {
  if (shape === 'polygon' || shape === 'polyline') return points;
  return shape === 'point' ? [{ x: 0, y: 0 }] : corners(0, 0, width, height);
}

function corners(x: number, y: number, width: number, height: number): Point[] {
  return [0, 1, 2, 3].map((i) => ({ x: x + (i === 1 || i === 2 ? width : 0), y: y + (i >= 2 ? height : 0) }));
}

/** The corners of a tile object's picture, from its anchor. */
function pictureOutline(object: TiledObject, tile: Tile, grid: MapGrid): Point[] {
  const { alignment } = tile.origin.tileset;
  const usual = grid.header.orientation === 'isometric' ? 'bottom' : 'bottomleft';
  const anchor = alignment === 'unspecified' ? usual : alignment;
  const boxWidth = object.width || tile.region.width;
  const boxHeight = object.height || tile.region.height;
  const { width, height, offsetX, offsetY } = tile.fitInto(boxWidth, boxHeight);
  const x = (anchor.endsWith('left') ? boxWidth : anchor.endsWith('right') ? -boxWidth : 0) / 2;
  const y = (anchor.startsWith('top') ? boxHeight : anchor.startsWith('bottom') ? -boxHeight : 0) / 2;
  return corners(x + offsetX - width / 2, y + offsetY - height / 2, width, height);
}

/** Places `object`, which shows `tile` if it is a tile object, in the world. */
export function placeObject(
  object: TiledObject,
  tile: Tile | null,
  layer: TiledLook & { name: string },
  grid: MapGrid,
): MapObject {
  const { id, name, shape, visible, opacity, text = null } = object;
  const { pixelsPerUnit, pixelHeight } = grid;
  const anchor = grid.project(object.x, object.y);
  const clockwise = (object.rotation * Math.PI) / 180;
  const toWorld = (point: Point): Vector2 => {
    const { x, y } = new Vector2(point.x, point.y).rotate(clockwise).add(anchor);
    return new Vector2((x + layer.offsetX) / pixelsPerUnit, (pixelHeight - y - layer.offsetY) / pixelsPerUnit);
  };
  // On an isometric map shapes lie on the ground, while pictures and text stand upright.
  const zero = grid.project(0, 0);
  const lay = (point: Point): Point => new Vector2().copy(grid.project(point.x, point.y)).subtract(zero);
  const outline = tile ? pictureOutline(object, tile, grid) : text ? outlineOf(object) : outlineOf(object).map(lay);

  const low = new Vector2().copy(outline[0] ?? { x: 0, y: 0 });
  const high = new Vector2().copy(low);
  for (const { x, y } of outline) {
    low.set(Math.min(low.x, x), Math.min(low.y, y));
    high.set(Math.max(high.x, x), Math.max(high.y, y));
  }
  const { x, y } = toWorld({ x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 });
  return {
    id,
    name,
    type: object.type || (tile?.type ?? ''),
    shape,
    properties: mergeProperties(tile?.properties ?? {}, object.properties),
    layer: layer.name,
    x,
    y,
    width: (high.x - low.x) / pixelsPerUnit,
    height: (high.y - low.y) / pixelsPerUnit,
    rotation: 0 - clockwise,
    visible,
    opacity,
    points: outline.map(toWorld),
    tile,
    text,
  };
}
