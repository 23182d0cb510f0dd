// A test at the end of each step misses whatever a fast shape jumped over. A sweep follows the whole straight path and
// finds the time of impact: the share of the motion after which the shapes would begin to overlap.
//
//     ○ ─ ─ ─ ─ ─ ●┃─ ─ ─ ─ ○        Neither end touches the wall,
//     0        time┃        1        yet the path does.
//
// As everywhere, touching is not overlapping. Sliding along a surface, leaving it, grazing a corner and stopping just
// at it are all misses.
//
// Only relative motion matters. So where it is easier to let the obstacle move, the helpers here take a `sign` of −1,
// which reverses the motion going in and the normal coming out.

import type { Point } from '../math/Vector2.js';
import { Circle } from './Circle.js';
import type { Hit } from './Hit.js';
import { overlap } from './overlaps.js';
import type { Ray } from './Ray.js';
import { type Shape, windingOf } from './shapes.js';

/**
 * Whether `shape`, moved by `motion` world units without turning, runs into `obstacle`. If so `hit` says when and
 * how; if not, it holds nothing of use. When both move, pass the difference of their motions.
 */
export function sweep(shape: Shape, motion: Point, obstacle: Shape, hit: Hit): boolean {
  hit.time = 0;
  if (overlap(shape, obstacle, hit)) return true;
  hit.depth = 0;

  if (shape instanceof Circle) {
    hit.time = 1;
    if (obstacle instanceof Circle) meetCorner(shape, motion, 1, obstacle, hit);
    else meetOutline(shape, motion, 1, obstacle.vertices, hit);
  } else if (obstacle instanceof Circle) {
    hit.time = 1;
    meetOutline(obstacle, motion, -1, shape.vertices, hit);
  } else if (!meetPolygons(shape.vertices, motion, obstacle.vertices, hit)) {
    return false;
  }
  if (!(hit.time < 1)) return false;
  hit.normal.normalize();
  return true;
}

/** Whether `ray` enters `obstacle`. If so, it does at `ray.pointAt(hit.time, out)`. A ray from inside hits at time 0. */
export function castRay(ray: Ray, obstacle: Shape, hit: Hit): boolean {
  return sweep(ray, ray.motion, obstacle, hit);
}

/**
 * Polygons that are apart have some edges that separate them. They meet when the last of those stops doing so,
 * provided that they do not pass each other by.
 */
function meetPolygons(mover: readonly Point[], motion: Point, obstacle: readonly Point[], hit: Hit): boolean {
  hit.time = -1;
  return (
    isInLine(mover, motion, obstacle) &&
    closeGaps(mover, motion, 1, obstacle, hit) &&
    closeGaps(obstacle, motion, -1, mover, hit) &&
    hit.time >= 0
  );
}

/** Whether the two outlines overlap as seen along the motion. */
function isInLine(mover: readonly Point[], motion: Point, obstacle: readonly Point[]): boolean {
  let passesLeft = false;
  let passesRight = false;
  for (let i = 0; i < mover.length; i++) {
    for (let j = 0; j < obstacle.length; j++) {
      const side = motion.x * (mover[i].y - obstacle[j].y) - motion.y * (mover[i].x - obstacle[j].x);
      if (side > 0) passesLeft = true;
      if (side < 0) passesRight = true;
      if (passesLeft && passesRight) return true;
    }
  }
  return false;
}

/** Delays `hit` until `points` have reached every edge of `outline`. False if they never reach one. */
function closeGaps(
  points: readonly Point[],
  motion: Point,
  sign: number,
  outline: readonly Point[],
  hit: Hit,
): boolean {
  const winding = windingOf(outline);
  let p = outline[outline.length - 1];
  for (let i = 0; i < outline.length; p = outline[i++]) {
    const outwardX = winding * (outline[i].y - p.y);
    const outwardY = winding * (p.x - outline[i].x);
    if (outwardX === 0 && outwardY === 0) continue;

    let gap = Infinity;
    for (let j = 0; j < points.length; j++) {
      gap = Math.min(gap, (points[j].x - p.x) * outwardX + (points[j].y - p.y) * outwardY);
    }
    if (gap < 0) continue;

    // The gap and the closing speed are both scaled by the edge's length, which cancels.
    const closing = -sign * (motion.x * outwardX + motion.y * outwardY);
    if (!(closing > gap)) return false;
    if (gap / closing > hit.time) {
      hit.time = gap / closing;
      hit.normal.x = sign * outwardX;
      hit.normal.y = sign * outwardY;
    }
  }
  return true;
}

/** Brings `hit` forward to when `circle` first lands on a corner or an edge of `outline`. */
function meetOutline(circle: Circle, motion: Point, sign: number, outline: readonly Point[], hit: Hit): void {
  const winding = windingOf(outline);
  let p = outline[outline.length - 1];
  for (let i = 0; i < outline.length; p = outline[i++]) {
    meetCorner(circle, motion, sign, p, hit);

    const edgeX = outline[i].x - p.x;
    const edgeY = outline[i].y - p.y;
    const x = circle.x - p.x;
    const y = circle.y - p.y;
    const height = winding * (x * edgeY - y * edgeX);
    const closing = -sign * winding * (motion.x * edgeY - motion.y * edgeX);
    if (height < 0 || closing <= 0) continue;

    // It lands when its centre is one radius above the edge's line, if the centre is then between the edge's ends.
    const lengthSquared = edgeX * edgeX + edgeY * edgeY;
    const time = Math.max(0, (height - circle.radius * Math.sqrt(lengthSquared)) / closing);
    const along = (x + sign * motion.x * time) * edgeX + (y + sign * motion.y * time) * edgeY;
    if (time < hit.time && along >= 0 && along <= lengthSquared) {
      hit.time = time;
      hit.normal.x = sign * winding * edgeY;
      hit.normal.y = -sign * winding * edgeX;
    }
  }
}

/** Brings `hit` forward to when `circle` first touches a point, or another circle. */
function meetCorner(circle: Circle, motion: Point, sign: number, corner: Point, hit: Hit): void {
  const reach = circle.radius + (corner instanceof Circle ? corner.radius : 0);
  const x = circle.x - corner.x;
  const y = circle.y - corner.y;
  const motionX = sign * motion.x;
  const motionY = sign * motion.y;

  // With d = (x, y) and m the motion, |d + t·m|² = reach² is a quadratic in t. Its discriminant over four is
  // (d·m)² − |m|² (|d|² − reach²) = |m|² reach² − (d×m)², and the second form keeps its digits when d is long.
  const closing = -(x * motionX + y * motionY);
  const aside = x * motionY - y * motionX;
  const speedSquared = motionX * motionX + motionY * motionY;
  const discriminant = speedSquared * reach * reach - aside * aside;
  if (closing <= 0 || discriminant <= 0) return;

  const time = Math.max(0, (closing - Math.sqrt(discriminant)) / speedSquared);
  if (time < hit.time) {
    hit.time = time;
    hit.normal.x = sign * (x + motionX * time);
    hit.normal.y = sign * (y + motionY * time);
  }
}
