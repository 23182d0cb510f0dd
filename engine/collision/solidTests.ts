// Boxes, spheres and rays in space follow the rules of the plane: solids that only touch do not overlap, and a point on
// a boundary is inside. A box is three intervals, one an axis, so most tests are the test on a line, three times over.

import type { Point3 } from '../math/points3.js';
import type { Box3, Contact3, Hit3, Ray3, Sphere } from './solids.js';

/** Whether `point` is in or on `box`. */
export function pointInBox(box: Box3, point: Readonly<Point3>): boolean {
  for (let axis = 0; axis < 3; axis++)
    if (!(point[axis] >= box.min[axis] && point[axis] <= box.max[axis])) return false;
  return true;
}

/** Whether `point` is in or on `sphere`. */
export function pointInSphere(sphere: Sphere, point: Readonly<Point3>): boolean {
  return sideOf(point, sphere) <= 0;
}

/** Whether two boxes overlap. If so, `contact` is told how to move `a` out of `b`. */
export function overlapBoxes(a: Box3, b: Box3, contact?: Contact3): boolean {
  if (!reachesInto(a.min, a.max, b)) return false;
  if (contact) leaveBox(a.min, a.max, b, contact);
  return true;
}

/** Whether two spheres overlap. If so, `contact` is told how to move `a` out of `b`. */
export function overlapSpheres(a: Sphere, b: Sphere, contact?: Contact3): boolean {
  if (sideOf(a.center, b, a) >= 0) return false;
  if (contact) {
    contact.depth = a.radius + b.radius;
    pushApart(a.center, b.center, contact);
  }
  return true;
}

/** Whether a sphere and a box overlap. If so, `contact` is told how to move the sphere out. */
export function overlapSphereBox(sphere: Sphere, box: Box3, contact?: Contact3): boolean {
  const { center, radius } = sphere;
  let outsideSquared = 0;
  for (let axis = 0; axis < 3; axis++) {
    const beyond = Math.max(box.min[axis] - center[axis], center[axis] - box.max[axis], 0);
    outsideSquared += beyond * beyond;
  }
  if (!(outsideSquared < radius * radius || reachesInto(center, center, box))) return false;
  if (!contact) return true;

  const { normal } = contact;
  if (outsideSquared === 0) {
    leaveBox(center, center, box, contact);
    contact.depth += radius;
  } else {
    // The normal holds the box's nearest point for a moment.
    for (let axis = 0; axis < 3; axis++) normal[axis] = Math.min(Math.max(center[axis], box.min[axis]), box.max[axis]);
    contact.depth = radius;
    pushApart(center, normal, contact);
  }
  return true;
}

/** Whether `ray` enters `box`, which may be flat, as a floor is. If so, `hit` says when and through which face. */
export function castRayAtBox(ray: Ray3, box: Box3, hit: Hit3): boolean {
  const { origin, direction } = ray;
  if (reachesInto(origin, origin, box)) {
    hit.time = 0;
    leaveBox(origin, origin, box, hit);
    return true;
  }

  // On each axis the ray is between the box's two faces for a span of time. It is in the box when it is in all three.
  let enter = -Infinity;
  let exit = Infinity;
  let enterAxis = -1;
  let exitAxis = -1;
  for (let axis = 0; axis < 3; axis++) {
    const speed = direction[axis];
    const toMin = box.min[axis] - origin[axis];
    const toMax = box.max[axis] - origin[axis];
    if (speed === 0) {
      if (toMin < 0 && toMax > 0) continue;
      return false;
    }
    const near = (speed > 0 ? toMin : toMax) / speed;
    const far = (speed > 0 ? toMax : toMin) / speed;
    if (near > enter) {
      enter = near;
      enterAxis = axis;
    }
    if (far < exit) {
      exit = far;
      exitAxis = axis;
    }
  }

  // Entering and leaving at the same moment grazes an edge, unless both are through the two faces of a flat box.
  if (!(exit > 0 && (enter < exit || (enter === exit && enterAxis === exitAxis)))) return false;
  hit.time = Math.max(0, enter);
  hit.depth = 0;
  for (let axis = 0; axis < 3; axis++) hit.normal[axis] = axis === enterAxis ? -Math.sign(direction[axis]) : 0;
  return true;
}

/** Whether `ray` enters `sphere`. If so, `hit` says when and where the surface faces. */
export function castRayAtSphere(ray: Ray3, sphere: Sphere, hit: Hit3): boolean {
  const { origin, direction } = ray;
  const { center, radius } = sphere;
  const startsInside = sideOf(origin, sphere) < 0;
  hit.time = 0;
  if (!startsInside) {
    let closing = 0;
    let speedSquared = 0;
    for (let axis = 0; axis < 3; axis++) {
      closing += (center[axis] - origin[axis]) * direction[axis];
      speedSquared += direction[axis] * direction[axis];
    }
    // Go to where the ray is nearest the centre, then back by half the chord, which Pythagoras gives.
    const nearest = closing / speedSquared;
    let halfChordSquared = radius * radius;
    for (let axis = 0; axis < 3; axis++) {
      const aside = origin[axis] + nearest * direction[axis] - center[axis];
      halfChordSquared -= aside * aside;
    }
    if (!(closing > 0 && halfChordSquared > 0)) return false;
    hit.time = Math.max(0, nearest - Math.sqrt(halfChordSquared / speedSquared));
  }
  hit.depth = radius;
  for (let axis = 0; axis < 3; axis++) hit.normal[axis] = origin[axis] + hit.time * direction[axis];
  pushApart(hit.normal, center, hit);
  if (!startsInside) hit.depth = 0;
  return true;
}

/** −1 if `point` is inside `sphere`, 0 if on it, and 1 if outside. The radius of `margin` is added to the sphere's. */
function sideOf(point: Readonly<Point3>, sphere: Sphere, margin?: Sphere): number {
  const reach = sphere.radius + (margin ? margin.radius : 0);
  const x = point[0] - sphere.center[0];
  const y = point[1] - sphere.center[1];
  const z = point[2] - sphere.center[2];
  const excess = x * x + y * y + z * z - reach * reach;
  return excess < 0 ? -1 : excess === 0 ? 0 : 1;
}

/** Whether the box from `min` to `max` overlaps `box`. */
function reachesInto(min: Point3, max: Point3, box: Box3): boolean {
  for (let axis = 0; axis < 3; axis++) if (!(min[axis] < box.max[axis] && max[axis] > box.min[axis])) return false;
  return true;
}

/** Tells `contact` the shortest way out of `box` for the box from `min` to `max`. */
function leaveBox(min: Point3, max: Point3, box: Box3, contact: Contact3): void {
  const { normal } = contact;
  let least = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const forwards = box.max[axis] - min[axis];
    const backwards = max[axis] - box.min[axis];
    if (Math.min(forwards, backwards) >= least) continue;
    least = Math.min(forwards, backwards);
    normal[0] = normal[1] = normal[2] = 0;
    normal[axis] = forwards <= backwards ? 1 : -1;
  }
  contact.depth = least;
}

/** Finishes the contact of two points that must stay `contact.depth` apart. If they coincide, the way out is up. */
function pushApart(point: Point3, center: Point3, contact: Contact3): void {
  const { normal } = contact;
  for (let axis = 0; axis < 3; axis++) normal[axis] = point[axis] - center[axis];
  const distance = Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
  if (distance === 0) normal[1] = 1;
  else for (let axis = 0; axis < 3; axis++) normal[axis] /= distance;
  contact.depth -= distance;
}
