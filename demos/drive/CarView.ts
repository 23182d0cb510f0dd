// Draws the car and its ghost: one loaded model, posed through its named nodes, with lights and dust.

import { clamp, type Light, lerp, Matrix4, type MeshBatcher, type MeshParts, type Model, type Point3 } from 'glgame';
import { type Car, type Pose, WHEEL_RADIUS, WHEELBASE } from './Car.js';
import type { Decals } from './Decals.js';
import { poseAt, type Race } from './Race.js';

const WHEELS = ['frontLeft', 'frontRight', 'rearLeft', 'rearRight'];
/** Places on the car: where its light seems to come from, and where each rear tyre throws up dust. */
const LAMPS: Point3 = [0, 0.9, 1.4];
const TREADS = [-0.9, 0.9].map((x): Point3 => [x, 0, -1.6]);
/** How many steps a puff of dust lasts. One is made in each. */
const PUFFS = 26;

/** How hard the tyres are being worked, from 0 to 1. */
export function skidOf({ speed, steering, isBraking }: Car): number {
  const sideways = Math.abs(steering) * speed * speed;
  return clamp(Math.max((sideways - 26) / 10, isBraking ? (Math.abs(speed) - 8) / 14 : 0), 0, 1);
}

/** The look of a race's cars. */
export class CarView {
  /** The two beams merge within a few metres, so one wide light stands for both, at half the cost for each pixel. */
  readonly headlights = {
    type: 'spot' as const,
    position: [0, 0, 0] as Point3,
    direction: [0, 0, 1] as Point3,
    diffuse: 0xfff0c8,
    // A beam only grazes a level road, which would stay dark if it were lit by its angle alone.
    ambient: 0xa0967c,
    attenuation: [0.4, 0, 0.0009],
    cutoff: 0.9,
    exponent: 12,
  } satisfies Light;
  readonly model: Model;
  readonly #ghost: Model;
  readonly #batcher: MeshBatcher;
  readonly #shadow: MeshParts;
  /** At night, and under braking. */
  readonly #tailGlows: MeshParts[];
  readonly #dust: MeshParts;
  readonly #pose: Pose = { x: 0, z: 0, heading: 0 };
  readonly #ghostPose: Pose = { x: 0, z: 0, heading: 0 };
  readonly #matrix = new Matrix4();
  readonly #point: Point3 = [0, 0, 0];
  readonly #puffs = Array.from({ length: PUFFS }, () => ({ x: 0, z: 0, strength: 0, color: 0 }));
  #steps = 0;

  constructor(model: Model, batcher: MeshBatcher, decals: Decals) {
    this.model = model;
    this.#batcher = batcher;
    this.#shadow = { parts: [decals.blot(0, 3.6, 6.4, 0.75)] };
    this.#tailGlows = [0.7, 1.1].map((size) => ({
      parts: [-0.56, 0.56].map((x) => decals.halo(x, 0.82, -2.07, size, 0xa01008)),
    }));
    this.#dust = { parts: [decals.halo(0, 0, 0, 1, 0xffffff)] };
    this.#dust.parts[0].material.blend = 'normal';
    this.#ghost = model.copy();
    for (const material of this.#ghost.materials) {
      Object.assign(material, { texture: null, color: 0x2090b0, emissive: 0x3898c0, specular: 0 });
    }
    model.getMaterial('lamp').unlit = model.getMaterial('taillight').unlit = true;
  }

  /** Leaves dust behind the rear wheels, one and then the other. */
  update(car: Car): void {
    const puff = this.#puffs[++this.#steps % PUFFS];
    const point = this.#moveTo(car).transformPoint(TREADS[this.#steps % 2], this.#point);
    puff.x = point[0];
    puff.z = point[2];
    puff.strength = car.onGrass ? Math.min(Math.abs(car.speed) / 10, 1) : skidOf(car);
    puff.color = car.onGrass ? 0xb8a070 : 0xe8e8ec;
  }

  /** Poses the car `alpha` of the way through its last step. Call it before the batch, which copies the lights. */
  place(car: Car, alpha: number): void {
    const pose = this.#pose;
    pose.x = lerp(car.previous.x, car.x, alpha);
    pose.z = lerp(car.previous.z, car.z, alpha);
    pose.heading = lerp(car.previous.heading, car.heading, alpha);
    const { position, direction } = this.headlights;
    const matrix = this.#moveTo(pose);
    matrix.transformPoint(LAMPS, position);
    direction[0] = matrix[8];
    direction[1] = -0.08 - car.pitch.angle;
    direction[2] = matrix[10];
    this.model.getNode('body').setRotation(car.pitch.angle, 0, car.lean.angle);
    // The angle of the front wheels that drives the car's circle, made larger so that it shows from behind.
    turnWheels(this.model, car.rolled, 1.5 * Math.atan(car.steering * WHEELBASE));
  }

  /** Draws into the open batch. */
  draw(race: Race, alpha: number, night: boolean): void {
    const { model } = this;
    const { isBraking } = race.car;

    model.getMaterial('taillight').color = isBraking ? 0xff6050 : night ? 0xf02820 : 0xc81c18;
    model.getMaterial('paint').emissive = night ? 0x484038 : 0;
    this.#batcher.drawModel(model, this.#moveTo(this.#pose));
    this.#batcher.drawModel(this.#shadow, this.#matrix);
    if (night || isBraking) this.#batcher.drawModel(this.#tailGlows[+isBraking], this.#matrix);
    for (let i = 0; i < PUFFS; i++) {
      const puff = this.#puffs[i];
      if (!puff.strength) continue;
      const age = (((this.#steps - i + PUFFS) % PUFFS) + alpha) / PUFFS;
      this.#dust.parts[0].material.opacity = puff.strength * (1 - age) * (night ? 0.15 : 0.45);
      // It faces the way that the car does, and so towards the camera.
      const matrix = this.#matrix
        .identity()
        .translate(puff.x, 0.4 + age * 0.7, puff.z)
        .rotateY(this.#pose.heading);
      this.#batcher.drawModel(this.#dust, matrix.scale(0.9 + age * 1.6), puff.color);
    }
    if (race.best && race.lap && poseAt(race.best, race.steps - 1 + alpha, this.#ghostPose))
      this.#drawGhost(race.steps + alpha);
  }

  #drawGhost(steps: number): void {
    const ghost = this.#ghost;
    const pose = this.#ghostPose;
    // It fades when it is near, so that it never hides the car.
    const gap = Math.abs(pose.x - this.#pose.x) + Math.abs(pose.z - this.#pose.z);
    for (let i = 0; i < ghost.materials.length; i++) ghost.materials[i].opacity = Math.min(0.08 + gap * 0.03, 0.45);
    turnWheels(ghost, (steps * 0.1) / WHEEL_RADIUS, 0);
    this.#batcher.drawModel(ghost, this.#moveTo(pose));
  }

  #moveTo({ x, z, heading }: Pose): Matrix4 {
    return this.#matrix.identity().translate(x, 0, z).rotateY(heading);
  }
}

function turnWheels(model: Model, rolled: number, steered: number): void {
  for (let i = 0; i < WHEELS.length; i++) model.getNode(WHEELS[i]).setRotation(rolled, i < 2 ? steered : 0, 0);
}
