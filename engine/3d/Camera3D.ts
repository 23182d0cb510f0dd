// Decides from where a 3D world is seen: an eye at `position` looks at `target`, with `up` at the top of the picture.
//
// Everything but `setViewportAndMatrices` is plain arithmetic on doubles, so game logic may rely on it, even headless.

import type { Ray3 } from '../collision/solids.js';
import type { Camera, GLGraphics, Viewport } from '../gl/GLGraphics.js';
import { clamp, lerp } from '../math/interpolation.js';
import { dot, normalize, type Point3, subtract } from '../math/points3.js';
import { atan2, cos, sin } from '../math/trigonometry.js';
import type { Point } from '../math/Vector2.js';
import { Frustum, type Pose } from './Frustum.js';

/** An orbit stops just short of straight up and down, where the picture would flip. In radians. */
const STEEPEST = 1.55;

function newPose(): Pose {
  return { position: [0, 0, 0], target: [0, 0, 0], up: [0, 0, 0], verticalFieldOfView: 0, orthographicHeight: 0 };
}

/** Sets `out` to the share `t` of the way from `a` to `b`. */
function mixPoses(a: Pose, b: Pose, t: number, out: Pose): void {
  for (let i = 0; i < 3; i++) {
    out.position[i] = lerp(a.position[i], b.position[i], t);
    out.target[i] = lerp(a.target[i], b.target[i], t);
    out.up[i] = lerp(a.up[i], b.up[i], t);
  }
  out.verticalFieldOfView = lerp(a.verticalFieldOfView, b.verticalFieldOfView, t);
  // A change of projection has no halfway.
  out.orthographicHeight = a.orthographicHeight;
  if (a.orthographicHeight && b.orthographicHeight)
    out.orthographicHeight = lerp(a.orthographicHeight, b.orthographicHeight, t);
}

/** A view of a right-handed world whose y points up. Move it in `update`; it is interpolated when it is drawn. */
export class Camera3D implements Camera {
  /** The eye, in world units. */
  position: Point3 = [0, 0, 5];
  /** The point at the centre of the view. */
  target: Point3 = [0, 0, 0];
  /** The direction that is upward in the picture. */
  up: Point3 = [0, 1, 0];
  /** The angle from the bottom of the view to its top, in radians. */
  verticalFieldOfView: number;
  /** Nothing nearer than this is drawn, in world units. The larger it is, the better depths are told apart. */
  near: number;
  /** Nothing farther than this is drawn, in world units. */
  far: number;
  /** Above 0, the view is orthographic and so many world units high: things do not shrink with distance. */
  orthographicHeight = 0;
  /** The part of the surface to draw on, in shares of it from the lower left. */
  area = { x: 0, y: 0, width: 1, height: 1 };
  /** `area` in device pixels. */
  readonly viewport: Viewport = { x: 0, y: 0, width: 1, height: 1 };
  /** The view of the last `setViewportAndMatrices`. @internal */
  readonly drawnFrustum = new Frustum();

  readonly #graphics: GLGraphics;
  /** The view at this step, for game logic. */
  readonly #frustum = new Frustum();
  /** The pose at the step that was last drawn, and at the step that was drawn before that, `#span` steps earlier. */
  readonly #latest = newPose();
  readonly #earlier = newPose();
  readonly #between = newPose();
  #latestStep = -Infinity;
  #span = 1;
  readonly #offset: Point3 = [0, 0, 0];

  constructor(graphics: GLGraphics, verticalFieldOfView: number, near: number, far: number) {
    this.#graphics = graphics;
    this.verticalFieldOfView = verticalFieldOfView;
    this.near = near;
    this.far = far;
    this.#check();
  }

  /** Makes this the camera for the batches that follow, `alpha` of the way from its last step to this one. */
  setViewportAndMatrices(alpha = 1): void {
    const graphics = this.#graphics;
    graphics.checkNotBatching('setViewportAndMatrices');
    this.#check();
    // As in Camera2D: if n steps have run since it was last drawn, then one step ago it was 1/n of the way back.
    if (graphics.step !== this.#latestStep) {
      this.#span = graphics.step - this.#latestStep;
      this.#latestStep = graphics.step;
      mixPoses(this.#latest, this.#latest, 0, this.#earlier);
    }
    mixPoses(this, this, 0, this.#latest);
    mixPoses(this.#latest, this.#earlier, (1 - alpha) / this.#span, this.#between);
    this.#layOut(this.drawnFrustum, this.#between).project(this.viewport.height);
    graphics.setCamera(this);
  }

  /** Makes the last move a cut: no frame is drawn on the way to where the camera now is. */
  cut(): void {
    this.#latestStep = -Infinity;
  }

  /**
   * Swings the eye round the target: by `yaw` radians about the world's y axis, counter-clockwise from above, and by
   * `pitch` radians upward. A `zoom` of 2 halves its distance, and the height of an orthographic view.
   */
  orbit(yaw: number, pitch: number, zoom = 1): void {
    const { position, target } = this;
    const offset = subtract(position, target, this.#offset);
    const distance = Math.sqrt(dot(offset, offset)) / zoom;
    const level = Math.sqrt(offset[0] * offset[0] + offset[2] * offset[2]);
    const around = atan2(offset[0], offset[2]) + yaw;
    const above = clamp(atan2(offset[1], level) + pitch, -STEEPEST, STEEPEST);
    position[0] = target[0] + distance * cos(above) * sin(around);
    position[1] = target[1] + distance * sin(above);
    position[2] = target[2] + distance * cos(above) * cos(around);
    this.orthographicHeight /= zoom;
  }

  /** The ray into the world under a touch, which is in CSS pixels from the canvas's top left. Returns `out`. */
  touchToRay<T extends Pick<Ray3, 'origin' | 'direction'>>(touch: Point, out: T): T {
    const { eye, right, up, forward, reach, slope, aspect } = this.#layOut(this.#frustum, this);
    const { area } = this;
    // From the centre of the view, in half heights.
    const x = (((touch.x / this.#graphics.width - area.x) / area.width) * 2 - 1) * aspect;
    const y = ((1 - touch.y / this.#graphics.height - area.y) / area.height) * 2 - 1;
    for (let i = 0; i < 3; i++) {
      const aside = right[i] * x + up[i] * y;
      out.origin[i] = eye[i] + aside * reach;
      out.direction[i] = forward[i] + aside * slope;
    }
    normalize(out.direction);
    return out;
  }

  /** Where a world point is seen, in CSS pixels from the canvas's top left. Returns `out`, or null if it is behind. */
  worldToTouch<T extends { x: number; y: number }>(world: Readonly<Point3>, out: T): T | null {
    const { eye, right, up, forward, reach, slope, aspect } = this.#layOut(this.#frustum, this);
    const { area } = this;
    const offset = subtract(world, eye, this.#offset);
    const height = 2 * (reach + slope * dot(offset, forward));
    if (!(height > 0)) return null;
    out.x = (area.x + area.width * (0.5 + dot(offset, right) / (height * aspect))) * this.#graphics.width;
    out.y = (1 - area.y - area.height * (0.5 + dot(offset, up) / height)) * this.#graphics.height;
    return out;
  }

  /** Fits the viewport to the surface's present size, and `frustum` to that and to `pose`. */
  #layOut(frustum: Frustum, pose: Pose): Frustum {
    const { pixelWidth, pixelHeight } = this.#graphics;
    const { area, viewport } = this;
    viewport.x = Math.round(area.x * pixelWidth);
    viewport.y = Math.round(area.y * pixelHeight);
    viewport.width = Math.max(Math.round((area.x + area.width) * pixelWidth) - viewport.x, 1);
    viewport.height = Math.max(Math.round((area.y + area.height) * pixelHeight) - viewport.y, 1);
    frustum.aspect = viewport.width / viewport.height;
    frustum.near = this.near;
    frustum.far = this.far;
    frustum.aim(pose);
    return frustum;
  }

  #check(): void {
    const { verticalFieldOfView: angle, near, far } = this;
    if (!(angle > 0 && angle < Math.PI)) {
      throw new Error(`Camera3D: the field of view is ${angle}. Give radians, between 0 and π.`);
    }
    if (!((near > 0 || this.orthographicHeight) && near < far && far < Infinity)) {
      throw new Error(`Camera3D: near is ${near} and far is ${far}. Give finite distances with 0 < near < far.`);
    }
  }
}
