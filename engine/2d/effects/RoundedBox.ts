// A box with rounded corners is also a plain box (radius 0) and a circle (all corner), so one walk round its edge
// draws all three. An outline is the band between the edge grown by half the thickness and the edge shrunk by as
// much, and a filled shape is a fan from the centre.

import { clamp } from '../../math/interpolation.js';
import { Vector2 } from '../../math/Vector2.js';
import type { Camera2D } from '../Camera2D.js';
import type { TrianglePen } from './TrianglePen.js';

/** A shape to set and then draw. Lengths are in world units. */
export class RoundedBox {
  readonly center = new Vector2();
  /** From the centre to the sides. */
  readonly half = new Vector2();
  /** Of the corners. */
  radius = 0.5;
  /** Half the outline's thickness, or 0 to fill the shape. */
  reach = 0.5;
  /** The way from a corner's own centre to the point of the edge that the walk is at. */
  readonly #direction = new Vector2();
  readonly #outer = new Vector2();
  readonly #inner = new Vector2();
  readonly #lastOuter = new Vector2();
  readonly #lastInner = new Vector2();

  /** Draws it with as many sides as it takes to look round through `camera`. */
  draw(pen: TrianglePen, camera: Camera2D | null): void {
    const sides = this.#sidesPerCorner(camera);
    const isCircle = this.radius >= this.half.x && this.radius >= this.half.y;
    // The fifth corner is the first again, to close the ring.
    for (let corner = 0; corner <= 4; corner++) {
      for (let side = corner > 0 && isCircle ? 1 : 0; side <= (corner < 4 ? sides : 0); side++) {
        const angle = ((corner + side / (sides || 1)) % 4) * (Math.PI / 2);
        this.#direction.set(Math.cos(angle), Math.sin(angle));
        this.#place(this.#outer, corner % 4, 1);
        this.#place(this.#inner, corner % 4, -1);
        if (corner + side > 0) {
          if (this.reach > 0) pen.strip(this.#lastOuter, this.#lastInner, this.#outer, this.#inner);
          else pen.triangle(this.center, this.#lastOuter, this.#outer);
        }
        this.#lastOuter.copy(this.#outer);
        this.#lastInner.copy(this.#inner);
      }
    }
  }

  /** Sets `out` to the present point of the outer edge (`way` 1) or the inner (−1). Corners count from the upper right. */
  #place(out: Vector2, corner: number, way: number): void {
    const growth = this.reach * way;
    const halfWidth = Math.max(this.half.x + growth, 0);
    const halfHeight = Math.max(this.half.y + growth, 0);
    const radius = this.radius > 0 ? clamp(this.radius + growth, 0, Math.min(halfWidth, halfHeight)) : 0;
    out.x = this.center.x + (corner === 0 || corner === 3 ? 1 : -1) * (halfWidth - radius) + this.#direction.x * radius;
    out.y = this.center.y + (corner < 2 ? 1 : -1) * (halfHeight - radius) + this.#direction.y * radius;
  }

  /** A side of n falls short of a circle by r(1 − cos(π/n)) ≈ rπ²/2n², which is an eighth of a pixel at n = 2π√r. */
  #sidesPerCorner(camera: Camera2D | null): number {
    if (!(this.radius > 0 && camera?.matrix)) return 0;
    const { matrix, viewport } = camera;
    const across = viewport.width * Math.sqrt(matrix[0] * matrix[0] + matrix[2] * matrix[2]);
    const up = viewport.height * Math.sqrt(matrix[1] * matrix[1] + matrix[3] * matrix[3]);
    const pixels = ((Math.min(this.radius, this.half.x, this.half.y) + this.reach) * Math.max(across, up)) / 2;
    return clamp(Math.ceil((Math.PI / 2) * Math.sqrt(pixels)) || 0, 2, 128);
  }
}
