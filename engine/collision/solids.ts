// The shapes of three dimensions, and the answers that tests on them fill in. Coordinates are plain [x, y, z] arrays,
// as cameras and models have them, so a model's `bounds` is a Box3 as it stands.

import type { Point3 } from '../math/points3.js';

/** A box with its sides along the axes, given by its least and its greatest corner. */
export class Box3 {
  readonly min: Point3;
  readonly max: Point3;

  /** Copies both corners. */
  constructor(min: Readonly<Point3> = [0, 0, 0], max: Readonly<Point3> = min) {
    this.min = [...min];
    this.max = [...max];
  }
}

/** A filled ball, in world units. */
export class Sphere {
  readonly center: Point3;
  radius = 0;

  /** Copies the centre. */
  constructor(center: Readonly<Point3> = [0, 0, 0], radius = 0) {
    this.center = [...center];
    this.radius = radius;
  }
}

/** A half-line without end: it is at `origin + time × direction`. With a direction of length 1, time is distance. */
export class Ray3 {
  readonly origin: Point3;
  readonly direction: Point3;

  /** Copies the origin and the direction. */
  constructor(origin: Readonly<Point3> = [0, 0, 0], direction: Readonly<Point3> = [0, 0, -1]) {
    this.origin = [...origin];
    this.direction = [...direction];
  }

  /** Where the ray is at `time`, such as a hit's. Returns `out`. */
  pointAt(time: number, out: Point3): Point3 {
    for (let axis = 0; axis < 3; axis++) out[axis] = this.origin[axis] + time * this.direction[axis];
    return out;
  }
}

/** How two solids overlap. Moving the first by `normal × depth` is the shortest move that leaves them just touching. */
export class Contact3 {
  /** Of length 1, pointing out of the second solid and towards the first. */
  readonly normal: Point3 = [0, 0, 0];
  /** In world units. */
  depth = 0;
}

/**
 * Where a Ray3 enters a solid. `normal` points out of the solid. `depth` is 0, unless the ray starts inside: then `time`
 * is 0, and `normal × depth` is the way out.
 */
export class Hit3 extends Contact3 {
  /** In lengths of the ray's direction. */
  time = 0;
}
