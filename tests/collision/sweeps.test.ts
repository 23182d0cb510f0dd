import fc from 'fast-check';
import { CheckCollision, Circle, Hit, Polygon, Ray, Rectangle, type Shape } from 'glgame/collision';
import { type Point, Vector2 } from 'glgame/math';
import { expect, test } from 'vitest';
import { arbitraries, judge, moved } from './oracle.js';

const { castRay, overlap, sweep } = CheckCollision;
const { point, shape } = arbitraries(6);
const STEPS = 256;

/** A copy of `original`, `factor` times as large and as far from the origin. */
function scaled(original: Shape, factor: number): Shape {
  if (original instanceof Circle) return new Circle(original.x * factor, original.y * factor, original.radius * factor);
  return new Polygon(original.vertices.map(({ x, y }) => ({ x: x * factor, y: y * factor })));
}

function expectAgreement(mover: Shape, motion: Point, obstacle: Shape, hits: boolean, hit: Hit) {
  // Steps of a power of two keep every position exact.
  for (let step = 0; step <= STEPS && (!hits || step / STEPS < hit.time - 1e-9); step++) {
    if (overlap(moved(mover, (motion.x * step) / STEPS, (motion.y * step) / STEPS), obstacle)) {
      expect.fail(`They overlap at ${step / STEPS}, before the sweep says so.`);
    }
  }
  if (!hits) return;
  expect(hit.normal.length()).toBeCloseTo(1, 12);
  expect(hit.depth > 0).toBe(overlap(mover, obstacle));
  if (hit.depth > 0) return expect(hit.time).toBe(0);

  // At the time of impact they touch, the motion points into the surface, and the normal straight away from it.
  const FINE = 2 ** 30;
  const gapAfter = (x: number, y: number) =>
    -judge(moved(scaled(mover, FINE), Math.round(x * FINE), Math.round(y * FINE)), scaled(obstacle, FINE)).depth / FINE;
  const [x, y] = [motion.x * hit.time, motion.y * hit.time];
  expect(hit.time).toBeLessThan(1);
  expect(gapAfter(x, y)).toBeCloseTo(0, 7);
  expect(hit.normal.dot(motion)).toBeLessThan(0);
  expect(gapAfter(x + hit.normal.x, y + hit.normal.y)).toBeCloseTo(1, 7);
}

const journey = fc.tuple(point, point).map(([from, aim]) => {
  return { x: 2 * from.x, y: 2 * from.y, motion: { x: aim.x - 3 * from.x, y: aim.y - 3 * from.y } };
});

test('sweeps of every pair of shapes agree with fine stepping', () => {
  fc.assert(
    fc.property(shape, journey, shape, (start, { x, y, motion }, obstacle) => {
      const [mover, hit] = [moved(start, x, y), new Hit()];
      expectAgreement(mover, motion, obstacle, sweep(mover, motion, obstacle, hit), hit);
    }),
    { numRuns: 3000 },
  );
});

test('ray casts agree with fine stepping', () => {
  fc.assert(
    fc.property(journey, shape, ({ x, y, motion }, obstacle) => {
      const hit = new Hit();
      const hits = castRay(new Ray(x, y, motion.x, motion.y), obstacle, hit);
      expectAgreement(new Polygon([{ x, y }]), motion, obstacle, hits, hit);
    }),
    { numRuns: 2000 },
  );
});

test('nothing is too fast for a wall of no thickness', () => {
  const wall = new Polygon([new Vector2(10, -5), new Vector2(10, 5)]);
  const hit = new Hit();
  for (const mover of [new Circle(0, 0, 1), new Rectangle(-1, -1, 2, 2), Polygon.box(0, 0, 2, 2)]) {
    expect(sweep(mover, { x: 9e6, y: 0 }, wall, hit)).toBe(true);
    expect([hit.time, hit.normal.x]).toEqual([1e-6, -1]);
  }
  const ray = new Ray().between({ x: 2, y: 0 }, { x: 18, y: 4 });
  expect(castRay(ray, wall, hit)).toBe(true);
  expect(ray.pointAt(hit.time, new Vector2())).toEqual({ x: 10, y: 2 });
});

test('a shape that touches a floor may slide along it or leave, but not go in', () => {
  const floor = new Rectangle(0, -1, 10, 1);
  for (const mover of [new Circle(1, 1, 1), new Rectangle(0, 0, 2, 2)]) {
    const motions = [new Vector2(20, 0), new Vector2(0, 1), new Vector2(), new Vector2(1, -1)];
    expect(motions.map((motion) => sweep(mover, motion, floor, new Hit()))).toEqual([false, false, false, true]);
  }
});
