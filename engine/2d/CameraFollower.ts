// Keeps a camera on a moving target. It lags a little, which is easier on the eye than being bolted on, and it stops
// at the edges of the level, so that the player never sees past them.

import { Rectangle } from '../collision/Rectangle.js';
import { clamp, damp } from '../math/interpolation.js';
import type { Point } from '../math/Vector2.js';
import type { Camera2D } from './Camera2D.js';

/** Moves a Camera2D smoothly, within bounds. */
export class CameraFollower {
  /** The part of the world that the view stays inside, or null for no limit. */
  bounds: Rectangle | null;
  /** The seconds in which the camera closes half of the gap. 0 bolts it on. */
  halfLife: number;
  readonly #camera: Camera2D;
  readonly #view = new Rectangle();

  constructor(camera: Camera2D, bounds: Rectangle | null = null, halfLife = 0.1) {
    this.#camera = camera;
    this.bounds = bounds;
    this.halfLife = halfLife;
  }

  /** Moves the camera toward `target`. Call it in `update`, after the target has moved. */
  follow(target: Point, deltaTime: number): void {
    const { position } = this.#camera;
    const { bounds, halfLife } = this;
    position.set(damp(position.x, target.x, halfLife, deltaTime), damp(position.y, target.y, halfLife, deltaTime));
    if (!bounds) return;
    // Where the view is larger than the bounds, the two limits meet in the middle.
    const view = this.#camera.visibleBounds(this.#view);
    const marginX = Math.min(view.width, bounds.width) / 2;
    const marginY = Math.min(view.height, bounds.height) / 2;
    position.x = clamp(position.x, bounds.x + marginX, bounds.x + bounds.width - marginX);
    position.y = clamp(position.y, bounds.y + marginY, bounds.y + bounds.height - marginY);
  }

  /** Cuts straight to `target`, as at the start of a level. */
  jumpTo(target: Point): void {
    this.follow(target, Infinity);
    this.#camera.cut();
  }
}
