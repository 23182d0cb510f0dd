// A ray asks what a point would meet first if it flew in a straight line: a shot, a line of sight, a feeler for the
// floor.

import { type Point, Vector2 } from '../math/Vector2.js';

/** A point on the move, in world units: it is at `origin` at time 0, and stops at `origin + motion` at time 1. */
export class Ray {
  readonly origin = new Vector2();
  /** The direction and the length together. */
  readonly motion = new Vector2();
  /** The origin as a polygon of one vertex, which makes a ray cast one more sweep. */
  readonly vertices: readonly Point[] = [this.origin];

  constructor(x = 0, y = 0, motionX = 0, motionY = 0) {
    this.set(x, y, motionX, motionY);
  }

  /** Sets the origin and the motion. */
  set(x: number, y: number, motionX: number, motionY: number): this {
    this.origin.set(x, y);
    this.motion.set(motionX, motionY);
    return this;
  }

  /** Makes the ray start at `from` and stop at `to`. */
  between(from: Point, to: Point): this {
    return this.set(from.x, from.y, to.x - from.x, to.y - from.y);
  }

  /** Where the ray is at `time`, such as a hit's. Returns `out`. */
  pointAt(time: number, out: Vector2): Vector2 {
    return out.copy(this.origin).addScaled(this.motion, time);
  }
}
