// What a tile is to a Body. Move-and-slide knows one kind of shape: it stands on the floor of its cell and has a
// straight top. So whatever the designer drew or typed becomes a set of points, is flipped as the tile is, and gives
// up its height at the left and at the right:
//
//     ┌    ╱┐               ┌╲    ┐               ┌█████┐
//      ╱████│   mirrored →  │████╲     or upside   ╲████│  which is solid: only floors slope
//     └─────┘               └─────┘    down →     └    ╲┘

import type { TiledProperties } from '../../formats/tiled/TiledMap.js';
import { clamp } from '../../math/interpolation.js';
import { type Point, Vector2 } from '../../math/Vector2.js';
import { TileShape } from '../../world/tiles.js';
import type { MapGrid } from './MapGrid.js';
import { outlineOf } from './mapObjects.js';
import { FLIP_DIAGONAL, type Tile } from './Tile.js';

/** Points this near to each other, as a share of the cell, count as level: outlines are drawn by hand. */
const SLACK = 0.1;

/** The shape that a tile's properties or collision shapes describe. With neither, it is solid. */
export function readTileShape(tile: Tile, grid: MapGrid): TileShape | null {
  const { properties, collision, region, quad } = tile;
  if (property(properties, 'solid') === 'false') return null;
  const oneWay = [tile, ...collision].some((each) => property(each.properties, 'oneway') === 'true');
  const [left, right] = ['leftheight', 'rightheight'].map((name) => Number.parseFloat(property(properties, name)));

  let points: Point[];
  if (left >= 0 || right >= 0) {
    const top = [new Vector2(0, 1 - (left || 0)), new Vector2(1, 1 - (right || 0))];
    points = [...top, new Vector2(0, 1), new Vector2(1, 1)].map((point) => flip(point, tile));
  } else {
    points = collision
      .filter(({ shape }) => shape !== 'point')
      .flatMap((object) =>
        outlineOf(object).map((point) => {
          const { x, y } = new Vector2(point.x, point.y).rotate((object.rotation * Math.PI) / 180).add(object);
          // Whole pixels, so that neighbours which were meant to be level are.
          const share = flip(new Vector2(Math.round(x) / region.width, Math.round(y) / region.height), tile);
          return {
            x: (quad.left + share.x * quad.width) / grid.boxWidth,
            y: (quad.bottom + share.y * quad.height) / grid.boxHeight,
          };
        }),
      );
  }
  return shapeUnder(points, oneWay);
}

/** A property as text, whichever way its name is spelled: oneWay, one_way or "One way". */
function property(properties: TiledProperties, name: string): string {
  const key = Object.keys(properties).find((key) => key.replace(/[-_ ]/g, '').toLowerCase() === name);
  return key === undefined ? '' : String(properties[key]).toLowerCase();
}

/** Moves a point of the tile's picture, given in 0..1 with y down, to where it is drawn, in 0..1 with y up. */
function flip(point: Vector2, tile: Tile): Vector2 {
  if (tile.flags & FLIP_DIAGONAL) point.set(point.y, point.x);
  return point.set(tile.flippedX ? 1 - point.x : point.x, tile.flippedY ? point.y : 1 - point.y);
}

function shapeUnder(points: readonly Point[], oneWay: boolean): TileShape | null {
  if (points.length === 0) return oneWay ? TileShape.OneWay : TileShape.Solid;
  const highest = (some: readonly Point[]): number => some.reduce((top, { y }) => clamp(y, top, 1), 0);
  const first = points.reduce((least, { x }) => Math.min(least, x), Infinity);
  const last = points.reduce((most, { x }) => Math.max(most, x), -Infinity);
  const top = highest(points);
  let left = highest(points.filter(({ x }) => x <= first + SLACK));
  let right = highest(points.filter(({ x }) => x >= last - SLACK));
  // A hump in the middle cannot be had, so the shape becomes level with it.
  if (Math.max(left, right) < top - SLACK) left = right = top;
  if (top === 0) return null;
  const common = Object.values(TileShape).find(
    (shape) => shape.left === left && shape.right === right && !!shape.oneWay === oneWay,
  );
  return common ?? (oneWay ? { left, right, oneWay } : { left, right });
}
