// Sparks, smoke, rain: many short-lived sprites that nothing else in the game needs to know about.
//
// A particle is not an object but a row of ten numbers in one array, so there is nothing to allocate or collect, and
// a step reads memory straight through. The dead are squeezed out on the way, which keeps the rest in order of birth.
// Filling each gap with the last row would be less copying, but particles would pop in front of each other.
//
// An emitter has its own Random, so adding or tuning an effect never changes the game's numbers, or spoils a replay.

import type { TextureRegion } from '../../gl/TextureRegion.js';
import { lerpColor } from '../../math/colors.js';
import { damp, lerp } from '../../math/interpolation.js';
import { Random } from '../../math/Random.js';
import { Vector2 } from '../../math/Vector2.js';
import type { SpriteBatcher } from '../SpriteBatcher.js';
import { LIFE_STEPS, type ParticleOptions, readCurve, readSpan } from './particleOptions.js';

// The columns of a row. AGE runs from 0 to 1, by AGEING each second.
const X = 0;
const Y = 1;
const SPEED_X = 2;
const SPEED_Y = 3;
const AGE = 4;
const AGEING = 5;
const SIZE = 6;
const ANGLE = 7;
const SPIN = 8;
const PICTURE = 9;
const ROW = 10;

/** Makes, moves and draws particles of one kind. */
export class ParticleEmitter {
  /** Where particles are born, in world units. Moving it leaves those already born where they are. */
  readonly position = new Vector2();
  /** Radians added to the direction of those yet to be born: the way that a nozzle points. */
  rotation = 0;
  /** Particles born each second. Set it to 0 to let the effect die away. */
  rate: number;
  /** In world units a second, each second. */
  readonly gravity = new Vector2();

  readonly #options: ParticleOptions;
  readonly #regions: readonly TextureRegion[];
  readonly #random: Random;
  readonly #spans: Record<'lifetime' | 'speed' | 'direction' | 'size' | 'angle' | 'spin', ReturnType<typeof readSpan>>;
  readonly #scales: Float32Array;
  readonly #tints: Int32Array;
  readonly #opacities: Float32Array;
  #rows = new Float64Array(64 * ROW);
  #count = 0;
  /** The part of a particle that the rate has earned, and that is not yet born. */
  #owed = 0;
  #lastDeltaTime = 0;

  constructor(options: ParticleOptions) {
    const { lifetime = 1, speed = 1, direction = [0, 2 * Math.PI], size = 1, angle = 0, spin = 0 } = options;
    this.#options = { ...options };
    this.#regions = [options.region].flat();
    if (this.#regions.length === 0 || !this.#regions.every((region) => region?.texture)) {
      throw new Error('ParticleEmitter: region must be a TextureRegion, or a list of at least one.');
    }
    this.#spans = {
      lifetime: readSpan('lifetime', lifetime),
      speed: readSpan('speed', speed),
      direction: readSpan('direction', direction),
      size: readSpan('size', size),
      angle: readSpan('angle', angle),
      spin: readSpan('spin', spin),
    };
    if (Math.min(...[lifetime].flat()) < 0) throw new Error('ParticleEmitter: lifetime must be 0 seconds or more.');
    this.#scales = Float32Array.from(readCurve('scale', options.scale ?? 1, lerp));
    this.#tints = Int32Array.from(readCurve('tint', options.tint ?? 0xffffff, lerpColor));
    this.#opacities = Float32Array.from(readCurve('opacity', options.opacity ?? 1, lerp));
    this.#random = new Random(options.seed ?? Math.random() * 2 ** 32);
    this.rate = options.rate ?? 0;
    if (options.gravity) this.gravity.copy(options.gravity);
  }

  /** How many particles are alive. Without a `seed` it differs from run to run, so game logic must not depend on it. */
  get count(): number {
    return this.#count;
  }

  /** Makes `count` particles at once, at (x, y) or else at `position`. One emitter can serve every explosion. */
  burst(count: number, x: number = this.position.x, y: number = this.position.y): void {
    const { capacity = 100_000, area } = this.#options;
    const { lifetime, speed, direction, size, angle, spin } = this.#spans;
    const random = this.#random;
    const total = Math.min(this.#count + Math.floor(count), capacity);
    if (total * ROW > this.#rows.length) {
      const larger = new Float64Array(Math.min(2 * total, Math.ceil(capacity)) * ROW);
      larger.set(this.#rows);
      this.#rows = larger;
    }
    const rows = this.#rows;
    for (; this.#count < total; this.#count++) {
      const at = this.#count * ROW;
      const heading = this.rotation + direction.least + direction.width * random.next();
      const pace = speed.least + speed.width * random.next();
      rows[at + X] = area ? x + area.width * (random.next() - 0.5) : x;
      rows[at + Y] = area ? y + area.height * (random.next() - 0.5) : y;
      rows[at + SPEED_X] = pace * Math.cos(heading);
      rows[at + SPEED_Y] = pace * Math.sin(heading);
      rows[at + AGE] = 0;
      rows[at + AGEING] = 1 / Math.max(lifetime.least + lifetime.width * random.next(), 1e-9);
      rows[at + SIZE] = size.least + size.width * random.next();
      rows[at + ANGLE] = angle.least + angle.width * random.next();
      rows[at + SPIN] = spin.least + spin.width * random.next();
      rows[at + PICTURE] = Math.floor(this.#regions.length * random.next());
    }
  }

  /** Lets `deltaTime` seconds pass. */
  update(deltaTime: number): void {
    this.#lastDeltaTime = deltaTime;
    this.#move(deltaTime);
    if (!(this.rate > 0)) return;
    // The slack keeps rounding from holding back a particle that is due just now.
    const earned = this.#owed + this.rate * deltaTime;
    const due = Math.floor(earned + 1e-9);
    const first = this.#count;
    this.#owed = earned - due || 0;
    this.burst(due);
    // These were due at moments all through the step. Without that head start, a fast stream would come out in rings.
    const rows = this.#rows;
    for (let index = first; index < this.#count; index++) {
      const at = index * ROW;
      const lived = Math.max(this.#owed + this.#count - 1 - index, 0) / this.rate;
      rows[at + X] += rows[at + SPEED_X] * lived;
      rows[at + Y] += rows[at + SPEED_Y] * lived;
      rows[at + AGE] = Math.min(rows[at + AGEING] * lived, 1);
    }
  }

  /** Draws the particles in an open batch, oldest first, `alpha` of the way from the last step to this one. */
  draw(batcher: SpriteBatcher, alpha = 1): void {
    const rows = this.#rows;
    const regions = this.#regions;
    const scales = this.#scales;
    const tints = this.#tints;
    const opacities = this.#opacities;
    const { animate, alignToMotion } = this.#options;
    const rewind = (1 - alpha) * this.#lastDeltaTime;
    for (let at = 0, end = this.#count * ROW; at < end; at += ROW) {
      // No earlier position is kept, since the speed leads back to it. A particle is not taken back past its birth.
      let back = rewind;
      let age = rows[at + AGE] - rows[at + AGEING] * rewind;
      if (age < 0) {
        back = rows[at + AGE] / rows[at + AGEING];
        age = 0;
      }
      const step = Math.min((age * LIFE_STEPS + 0.5) | 0, LIFE_STEPS);
      const region =
        regions[animate ? Math.min((age * regions.length) | 0, regions.length - 1) : rows[at + PICTURE] | 0];
      const width = rows[at + SIZE] * scales[step];
      const heading = alignToMotion ? Math.atan2(rows[at + SPEED_Y], rows[at + SPEED_X]) : 0;
      batcher.drawSprite(
        rows[at + X] - rows[at + SPEED_X] * back,
        rows[at + Y] - rows[at + SPEED_Y] * back,
        width,
        (width * region.height) / region.width,
        region,
        rows[at + ANGLE] - rows[at + SPIN] * back + heading,
        tints[step],
        opacities[step],
      );
    }
  }

  /** Removes every particle. */
  clear(): void {
    this.#count = 0;
  }

  #move(deltaTime: number): void {
    const rows = this.#rows;
    // Drag: the share of its speed that a particle still has after this step.
    const kept = damp(1, 0, this.#options.speedHalfLife ?? Infinity, deltaTime);
    const gainX = this.gravity.x * deltaTime;
    const gainY = this.gravity.y * deltaTime;
    // Rows are read at `from` and written at `to`, which falls behind by one for each that has died.
    let to = 0;
    for (let from = 0, end = this.#count * ROW; from < end; from += ROW) {
      const age = rows[from + AGE] + rows[from + AGEING] * deltaTime;
      if (age > 1 - 1e-9) continue;
      const speedX = rows[from + SPEED_X] * kept + gainX;
      const speedY = rows[from + SPEED_Y] * kept + gainY;
      rows[to + X] = rows[from + X] + speedX * deltaTime;
      rows[to + Y] = rows[from + Y] + speedY * deltaTime;
      rows[to + SPEED_X] = speedX;
      rows[to + SPEED_Y] = speedY;
      rows[to + AGE] = age;
      rows[to + AGEING] = rows[from + AGEING];
      rows[to + SIZE] = rows[from + SIZE];
      rows[to + ANGLE] = rows[from + ANGLE] + rows[from + SPIN] * deltaTime;
      rows[to + SPIN] = rows[from + SPIN];
      rows[to + PICTURE] = rows[from + PICTURE];
      to += ROW;
    }
    this.#count = to / ROW;
  }
}
