// Keeps a camera on a moving target. It lags a little, which is easier on the eye than being bolted on, and it stops
// at the edges of the level, so that the player never sees past them.
//
// Under 'pixel' scaling the lag is also rounded to whole device pixels. Left alone it could settle half way between
// two, and the target would flicker from one to the other.

import { Rectangle } from '../collision/Rectangle.js';
import { clamp, damp } from '../math/interpolation.js';
import { type Point, Vector2 } from '../math/Vector2.js';
import type { Camera2D } from './Camera2D.js';

/** Moves a Camera2D smoothly, within bounds. */
export class CameraFollower {
  /** The part of the world that the view stays inside, or null for no limit. */
  bounds: Rectangle | null;
  /** The seconds in which the camera closes half of the gap. 0 bolts it on. */
  halfLife: number;
  readonly #camera: Camera2D;
  readonly #view = new Rectangle();
  /** Where the camera would be without rounding, and where it was last put. */
  readonly #ideal = new Vector2();
  readonly #placed = new Vector2();

  constructor(camera: Camera2D, bounds: Rectangle | null = null, halfLife = 0.1) {
    this.#camera = camera;
    this.bounds = bounds;
    this.halfLife = halfLife;
  }

  /** Moves the camera toward `target`. Call it in `update`, after the target has moved. */
  follow(target: Point, deltaTime: number): void {
    const { position } = this.#camera;
    this.#camera.visibleBounds(this.#view);
    // The game may have moved the camera itself.
    if (position.distance(this.#placed) !== 0) this.#ideal.copy(position);
    this.#followAlong('x', 'width', target, deltaTime);
    this.#followAlong('y', 'height', target, deltaTime);
    this.#placed.copy(position);
  }

  /** Cuts straight to `target`, as at the start of a level. */
  jumpTo(target: Point): void {
    this.follow(target, Infinity);
    this.#camera.cut();
  }

  #followAlong(axis: 'x' | 'y', size: 'width' | 'height', target: Point, deltaTime: number): void {
    const { position, viewport, scaling } = this.#camera;
    const { bounds } = this;
    const goal = target[axis];
    const seen = this.#view[size];
    // Where the view is larger than the bounds, the two limits meet in the middle.
    const margin = bounds ? Math.min(seen, bounds[size]) / 2 : 0;
    const least = bounds ? bounds[axis] + margin : -Infinity;
    const most = bounds ? bounds[axis] + bounds[size] - margin : Infinity;
    const ideal = clamp(damp(this.#ideal[axis], goal, this.halfLife, deltaTime), least, most);
    if (scaling === 'pixel' && ideal > least && ideal < most && ideal !== goal) {
      const pixel = seen / viewport[size];
      const rounded = clamp(goal - Math.round((goal - ideal) / pixel) * pixel, least, most);
      // Rounding must not send the camera backward, or it would be the world that shook. It creeps on instead.
      const move = ideal - this.#ideal[axis];
      position[axis] = (rounded - position[axis]) * move > 0 ? rounded : clamp(position[axis] + move / 16, least, most);
    } else {
      position[axis] = ideal;
    }
    this.#ideal[axis] = ideal;
  }
}
