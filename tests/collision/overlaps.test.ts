import fc from 'fast-check';
import { boundsOf, CheckCollision, Circle, Contact, Polygon, Rectangle, type Shape, Triangle } from 'glgame/collision';
import { Vector2 } from 'glgame/math';
import { describe, expect, test } from 'vitest';
import { arbitraries, judge, moved } from './oracle.js';

const { overlap, overlapCircleSegment, overlapTriangleCircle, overlapTriangles, pointInTriangle } = CheckCollision;
const many = { numRuns: 1500 };
const at = (x: number, y: number) => new Vector2(x, y);

/** Checks the answer with and without a contact, the depth, and that the normal really is a way out that short. */
function expectAgreement(a: Shape, b: Shape, check: (contact?: Contact) => boolean) {
  const { overlaps, depth } = judge(a, b);
  const contact = new Contact();
  expect([check(), check(contact)]).toEqual([overlaps, overlaps]);
  if (!overlaps) return;
  expect(contact.depth).toBeCloseTo(depth, 8);
  expect(contact.normal.length()).toBeCloseTo(1, 12);
  const { x, y } = contact.normal.scale(depth + 1e-6);
  expect(overlap(moved(a, x, y), b)).toBe(false);
}

describe.each([2, 6, 2000])('against exact arithmetic, on whole numbers up to %d', (limit) => {
  const { point, circle, rectangle, triangle, polygon, shape } = arbitraries(limit);
  const pairs = {
    overlap: [shape, shape],
    overlapRectangles: [rectangle, rectangle],
    overlapCircles: [circle, circle],
    overlapTriangles: [triangle, triangle],
    overlapPolygons: [polygon, polygon],
    overlapCircleRectangle: [circle, rectangle],
    overlapTriangleRectangle: [triangle, rectangle],
    overlapTriangleCircle: [triangle, circle],
    overlapPolygonCircle: [polygon, circle],
  };

  test.each(Object.entries(pairs))('%s', (name, [first, second]) => {
    const check = CheckCollision[name as 'overlap'];
    fc.assert(
      fc.property(first, second, (a, b) => expectAgreement(a, b, (contact) => check(a, b, contact))),
      many,
    );
  });

  test('overlapCircleSegment', () => {
    fc.assert(
      fc.property(circle, point, point, (c, a, b) => {
        expectAgreement(c, new Polygon([a, b]), (contact) => overlapCircleSegment(c, a, b, contact));
      }),
      many,
    );
  });

  const containers = {
    pointIn: shape,
    pointInCircle: circle,
    pointInRectangle: rectangle,
    pointInTriangle: triangle,
    pointInPolygon: polygon,
  };
  test.each(Object.entries(containers))('%s', (name, container) => {
    const check = CheckCollision[name as 'pointIn'];
    fc.assert(
      fc.property(container, point, (s, p) => check(s, p) === judge(s, new Polygon([p])).touches),
      many,
    );
  });

  test('order, winding and a move of a billion units change nothing', () => {
    const rewound = (s: Shape) => (s instanceof Circle ? s : new Polygon(s.vertices.toReversed()));
    fc.assert(
      fc.property(shape, shape, (a, b) => {
        const answers = [overlap(b, a), overlap(rewound(a), b), overlap(moved(a, 1e9, -1e9), moved(b, 1e9, -1e9))];
        expect(answers).toEqual(Array(3).fill(overlap(a, b)));
      }),
      many,
    );
  });
});

describe('cases that other engines got wrong', () => {
  test('shapes cross with no vertex of one inside the other', () => {
    const up = new Triangle(at(0, 2), at(12, 2), at(6, 11));
    const down = new Triangle(at(0, 8), at(12, 8), at(6, -1));
    expect(down.vertices.some((vertex) => pointInTriangle(up, vertex))).toBe(false);
    expect(overlapTriangles(up, down)).toBe(true);
    expect(CheckCollision.overlapTriangleRectangle(up, new Rectangle(-5, 5, 22, 1))).toBe(true);
  });

  test('a circle lies wholly inside a triangle, and a triangle inside a circle', () => {
    const triangle = new Triangle(at(-10, -10), at(10, -10), at(0, 10));
    expect(overlapTriangleCircle(triangle, new Circle(0, 0, 1))).toBe(true);
    expect(overlapTriangleCircle(triangle, new Circle(0, 0, 100))).toBe(true);
  });

  test('a triangle of no area is the segment that it covers', () => {
    const flat = new Triangle(at(0, 0), at(4, 4), at(2, 2));
    expect([at(3, 3), at(5, 5), at(3, 2)].map((p) => pointInTriangle(flat, p))).toEqual([true, false, false]);
    expect(overlapTriangleCircle(flat, new Circle(3, 2, 1))).toBe(true);
    expect(overlapTriangleCircle(flat, new Circle(6, 6, 1))).toBe(false);
  });

  test('a segment of no length is a point, even at the centre of the circle', () => {
    const contact = new Contact();
    expect(overlapCircleSegment(new Circle(1, 1, 2), at(1, 1), at(1, 1), contact)).toBe(true);
    expect(contact).toEqual({ normal: { x: 0, y: 1 }, depth: 2 });
    expect(overlapCircleSegment(new Circle(1, 1, 2), at(3, 1), at(3, 1))).toBe(false);
  });
});

test('a shape at NaN overlaps nothing and holds no point', () => {
  const shapes = [new Circle(0, 0, 1), new Rectangle(-1, -1, 2, 2), Polygon.box(0, 0, 2, 2, 1)];
  for (const lost of shapes.map((shape) => moved(shape, NaN, 0))) {
    expect(shapes.some((shape) => overlap(lost, shape) || overlap(shape, lost))).toBe(false);
    expect(CheckCollision.pointIn(lost, at(0, 0))).toBe(false);
  }
});

describe('shapes', () => {
  test('a box turns about its centre, by either route', () => {
    const turned = Polygon.box(5, 1, 4, 2).rotate(0.5, at(5, 1));
    const built = Polygon.box(5, 1, 4, 2, 0.5);
    for (const [i, vertex] of built.vertices.entries()) expect(vertex.distance(turned.vertices[i])).toBeLessThan(1e-14);
    const { x, y, width, height } = boundsOf(built.setBox(5, 1, 4, 2, Math.PI / 2), new Rectangle());
    expect([x, y, width, height]).toEqual([4, -1, 2, 4].map((value) => expect.closeTo(value, 12)));
    expect(boundsOf(new Circle(1, 2, 3), new Rectangle())).toEqual(new Rectangle(-2, -1, 6, 6));
  });

  test('changes take effect at once', () => {
    const triangle = new Triangle(at(0, 0), at(1, 0), at(0, 1));
    const rectangle = new Rectangle(5, 0, 1, 1);
    expect(overlap(triangle, rectangle)).toBe(false);
    triangle.b.x = 9;
    expect(overlap(triangle, rectangle)).toBe(true);
    rectangle.y = 1;
    expect(overlap(triangle, rectangle)).toBe(false);
  });

  test('misuse is named', () => {
    expect(() => new Polygon([])).toThrow(/no vertices/);
    expect(() => new Polygon([at(0, 0)]).setBox(0, 0, 1, 1)).toThrow(/Polygon.setBox.*not 4/);
  });
});
