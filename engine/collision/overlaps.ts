// Do two shapes overlap? They do when it takes a push of some length to part them. So shapes that only touch do not
// overlap, while a segment or a point inside a shape does.
//
// Each test decides by comparing products, with no division or square root, so whole numbers give exact answers. Only
// when it is handed a Contact, and the answer is yes, does it go on to measure the push.

import type { Point } from '../math/Vector2.js';
import { Circle } from './Circle.js';
import { type Contact, pushApart } from './Contact.js';
import { Rectangle } from './Rectangle.js';
import { overlapPolygonCircle, overlapPolygons } from './separatingAxes.js';
import type { Shape } from './shapes.js';

/** Whether two shapes of any kinds overlap. If so, `contact` is told how to move `a` out of `b`. */
export function overlap(a: Shape, b: Shape, contact?: Contact): boolean {
  if (a instanceof Circle) {
    if (b instanceof Circle) return overlapCircles(a, b, contact);
    if (b instanceof Rectangle) return overlapCircleRectangle(a, b, contact);
    return reversed(overlapPolygonCircle(b, a, contact), contact);
  }
  if (a instanceof Rectangle) {
    if (b instanceof Rectangle) return overlapRectangles(a, b, contact);
    if (b instanceof Circle) return reversed(overlapCircleRectangle(b, a, contact), contact);
  }
  return b instanceof Circle ? overlapPolygonCircle(a, b, contact) : overlapPolygons(a, b, contact);
}

/** Whether two rectangles overlap. If so, `contact` is told how to move `a` out of `b`. */
export function overlapRectangles(a: Rectangle, b: Rectangle, contact?: Contact): boolean {
  // How far `a` would have to move in each direction to be clear.
  const left = a.x + a.width - b.x;
  const right = b.x + b.width - a.x;
  const down = a.y + a.height - b.y;
  const up = b.y + b.height - a.y;
  if (!(left > 0 && right > 0 && down > 0 && up > 0)) return false;
  if (contact) {
    const depth = Math.min(left, right, down, up);
    contact.depth = depth;
    contact.normal.y = depth === up ? 1 : depth === down ? -1 : 0;
    contact.normal.x = contact.normal.y !== 0 ? 0 : depth === right ? 1 : -1;
  }
  return true;
}

/** Whether two circles overlap. If so, `contact` is told how to move `a` out of `b`. */
export function overlapCircles(a: Circle, b: Circle, contact?: Contact): boolean {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const reach = a.radius + b.radius;
  // They overlap if their centres are nearer than both radii together. Comparing squares spares the square root.
  if (!(x * x + y * y < reach * reach)) return false;
  if (contact) {
    contact.normal.x = x;
    contact.normal.y = y;
    contact.depth = reach;
    pushApart(contact);
  }
  return true;
}

/** Whether a circle and a rectangle overlap. If so, `contact` is told how to move the circle out. */
export function overlapCircleRectangle(circle: Circle, rectangle: Rectangle, contact?: Contact): boolean {
  // How far the centre is beyond each side; negative on the inner side of it.
  const left = rectangle.x - circle.x;
  const right = circle.x - (rectangle.x + rectangle.width);
  const below = rectangle.y - circle.y;
  const above = circle.y - (rectangle.y + rectangle.height);
  const x = Math.max(left, right);
  const y = Math.max(below, above);

  // Beyond two sides at once, the nearest part is a corner. Anywhere else it is the side that the centre is most beyond.
  const isAtCorner = x > 0 && y > 0;
  const { radius } = circle;
  if (!(isAtCorner ? x * x + y * y < radius * radius : x < radius && y < radius)) return false;
  if (contact) {
    const distance = isAtCorner ? Math.sqrt(x * x + y * y) : Math.max(x, y);
    contact.depth = radius - distance;
    contact.normal.x = isAtCorner ? (left > right ? -x : x) / distance : x <= y ? 0 : left > right ? -1 : 1;
    contact.normal.y = isAtCorner ? (below > above ? -y : y) / distance : x > y ? 0 : below > above ? -1 : 1;
  }
  return true;
}

/** Whether the segment from `a` to `b` cuts into a circle. If so, `contact` is told how to move the circle off it. */
export function overlapCircleSegment(circle: Circle, a: Point, b: Point, contact?: Contact): boolean {
  const edgeX = b.x - a.x;
  const edgeY = b.y - a.y;
  const lengthSquared = edgeX * edgeX + edgeY * edgeY;
  const { radius } = circle;

  // The centre's shadow falls the share along / length² of the way from a to b. Past an end, that end is nearest.
  const along = (circle.x - a.x) * edgeX + (circle.y - a.y) * edgeY;
  const end = along <= 0 ? a : b;
  const x = circle.x - end.x;
  const y = circle.y - end.y;
  const isPastEnd = along <= 0 || along >= lengthSquared;

  // Between the ends the distance is |across| / length. Square both sides, and multiply out the length.
  const across = edgeX * y - edgeY * x;
  if (!(isPastEnd ? x * x + y * y < radius * radius : across * across < radius * radius * lengthSquared)) return false;
  if (contact) {
    const length = Math.sqrt(lengthSquared);
    if (length === 0 || (isPastEnd && (x !== 0 || y !== 0))) {
      contact.normal.x = x;
      contact.normal.y = y;
      contact.depth = radius;
      pushApart(contact);
    } else {
      contact.normal.x = (across < 0 ? edgeY : -edgeY) / length;
      contact.normal.y = (across < 0 ? -edgeX : edgeX) / length;
      contact.depth = radius - Math.abs(across) / length;
    }
  }
  return true;
}

/** Passes on the answer of a test whose shapes were swapped, with the normal turned round to suit. */
function reversed(overlaps: boolean, contact: Contact | undefined): boolean {
  if (overlaps && contact) contact.normal.scale(-1);
  return overlaps;
}
