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

/** In world units: far too thin to see, and still thicker than rounding errors ten million units from the origin. */
export const SKIN = 1e-7;
/** The greatest rise over run that counts as a floor. */
export const STEEPEST = 8;
/** Thicker, so that at the foot of the steepest slope a body meets the slope before the side of its tile. */
const WALL_SKIN = 2 * STEEPEST * SKIN;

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

  #left = 0;
  #right = 0;
  #bottom = 0;
  #top = 0;
  /** The x at which the slope meets the top. */
  #crest = 0;

  /** Becomes the tile of `shape` in one cell of `grid`. */
  setTile(grid: TileGrid, column: number, row: number, shape: TileShape, body: GameObject): void {
    const left = grid.x + column * grid.cellWidth;
    const right = grid.x + (column + 1) * grid.cellWidth;
    this.platform = null;
    this.oneWay = shape.oneWay === true;
    this.slope = ((shape.right - shape.left) * grid.cellHeight) / grid.cellWidth;
    this.#left = left - body.width / 2;
    this.#right = right + body.width / 2;
    this.#bottom = grid.y + row * grid.cellHeight - body.height / 2;
    this.#top = grid.y + (row + Math.max(shape.left, shape.right)) * grid.cellHeight + body.height / 2;
    this.#crest = this.slope > 0 ? right - body.width / 2 : left + body.width / 2;
    this.#measure(body.position);
  }

  /** Becomes `platform`, with its centre at `center`. */
  setPlatform(platform: Platform, center: Point, body: GameObject): void {
    this.platform = platform;
    this.oneWay = platform.oneWay;
    this.slope = 0;
    this.#left = center.x - platform.width / 2 - body.width / 2;
    this.#right = center.x + platform.width / 2 + body.width / 2;
    this.#bottom = center.y - platform.height / 2 - body.height / 2;
    this.#top = center.y + platform.height / 2 + body.height / 2;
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
    if (this.time === 0) return;
    position.x += motion.x * this.time;
    position.y += motion.y * this.time;
    // Leave no rounding error: a body at rest is in the very same place after every step.
    const { face } = this;
    if (face <= RIGHT) position.x = face === LEFT ? this.#left : this.#right;
    else if (face === BOTTOM) position.y = this.#bottom;
    else position.y = this.#top + (face === SLOPE ? this.slope * (position.x - this.#crest) : 0);
  }

  #measure({ x, y }: Point): void {
    const { gaps } = this;
    gaps[LEFT] = this.#left - x;
    gaps[RIGHT] = x - this.#right;
    gaps[BOTTOM] = this.#bottom - y;
    gaps[TOP] = y - this.#top;
    gaps[SLOPE] = y - (this.#top + this.slope * (x - this.#crest));
  }
}
