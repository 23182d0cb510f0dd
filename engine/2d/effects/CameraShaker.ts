// Jolts the picture, and not the camera. The shake goes into `Camera2D.offset`, which only drawing reads, so aim,
// touches and all else in the game's rules are the same with or without it. It has its own Random for the same reason.
//
// The view swings from side to side, each swing aimed roughly opposite the last. Points picked wholly at random would
// sometimes fall close together, and a short shake might then hardly be seen.

import { Random } from '../../math/Random.js';
import { Vector2 } from '../../math/Vector2.js';
import type { Camera2D } from '../Camera2D.js';

/** Shakes a Camera2D. */
export class CameraShaker {
  /** Multiplies every shake. Let players set it to 0: some are made ill by it. */
  strength = 1;
  /** Swings a second. */
  frequency = 30;
  readonly #camera: Camera2D;
  readonly #random: Random;
  /** The directions of the last swing and the next, and how far it is from one to the other. */
  readonly #from = new Vector2();
  readonly #to = new Vector2(1, 0);
  #swing = 0;
  /** How far the view swings now, and how much less each second. */
  #reach = 0;
  #fading = 0;

  /** `seed` is for the shaker's own Random. */
  constructor(camera: Camera2D, seed = 1) {
    this.#camera = camera;
    this.#random = new Random(seed);
  }

  /** Whether a shake is under way. */
  get active(): boolean {
    return this.#reach > 0;
  }

  /** Starts a shake of up to `distance` world units, dying away in `seconds`. It never cuts short a stronger one. */
  shake(distance: number, seconds = 0.3): void {
    if (!(distance >= 0 && distance < Infinity && seconds > 0)) {
      throw new Error(`CameraShaker.shake: it is ${distance} units for ${seconds} seconds. Give both above 0.`);
    }
    if (distance < this.#reach) return;
    this.#reach = distance;
    this.#fading = distance / seconds;
  }

  /** Ends the shake at once. */
  stop(): void {
    this.#reach = 0;
    this.#camera.offset.set(0, 0);
  }

  /** Lets `deltaTime` seconds pass. */
  update(deltaTime: number): void {
    this.#reach -= this.#fading * deltaTime;
    if (this.#reach <= this.#fading * 1e-9) {
      this.stop();
      return;
    }
    this.#swing += this.frequency * deltaTime;
    if (this.#swing >= 1) {
      this.#swing %= 1;
      this.#from.copy(this.#to);
      this.#to.rotate(Math.PI + this.#random.range(-1, 1));
    }
    const { offset } = this.#camera;
    offset
      .copy(this.#from)
      .lerp(this.#to, this.#swing)
      .scale(this.#reach * this.strength);
  }
}
