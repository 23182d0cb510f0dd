// The part of space that a camera sees: a pyramid with its tip cut off, or for an orthographic camera a box.
//
//                   ╱│       At `depth` in front of the eye, the view reaches up by
//              ╱│    │
//       eye ·   │    │           half height = reach + slope × depth
//              ╲│    │
//                   ╲│       In perspective `reach` is 0; in an orthographic view `slope` is.
//             near  far      That one formula gives the matrix, the six planes, and the picking ray.

import { cross, normalize, type Point3, subtract } from '../math/points3.js';
import { cos, sin } from '../math/trigonometry.js';
import type { Camera3D } from './Camera3D.js';

/** What of a camera may change from step to step. */
export type Pose = Pick<Camera3D, 'position' | 'target' | 'up' | 'verticalFieldOfView' | 'orthographicHeight'>;

const NORTH: Point3 = [0, 0, -1];
const SKY: Point3 = [0, 1, 0];

/** A camera's view, worked out. All but `eye` is measured from the eye, which keeps a far-off world steady. */
export class Frustum {
  readonly eye: Point3 = [0, 0, 0];
  /** The view's axes, of length 1. */
  readonly right: Point3 = [1, 0, 0];
  readonly up: Point3 = [0, 1, 0];
  readonly forward: Point3 = [0, 0, -1];
  reach = 0;
  slope = 1;
  /** Width over height. */
  aspect = 1;
  near = 0;
  far = 1;
  /** To clip space, after `project`. */
  readonly matrix = new Float32Array(16);
  /** Taken from clip space's z, this brings a point a few pixels' worth nearer, and does not move it in the picture. */
  readonly lift = new Float32Array(1);
  /** Six of (x, y, z, w), after `project`. A point p is seen if p·(x, y, z) + w ≥ 0 for them all. */
  readonly planes = new Float64Array(24);
  /** The field of view that was last seen, and the tangent of half of it. */
  #angle = 0;
  #tangent = 0;

  /** Takes its place, axes and opening from `pose`. */
  aim(pose: Pose): void {
    const { right, up, forward } = this;
    for (let i = 0; i < 3; i++) this.eye[i] = pose.position[i];
    if (!normalize(subtract(pose.target, pose.position, forward))) forward[2] = -1;
    // A camera that looks along its own `up` has no right-hand side, so it borrows one.
    if (!normalize(cross(forward, pose.up, right)) && !normalize(cross(forward, NORTH, right))) {
      cross(forward, SKY, right);
    }
    cross(right, forward, up);
    this.reach = pose.orthographicHeight / 2;
    if (pose.verticalFieldOfView !== this.#angle) {
      this.#angle = pose.verticalFieldOfView;
      this.#tangent = sin(this.#angle / 2) / cos(this.#angle / 2);
    }
    this.slope = this.reach ? 0 : this.#tangent;
  }

  /** Fills in `matrix`, `lift` and `planes`, for a viewport so many pixels high. */
  project(pixels: number): void {
    const { matrix, planes, reach, slope, near, far } = this;
    // Clip space is divided by w, which is the half height. Its z is chosen so that z / w runs from −1 to 1.
    const zSlope = (2 * reach + slope * (far + near)) / (far - near);
    for (let i = 0; i < 3; i++) {
      matrix[i * 4] = this.right[i] / this.aspect;
      matrix[i * 4 + 1] = this.up[i];
      matrix[i * 4 + 2] = this.forward[i] * zSlope;
      matrix[i * 4 + 3] = this.forward[i] * slope;
    }
    matrix[14] = -reach - (slope + zSlope) * near;
    matrix[15] = reach;
    this.lift[0] = (5 / pixels) * (reach * zSlope + slope * (slope + zSlope) * near);
    // Seen means −w ≤ x, y, z ≤ w. So each plane is the matrix's last row, plus or minus another.
    for (let i = 0; i < 24; i++) {
      const column = (i & 3) * 4;
      planes[i] = matrix[column + 3] + matrix[column + (i >> 3)] * (i & 4 ? -1 : 1);
    }
  }
}
