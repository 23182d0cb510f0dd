// A ray visits the cells of a grid in order, so the first tile that stops it is the nearest, and no other is looked at.
// From any cell it leaves through a side or through the top or bottom, whichever it reaches first:
//
//     ┌─────┬─────┬─────┐
//     │     │  3 _●─'4  │
//     ├─────┼─●'──┼─────┤
//     │ 1 _,●' 2  │     │
//     └─●'──┴─────┴─────┘
//
// Every point belongs to exactly one cell, and the walk never cuts a corner. So a ray cannot slip along the seam between
// two tiles, nor between two that meet at a corner, as it would if each tile were tested as a shape of its own.

import { Hit } from '../collision/Hit.js';
import type { Ray } from '../collision/Ray.js';
import type { TileGrid } from './tiles.js';

/** A Hit that also names the cell. Its `depth` is always 0. */
export class TileHit extends Hit {
  column = 0;
  row = 0;
}

/** In cells. A ray that enters this little below a tile's top is taken to enter at the top. */
const SLACK = 1e-9;
/** A time after the ray has ended. */
const NEVER = 2;

/**
 * Whether a tile stops `ray`. If so, `hit` describes the first. A ray that starts inside a tile hits at time 0, with the
 * normal up. A one-way tile stops only rays that come down through its top.
 */
export function castRayAtTiles(ray: Ray, grid: TileGrid, hit: TileHit): boolean {
  // Work in cells, so that their sides lie on whole numbers.
  const x = (ray.origin.x - grid.x) / grid.cellWidth;
  const y = (ray.origin.y - grid.y) / grid.cellHeight;
  const motionX = ray.motion.x / grid.cellWidth;
  const motionY = ray.motion.y / grid.cellHeight;
  if (!Number.isFinite(x + y + motionX + motionY)) {
    throw new Error('castRayAtTiles: the ray or the grid has a NaN or an infinity in it. Give finite numbers.');
  }
  const stepX = motionX < 0 ? -1 : 1;
  const stepY = motionY < 0 ? -1 : 1;

  // Start in the cell that the ray heads into. All that lies to one side of the grid counts as one wide column or row.
  let column = Math.min(Math.max(motionX < 0 ? Math.ceil(x) - 1 : Math.floor(x), -1), grid.columns) | 0;
  let row = Math.min(Math.max(motionY < 0 ? Math.ceil(y) - 1 : Math.floor(y), -1), grid.rows) | 0;
  let normalX = 0;
  let normalY = 1;
  let exitX = motionX === 0 ? NEVER : (column + +(stepX > 0) - x) / motionX;
  let exitY = motionY === 0 ? NEVER : (row + +(stepY > 0) - y) / motionY;
  const { columns, rows } = grid;

  for (let enter = 0; enter < 1; ) {
    const isInside = column >= 0 && column < columns && row >= 0 && row < rows;
    if (!isInside && ((stepX < 0 ? column < 0 : column >= columns) || (stepY < 0 ? row < 0 : row >= rows))) break;
    // At a corner, go up or down first when rising, and across first when falling. Either way the walk takes in the
    // upper of the two cells beside the corner, and a ray that skims the edge of a ledge passes.
    const goesAcross = stepY > 0 ? exitX < exitY : exitX <= exitY;
    const exit = goesAcross ? exitX : exitY;

    const shape = isInside ? grid.shapeAt(column, row) : null;
    if (shape) {
      // The ray's height above the tile's top, as it enters the cell, and how fast that shrinks.
      const slope = shape.right - shape.left;
      const height = y + motionY * enter - row - (shape.left + slope * (x + motionX * enter - column));
      const closing = slope * motionX - motionY;
      const isUnder = height < -SLACK;
      const time = isUnder ? enter : enter + Math.max(height, 0) / closing;
      if (isUnder ? !shape.oneWay : closing > 0 && time <= exit && time < 1) {
        hit.time = time;
        hit.depth = 0;
        hit.column = column;
        hit.row = row;
        hit.normal.x = isUnder ? normalX : ((shape.left - shape.right) * grid.cellHeight) / grid.cellWidth;
        hit.normal.y = isUnder ? normalY : 1;
        hit.normal.normalize();
        return true;
      }
    }

    if (goesAcross) {
      column += stepX;
      exitX = (column + +(stepX > 0) - x) / motionX;
    } else {
      row += stepY;
      exitY = (row + +(stepY > 0) - y) / motionY;
    }
    normalX = goesAcross ? -stepX : 0;
    normalY = goesAcross ? 0 : -stepY;
    enter = exit;
  }
  return false;
}
