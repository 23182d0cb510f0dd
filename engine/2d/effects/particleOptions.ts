// What an emitter's particles are like. Some things are drawn by lot at birth, from a span. Others change over a
// particle's life, along a curve. All particles share the curves, so each is worked out once, into a table.

import type { TextureRegion } from '../../gl/TextureRegion.js';
import type { Point } from '../../math/Vector2.js';

/** A number, or the least and the most of a number picked at random for each particle. */
export type Span = number | readonly [least: number, most: number];

/** A number, or the numbers that a particle passes through, evenly spaced from its birth to its death. */
export type OverLife = number | readonly number[];

/** Options for a ParticleEmitter. Lengths are in world units, times in seconds and angles in radians. */
export interface ParticleOptions {
  /** The picture. Of several, each particle takes one at random; or with `animate`, all in turn. */
  region: TextureRegion | readonly TextureRegion[];
  /** Plays the regions once over each particle's life. */
  animate?: boolean;
  /** Particles born each second. 0 by default, for an emitter that only bursts. */
  rate?: number;
  /** The most that may live at once; more are not born. 100,000 by default. Memory is taken only as needed. */
  capacity?: number;
  /** 1 by default. */
  lifetime?: Span;
  /** The box about the emitter in which particles are born. A point by default. */
  area?: { readonly width: number; readonly height: number };
  /** 1 by default. */
  speed?: Span;
  /** The way that they fly, counter-clockwise from the right. All round by default. */
  direction?: Span;
  /** Acceleration, the same for all. None by default. */
  gravity?: Point;
  /** The seconds in which the air takes half of a particle's speed. Infinity by default. */
  speedHalfLife?: number;
  /** The width. The height follows from the region's shape. 1 by default. */
  size?: Span;
  /** How the picture is turned at birth. 0 by default. */
  angle?: Span;
  /** Radians a second. 0 by default. */
  spin?: Span;
  /** Adds the way that a particle is moving to its angle, as for sparks and rain. */
  alignToMotion?: boolean;
  /** Multiplies the size. 1 by default. */
  scale?: OverLife;
  /** 0xRRGGBB. White by default. */
  tint?: OverLife;
  /** From 0 to 1. 1 by default. */
  opacity?: OverLife;
  /** Seeds the emitter's own Random, to get the same particles each time. By default they differ. */
  seed?: number;
}

/** A table has an entry for each of this many parts of a life, and one for its very end. */
export const LIFE_STEPS = 512;

function finiteNumbers(name: string, value: number | readonly number[]): readonly number[] {
  const numbers = [value].flat();
  if (numbers.length === 0 || !numbers.every(Number.isFinite)) {
    throw new Error(`ParticleEmitter: ${name} is [${numbers}]. Give a finite number, or a list of them.`);
  }
  return numbers;
}

/** The option called `name`, as its least value and the distance from there to its most. */
export function readSpan(name: string, span: Span): { least: number; width: number } {
  const [least, most = least, ...rest] = finiteNumbers(name, span);
  if (rest.length)
    throw new Error(`ParticleEmitter: ${name} is [${span}]. Give one number, or the least and the most.`);
  return { least, width: most - least };
}

/** The option called `name`, as a table. `mix` blends two neighbouring values. */
export function readCurve(name: string, curve: OverLife, mix: (a: number, b: number, t: number) => number): number[] {
  const values = finiteNumbers(name, curve);
  return Array.from({ length: LIFE_STEPS + 1 }, (_, step) => {
    const at = (step / LIFE_STEPS) * (values.length - 1);
    return mix(values[Math.floor(at)], values[Math.ceil(at)], at % 1);
  });
}
