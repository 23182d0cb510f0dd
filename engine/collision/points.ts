// Is a point in a shape? A point on the boundary is. Nothing here divides, so whole numbers give exact answers.
//
// The tool is the cross product. (q − p) × (point − p) is twice the area of the triangle p, q, point, counted positive
// when the point lies to the left of the line from p to q, and negative when it lies to the right.

import { type Point, twiceTheArea } from '../math/Vector2.js';
import { Circle } from './Circle.js';
import type { Rectangle } from './Rectangle.js';
import type { Convex, Shape } from './shapes.js';
import type { Triangle } from './Triangle.js';

/** Whether `point` is in or on a shape of any kind. */
export function pointIn(shape: Shape, point: Point): boolean {
  return shape instanceof Circle ? pointInCircle(shape, point) : pointInPolygon(shape, point);
}

/** Whether `point` is in or on `circle`. */
export function pointInCircle(circle: Circle, point: Point): boolean {
  const x = point.x - circle.x;
  const y = point.y - circle.y;
  return x * x + y * y <= circle.radius * circle.radius;
}

/** Whether `point` is in or on `rectangle`. */
export function pointInRectangle(rectangle: Rectangle, point: Point): boolean {
  const { x, y, width, height } = rectangle;
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** Whether `point` is in or on `triangle`. */
export function pointInTriangle(triangle: Triangle, point: Point): boolean {
  // Walk round the triangle, and a point inside it is on the same hand all the way: u, v and w have one sign. They are
  // also its barycentric weights, since the point is (u·a + v·b + w·c) / (u + v + w), but a yes or no has no need to
  // divide.
  const { a, b, c } = triangle;
  const u = twiceTheArea(b, c, point);
  const v = twiceTheArea(c, a, point);
  const w = twiceTheArea(a, b, point);
  if (u === 0 && v === 0 && w === 0) return isAmong(triangle.vertices, point);
  return (u >= 0 && v >= 0 && w >= 0) || (u <= 0 && v <= 0 && w <= 0);
}

/** Whether `point` is in or on a convex `polygon`. */
export function pointInPolygon(polygon: Convex, point: Point): boolean {
  // Seen from inside, every edge passes the same way round.
  const { vertices } = polygon;
  let isLeftOfSome = false;
  let isRightOfSome = false;
  let p = vertices[vertices.length - 1];
  for (let i = 0; i < vertices.length; p = vertices[i++]) {
    const side = twiceTheArea(p, vertices[i], point);
    if (side > 0) isLeftOfSome = true;
    if (side < 0) isRightOfSome = true;
  }
  return isLeftOfSome === isRightOfSome ? !isLeftOfSome && isAmong(vertices, point) : true;
}

/** For a shape of no area and a point in line with it: whether the point lies within its length. */
function isAmong(vertices: readonly Point[], point: Point): boolean {
  // It does if some vertex lies on the other side of it from the first, or right on it.
  const x = vertices[0].x - point.x;
  const y = vertices[0].y - point.y;
  for (let i = 0; i < vertices.length; i++) {
    if (x * (vertices[i].x - point.x) + y * (vertices[i].y - point.y) <= 0) return true;
  }
  return false;
}
