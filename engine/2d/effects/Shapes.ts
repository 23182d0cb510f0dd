// Lines and filled shapes, in the same batch as sprites. Each is made of the batch's two kinds of record, drawn with
// a single white pixel and then tinted: a line or a box is a stretched sprite, and anything else is a fan of triangles.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { Texture } from '../../gl/Texture.js';
import { TextureRegion } from '../../gl/TextureRegion.js';
import { clamp } from '../../math/interpolation.js';
import type { Point } from '../../math/Vector2.js';
import type { Camera2D } from '../Camera2D.js';
import type { SpriteBatcher } from '../SpriteBatcher.js';
import { SpriteRenderer } from '../SpriteRenderer.js';
import { TRIANGLE } from '../spriteRecords.js';

/** The one white pixel of a surface. */
class WhitePixel extends TextureRegion {
  constructor(graphics: GLGraphics) {
    super(new Texture(graphics, { width: 1, height: 1, data: new Uint8Array(4).fill(255) }));
  }
}

/** Draws shapes into a batcher's open batch. Lengths are in world units, colours 0xRRGGBB, and opacity 0 to 1. */
export class Shapes {
  readonly #graphics: GLGraphics;
  readonly #batcher: SpriteBatcher;
  readonly #white: TextureRegion;
  readonly #floats: Float32Array;
  readonly #ints: Int32Array;

  constructor(graphics: GLGraphics, batcher: SpriteBatcher) {
    this.#graphics = graphics;
    this.#batcher = batcher;
    this.#white = graphics.shared(WhitePixel, () => new WhitePixel(graphics));
    this.#floats = graphics.shared(SpriteRenderer, () => new SpriteRenderer(graphics)).floats;
    this.#ints = new Int32Array(this.#floats.buffer);
  }

  /** A filled box, from its lower left corner. */
  fillRectangle(x: number, y: number, width: number, height: number, color: number, opacity = 1): void {
    this.#batcher.drawSprite(x + width / 2, y + height / 2, width, height, this.#white, 0, color, opacity);
  }

  /** A straight line with square ends. */
  drawLine(x0: number, y0: number, x1: number, y1: number, thickness: number, color: number, opacity = 1): void {
    const dx = x1 - x0;
    const dy = y1 - y0;
    const length = Math.sqrt(dx * dx + dy * dy);
    this.#batcher.drawSprite(
      x0 + dx / 2,
      y0 + dy / 2,
      length,
      thickness,
      this.#white,
      Math.atan2(dy, dx),
      color,
      opacity,
    );
  }

  /** A filled triangle. */
  fillTriangle(
    x0: number,
    y0: number,
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    color: number,
    opacity = 1,
  ): void {
    const at = this.#batcher.claim(this.#white);
    const { origin } = this.#graphics.camera as Camera2D;
    const floats = this.#floats;
    floats[at] = x0 - origin.x;
    floats[at + 1] = y0 - origin.y;
    floats[at + 2] = x1 - origin.x;
    floats[at + 3] = y1 - origin.y;
    floats[at + 4] = x2 - origin.x;
    floats[at + 5] = y2 - origin.y;
    this.#ints[at + 6] = (color & 0xffffff) | (Math.round(clamp(opacity, 0, 1) * 255) << 24);
    this.#ints[at + 7] |= TRIANGLE;
  }

  /** A filled convex polygon. */
  fillConvex(corners: readonly Point[], color: number, opacity = 1): void {
    for (let i = 2; i < corners.length; i++) {
      const a = corners[0];
      const b = corners[i - 1];
      const c = corners[i];
      this.fillTriangle(a.x, a.y, b.x, b.y, c.x, c.y, color, opacity);
    }
  }

  /** A filled circle, with as many sides as it takes to look round at its size on the screen. */
  fillCircle(x: number, y: number, radius: number, color: number, opacity = 1): void {
    const sides = this.#sidesFor(radius);
    let lastX = x + radius;
    let lastY = y;
    for (let side = sides - 1; side >= 0; side--) {
      const nextX = x + radius * Math.cos((side * 2 * Math.PI) / sides);
      const nextY = y + radius * Math.sin((side * 2 * Math.PI) / sides);
      this.fillTriangle(x, y, lastX, lastY, nextX, nextY, color, opacity);
      lastX = nextX;
      lastY = nextY;
    }
  }

  /** A side of n falls short of the circle by r(1 − cos(π/n)) ≈ rπ²/2n², which is a quarter pixel at n = π√(2r). */
  #sidesFor(radius: number): number {
    const camera = this.#graphics.camera as Camera2D | null;
    const clipUnits = camera?.matrix ? Math.sqrt(camera.matrix[0] ** 2 + camera.matrix[2] ** 2) : 0;
    const pixels = (Math.abs(radius) * clipUnits * (camera?.viewport.width ?? 0)) / 2;
    return clamp(Math.ceil(Math.PI * Math.sqrt(2 * pixels)), 6, 256);
  }
}
