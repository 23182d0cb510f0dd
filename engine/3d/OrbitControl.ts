// Lets the player look round a camera's target: a drag turns the world, and the wheel or a pinch brings it closer.
//
// It reads the game's own input, a step at a time. So it leaves alone what a UI has taken, and it works in replays.

import type { Input } from '../input/Input.js';
import { Wheel } from '../input/Wheel.js';
import { clamp } from '../math/interpolation.js';
import { dot, type Point3, subtract } from '../math/points3.js';
import { Vector2 } from '../math/Vector2.js';
import type { Camera3D } from './Camera3D.js';

/** Turns drags, pinches and the wheel into calls of `Camera3D.orbit`. */
export class OrbitControl {
  /** Radians turned for each CSS pixel of a drag. */
  speed = 0.008;
  /** The nearest that zooming brings the eye to the target, in world units. */
  minDistance: number;
  /** The farthest that zooming takes it, in world units. */
  maxDistance: number;

  readonly #camera: Camera3D;
  readonly #input: Input;
  readonly #wheel: Wheel;
  /** The first two pointers: where each was last, and whether its press began here. */
  readonly #places = [new Vector2(), new Vector2()];
  readonly #held = [false, false];
  readonly #offset: Point3 = [0, 0, 0];

  /** By default the target stays well between the camera's near and far planes. */
  constructor(camera: Camera3D, input: Input) {
    this.#camera = camera;
    this.#input = input;
    this.#wheel = Wheel.of(input);
    this.minDistance = camera.near * 2;
    this.maxDistance = camera.far / 2;
  }

  /** Moves the camera by this step's input. Call it from `update`. */
  update(): void {
    const touches = this.#input.getTouchEvents();
    const held = this.#held;
    for (let i = 0; i < touches.length; i++) {
      const touch = touches[i];
      const { pointer, type } = touch;
      if (pointer > 1) continue;
      const place = this.#places[pointer];
      const other = this.#places[1 - pointer];
      if (type !== 'move') held[pointer] = type === 'down';
      else if (held[0] && held[1]) this.#zoom(other.distance(touch) / other.distance(place));
      else if (held[pointer]) this.#camera.orbit((place.x - touch.x) * this.speed, (touch.y - place.y) * this.speed);
      place.copy(touch);
    }
    // A release may have gone to another screen.
    for (let pointer = 0; pointer < 2; pointer++) held[pointer] &&= this.#input.getTouch(pointer).buttons > 0;

    const turns = this.#wheel.getEvents();
    for (let i = 0; i < turns.length; i++) {
      const factor = 1 + Math.abs(turns[i].y) / 800;
      this.#zoom(turns[i].y < 0 ? factor : 1 / factor);
    }
  }

  #zoom(factor: number): void {
    const offset = subtract(this.#camera.position, this.#camera.target, this.#offset);
    const distance = Math.sqrt(dot(offset, offset));
    // An eye that the game has put out of range is not snapped back, but may only move towards it.
    const next = clamp(distance / factor, Math.min(this.minDistance, distance), Math.max(this.maxDistance, distance));
    if (next > 0) this.#camera.orbit(0, 0, distance / next);
  }
}
