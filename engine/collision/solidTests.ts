// Boxes, spheres and rays in space follow the rules of the plane: solids that only touch do not overlap, and a point on
// a boundary is inside. A box is three intervals, one an axis, so most tests are the test on a line, three times over.

import type { Box3, Contact3, Hit3, Point3, Ray3, Sphere } from './solids.js';

/** Whether `point` is in or on `box`. */
export function pointInBox(box: Box3, point: Readonly<Point3>): boolean {
  return distanceSquaredToBox(point, box) === 0;
}

/** Whether `point` is in or on `sphere`. */
export function pointInSphere(sphere: Sphere, point: Readonly<Point3>): boolean {
  return distanceSquared(point, sphere.center) <= sphere.radius * sphere.radius;
}

/** Whether two boxes overlap. If so, `contact` is told how to move `a` out of `b`. */
export function overlapBoxes(a: Box3, b: Box3, contact?: Contact3): boolean {
  if (!reachesInto(a.min, a.max, b)) return false;
  if (contact) contact.depth = leaveBox(a.min, a.max, b, contact.normal);
  return true;
}

/** Whether two spheres overlap. If so, `contact` is told how to move `a` out of `b`. */
export function overlapSpheres(a: Sphere, b: Sphere, contact?: Contact3): boolean {
  const reach = a.radius + b.radius;
  if (!(distanceSquared(a.center, b.center) < reach * reach)) return false;
  if (contact) contact.depth = reach - leavePoint(a.center, b.center, contact.normal);
  return true;
}

/** Whether a sphere and a box overlap. If so, `contact` is told how to move the sphere out. */
export function overlapSphereBox(sphere: Sphere, box: Box3, contact?: Contact3): boolean {
  const { center, radius } = sphere;
  const outsideSquared = distanceSquaredToBox(center, box);
  if (!(outsideSquared < radius * radius || reachesInto(center, center, box))) return false;
  if (!contact) return true;

  const { normal } = contact;
  if (outsideSquared === 0) {
    contact.depth = radius + leaveBox(center, center, box, normal);
  } else {
    // The normal holds the box's nearest point for a moment.
    for (let axis = 0; axis < 3; axis++) normal[axis] = Math.min(Math.max(center[axis], box.min[axis]), box.max[axis]);
    contact.depth = radius - leavePoint(center, normal, normal);
  }
  return true;
}

/** Whether `ray` enters `box`, which may be flat, as a floor is. If so, `hit` says when and through which face. */
export function castRayAtBox(ray: Ray3, box: Box3, hit: Hit3): boolean {
  const { origin, direction } = ray;
  if (reachesInto(origin, origin, box)) {
    hit.time = 0;
    leaveBox(origin, origin, box, hit.normal);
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
  for (let axis = 0; axis < 3; axis++) hit.normal[axis] = axis === enterAxis ? -Math.sign(direction[axis]) : 0;
  return true;
}

/** Whether `ray` enters `sphere`. If so, `hit` says when and where the surface faces. */
export function castRayAtSphere(ray: Ray3, sphere: Sphere, hit: Hit3): boolean {
  const { origin, direction } = ray;
  const { center, radius } = sphere;
  let time = 0;
  if (!(distanceSquared(origin, center) < radius * radius)) {
    let closing = 0;
    let speedSquared = 0;
    for (let axis = 0; axis < 3; axis++) {
      closing += (center[axis] - origin[axis]) * direction[axis];
      speedSquared += direction[axis] * direction[axis];
    }
    // Go to where the ray is nearest the centre, then back by half the chord, which Pythagoras gives.
    const nearest = closing / speedSquared;
    const halfChordSquared = radius * radius - distanceSquared(ray.pointAt(nearest, hit.normal), center);
    if (!(closing > 0 && halfChordSquared > 0)) return false;
    time = Math.max(0, nearest - Math.sqrt(halfChordSquared / speedSquared));
  }
  hit.time = time;
  leavePoint(ray.pointAt(time, hit.normal), center, hit.normal);
  return true;
}

function distanceSquared(a: Readonly<Point3>, b: Readonly<Point3>): number {
  let sum = 0;
  for (let axis = 0; axis < 3; axis++) sum += (a[axis] - b[axis]) * (a[axis] - b[axis]);
  return sum;
}

function distanceSquaredToBox(point: Readonly<Point3>, box: Box3): number {
  let sum = 0;
  for (let axis = 0; axis < 3; axis++) {
    const beyond = Math.max(box.min[axis] - point[axis], point[axis] - box.max[axis], 0);
    sum += beyond * beyond;
  }
  return sum;
}

/** Whether the box from `min` to `max` overlaps `box`. */
function reachesInto(min: Point3, max: Point3, box: Box3): boolean {
  for (let axis = 0; axis < 3; axis++) if (!(min[axis] < box.max[axis] && max[axis] > box.min[axis])) return false;
  return true;
}

/** Sets `normal` to the shortest way out of `box` for the box from `min` to `max`, and returns how far that is. */
function leaveBox(min: Point3, max: Point3, box: Box3, normal: Point3): number {
  let least = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const forwards = box.max[axis] - min[axis];
    const backwards = max[axis] - box.min[axis];
    if (Math.min(forwards, backwards) >= least) continue;
    least = Math.min(forwards, backwards);
    normal[0] = normal[1] = normal[2] = 0;
    normal[axis] = forwards <= backwards ? 1 : -1;
  }
  return least;
}

/** Sets `normal` to the direction from `center` to `point`, or up if they are the same, and returns their distance. */
function leavePoint(point: Point3, center: Point3, normal: Point3): number {
  const distance = Math.sqrt(distanceSquared(point, center));
  for (let axis = 0; axis < 3; axis++) {
    normal[axis] = distance > 0 ? (point[axis] - center[axis]) / distance : axis === 1 ? 1 : 0;
  }
  return distance;
}
