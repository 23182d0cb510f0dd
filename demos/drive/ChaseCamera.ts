// A camera on a pole behind the car. It swings round a little late, which shows the car's side in a bend.

import { Camera3D, clamp, cos, damp, type GLGraphics, lerp, sin } from 'glgame';
import type { Car } from './Car.js';
import { cellOf, middleOf, PLOT, type Town } from './Town.js';
import { HORIZON } from './Weather.js';

/** The pole's length at rest, in metres. */
const POLE = 8.2;

/** Follows a car through a town. */
export class ChaseCamera extends Camera3D {
  readonly #graphics: GLGraphics;
  readonly #town: Town;
  #heading = 0;
  #pole = POLE;
  /** 1 when it is high over the town, as it is at first, and 0 when it has come down. */
  #aloft = 1;

  constructor(graphics: GLGraphics, town: Town) {
    super(graphics, 1, 0.8, HORIZON);
    this.#graphics = graphics;
    this.#town = town;
  }

  /** Jumps to behind `car`. */
  snapTo(car: Car): void {
    this.#heading = car.heading;
    this.follow(car, 0);
    this.cut();
  }

  follow(car: Car, deltaTime: number): void {
    const { position, target } = this;
    const { width, height } = this.#graphics;
    this.#aloft = damp(this.#aloft, 0, 0.3, deltaTime);
    const aloft = this.#aloft;
    this.#heading = damp(this.#heading, car.heading, 0.11, deltaTime);
    const wayX = sin(this.#heading + aloft);
    const wayZ = cos(this.#heading + aloft);
    // An upright phone sees little to the sides, so there the camera stands farther off, with a wider lens.
    const upright = clamp(1.5 - width / height, 0, 1);
    const wanted = POLE + upright * 2.5;
    let pole = wanted;
    while (pole > 2 && this.#isOverHouse(car.x - wayX * pole, car.z - wayZ * pole)) pole -= 0.25;
    this.#pole = damp(this.#pole, pole, pole < this.#pole ? 0.04 : 0.3, deltaTime);

    const back = this.#pole + aloft * 30;
    position[0] = car.x - wayX * back;
    // On the open road it is low enough to pass under the gates.
    position[1] = 3.8 + upright * 0.5 + (wanted - this.#pole) * 0.25 + aloft * 20;
    position[2] = car.z - wayZ * back;
    const ahead = lerp(1.5, 5, this.#pole / wanted) + aloft * 24;
    target[0] = car.x + wayX * ahead;
    target[1] = 1.4;
    target[2] = car.z + wayZ * ahead;
    const opening = lerp(0.92, 1.36, upright) + Math.abs(car.speed) * 0.005;
    this.verticalFieldOfView = deltaTime ? damp(this.verticalFieldOfView, opening, 0.2, deltaTime) : opening;
  }

  #isOverHouse(x: number, z: number): boolean {
    const out = Math.max(Math.abs(x - middleOf(cellOf(x))), Math.abs(z - middleOf(cellOf(z))));
    return out < PLOT / 2 + this.near && this.#town.letterAt(cellOf(x), cellOf(z)) === 'a';
  }
}
