// The obstacles near one body: the tiles in the cells that a motion passes over, and the platforms. This file finds
// them and picks the one that matters. Obstacle does the geometry, and Body decides what happens next.

import type { Point, Vector2 } from '../math/Vector2.js';
import type { GameObject } from './GameObject.js';
import { BOTTOM, LEFT, Obstacle, RIGHT, SLOPE, TOP } from './Obstacle.js';
import type { Platform } from './Platform.js';
import { hasCell, type TileGrid } from './tiles.js';

/** What stops a Body. Both parts are read afresh in every step, so they may change. Beyond the grid all is empty. */
export interface Terrain {
  readonly tiles?: TileGrid;
  readonly platforms?: readonly Platform[];
}

/** The body that a Surroundings looks out from. */
interface Mover extends GameObject {
  readonly terrain: Terrain;
  readonly dropsThrough: boolean;
}

/** Searches the terrain around one body. An Obstacle that it returns is good until the next search. */
export class Surroundings {
  readonly #body: Mover;
  #candidate = new Obstacle();
  #best = new Obstacle();
  #hasBest = false;
  #wayOutLength = 0;

  constructor(body: Mover) {
    this.#body = body;
  }

  /** The first obstacle that stops the body from moving by `motion`, or null. */
  firstHit(motion: Vector2, skipsMovingPlatforms: boolean): Obstacle | null {
    this.#search(motion, false, skipsMovingPlatforms);
    return this.#hasBest ? this.#best : null;
  }

  /** Whether the body is inside something solid. If so, `out` is the shortest move out of it; zero if there is none. */
  findWayOut(out: Vector2): boolean {
    this.#wayOutLength = Infinity;
    this.#search(out.set(0, 0), true, false);
    return this.#hasBest;
  }

  /** Whether `platform`, on its way here in this step, ran into the body. If so, `out` is how far it pushes. */
  findPush(platform: Platform, out: Vector2): boolean {
    // To the platform it looks as if it stood still, and the body came the other way.
    const obstacle = this.#candidate;
    obstacle.setPlatform(platform, platform.previousPosition, this.#body);
    out.copy(platform.previousPosition).subtract(platform.position);
    if (!this.#stops(obstacle, out)) return false;
    out.x *= obstacle.face <= RIGHT ? obstacle.time - 1 : 0;
    out.y *= obstacle.face <= RIGHT ? 0 : obstacle.time - 1;
    return true;
  }

  #search(motion: Vector2, seeksWayOut: boolean, skipsMovingPlatforms: boolean): void {
    const body = this.#body;
    const { tiles, platforms } = body.terrain;
    this.#hasBest = false;

    if (tiles) {
      // The cells under the box that holds the whole path.
      const x = body.position.x + motion.x / 2 - tiles.x;
      const y = body.position.y + motion.y / 2 - tiles.y;
      const halfWidth = (body.size.x + Math.abs(motion.x)) / 2;
      const halfHeight = (body.size.y + Math.abs(motion.y)) / 2;
      const firstColumn = Math.max(Math.floor((x - halfWidth) / tiles.cellWidth), 0);
      const lastColumn = Math.min(Math.floor((x + halfWidth) / tiles.cellWidth), tiles.columns - 1);
      const firstRow = Math.max(Math.floor((y - halfHeight) / tiles.cellHeight), 0);
      const lastRow = Math.min(Math.floor((y + halfHeight) / tiles.cellHeight), tiles.rows - 1);
      for (let row = firstRow; row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) {
          const shape = tiles.shapeAt(column | 0, row | 0);
          if (!shape) continue;
          this.#candidate.setTile(tiles, column | 0, row | 0, shape, body);
          if (seeksWayOut) this.#considerWayOut(motion, tiles, column | 0, row | 0);
          else this.#considerHit(motion);
        }
      }
    }

    for (let i = 0; platforms && i < platforms.length; i++) {
      const platform = platforms[i];
      if (skipsMovingPlatforms && hasMoved(platform)) continue;
      this.#candidate.setPlatform(platform, platform.position, body);
      if (seeksWayOut) this.#considerWayOut(motion, null, 0, 0);
      else this.#considerHit(motion);
    }
  }

  #stops(obstacle: Obstacle, motion: Point): boolean {
    return !(obstacle.oneWay && this.#body.dropsThrough) && obstacle.stops(motion);
  }

  #considerHit(motion: Point): void {
    const candidate = this.#candidate;
    if (!this.#stops(candidate, motion) || (this.#hasBest && candidate.skinTime >= this.#best.skinTime)) return;
    this.#candidate = this.#best;
    this.#best = candidate;
    this.#hasBest = true;
  }

  #considerWayOut(out: Vector2, tiles: TileGrid | null, column: number, row: number): void {
    const candidate = this.#candidate;
    if (candidate.oneWay || !candidate.holdsBody()) return;
    this.#hasBest = true;
    for (let face = LEFT; face <= SLOPE; face++) {
      const length = -candidate.gaps[face];
      const x = face === LEFT ? -1 : face === RIGHT ? 1 : 0;
      const y = face === BOTTOM ? -1 : face >= TOP ? 1 : 0;
      // A face with a solid tile behind it leads nowhere.
      if (length >= this.#wayOutLength || (tiles && isSolid(tiles, column + x, row + y))) continue;
      this.#wayOutLength = length;
      out.x = x * length;
      out.y = y * length;
    }
  }
}

/** Whether `object` has moved since the step began. */
export function hasMoved({ position, previousPosition }: GameObject): boolean {
  return position.x !== previousPosition.x || position.y !== previousPosition.y;
}

function isSolid(tiles: TileGrid, column: number, row: number): boolean {
  const shape = hasCell(tiles, column, row) ? tiles.shapeAt(column, row) : null;
  return !!shape && !shape.oneWay;
}
