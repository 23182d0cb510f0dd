// Two convex shapes are apart exactly when a straight line fits between them, and for polygons it is enough to try the
// lines through their own edges. Asking whether a vertex of one lies inside the other is not enough:
//
//         /\
//      __/__\__        These triangles overlap, yet
//      \/    \/        neither holds a vertex of the other.
//      /\____/\
//         \/
//
// For each edge, find how far the other shape reaches past it. If it does not, that edge separates them. If it reaches
// past every edge, they overlap, and the edge that it passes least is the shortest way out.
//
// An edge's normal is the edge turned by a right angle. The dot product of a normal with the way to a point says how
// far past the edge that point is. Normals are left as long as their edges, so each reach is really a distance times
// that length. Its sign is all that a yes or no needs.

import type { Point } from '../math/Vector2.js';
import type { Circle } from './Circle.js';
import { type Contact, pushApart } from './Contact.js';
import { type Convex, windingOf } from './shapes.js';

/** Whether two convex outlines overlap. If so, `contact` is told how to move `a` out of `b`. */
export function overlapPolygons(a: Convex, b: Convex, contact?: Contact): boolean {
  let own = a.vertices;
  let other = b.vertices;
  let hasEdge = false;
  let leastSquared = Infinity;
  let normalX = 0;
  let normalY = 0;

  // First the edges of `a`, which escapes along their inward normals; then those of `b`, and their outward normals.
  for (let escapeSign = 1; escapeSign >= -1; escapeSign -= 2) {
    const winding = windingOf(own);
    let p = own[own.length - 1];
    for (let i = 0; i < own.length; p = own[i++]) {
      const { x, y } = p;
      // Swapping x and y, and negating one, turns the edge by a right angle. The winding makes that inwards.
      const inwardX = winding * (y - own[i].y);
      const inwardY = winding * (own[i].x - x);
      if (inwardX === 0 && inwardY === 0) continue;
      hasEdge = true;

      let reach = 0;
      for (let j = 0; j < other.length; j++) {
        const past = (other[j].x - x) * inwardX + (other[j].y - y) * inwardY;
        if (past > reach) reach = past;
      }
      if (reach === 0) return false;

      if (!contact) continue;
      const depthSquared = (reach * reach) / (inwardX * inwardX + inwardY * inwardY);
      if (depthSquared < leastSquared) {
        leastSquared = depthSquared;
        normalX = escapeSign * inwardX;
        normalY = escapeSign * inwardY;
      }
    }
    const done = own;
    own = other;
    other = done;
  }

  // Two points have no edge between them, and can do no more than touch.
  if (hasEdge && contact) {
    const length = Math.sqrt(normalX * normalX + normalY * normalY);
    contact.normal.x = normalX / length;
    contact.normal.y = normalY / length;
    contact.depth = Math.sqrt(leastSquared);
  }
  return hasEdge;
}

/** Whether a convex outline and a circle overlap. If so, `contact` is told how to move the polygon out. */
export function overlapPolygonCircle(polygon: Convex, circle: Circle, contact?: Contact): boolean {
  const { vertices } = polygon;
  const { x, y, radius } = circle;
  const winding = windingOf(vertices);
  let least = Infinity;
  let leastPast = 0;
  let normalX = 0;
  let normalY = 0;
  let corner = vertices[0];
  let cornerSquared = Infinity;

  let p = vertices[vertices.length - 1];
  for (let i = 0; i < vertices.length; p = vertices[i++]) {
    const distanceSquared = (x - p.x) * (x - p.x) + (y - p.y) * (y - p.y);
    if (distanceSquared < cornerSquared) {
      cornerSquared = distanceSquared;
      corner = p;
    }

    const inwardX = winding * (p.y - vertices[i].y);
    const inwardY = winding * (vertices[i].x - p.x);
    const lengthSquared = inwardX * inwardX + inwardY * inwardY;
    if (lengthSquared === 0) continue;

    // The centre is past / length inside this edge, and the circle reaches a radius further.
    const past = (x - p.x) * inwardX + (y - p.y) * inwardY;
    if (past <= 0 && past * past >= radius * radius * lengthSquared) return false;

    if (!contact) continue;
    // Squaring but keeping the sign preserves the order, and puts off the square root until the winner is known.
    const signedSquare = (past * Math.abs(past)) / lengthSquared;
    if (signedSquare < least) {
      least = signedSquare;
      leastPast = past;
      normalX = inwardX;
      normalY = inwardY;
    }
  }

  // A circle has no edges to try. The one line it adds is square to the way from its centre to the nearest corner.
  const isAtCorner = facesCorner(vertices, corner, circle);
  if (isAtCorner && !(cornerSquared < radius * radius)) return false;
  if (!contact) return true;

  // A centre right on the corner gives no direction, so an edge's is used if there is one.
  if (isAtCorner && (cornerSquared > 0 || least === Infinity)) {
    contact.normal.x = corner.x - x;
    contact.normal.y = corner.y - y;
    contact.depth = radius;
    pushApart(contact);
  } else {
    const length = Math.sqrt(normalX * normalX + normalY * normalY);
    contact.normal.x = normalX / length;
    contact.normal.y = normalY / length;
    contact.depth = radius + leastPast / length;
  }
  return true;
}

/** Whether `corner` is the outline's nearest part to `point`: it is if no other vertex lies on the point's side of it. */
function facesCorner(vertices: readonly Point[], corner: Point, point: Point): boolean {
  const x = point.x - corner.x;
  const y = point.y - corner.y;
  for (let i = 0; i < vertices.length; i++) {
    if ((vertices[i].x - corner.x) * x + (vertices[i].y - corner.y) * y > 0) return false;
  }
  return true;
}
