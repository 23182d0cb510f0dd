// Decides which part of the world is seen, and where on the surface.
//
// A game asks for a frustum, say 16 by 9 world units, and is then free of screen sizes. When the surface has another
// shape, `scaling` says what gives way:
//
//       fit               fill              expand            stretch
//     ┌─┬─────┬─┐       ┌─────────┐       ┌─────────┐       ┌─────────┐
//     │▒│ all │▒│       │ cropped │       │+  all  +│       │ a  l  l │
//     └─┴─────┴─┘       └─────────┘       └─────────┘       └─────────┘
//
// Everything but `setViewportAndMatrices` is plain arithmetic on doubles, so game logic may rely on it, even headless.

import type { Rectangle } from '../collision/Rectangle.js';
import type { Camera, GLGraphics, Viewport } from '../gl/GLGraphics.js';
import { clamp, damp, lerp } from '../math/interpolation.js';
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

/** A view of a 2D world whose y points up. Move it in `update`; it is interpolated when it is drawn. */
export class Camera2D implements Camera {
  /** The world point at the centre of the view. It starts at the frustum's centre, so (0, 0) is at the lower left. */
  readonly position: Vector2;
  /** 2 shows everything twice as large. */
  zoom = 1;
  /** Radians, counter-clockwise. The world seems to turn the other way. */
  rotation = 0;
  /** The part of the world that `follow` and `jumpTo` keep the view inside, or null for no limit. */
  bounds: Rectangle | null = null;
  /** The width that must be seen at zoom 1, in world units. */
  frustumWidth: number;
  /** The height that must be seen at zoom 1, in world units. */
  frustumHeight: number;
  /** See Scaling. */
  scaling: Scaling;
  /** Where on the surface the camera draws. */
  readonly viewport: Viewport = { x: 0, y: 0, width: 1, height: 1 };
  /** The pose of the last `setViewportAndMatrices`. For drawing only: it differs from frame to frame. */
  readonly drawn: Pose = { position: new Vector2(), zoom: 1, rotation: 0 };
  /** A whole-numbered point near the drawn position. Sprites are sent relative to it, to keep their numbers small. */
  readonly origin = new Vector2();
  /** From the world, relative to `origin`, to clip space: three columns of two. */
  readonly matrix = new Float32Array(6);

  readonly #graphics: GLGraphics;
  readonly #pixelsPerUnit: number;
  readonly #previous: Pose = { position: new Vector2(), zoom: 1, rotation: 0 };
  /** The step that `#previous` was noted before. At any other step it is too old to interpolate from. */
  #previousStep = -1;
  /** Device pixels to a world unit at zoom 1. */
  readonly #scale = new Vector2();
  readonly #reach = new Vector2();

  constructor(
    graphics: GLGraphics,
    frustumWidth: number,
    frustumHeight: number,
    { scaling = 'fit', pixelsPerUnit = 1 }: Camera2DOptions = {},
  ) {
    if (!(frustumWidth > 0 && frustumHeight > 0 && /^(fit|fill|expand|stretch|pixel)$/.test(scaling))) {
      throw new Error('Camera2D: give a size above 0, and a scaling of fit, fill, expand, stretch or pixel.');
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
    this.#graphics.checkNotBatching('setViewportAndMatrices');
    this.#layOut();
    const { drawn, matrix, origin, viewport } = this;
    const from = alpha < 1 && this.#previousStep === this.#graphics.step ? this.#previous : this;
    drawn.zoom = lerp(from.zoom, this.zoom, alpha);
    // Whole turns are dropped, so that an angle which wraps from π to −π does not spin the view.
    const turns = Math.round((this.rotation - from.rotation) / (2 * Math.PI));
    drawn.rotation = lerp(from.rotation + turns * 2 * Math.PI, this.rotation, alpha);
    let x = lerp(from.position.x, this.position.x, alpha);
    let y = lerp(from.position.y, this.position.y, alpha);
    const scaleX = this.#scale.x * drawn.zoom;
    const scaleY = this.#scale.y * drawn.zoom;
    if (this.scaling === 'pixel') {
      // Put the view's corner on a device pixel, so that art does not shimmer as the camera moves.
      x = (Math.round(x * scaleX - viewport.width / 2) + viewport.width / 2) / scaleX;
      y = (Math.round(y * scaleY - viewport.height / 2) + viewport.height / 2) / scaleY;
    }
    drawn.position.set(x, y);
    origin.set(Math.round(x), Math.round(y));

    // clip = scale · turn(−rotation) · (world − position), where clip space is 2 across.
    const clipX = (2 * scaleX) / viewport.width;
    const clipY = (2 * scaleY) / viewport.height;
    const c = cos(drawn.rotation);
    const s = sin(drawn.rotation);
    matrix[0] = clipX * c;
    matrix[1] = -clipY * s;
    matrix[2] = clipX * s;
    matrix[3] = clipY * c;
    matrix[4] = clipX * (c * (origin.x - x) + s * (origin.y - y));
    matrix[5] = clipY * (c * (origin.y - y) - s * (origin.x - x));
    this.#graphics.setCamera(this);
  }

  /** The world point under a touch, which is in CSS pixels from the canvas's top left. Returns `out`. */
  touchToWorld<T extends { x: number; y: number }>(touch: Point, out: T): T {
    this.#layOut();
    const { width, height, pixelWidth, pixelHeight } = this.#graphics;
    const { viewport } = this;
    const x = ((touch.x / width) * pixelWidth - viewport.x - viewport.width / 2) / (this.#scale.x * this.zoom);
    const y = ((1 - touch.y / height) * pixelHeight - viewport.y - viewport.height / 2) / (this.#scale.y * this.zoom);
    out.x = this.position.x + x * cos(this.rotation) - y * sin(this.rotation);
    out.y = this.position.y + x * sin(this.rotation) + y * cos(this.rotation);
    return out;
  }

  /** Where a world point is seen, in CSS pixels from the canvas's top left. Returns `out`. */
  worldToTouch<T extends { x: number; y: number }>(point: Point, out: T): T {
    this.#layOut();
    const { width, height, pixelWidth, pixelHeight } = this.#graphics;
    const { viewport } = this;
    const dx = point.x - this.position.x;
    const dy = point.y - this.position.y;
    const x = (dx * cos(this.rotation) + dy * sin(this.rotation)) * this.#scale.x * this.zoom;
    const y = (dy * cos(this.rotation) - dx * sin(this.rotation)) * this.#scale.y * this.zoom;
    out.x = ((viewport.x + viewport.width / 2 + x) / pixelWidth) * width;
    out.y = (1 - (viewport.y + viewport.height / 2 + y) / pixelHeight) * height;
    return out;
  }

  /** The smallest upright box around all that is seen, in world units. Pass `camera.drawn` to cull in `present`. */
  visibleBounds(out: Rectangle, pose: Pose = this): Rectangle {
    const { x, y } = this.#measureReach(pose);
    out.x = pose.position.x - x;
    out.y = pose.position.y - y;
    out.width = 2 * x;
    out.height = 2 * y;
    return out;
  }

  /** Moves toward `target`, halving the distance every `halfLife` seconds, and stays within `bounds`. */
  follow(target: Point, deltaTime: number, halfLife = 0.1): void {
    const { position, bounds } = this;
    position.set(damp(position.x, target.x, halfLife, deltaTime), damp(position.y, target.y, halfLife, deltaTime));
    if (!bounds) return;
    // Where the view is larger than the bounds, the two limits meet in the middle.
    const reach = this.#measureReach(this);
    const marginX = Math.min(reach.x, bounds.width / 2);
    const marginY = Math.min(reach.y, bounds.height / 2);
    position.x = clamp(position.x, bounds.x + marginX, bounds.x + bounds.width - marginX);
    position.y = clamp(position.y, bounds.y + marginY, bounds.y + bounds.height - marginY);
  }

  /** Cuts to `target`, within `bounds`, with no frame drawn on the way. */
  jumpTo(target: Point): void {
    this.follow(target, 1, 0);
    this.#previousStep = -1;
  }

  /** Called by the surface before each step. */
  beginStep(): void {
    const previous = this.#previous;
    previous.position.set(this.position.x, this.position.y);
    previous.zoom = this.zoom;
    previous.rotation = this.rotation;
    this.#previousStep = this.#graphics.step;
  }

  /** How far the view reaches from its centre along the world's axes. */
  #measureReach({ zoom, rotation }: Pose): Vector2 {
    this.#layOut();
    const x = this.viewport.width / (2 * this.#scale.x * zoom);
    const y = this.viewport.height / (2 * this.#scale.y * zoom);
    const c = Math.abs(cos(rotation));
    const s = Math.abs(sin(rotation));
    return this.#reach.set(x * c + y * s, x * s + y * c);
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
