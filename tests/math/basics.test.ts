import fc from 'fast-check';
import { clamp, damp, lerp, Pool, Random, Vector2 } from 'glgame/math';
import { describe, expect, test } from 'vitest';

describe('Vector2', () => {
  test('chains in place', () => {
    const v = new Vector2(1, 2);
    const result = v.add({ x: 3, y: 4 }).subtract({ x: 1, y: 1 }).scale(2).addScaled({ x: 1, y: -1 }, 2);
    expect(result).toBe(v);
    expect(v).toEqual({ x: 8, y: 8 });
    expect(v.clone().lerp({ x: 0, y: 4 }, 0.25)).toEqual({ x: 6, y: 7 });
    expect(v).toEqual({ x: 8, y: 8 });
  });

  test('measures', () => {
    const v = new Vector2(3, 4);
    expect([v.length(), v.distance({ x: -2, y: 16 }), v.dot({ x: 2, y: 1 }), v.cross({ x: 0, y: 1 })]).toEqual([
      5, 13, 10, 3,
    ]);
    expect(v.normalize()).toEqual({ x: 0.6, y: 0.8 });
    expect(new Vector2().normalize()).toEqual({ x: 0, y: 0 });
  });

  test('turns counter-clockwise', () => {
    expect(new Vector2(2, 1).rotate(Math.PI / 2).distance({ x: -1, y: 2 })).toBeLessThan(1e-15);
  });
});

describe('Random', () => {
  const take = (seed: number, count: number) => {
    const random = new Random(seed);
    return Array.from({ length: count }, () => random.next());
  };

  test('is SFC32, as worked in unbounded integers', () => {
    const word = (x: bigint) => BigInt.asUintN(32, x);
    let [a, b, c] = [0n, 12345n, 0n];
    const expected = Array.from({ length: 116 }, (_, i) => {
      const result = word(a + b + BigInt(i + 1));
      [a, b, c] = [b ^ (b >> 9n), word(c * 9n), word((c << 21n) + (c >> 11n) + result)];
      return Number(result) / 2 ** 32;
    });
    expect(take(12345, 100)).toEqual(expected.slice(16));
  });

  test('gives different numbers for whole, negative, fractional and large seeds', () => {
    const seeds = [0, 1, 2, -1, 0.5, 0.25, -0.5, 2 ** 32, 2 ** 32 + 1, 2 ** 52];
    expect(new Set(seeds.map((seed) => take(seed, 1)[0])).size).toBe(seeds.length);
  });

  /** Pearson's statistic for six outcomes that should be equally likely. Chance exceeds 20.5 once in a thousand. */
  function unevenness(draw: (index: number) => unknown): number {
    const counts = new Map<unknown, number>();
    for (let i = 0; i < 60_000; i++) {
      const outcome = draw(i);
      counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    }
    expect(counts.size).toBe(6);
    return [...counts.values()].reduce((sum, count) => sum + (count - 10_000) ** 2 / 10_000, 0);
  }

  test('is even, also across neighbouring seeds', () => {
    const random = new Random(7);
    expect(unevenness(() => random.int(-3, 3))).toBeLessThan(20.5);
    expect(unevenness(() => Math.floor(random.range(10, 16)))).toBeLessThan(20.5);
    expect(unevenness(() => random.pick('abcdef'))).toBeLessThan(20.5);
    expect(unevenness(() => random.shuffle([1, 2, 3]).join())).toBeLessThan(20.5);
    expect(unevenness((seed) => new Random(seed).int(0, 6))).toBeLessThan(20.5);
  });

  test('leaves out the upper bound, and refuses to pick from nothing', () => {
    const random = new Random(1);
    expect(new Set(Array.from({ length: 100 }, () => random.int(-1, 2)))).toEqual(new Set([-1, 0, 1]));
    expect(() => random.pick([])).toThrow(/Random.pick: the list is empty/);
  });
});

describe('interpolation', () => {
  test('lerp and clamp', () => {
    expect([lerp(2, 6, 0), lerp(2, 6, 0.25), lerp(2, 6, 1), lerp(2, 6, 2)]).toEqual([2, 3, 6, 10]);
    expect([clamp(-1, 0, 2), clamp(1, 0, 2), clamp(3, 0, 2)]).toEqual([0, 1, 2]);
  });

  test('damp halves the gap every half-life, at any step rate', () => {
    fc.assert(
      fc.property(
        fc.double({ min: 0.001, max: 10, noNaN: true }),
        fc.integer({ min: 1, max: 240 }),
        (halfLife, rate) => {
          let value = 9;
          for (let step = 0; step < rate; step++) value = damp(value, 1, halfLife, 1 / rate);
          expect(value).toBeCloseTo(1 + 8 * 2 ** (-1 / halfLife), 11);
        },
      ),
    );
  });

  test('damp snaps with a half-life of 0, and stays put with no time or no end to the half-life', () => {
    expect([damp(5, 1, 0, 0.1), damp(5, 1, 0, 0), damp(5, 1, 1, 0), damp(5, 1, Infinity, 1)]).toEqual([1, 1, 5, 5]);
  });
});

test('a Pool makes an object only when it has no spare', () => {
  let made = 0;
  const pool = new Pool(() => ({ id: made++ }));
  const [a, b] = [pool.obtain(), pool.obtain()];
  pool.free(a);
  pool.free(b);
  expect([pool.obtain().id, pool.obtain().id, pool.obtain().id]).toEqual([1, 0, 2]);
});
