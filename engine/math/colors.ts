// A colour is three numbers packed into one. Blending the packed number would carry from one channel into the next,
// and flicker through every hue on the way, so each channel is blended by itself.

import { clamp, lerp } from './interpolation.js';

/** The 0xRRGGBB colour the share `t` of the way from `a` to `b`. A channel that overshoots stops at its limit. */
export function lerpColor(a: number, b: number, t: number): number {
  let color = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    color |= clamp(Math.round(lerp((a >> shift) & 255, (b >> shift) & 255, t)), 0, 255) << shift;
  }
  return color;
}

/** Writes a 0xRRGGBB colour as a shader wants it: red, green and blue from 0 to 1, from index `at`. */
export function writeColor(out: Float32Array | Float64Array, at: number, color: number): void {
  for (let i = 0; i < 3; i++) out[at + i] = ((color >> (16 - 8 * i)) & 255) / 255;
}
