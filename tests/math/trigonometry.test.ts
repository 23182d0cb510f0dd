import fc from 'fast-check';
import { atan2, cos, Random, sin } from 'glgame/math';
import { expect, test } from 'vitest';

// The oracle works in fixed point with 200 binary places, so it owes nothing to the engine's Math.
const PLACES = 200n;
const ONE = 1n << PLACES;
const fixed = (x: number) => BigInt(Math.round(x * 2 ** 200));
const float = (x: bigint) => Number(x) / 2 ** 200;

function arctangentOfOneOver(n: bigint): bigint {
  let sum = 0n;
  for (let k = 1n, power = ONE / n; power !== 0n; k += 2n, power /= -n * n) sum += power / k;
  return sum;
}
const PI = 16n * arctangentOfOneOver(5n) - 4n * arctangentOfOneOver(239n);

function exactSine(angle: bigint): bigint {
  const x = angle % (2n * PI);
  let sum = 0n;
  for (let n = 2n, term = x; term !== 0n; term = -(term * x * x) / ONE / ONE / (n * (n + 1n)), n += 2n) sum += term;
  return sum;
}
const exactCosine = (angle: bigint) => exactSine(angle + PI / 2n);

test.each([1e-6, 1, 7, 1e4, 1e8])('sin and cos are within 1e-15 of the truth up to ±%d', (limit) => {
  const random = new Random(limit);
  let worst = 0;
  for (let i = 0; i < 1000; i++) {
    // Half the angles lie next to a multiple of π/4, where the method changes and the digits cancel.
    const any = random.range(-limit, limit);
    const angle = i % 2 ? any : (Math.trunc(any / (Math.PI / 4)) * Math.PI) / 4;
    worst = Math.max(worst, Math.abs(float(fixed(sin(angle)) - exactSine(fixed(angle)))));
    worst = Math.max(worst, Math.abs(float(fixed(cos(angle)) - exactCosine(fixed(angle)))));
  }
  expect(worst).toBeLessThan(1e-15);
});

test('atan2 is within 1e-15 of the truth all round the circle', () => {
  const random = new Random(1);
  let worst = 0;
  for (let i = 0; i < 3000; i++) {
    const [x, y] = [random.range(-1, 1), random.range(-1, 1) * random.pick([1, 1, 1e-5, 1e5])];
    const angle = fixed(atan2(y, x));
    // An error of e radians leaves the point e × its distance off the line at that angle.
    const off = (fixed(x) * exactSine(angle) - fixed(y) * exactCosine(angle)) / ONE;
    worst = Math.max(worst, Math.abs(float(off)) / Math.hypot(x, y));
    expect(atan2(y, x)).toBeCloseTo(Math.atan2(y, x), 12);
  }
  expect(worst).toBeLessThan(1e-15);
});

test('zeros, infinities and NaN are treated as Math treats them', () => {
  expect([sin(0), cos(0), sin(Math.PI / 2), cos(Math.PI)]).toEqual([0, 1, 1, -1]);
  for (const bad of [NaN, Infinity, -Infinity]) expect([sin(bad), cos(bad)]).toEqual([NaN, NaN]);
  const special = [0, -0, 1, -1, Infinity, -Infinity, NaN];
  for (const y of special) for (const x of special) expect(atan2(y, x), `${y}, ${x}`).toBe(Math.atan2(y, x));
});

test('any finite angle gives a point on the unit circle', () => {
  fc.assert(
    fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (angle) => {
      expect(Math.max(Math.abs(sin(angle)), Math.abs(cos(angle)))).toBeLessThanOrEqual(1);
      expect(Math.hypot(sin(angle), cos(angle))).toBeCloseTo(1, 14);
    }),
  );
});
