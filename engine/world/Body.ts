// Move and slide: go along the motion until something is hit, drop the part of the motion that points into it, and go
// on with the rest. The whole path is tested, so no speed is too high for a thin wall.
//
// A step has four parts:
//   1. Platforms that have moved carry or push the body.
//   2. If it is inside something all the same, it leaves by the shortest way, or is crushed.
//   3. It slides by its own velocity.
//   4. It feels for the floor, and follows it down a slope instead of hopping.

import { Vector2 } from '../math/Vector2.js';
import { DynamicGameObject } from './DynamicGameObject.js';
import { BOTTOM, LEFT, RIGHT, SKIN, SLOPE, STEEPEST } from './Obstacle.js';
import type { Platform } from './Platform.js';
import { hasMoved, Surroundings, type Terrain } from './Surroundings.js';

/** Each change of surface takes one slide. Whatever motion is left after this many is dropped. */
const MOST_SLIDES = 32;
/** Enough to get out of a corner. */
const MOST_ESCAPES = 4;

/**
 * A box that tiles and platforms stop: the hero of a platformer, or of a game seen from above. Set its velocity, call
 * `update`, then read what it touched. Bodies do not stop each other.
 */
export class Body extends DynamicGameObject {
  terrain: Terrain;
  /** While this is true, it falls through one-way tiles and platforms. */
  dropsThrough = false;

  /** Whether it ended the last step standing on something. */
  onFloor = false;
  /** Whether a ceiling, or a wall on that side of it, stopped it in the last step. */
  onCeiling = false;
  onLeftWall = false;
  onRightWall = false;
  /** Whether it is inside something solid with no way out, as between a platform and a wall. */
  isCrushed = false;
  /** The platform that it stands on, if any. */
  platform: Platform | null = null;

  readonly #surroundings = new Surroundings(this);
  /** What is left of the move in progress. */
  readonly #motion = new Vector2();
  /**
   * The slope underfoot, and the steepest, up or down, that it has been on in this step. They have an object of their
   * own because, in Chrome, a fraction in a field makes garbage when it is read through many different subclasses.
   */
  readonly #slopes = { underfoot: 0, steepest: 0 };

  /** (x, y) is the centre, in world units. */
  constructor(terrain: Terrain, x: number, y: number, width: number, height: number) {
    super(x, y, width, height);
    this.terrain = terrain;
  }

  /** The rise over run of what it stands on; 0 on the level and in the air. */
  get floorSlope(): number {
    return this.#slopes.underfoot;
  }

  /** Accelerates, then moves and slides. */
  override update(deltaTime: number): void {
    this.velocity.addScaled(this.acceleration, deltaTime);
    this.moveAndSlide(deltaTime);
  }

  /** Puts the centre at (x, y), and leaves behind whatever it stood on. */
  override teleport(x: number, y: number): void {
    super.teleport(x, y);
    this.#leaveFloor();
  }

  /** Moves by `velocity` for `deltaTime` seconds, and zeroes any part of the velocity that was stopped. */
  moveAndSlide(deltaTime: number): void {
    const { position, velocity } = this;
    const isValid = Number.isFinite(position.x + position.y + (velocity.x + velocity.y) * deltaTime);
    if (!(isValid && this.size.x > 0 && this.size.y > 0)) refuse(this);

    this.onCeiling = this.onLeftWall = this.onRightWall = false;
    this.#slopes.steepest = Math.abs(this.#slopes.underfoot);
    this.#followPlatforms();
    this.#escape();

    const { x, y } = position;
    const wasWalking = this.onFloor && velocity.y <= 0;
    const motion = this.#motion;
    motion.x = velocity.x * deltaTime;
    motion.y = velocity.y * deltaTime;
    this.onFloor = false;
    this.#slide(false);
    if (velocity.x < 0 ? this.onLeftWall : this.onRightWall) velocity.x = 0;
    if (velocity.y < 0 ? this.onFloor : this.onCeiling) velocity.y = 0;

    // Look down for the floor. A body that has been on it may have run past a crest or off the top of a slope. It comes
    // down by as much as it climbed, plus as much as the slope falls away in the distance that it ran.
    const hugsFloor = wasWalking || this.onFloor;
    const run = hugsFloor ? Math.abs(position.x - x) : 0;
    const climb = hugsFloor ? Math.max(position.y - y, 0) : 0;
    this.#leaveFloor();
    if (velocity.y > 0) return;
    motion.x = 0;
    motion.y = -(climb + run * STEEPEST + 4 * SKIN);
    const floor = this.#surroundings.firstHit(motion, false);
    if (!floor) return;
    const slope = floor.face === SLOPE ? floor.slope : 0;
    if (floor.gaps[floor.face] > climb + run * Math.max(this.#slopes.steepest, Math.abs(slope)) + 2 * SKIN) return;
    floor.land(position, motion);
    velocity.y = 0;
    this.onFloor = true;
    this.platform = floor.platform;
    this.#slopes.underfoot = slope;
  }

  #leaveFloor(): void {
    this.onFloor = false;
    this.platform = null;
    this.#slopes.underfoot = 0;
  }

  #followPlatforms(): void {
    const { platforms } = this.terrain;
    if (!platforms) return;
    const ridden = this.platform;
    if (ridden && hasMoved(ridden) && platforms.includes(ridden)) {
      this.#motion.copy(ridden.position).subtract(ridden.previousPosition);
      this.#slide(true);
    }
    for (let i = 0; i < platforms.length; i++) {
      const platform = platforms[i];
      if (platform === ridden || !hasMoved(platform)) continue;
      if (this.#surroundings.findPush(platform, this.#motion)) this.#slide(true);
    }
  }

  #escape(): void {
    // Leaving is a slide like any other, so getting out of one thing never puts the body into another.
    for (let tries = 0; ; tries++) {
      this.isCrushed = this.#surroundings.findWayOut(this.#motion);
      if (!this.isCrushed || tries === MOST_ESCAPES) return;
      this.#slide(false);
    }
  }

  /**
   * Moves by `#motion`. While a platform does the moving, the other moving platforms are left out: they stand at the
   * end of their own step already, which is not where the body would have met them.
   */
  #slide(isByPlatform: boolean): void {
    const motion = this.#motion;
    let followsFloor = false;
    for (let slides = 0; slides < MOST_SLIDES && (motion.x !== 0 || motion.y !== 0); slides++) {
      const hit = this.#surroundings.firstHit(motion, isByPlatform);
      if (!hit) {
        this.position.add(motion);
        return;
      }
      hit.land(this.position, motion);
      motion.x *= 1 - hit.time;
      motion.y *= 1 - hit.time;

      if (hit.face > BOTTOM) {
        // Keep the speed across, and take the height from the floor. So a body at rest does not creep down a slope.
        const slope = hit.face === SLOPE ? hit.slope : 0;
        motion.y = slope * motion.x;
        this.#slopes.steepest = Math.max(this.#slopes.steepest, Math.abs(slope));
        this.onFloor = followsFloor = true;
        continue;
      }
      // On a floor the two parts of the motion are tied together, so what stops one stops both.
      if (hit.face === BOTTOM) this.onCeiling = true;
      if (hit.face === LEFT || (followsFloor && motion.x > 0)) this.onRightWall = true;
      if (hit.face === RIGHT || (followsFloor && motion.x < 0)) this.onLeftWall = true;
      if (followsFloor || hit.face !== BOTTOM) motion.x = 0;
      if (followsFloor || hit.face === BOTTOM) motion.y = 0;
    }
  }
}

function refuse({ position, velocity, size }: Body): never {
  throw new Error(
    `Body.moveAndSlide: the body is ${size.x} by ${size.y} at (${position.x}, ${position.y}), with velocity ` +
      `(${velocity.x}, ${velocity.y}). These and deltaTime must be finite, and the size above 0.`,
  );
}
