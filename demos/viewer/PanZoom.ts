// Moves a camera as one moves a map on a phone. Every gesture is the same rule: the point under a finger stays under it.

import { Camera2D, clamp, type GLGraphics, Rectangle } from 'glgame';
import type { Rig } from './Gestures.js';

const MIN_ZOOM = 1 / 256;
const MAX_ZOOM = 128;

/** A camera whose `zoom` is CSS pixels to a world unit. */
export class PanZoom implements Rig {
  readonly camera: Camera2D;
  /** What `fit` shows. */
  bounds = new Rectangle();
  readonly #graphics: GLGraphics;
  /** Whether to keep it fitted as the window changes, which lasts until the user takes over. */
  #fitted = false;

  constructor(graphics: GLGraphics) {
    this.#graphics = graphics;
    this.camera = new Camera2D(graphics, graphics.width, graphics.height, { scaling: 'stretch' });
  }

  fit(): void {
    const { camera, bounds } = this;
    const { width, height } = this.#graphics;
    const zoom = 0.92 * Math.min(width / (bounds.width || 1), height / (bounds.height || 1));
    camera.zoom = clamp(zoom, MIN_ZOOM, MAX_ZOOM);
    camera.position.set(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
    camera.cut();
    this.#fitted = true;
  }

  zoomBy(factor: number, x = this.#graphics.width / 2, y = this.#graphics.height / 2): void {
    const { camera } = this;
    const zoom = clamp(camera.zoom * factor, MIN_ZOOM, MAX_ZOOM);
    const change = zoom / camera.zoom - 1;
    camera.zoom = zoom;
    this.drag((this.#graphics.width / 2 - x) * change, (this.#graphics.height / 2 - y) * change);
  }

  drag(right: number, down: number): void {
    const { position, zoom } = this.camera;
    position.set(position.x - right / zoom, position.y + down / zoom);
    this.#fitted = false;
  }

  /** Keeps up with the size of the window. */
  update(): void {
    this.camera.frustumWidth = this.#graphics.width;
    this.camera.frustumHeight = this.#graphics.height;
    if (this.#fitted) this.fit();
  }
}
