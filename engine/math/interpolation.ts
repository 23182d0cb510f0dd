// Three ways to get a number between two others: by a share, by limits, and by the passing of time.

/** Linear interpolation: `a` when `t` is 0, `b` when it is 1, and on along the same line for any other `t`. */
export function lerp(a: number, b: number, t: number): number {
  return a + (b - a) * t;
}

/** The nearest number to `x` in `min`..`max`. */
export function clamp(x: number, min: number, max: number): number {
  return Math.min(Math.max(x, min), max);
}

/**
 * Eases `current` towards `target`, halving the gap every `halfLife` seconds; a half-life of 0 snaps.
 *
 * The tempting `lerp(current, target, 0.1)` once a step goes faster at a higher step rate. Here the gap shrinks by
 * 2^(deltaTime / halfLife), so two half steps land where one whole step does.
 */
export function damp(current: number, target: number, halfLife: number, deltaTime: number): number {
  if (deltaTime >= 64 * halfLife) return target;

  // 2^h = e^x with x = h ln 2, and e^x = 1 + x + x²/2! + … Math.pow and Math.exp differ between JavaScript engines.
  const x = (Math.LN2 * deltaTime) / halfLife;
  let shrink = 1;
  for (let n = 1, term = x; term > 1e-17; term *= x / ++n) shrink += term;
  return target + (current - target) / shrink;
}
