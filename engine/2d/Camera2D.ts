// Decides which part of the world is seen, and where on the surface.
//
// A game measures in units of its own, such as metres or tiles. It asks to see a box of them, say 16 by 9, and is then
// free of screen sizes. That box is the frustum, and the pixels that it is drawn on are the viewport. When the surface
// has another shape, `scaling` says what gives way:
//
//       fit               fill              expand            stretch
//     ┌─┬─────┬─┐       ┌─────────┐       ┌─────────┐       ┌─────────┐
//     │▒│ all │▒│       │ cropped │       │+  all  +│       │ a  l  l │
//     └─┴─────┴─┘       └─────────┘       └─────────┘       └─────────┘
//
// The GPU has no camera. It always draws clip space, which runs from −1 to 1 across the viewport and up it. So to move
// the camera right is really to move everything else left, and a matrix is the six numbers that do it.
//
// Everything but `setViewportAndMatrices` is plain arithmetic on doubles, so game logic may rely on it, even headless.

import type { Rectangle } from '../collision/Rectangle.js';
import type { Camera, GLGraphics, Viewport } from '../gl/GLGraphics.js';
import { clamp, lerp } from '../math/interpolation.js';
import { cos, sin } from '../math/trigonometry.js';
import { type Point, Vector2 } from '../math/Vector2.js';

/** How a frustum is fitted to a surface. 'pixel' is 'fit' at a whole number of device pixels to each pixel of art. */
export type Scaling = 'fit' | 'fill' | 'expand' | 'stretch' | 'pixel';

/** Options for a Camera2D. */
export interface Camera2DOptions {
  /** 'fit' by default. */
  scaling?: Scaling;
  /** For 'pixel' scaling: pixels of art in one world unit. 1 by default. */
  pixelsPerUnit?: number;
}

/** Where a camera is and how it looks. */
interface Pose {
  readonly position: Vector2;
  zoom: number;
  rotation: number;
}

function newPose(): Pose {
  return { position: new Vector2(), zoom: 1, rotation: 0 };
}

/**
 * For 'pixel' scaling: moves the view's centre, along one axis, to where art stays crisp. `size` is the viewport's, and
 * `scale` the device pixels to a unit.
 *
 * At rest the view's edge goes on a whole pixel. On the move that would make a followed hero shake by the rounding, so
 * it is only kept off the half pixel, where a pixel would lie between two texels and could show either. The quarter
 * keeps a hero at the centre of the view off it too, whether the hero is an odd or an even number of pixels wide.
 */
function snap(center: number, speed: number, scale: number, size: number): number {
  const edge = center * scale - size / 2 + 0.25;
  const whole = Math.round(edge);
  return (whole + (speed ? clamp(edge - whole, -0.4, 0.4) : 0) + size / 2) / scale;
}

/** A view of a 2D world whose y points up. Move it in `update`; it is interpolated when it is drawn. */
export class Camera2D implements Camera {
  /** The world point at the centre of the view. It starts at the frustum's centre, so (0, 0) is at the lower left. */
  readonly position: Vector2;
  /** 2 shows everything twice as large. */
  zoom = 1;
  /** Radians, counter-clockwise. The world seems to turn the other way. */
  rotation = 0;
  /** Added to the position for drawing only, in world units. A CameraShaker sets it. */
  readonly offset = new Vector2();
  /** The width that must be seen at zoom 1, in world units. */
  frustumWidth: number;
  /** The height that must be seen at zoom 1, in world units. */
  frustumHeight: number;
  /** See Scaling. */
  scaling: Scaling;
  /** Where on the surface the camera draws. */
  readonly viewport: Viewport = { x: 0, y: 0, width: 1, height: 1 };
  /** The pose of the last `setViewportAndMatrices`. For drawing only: it differs from frame to frame. */
  readonly drawn: Pose = newPose();
  /** A whole-numbered point near the drawn position. Sprites are sent relative to it, to keep their numbers small. */
  readonly origin = new Vector2();
  /** From the world, relative to `origin`, to clip space: what a step along x, a step along y and `origin` become. */
  readonly matrix = new Float32Array(6);
  /** Left here by `pushTransform`. @internal */
  declare transforms?: {
    /** Corrects so many records, and may give a matrix to draw them with in place of the camera's. */
    beforeSending(count: number): Float32Array | undefined;
  };

  readonly #graphics: GLGraphics;
  readonly #pixelsPerUnit: number;
  /** The pose at the step that was last drawn, and at the step that was drawn before that, `#span` steps earlier. */
  #latest = newPose();
  #earlier = newPose();
  #latestStep = -Infinity;
  #span = 1;
  /** Device pixels to a world unit at zoom 1. */
  readonly #scale = new Vector2();
  /** CSS pixels to a world unit at the present zoom. Its y is negative, since touches count downward. */
  readonly #touchScale = new Vector2();
  readonly #point = new Vector2();

  constructor(
    graphics: GLGraphics,
    frustumWidth: number,
    frustumHeight: number,
    { scaling = 'fit', pixelsPerUnit = 1 }: Camera2DOptions = {},
  ) {
    if (!(frustumWidth * frustumHeight > 0 && /^(fit|fill|expand|stretch|pixel)$/.test(scaling))) {
      throw new Error('Camera2D: bad size or scaling. Use fit, fill, expand, stretch or pixel.');
    }
    this.#graphics = graphics;
    this.#pixelsPerUnit = pixelsPerUnit;
    this.frustumWidth = frustumWidth;
    this.frustumHeight = frustumHeight;
    this.scaling = scaling;
    this.position = new Vector2(frustumWidth / 2, frustumHeight / 2);
  }

  /** Makes this the camera for the batches that follow, `alpha` of the way from its last step to this one. */
  setViewportAndMatrices(alpha = 1): void {
    const graphics = this.#graphics;
    const { drawn, matrix, origin, viewport } = this;
    graphics.checkNotBatching('setViewportAndMatrices');
    this.#layOut();
    // The camera is not told of steps; it notices them here. If n have run since it was last drawn, then one step ago
    // it was 1/n of the way back. On a display at least as fast as the steps, n is 1 and that is exact.
    let earlier = this.#earlier;
    if (graphics.step !== this.#latestStep) {
      this.#span = graphics.step - this.#latestStep;
      this.#latestStep = graphics.step;
      this.#earlier = this.#latest;
      this.#latest = earlier;
      earlier = this.#earlier;
    }
    let { x, y } = this.position;
    this.#latest.position.set(x, y);
    drawn.zoom = this.#latest.zoom = this.zoom;
    drawn.rotation = this.#latest.rotation = this.rotation;
    const speedX = (x - earlier.position.x) / this.#span;
    const speedY = (y - earlier.position.y) / this.#span;
    if (alpha < 1) {
      const back = (1 - alpha) / this.#span;
      // In whole turns, which are dropped, so that an angle that wraps from π to −π does not spin the view.
      const turn = (earlier.rotation - this.rotation) / (2 * Math.PI);
      drawn.rotation += (turn - Math.round(turn)) * 2 * Math.PI * back;
      drawn.zoom = lerp(this.zoom, earlier.zoom, back);
      x -= speedX * (1 - alpha);
      y -= speedY * (1 - alpha);
    }
    x += this.offset.x;
    y += this.offset.y;

    const scaleX = this.#scale.x * drawn.zoom;
    const scaleY = this.#scale.y * drawn.zoom;
    if (this.scaling === 'pixel') {
      x = snap(x, speedX, scaleX, viewport.width);
      y = snap(y, speedY, scaleY, viewport.height);
    }
    drawn.position.set(x, y);
    origin.set(Math.round(x), Math.round(y));

    // clip = scale · turn(−rotation) · (world − position), where clip space is 2 across.
    const clipX = (2 * scaleX) / viewport.width;
    const clipY = (2 * scaleY) / viewport.height;
    const offsetX = origin.x - x;
    const offsetY = origin.y - y;
    const c = cos(drawn.rotation);
    const s = sin(drawn.rotation);
    matrix[0] = clipX * c;
    matrix[1] = -clipY * s;
    matrix[2] = clipX * s;
    matrix[3] = clipY * c;
    matrix[4] = clipX * (c * offsetX + s * offsetY);
    matrix[5] = clipY * (c * offsetY - s * offsetX);
    graphics.setCamera(this);
  }

  /** The world point under a touch, which is in CSS pixels from the canvas's top left. Returns `out`. */
  touchToWorld<T extends { x: number; y: number }>(touch: Point, out: T): T {
    const point = this.#layOutTouches();
    point.set((touch.x - point.x) / this.#touchScale.x, (touch.y - point.y) / this.#touchScale.y);
    ({ x: out.x, y: out.y } = point.rotate(this.rotation).add(this.position));
    return out;
  }

  /** Where a world point is seen, in CSS pixels from the canvas's top left. Returns `out`. */
  worldToTouch<T extends { x: number; y: number }>(world: Point, out: T): T {
    const point = this.#layOutTouches();
    const { x, y } = point;
    point.copy(world).subtract(this.position).rotate(-this.rotation);
    out.x = x + point.x * this.#touchScale.x;
    out.y = y + point.y * this.#touchScale.y;
    return out;
  }

  /** The smallest upright box around all that is seen, in world units. Pass `camera.drawn` to cull in `present`. */
  visibleBounds(out: Rectangle, pose: Pose = this): Rectangle {
    this.#layOut();
    const width = this.viewport.width / (this.#scale.x * pose.zoom);
    const height = this.viewport.height / (this.#scale.y * pose.zoom);
    const c = Math.abs(cos(pose.rotation));
    const s = Math.abs(sin(pose.rotation));
    out.width = width * c + height * s;
    out.height = width * s + height * c;
    out.x = pose.position.x - out.width / 2;
    out.y = pose.position.y - out.height / 2;
    return out;
  }

  /** Makes the last move a cut: no frame is drawn on the way to where the camera now is. */
  cut(): void {
    this.#latestStep = -Infinity;
  }

  /** Sets `#touchScale`, and returns the view's centre in CSS pixels, in a scratch vector. */
  #layOutTouches(): Vector2 {
    this.#layOut();
    const { width, height, pixelWidth, pixelHeight } = this.#graphics;
    const { viewport } = this;
    const cssX = width / pixelWidth;
    const cssY = height / pixelHeight;
    this.#touchScale.set(this.#scale.x * cssX, -this.#scale.y * cssY).scale(this.zoom);
    return this.#point.set(
      (viewport.x + viewport.width / 2) * cssX,
      height - (viewport.y + viewport.height / 2) * cssY,
    );
  }

  /** Fits the frustum to the surface's present size. */
  #layOut(): void {
    const { pixelWidth, pixelHeight } = this.#graphics;
    const { scaling, viewport, frustumWidth, frustumHeight } = this;
    const wide = pixelWidth / frustumWidth;
    const tall = pixelHeight / frustumHeight;
    let scale = scaling === 'fill' ? Math.max(wide, tall) : Math.min(wide, tall);
    // On a surface too small for even one device pixel to each pixel of art, 'pixel' can only fit.
    if (scaling === 'pixel') scale = Math.floor(scale / this.#pixelsPerUnit) * this.#pixelsPerUnit || scale;
    const bars = scaling === 'fit' || scaling === 'pixel';
    viewport.width = bars ? Math.round(frustumWidth * scale) || 1 : pixelWidth;
    viewport.height = bars ? Math.round(frustumHeight * scale) || 1 : pixelHeight;
    viewport.x = (pixelWidth - viewport.width) >> 1;
    viewport.y = (pixelHeight - viewport.height) >> 1;
    if (bars || scaling === 'stretch') this.#scale.set(viewport.width / frustumWidth, viewport.height / frustumHeight);
    else this.#scale.set(scale, scale);
  }
}
