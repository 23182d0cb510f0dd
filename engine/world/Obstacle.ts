// A box runs into a tile exactly when the box's centre runs into the tile grown by half the box. So a moving box is
// only a moving point, and every tile or platform is a region with at most five straight faces:
//
//                  ______ top
//         slope  ╱       │
//              ╱    ╱│   │
//        left │   ╱__│   │ right
//             │__________│
//                bottom
//
// Grown tiles overlap their neighbours, which buries the seams between them. One more thing keeps a sliding box from
// catching on those seams: a path counts as a hit only if it goes deeper than a thin skin. The tile underfoot is then
// always reached before the side of the next one. The box is stopped at the true face, so the skin never shows.

import type { Point, Vector2 } from '../math/Vector2.js';
import type { GameObject } from './GameObject.js';
import type { Platform } from './Platform.js';
import type { TileGrid, TileShape } from './tiles.js';

/** The faces of an obstacle. A body that meets the left face has a wall on its right. */
export const LEFT = 0;
export const RIGHT = 1;
export const BOTTOM = 2;
export const TOP = 3;
export const SLOPE = 4;

/** In world units: far too thin to see, and far thicker than rounding errors ten million units from the origin. */
export const SKIN = 1e-6;
/** The greatest rise over run that counts as a floor. */
export const STEEPEST = 8;
/** Thinner, so that at the foot of even the steepest slope the last face crossed is the slope, not the tile's side. */
const WALL_SKIN = SKIN / (2 * STEEPEST);

/** One tile or platform, as the centre of one body sees it. It is refilled for each in turn. */
export class Obstacle {
  /** Null for a tile. */
  platform: Platform | null = null;
  oneWay = false;
  /** The rise over run of the sloping face. */
  slope = 0;
  /** By face: how far outside it the centre is; negative on the inner side. For the slope, measured upright. */
  readonly gaps = new Float64Array(5);

  /** After a hit: the face, and the shares of the motion at which the path meets it and passes its skin. */
  face = TOP;
  time = 0;
  skinTime = 0;

  /** By face: its x or its y. For the slope, the x at which it meets the top. */
  readonly #places = new Float64Array(5);

  /** Becomes the tile of `shape` in one cell of `grid`. */
  setTile(grid: TileGrid, column: number, row: number, shape: TileShape, body: GameObject): void {
    const left = grid.x + column * grid.cellWidth;
    const right = grid.x + (column + 1) * grid.cellWidth;
    this.platform = null;
    this.oneWay = shape.oneWay === true;
    this.slope = ((shape.right - shape.left) * grid.cellHeight) / grid.cellWidth;
    this.#places[LEFT] = left - body.size.x / 2;
    this.#places[RIGHT] = right + body.size.x / 2;
    this.#places[BOTTOM] = grid.y + row * grid.cellHeight - body.size.y / 2;
    this.#places[TOP] = grid.y + (row + Math.max(shape.left, shape.right)) * grid.cellHeight + body.size.y / 2;
    this.#places[SLOPE] = this.slope > 0 ? right - body.size.x / 2 : left + body.size.x / 2;
    this.#measure(body.position);
  }

  /** Becomes `platform`, with its centre at `center`. */
  setPlatform(platform: Platform, center: Point, body: GameObject): void {
    this.platform = platform;
    this.oneWay = platform.oneWay;
    this.slope = 0;
    this.#places[LEFT] = center.x - platform.size.x / 2 - body.size.x / 2;
    this.#places[RIGHT] = center.x + platform.size.x / 2 + body.size.x / 2;
    this.#places[BOTTOM] = center.y - platform.size.y / 2 - body.size.y / 2;
    this.#places[TOP] = center.y + platform.size.y / 2 + body.size.y / 2;
    this.#measure(body.position);
  }

  /** Whether the body is in it already, by more than the skin. */
  holdsBody(): boolean {
    for (let face = LEFT; face <= SLOPE; face++) {
      if (this.gaps[face] + (face <= RIGHT ? WALL_SKIN : SKIN) >= 0) return false;
    }
    return true;
  }

  /** Whether it stops the body from moving by `motion`. It never stops a body that it holds. */
  stops(motion: Point): boolean {
    // The path is inside from when it has crossed the last face inwards, until it crosses the first one outwards.
    let enter = -1;
    let exit = 1;
    for (let face = LEFT; face <= SLOPE; face++) {
      const gap = this.gaps[face] + (face <= RIGHT ? WALL_SKIN : SKIN);
      const along = face === SLOPE ? motion.y - this.slope * motion.x : face <= RIGHT ? motion.x : motion.y;
      const closing = face === LEFT || face === BOTTOM ? along : -along;
      if (gap < 0) {
        if (closing < 0) exit = Math.min(exit, gap / closing);
      } else if (closing <= gap) {
        return false;
      } else if (gap / closing > enter) {
        enter = gap / closing;
        this.face = face;
        this.time = Math.max(0, this.gaps[face] / closing);
      }
    }
    this.skinTime = enter;
    // A body that rose only part of the way through a one-way tile is held by it, and so falls back.
    return enter >= 0 && enter < exit && (!this.oneWay || this.face >= TOP);
  }

  /** Moves `position` along `motion` as far as the hit. */
  land(position: Vector2, motion: Point): void {
    position.x += motion.x * this.time;
    position.y += motion.y * this.time;
    // Leave no rounding error: a body at rest is in the very same place after every step.
    const { face } = this;
    const places = this.#places;
    if (face <= RIGHT) position.x = places[face];
    else position.y = face === SLOPE ? places[TOP] + this.slope * (position.x - places[SLOPE]) : places[face];
  }

  #measure({ x, y }: Point): void {
    const { gaps } = this;
    gaps[LEFT] = this.#places[LEFT] - x;
    gaps[RIGHT] = x - this.#places[RIGHT];
    gaps[BOTTOM] = this.#places[BOTTOM] - y;
    gaps[TOP] = y - this.#places[TOP];
    gaps[SLOPE] = y - (this.#places[TOP] + this.slope * (x - this.#places[SLOPE]));
  }
}
