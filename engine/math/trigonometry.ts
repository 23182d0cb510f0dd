// JavaScript lets each engine round Math.sin, Math.cos and Math.atan2 its own way, and one differing bit is enough to
// send a replay astray. The results of + − × ÷ % and the square root are fixed to the last bit, so these functions use
// nothing else. Each works in two moves: use a symmetry to make the argument small, then sum a Taylor series, which
// needs few terms for a small argument.

// π/2 as the sum of two doubles. The first has only 24 significant bits, so its product with a whole number is exact.
const QUARTER_TURN_HIGH = 1.5707963705062866;
const QUARTER_TURN_LOW = -4.371139000186243e-8;

/** The sine of `angle` radians, within 1e-15 of the true value for angles up to ±1e8. Never outside −1..1. */
export function sin(angle: number): number {
  return shiftedSine(angle, 0);
}

/** The cosine of `angle` radians, within 1e-15 of the true value for angles up to ±1e8. Never outside −1..1. */
export function cos(angle: number): number {
  return shiftedSine(angle, 1);
}

/** sin(angle + shift · π/2) */
function shiftedSine(angle: number, shift: number): number {
  // Beyond the stated range, settle for an error about as large as the angle's own last bit.
  const tamed = Math.abs(angle) > 1e8 ? angle % (2 * Math.PI) : angle;

  // angle = quarters · π/2 + x, with |x| ≤ π/4. From one quarter to the next, sin becomes cos, −sin, −cos.
  const quarters = Math.round(tamed / (Math.PI / 2));
  const x = tamed - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_LOW;
  const quadrant = quarters + shift;

  // sin x = x (1 − x²/(2·3) (1 − x²/(4·5) (1 − …)))      cos x = 1 − x²/(1·2) (1 − x²/(3·4) (1 − …))
  // Work from the inside out. The first term left out is below (π/4)¹⁸ / 18! ≈ 2e-18.
  const isCosine = quadrant & 1;
  let sum = 1;
  for (let n = 16 - isCosine; n > 0; n -= 2) sum = 1 - sum * ((x * x) / (n * (n + 1)));
  const value = isCosine ? sum : x * sum;
  return quadrant & 2 ? -value : value;
}

/**
 * The angle of the direction (x, y) in radians, counter-clockwise from the x axis, in −π..π. Within 1e-15 of the true
 * value for all arguments. Zeros and infinities are treated as by Math.atan2, so `atan2(0, 0)` is 0.
 */
export function atan2(y: number, x: number): number {
  const rise = Math.abs(y);
  const run = Math.abs(x);

  // Solve the first eighth of the circle, then mirror the answer in the diagonal, the y axis and the x axis.
  let angle: number;
  if (rise === run) angle = rise === 0 ? 0 : Math.PI / 4;
  else angle = rise < run ? arctangent(rise / run) : Math.PI / 2 - arctangent(run / rise);
  if (isNegative(x)) angle = Math.PI - angle;
  return isNegative(y) ? -angle : angle;
}

/** The arctangents of 0/8, 1/8, … 8/8. */
const EIGHTHS = [
  0, 0.12435499454676144, 0.24497866312686414, 0.35877067027057225, 0.4636476090008061, 0.5585993153435624,
  0.6435011087932844, 0.7188299996216245, 0.7853981633974483,
];

/** The arctangent of a slope in 0..1. */
function arctangent(slope: number): number {
  // The series crawls unless its argument is small. So measure from the nearest known angle φ, which keeps |t| ≤ 1/16:
  // t = tan(θ − φ) = (tan θ − tan φ) / (1 + tan θ tan φ).
  const nearest = (slope * 8 + 0.5) | 0;
  const t = (slope - nearest / 8) / (1 + (slope * nearest) / 8);

  // atan t = t (1 − t² (1/3 − t² (1/5 − …))). The first term left out is below 16⁻¹⁵ / 15 ≈ 6e-20.
  const s = t * t;
  return EIGHTHS[nearest] + t * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s * (1 / 11 - s / 13))))));
}

function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}
