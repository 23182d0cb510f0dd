// A second opinion on overlap, by a different method and in exact integers. Any shape is a set of points, its hull
// swollen by a radius. Two overlap when the origin lies strictly inside the set of all their differences.

import fc from 'fast-check';
import { Circle, Polygon, Rectangle, type Shape, Triangle } from 'glgame/collision';
import type { Point } from 'glgame/math';

const turn = (a: Point, b: Point, c: Point) =>
  BigInt(b.x - a.x) * BigInt(c.y - a.y) - BigInt(b.y - a.y) * BigInt(c.x - a.x);
const ORIGIN = { x: 0, y: 0 };

/** Counter-clockwise, with no repeated or collinear vertices. */
function hull(points: Point[]): Point[] {
  const unique = [...new Map(points.map((p) => [`${p.x},${p.y}`, p])).values()];
  const sorted = unique.sort((a, b) => a.x - b.x || a.y - b.y);
  const half = (from: Point[]) => {
    const chain: Point[] = [];
    for (const p of from) {
      while (chain.length > 1 && turn(chain[chain.length - 2], chain[chain.length - 1], p) <= 0n) chain.pop();
      chain.push(p);
    }
    return chain.slice(0, -1);
  };
  return sorted.length === 1 ? sorted : [...half(sorted), ...half(sorted.toReversed())];
}

function pointsOf(shape: Shape): readonly Point[] {
  if (shape instanceof Circle) return [shape];
  if (!(shape instanceof Rectangle)) return shape.vertices;
  return [0, shape.width].flatMap((x) => [0, shape.height].map((y) => ({ x: shape.x + x, y: shape.y + y })));
}

/** The squared distance from the origin to a segment, as a fraction. */
function distanceSquared(p: Point, q: Point): [bigint, bigint] {
  const [px, py, qx, qy] = [p.x, p.y, q.x, q.y].map(BigInt);
  if (px * (qx - px) + py * (qy - py) >= 0n) return [px * px + py * py, 1n];
  if (qx * (px - qx) + qy * (py - qy) >= 0n) return [qx * qx + qy * qy, 1n];
  return [(px * qy - py * qx) ** 2n, (qx - px) ** 2n + (qy - py) ** 2n];
}

/** For shapes on whole numbers: whether they overlap, whether they at least touch, and how deep. */
export function judge(a: Shape, b: Shape) {
  const outline = hull(pointsOf(a).flatMap((p) => pointsOf(b).map((q) => ({ x: p.x - q.x, y: p.y - q.y }))));
  const edges = outline.map((p, i) => [p, outline[(i + 1) % outline.length]] as const);
  const radius = (a instanceof Circle ? a.radius : 0) + (b instanceof Circle ? b.radius : 0);
  const isInside = edges.every(([p, q]) => turn(p, q, ORIGIN) > 0n);
  const distances = edges.map(([p, q]) => distanceSquared(p, q));
  const nearest = Math.sqrt(Math.min(...distances.map(([over, under]) => Number(over) / Number(under))));
  return {
    overlaps: isInside || distances.some(([over, under]) => over < BigInt(radius) ** 2n * under),
    touches: isInside || distances.some(([over, under]) => over <= BigInt(radius) ** 2n * under),
    depth: radius + (isInside ? nearest : -nearest),
  };
}

/** A copy of `shape`, moved. */
export function moved(shape: Shape, x: number, y: number): Shape {
  if (shape instanceof Circle) return new Circle(shape.x + x, shape.y + y, shape.radius);
  if (shape instanceof Rectangle) return new Rectangle(shape.x + x, shape.y + y, shape.width, shape.height);
  return new Polygon(shape.vertices).translate(x, y);
}

/** Shapes on whole numbers up to `limit`. With a small limit they often touch, line up, or have no area. */
export function arbitraries(limit: number) {
  const coordinate = fc.integer({ min: -limit, max: limit });
  const size = fc.integer({ min: 0, max: limit });
  const point = fc.record({ x: coordinate, y: coordinate });
  const circle = fc.tuple(coordinate, coordinate, size).map((values) => new Circle(...values));
  const rectangle = fc.tuple(coordinate, coordinate, size, size).map((values) => new Rectangle(...values));
  const triangle = fc.tuple(point, point, point).map((corners) => new Triangle(...corners));
  const polygon = fc
    .tuple(fc.array(point, { minLength: 1, maxLength: 9 }), fc.boolean())
    .map(([points, isClockwise]) => new Polygon(isClockwise ? hull(points).reverse() : hull(points)));
  const shape: fc.Arbitrary<Shape> = fc.oneof(circle, rectangle, triangle, polygon);
  return { point, circle, rectangle, triangle, polygon, shape };
}
