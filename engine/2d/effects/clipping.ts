// Keeps drawing inside a box, as for a list that scrolls or a bar that fills.
//
// WebGL's scissor test does the cutting, so it works on anything that is drawn, at no cost for each pixel. But it acts
// when a batch is sent and not when a sprite is added, so an open batch is sent before each change.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { clamp } from '../../math/interpolation.js';
import { Camera2D } from '../Camera2D.js';

/** The clips in force on a surface, each already cut down to the one before it. */
export class ClipStack {
  readonly #graphics: GLGraphics;
  /** Left, bottom, right and top of each, in device pixels. */
  readonly #edges: number[] = [];
  #depth = 0;
  /** The clips under this depth belong to a surface that is set aside, while a render target is drawn on. */
  #floor = 0;
  #frame = 0;

  constructor(graphics: GLGraphics) {
    this.#graphics = graphics;
  }

  /** See pushClip. */
  push(x: number, y: number, width: number, height: number): void {
    const { camera, batch } = this.#graphics;
    if (!(camera instanceof Camera2D))
      throw new Error('pushClip: no camera is set. Call setViewportAndMatrices() first.');
    this.#checkFrame();
    batch?.flush();
    const { matrix, origin, viewport } = camera;
    const edges = this.#edges;
    const at = this.#depth * 4;
    for (let axis = 0; axis < 2; axis++) {
      // The box's middle and half its extent along this axis of clip space, which runs from −1 to 1.
      const middle =
        matrix[axis] * (x + width / 2 - origin.x) + matrix[2 + axis] * (y + height / 2 - origin.y) + matrix[4 + axis];
      const half = (Math.abs(matrix[axis] * width) + Math.abs(matrix[2 + axis] * height)) / 2;
      const start = axis ? viewport.y : viewport.x;
      const size = axis ? viewport.height : viewport.width;
      const least = this.#depth > this.#floor ? edges[at - 4 + axis] : start;
      const most = this.#depth > this.#floor ? edges[at - 2 + axis] : start + size;
      edges[at + axis] = clamp(Math.round(start + ((middle - half + 1) * size) / 2) || 0, least, most);
      edges[at + 2 + axis] = clamp(Math.round(start + ((middle + half + 1) * size) / 2) || 0, least, most);
    }
    this.#depth++;
    this.#apply();
  }

  /** See popClip. */
  pop(): void {
    if (this.#depth === this.#floor) throw new Error('popClip: there is no clip. Call pushClip() first.');
    this.#graphics.batch?.flush();
    this.#depth--;
    this.#apply();
  }

  /** Sets all clips aside. Returns what `resume` needs to bring them back. */
  suspend(): number {
    const floor = this.#floor;
    this.#checkFrame();
    this.#floor = this.#depth;
    this.#apply();
    return floor;
  }

  /** Undoes `suspend`, and drops any clip that has been pushed since. */
  resume(floor: number): void {
    this.#depth = this.#floor;
    this.#floor = floor;
    this.#frame = this.#graphics.frame;
    this.#apply();
  }

  /** A clip that was never popped would quietly cut down all those of later frames. */
  #checkFrame(): void {
    const stale = this.#depth > this.#floor && this.#frame !== this.#graphics.frame;
    this.#frame = this.#graphics.frame;
    if (!stale) return;
    this.#depth = this.#floor;
    throw new Error('pushClip: a clip is left from before the last clear(). Match each pushClip() with a popClip().');
  }

  #apply(): void {
    const { gl } = this.#graphics;
    const edges = this.#edges;
    const at = this.#depth * 4 - 4;
    if (this.#depth === this.#floor) {
      gl.disable(gl.SCISSOR_TEST);
    } else {
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(edges[at], edges[at + 1], edges[at + 2] - edges[at], edges[at + 3] - edges[at + 1]);
    }
  }
}

/**
 * Until `popClip`, keeps all drawing inside a box, given by its lower left corner and size in the current camera's
 * world units. Clips nest, and work inside a batch or around several. Under a turned camera, the clip is the upright
 * box on the screen that holds the given one.
 */
export function pushClip(graphics: GLGraphics, x: number, y: number, width: number, height: number): void {
  graphics.shared(ClipStack).push(x, y, width, height);
}

/** Ends the latest clip. */
export function popClip(graphics: GLGraphics): void {
  graphics.shared(ClipStack).pop();
}
