// Moves a camera round a model, which has been scaled to fit a ball of radius 1 about the origin.

import { Camera3D, clamp, type GLGraphics, Ray3 } from 'glgame';
import type { Rig } from './Gestures.js';

/** The angle of view across the shorter side of the picture, in radians. */
const VIEW = 0.6;
/** From how far the ball just fills that. */
const FITTED = 1 / Math.sin(VIEW / 2);
/** In radians a CSS pixel. */
const TURN = 0.008;

/** One finger swings the camera round its target. Two, or another mouse button, slide the target. */
export class Orbit implements Rig {
  readonly camera: Camera3D;
  readonly #graphics: GLGraphics;
  readonly #ray = new Ray3();
  #distance = FITTED;

  constructor(graphics: GLGraphics) {
    this.#graphics = graphics;
    this.camera = new Camera3D(graphics, VIEW, 0.1, 100);
    this.fit();
  }

  fit(): void {
    this.#distance = FITTED;
    this.camera.target = [0, 0, 0];
    this.camera.position = [0, 0, FITTED];
    this.camera.orbit(0.6, 0.35);
  }

  zoomBy(factor: number): void {
    const distance = clamp(this.#distance / factor, 0.01, 30);
    this.camera.orbit(0, 0, this.#distance / distance);
    this.#distance = distance;
  }

  drag(right: number, down: number, sliding: boolean): void {
    const { camera } = this;
    if (!sliding) {
      camera.orbit(-right * TURN, down * TURN);
      return;
    }
    // The new target is what was that far the other way from the centre.
    const { width, height } = this.#graphics;
    const { direction } = camera.touchToRay({ x: width / 2 - right, y: height / 2 - down }, this.#ray);
    for (let axis = 0; axis < 3; axis++) {
      const shift = camera.position[axis] + direction[axis] * this.#distance - camera.target[axis];
      camera.position[axis] += shift;
      camera.target[axis] += shift;
    }
  }

  /** Suits the lens to the shape of the window and to the distance. */
  update(): void {
    const { width, height } = this.#graphics;
    this.camera.verticalFieldOfView = 2 * Math.atan(Math.tan(VIEW / 2) * Math.max(height / width, 1));
    this.camera.near = this.#distance / 20;
    this.camera.far = this.#distance + 10;
  }
}
