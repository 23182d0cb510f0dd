import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EarClipper } from '../../engine/math/EarClipper.js';

const clipper = new EarClipper();

function cut(corners) {
  const indices = [];
  const length = clipper.cut(corners, indices) / 3;
  return Array.from({ length }, (_, i) => indices.slice(3 * i, 3 * i + 3).map((index) => corners[index]));
}

/** By counting the sides that a ray to the right crosses. */
function contains(corners, x, y) {
  return corners.reduce((inside, a, i) => {
    const b = corners[(i + 1) % corners.length];
    return inside !== (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y));
  }, false);
}

function expectExactCover(corners) {
  const triangles = cut(corners);
  for (let x = -9.3137; x < 13; x += 0.5) {
    for (let y = -9.2718; y < 13; y += 0.5) {
      const layers = triangles.filter((triangle) => contains(triangle, x, y)).length;
      if (layers !== +contains(corners, x, y)) throw new Error(`(${x}, ${y}) is covered ${layers} times.`);
    }
  }
}

/** The same outline from another start, perhaps the other way round, and with some points doubled. */
function respell(corners, start, reversed, doubled) {
  const turned = corners.map((_, i) => corners[(i + start) % corners.length]);
  return (reversed ? turned.reverse() : turned).flatMap((p, i) => (doubled.includes(i) ? [p, { ...p }] : [p]));
}

const spelling = [fc.nat(), fc.boolean(), fc.array(fc.nat(20), { maxLength: 4 })] as const;

test('stars are covered exactly once', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 3, maxLength: 30, size: 'max' }),
      ...spelling,
      (radii, ...how) => {
        const angle = (i) => (i * 2 * Math.PI) / radii.length;
        expectExactCover(
          respell(
            radii.map((r, i) => ({ x: r * Math.cos(angle(i)), y: r * Math.sin(angle(i)) })),
            ...how,
          ),
        );
      },
    ),
  );
});

test('skylines, full of corners in line and doubled points, are covered exactly once', () => {
  const columns = fc.array(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.nat(3)), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(columns, ...spelling, (heights, ...how) => {
      const side = (pick) => heights.flatMap((pair, x) => [x, x + 1].map((edge) => ({ x: edge, y: pick(pair) })));
      expectExactCover(respell([...side(([up]) => up), ...side(([, down]) => -down).reverse()], ...how));
    }),
    { numRuns: 500 },
  );
});

test('a hole joined to the outside by a slit is left open', () => {
  const ring = [0, 0, 9, 0, 9, 9, 0, 9, 0, 0, 3, 3, 3, 6, 6, 6, 6, 3, 3, 3];
  const corners = ring.flatMap((x, i) => (i % 2 ? [] : [{ x, y: ring[i + 1] }]));
  fc.assert(fc.property(...spelling, (...how) => expectExactCover(respell(corners, ...how))));
});

test('any list of points at all is finished with', () => {
  const coordinate = fc.oneof(fc.nat(4), fc.double());
  fc.assert(
    fc.property(fc.array(fc.record({ x: coordinate, y: coordinate })), (corners) => {
      expect(cut(corners).length).toBeLessThanOrEqual(Math.max(corners.length - 2, 0));
    }),
  );
});
