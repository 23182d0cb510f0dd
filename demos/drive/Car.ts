// How the car moves. It goes where it points, so its whole motion is two equations:
//
//     acceleration = engine × throttle − drag × speed² − rolling        the last two always against the motion
//     rate of turn = steering × speed
//
// Steering is the curvature of the car's path: at 0.1 it drives a circle of radius 10 m, and at rest it cannot turn.
// Lengths are metres and times seconds.

import { Contact, clamp, cos, Polygon, sin } from 'glgame';
import { cellOf, QUARTER, type Town } from './Town.js';

/** In m/s². */
const [ENGINE, REVERSE, BRAKES] = [12, 6, 24];
/** `drag` is per metre, and `rolling` in m/s². The top speed is √((ENGINE − rolling) / drag). */
const ROAD = { drag: 0.0115, rolling: 1.5 };
const GRASS = { drag: 0.075, rolling: 3 };
/** Reverse is a low gear: it has this much more drag. */
const REVERSE_DRAG = 0.05;
/** The most steering, per metre. */
export const STEERING_LIMIT = 0.17;
/** At this speed the tyres hold only half of that, so a sharp bend needs the brakes or a fine line. */
const HALF_GRIP_SPEED = 19;
/** The seconds that the wheel takes from the middle to its limit, and back. */
const [STEERING_TIME, CENTRING_TIME] = [0.22, 0.12];
/** A car that meets a wall at under about 40° scrapes along it. This is the sine of that. */
const GLANCING = 0.65;
/** The car's measures, in metres. */
export const LENGTH = 4;
export const WIDTH = 1.9;
export const WHEELBASE = 2.44;
export const WHEEL_RADIUS = 0.4;

/** Where a car is. At a heading of 0 it faces +z, and turning left adds to it, without wrapping. */
export interface Pose {
  x: number;
  z: number;
  heading: number;
}

/** An angle on a damped spring. It overshoots once or twice on its way to where it is pulled. */
class Spring {
  angle = 0;
  velocity = 0;

  update(target: number, deltaTime: number): void {
    this.velocity += (90 * (target - this.angle) - 8 * this.velocity) * deltaTime;
    this.angle += this.velocity * deltaTime;
  }
}

/** A car in a town. Set `throttle` and `steer`, and call `update`. */
export class Car implements Pose {
  x: number;
  z: number;
  heading: number;
  /** Its pose a step ago, to draw it between steps. */
  readonly previous: Pose;
  /** From −1, which brakes and then reverses, to 1. */
  throttle = 0;
  /** From −1 for right to 1 for left. */
  steer = 0;
  /** Negative in reverse. */
  speed = 0;
  /** Per metre, and positive to the left. */
  steering = 0;
  /** How far the wheels have turned, in radians. */
  rolled = 0;
  /** Of the body: nose down, and leaning to the right. */
  readonly pitch = new Spring();
  readonly lean = new Spring();
  onGrass = false;
  /** The speed that it lost to a crash in this step. */
  impact = 0;

  readonly #town: Town;
  readonly #outline = Polygon.box(0, 0, LENGTH, WIDTH);
  readonly #contact = new Contact();
  /** The steering wheel, from −1 to 1. */
  #wheel = 0;

  constructor(town: Town, { x, z, heading }: Pose) {
    this.#town = town;
    this.x = x;
    this.z = z;
    this.heading = heading;
    this.previous = { x, z, heading };
  }

  /** Whether the throttle is against the motion. */
  get isBraking(): boolean {
    return this.throttle * this.speed < 0;
  }

  update(deltaTime: number): void {
    const { previous, speed: oldSpeed } = this;
    previous.x = this.x;
    previous.z = this.z;
    previous.heading = this.heading;
    this.onGrass = this.#town.letterAt(cellOf(this.x), cellOf(this.z)) === 'x';
    this.#accelerate(deltaTime);
    this.#turnWheel(deltaTime);

    const distance = this.speed * deltaTime;
    this.heading += this.steering * distance;
    this.x += sin(this.heading) * distance;
    this.z += cos(this.heading) * distance;
    this.rolled += distance / WHEEL_RADIUS;
    this.#collide();

    // The body lags behind every change of velocity: back as the car speeds up, and outward in a bend.
    const bumps = this.onGrass ? 0.004 * this.speed * sin(this.rolled * 0.5) : 0;
    this.pitch.update(clamp((oldSpeed - this.speed) / deltaTime, -150, 150) * 0.0035, deltaTime);
    this.lean.update(this.steering * this.speed * this.speed * 0.003 + bumps, deltaTime);
  }

  #accelerate(deltaTime: number): void {
    const { throttle, isBraking } = this;
    const { drag, rolling } = this.onGrass ? GRASS : ROAD;
    const push = isBraking ? 0 : throttle * (throttle > 0 ? ENGINE : REVERSE);
    const speed = this.speed + push * deltaTime;
    const friction = (drag + (speed < 0 ? REVERSE_DRAG : 0)) * speed * speed + rolling;
    const loss = (friction + (isBraking ? BRAKES * Math.abs(throttle) : 0)) * deltaTime;
    // Friction can stop the car, but never send it the other way.
    this.speed = speed - clamp(speed, -loss, loss);
  }

  #turnWheel(deltaTime: number): void {
    const gap = this.steer - this.#wheel;
    const most = deltaTime / (gap * this.#wheel < 0 ? CENTRING_TIME : STEERING_TIME);
    const haste = this.speed / HALF_GRIP_SPEED;
    this.#wheel += clamp(gap, -most, most);
    this.steering = (this.#wheel * STEERING_LIMIT) / (1 + haste * haste);
  }

  #collide(): void {
    const contact = this.#contact;
    const { normal } = contact;
    this.impact = 0;
    // In a corner, the push out of one thing may be a push into another.
    for (let tries = 0; tries < 4; tries++) {
      this.#outline.setBox(this.x, this.z, LENGTH, WIDTH, QUARTER - this.heading);
      if (!this.#town.findContact(this.#outline, this.x, this.z, contact)) return;
      this.x += normal.x * (contact.depth + 1e-6);
      this.z += normal.y * (contact.depth + 1e-6);
      const wayX = sin(this.heading) * Math.sign(this.speed);
      const wayZ = cos(this.heading) * Math.sign(this.speed);
      const headOn = -(wayX * normal.x + wayZ * normal.y);
      if (headOn <= 0) continue;
      const lost = headOn < GLANCING ? this.speed * headOn * 0.15 : this.speed;
      if (headOn < GLANCING)
        this.heading += Math.sign(wayZ * normal.x - wayX * normal.y) * Math.min(headOn, Math.abs(this.speed) * 0.004);
      this.speed -= lost;
      this.impact += Math.abs(lost);
    }
  }
}
