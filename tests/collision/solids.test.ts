import fc from 'fast-check';
import { Box3, CheckCollision, Contact3, Hit3, type Point3, Ray3, Sphere } from 'glgame/collision';
import { expect, test } from 'vitest';

const coordinate = fc.integer({ min: -4, max: 4 });
const size = fc.integer({ min: 1, max: 5 });
const point = fc.tuple(coordinate, coordinate, coordinate);
const plus = (p: Point3, q: Point3, factor = 1) => p.map((value, axis) => value + factor * q[axis]) as Point3;
const box = fc.tuple(point, fc.tuple(size, size, size)).map(([min, sides]) => new Box3(min, plus(min, sides)));
const sphere = fc.tuple(point, size).map(([center, radius]) => new Sphere(center, radius));
const many = { numRuns: 1000 };

/** The oracle: the distance from a point to a solid's surface, negative inside. */
function distance(solid: Box3 | Sphere, p: Point3): number {
  if (solid instanceof Sphere)
    return Math.sqrt(plus(p, solid.center, -1).reduce((s, d) => s + d * d, 0)) - solid.radius;
  const beyond = p.map((v, i) => Math.abs(v - (solid.min[i] + solid.max[i]) / 2) - (solid.max[i] - solid.min[i]) / 2);
  return Math.sqrt(beyond.reduce((s, d) => s + Math.max(d, 0) ** 2, 0)) + Math.min(Math.max(...beyond), 0);
}

/** `depthAfter` says how deep the first solid is in the second after a given move. */
function expectContact(check: (contact?: Contact3) => boolean, depthAfter: (move: Point3) => number) {
  const contact = new Contact3();
  const depth = depthAfter([0, 0, 0]);
  expect([check(), check(contact)]).toEqual([depth > 0, depth > 0]);
  if (depth <= 0) return;
  expect(contact.depth).toBeCloseTo(depth, 12);
  expect(Math.hypot(...contact.normal)).toBeCloseTo(1, 12);
  expect(depthAfter(plus([0, 0, 0], contact.normal, depth))).toBeCloseTo(0, 12);
}

test('points and spheres against boxes and spheres', () => {
  fc.assert(
    fc.property(sphere, fc.oneof(box, sphere), (a, b) => {
      const { pointInBox, pointInSphere, overlapSphereBox, overlapSpheres } = CheckCollision;
      expect(b instanceof Box3 ? pointInBox(b, a.center) : pointInSphere(b, a.center)).toBe(distance(b, a.center) <= 0);
      expectContact(
        (contact) => (b instanceof Box3 ? overlapSphereBox(a, b, contact) : overlapSpheres(a, b, contact)),
        (move) => a.radius - distance(b, plus(a.center, move)),
      );
    }),
    many,
  );
});

test('boxes against boxes', () => {
  fc.assert(
    fc.property(box, box, (a, b) => {
      const differences = new Box3(plus(b.min, a.max, -1), plus(b.max, a.min, -1));
      expectContact(
        (contact) => CheckCollision.overlapBoxes(a, b, contact),
        (move) => -distance(differences, move),
      );
    }),
    many,
  );
});

test('rays agree with fine stepping', () => {
  fc.assert(
    fc.property(point, point, fc.oneof(box, sphere), (origin, direction, solid) => {
      const [ray, hit] = [new Ray3(origin, direction), new Hit3()];
      const { castRayAtBox, castRayAtSphere } = CheckCollision;
      const hits = solid instanceof Box3 ? castRayAtBox(ray, solid, hit) : castRayAtSphere(ray, solid, hit);
      let first = 0;
      while (first < 16 && distance(solid, plus(origin, direction, first)) >= 0) first += 1 / 32;
      if (first < 16) expect(hits && hit.time <= first).toBe(true);
      if (!hits) return;
      expect(Math.hypot(...hit.normal)).toBeCloseTo(1, 12);
      expect(hit.depth).toBeCloseTo(Math.max(0, -distance(solid, origin)), 12);
      if (first === 0) return void expect(hit.time).toBe(0);
      const place = ray.pointAt(hit.time, [0, 0, 0]);
      expect(distance(solid, place)).toBeCloseTo(0, 10);
      expect(distance(solid, plus(place, hit.normal))).toBeCloseTo(1, 10);
      expect(distance(solid, plus(place, direction, -1e-3))).toBeGreaterThan(0);
    }),
    many,
  );
});

test('a ray hits a floor of no thickness', () => {
  const hit = new Hit3();
  expect(CheckCollision.castRayAtBox(new Ray3([0, 4, 0], [1, -2, 0]), new Box3([-9, 0, -9], [9, 0, 9]), hit)).toBe(
    true,
  );
  expect(hit).toEqual({ time: 2, depth: 0, normal: [0, 1, 0] });
});
