// A box with rounded corners is also a plain box (radius 0) and a circle (all corner), so one class draws all three.
// Each is a strip. A filled one is cut into level slices. An outline is the band between the edge grown by half the
// thickness and the edge shrunk by as much.
//
//        ╭───╮        ╭┬┬┬╮
//       ├─────┤      ├┤   ├┤
//        ╰───╯        ╰┴┴┴╯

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
  /** By the number of sides in a corner: the sine at each of their ends. Read backward, those are the cosines. */
  readonly #sines: Float64Array[] = [Float64Array.of(0)];

  /** Draws it with as many sides as it takes to look round through `camera`. */
  draw(pen: TrianglePen, camera: Camera2D | null): void {
    const sines = this.#sines[this.#sidesPerCorner(camera)];
    pen.stripLength = this.reach > 0 ? this.#outline(pen.strip, sines) : this.#fill(pen.strip, sines);
    pen.drawStrip();
  }

  /** Writes the crosspieces of the filled shape, and returns how many numbers that is. */
  #fill(strip: Float64Array, sines: Float64Array): number {
    const { x, y } = this.center;
    const { x: halfX, y: halfY } = this.half;
    const sides = sines.length - 1;
    const radius = sides ? Math.min(this.radius, halfX, halfY) : 0;
    // Slices pair up, from the bottom and the top inward. Where the corners touch, the last two are one.
    const last = 4 * (2 * sides + (radius < halfY ? 1 : 0));
    for (let side = 0, low = 0, high = last; side <= sides; side++, low += 4, high -= 4) {
      const across = halfX - radius + sines[side] * radius;
      const up = halfY - radius + sines[sides - side] * radius;
      strip[low] = strip[high] = x - across;
      strip[low + 2] = strip[high + 2] = x + across;
      strip[low + 1] = strip[low + 3] = y - up;
      strip[high + 1] = strip[high + 3] = y + up;
    }
    return last + 4;
  }

  /** The same for the outline. */
  #outline(strip: Float64Array, sines: Float64Array): number {
    const { center, half, reach } = this;
    const { x, y } = center;
    const sides = sines.length - 1;
    const isCircle = sides > 0 && this.radius >= half.x && half.x === half.y;
    const outerX = half.x + reach;
    const outerY = half.y + reach;
    const innerX = Math.max(half.x - reach, 0);
    const innerY = Math.max(half.y - reach, 0);
    const outerRadius = sides ? Math.min(this.radius, half.x, half.y) + reach : 0;
    const innerRadius = sides ? clamp(this.radius - reach, 0, Math.min(innerX, innerY)) : 0;
    let at = 0;
    // Corners count from the upper right. The fifth is the first again, to close the ring.
    for (let corner = 0; corner <= 4; corner++) {
      const wayX = corner === 1 || corner === 2 ? -1 : 1;
      const wayY = corner & 2 ? -1 : 1;
      for (let side = corner > 0 && isCircle ? 1 : 0; side <= (corner < 4 ? sides : 0); side++, at += 4) {
        // How far short of the box's own corner the point is, for a radius of 1.
        const shortX = 1 - sines[corner & 1 ? side : sides - side];
        const shortY = 1 - sines[corner & 1 ? sides - side : side];
        strip[at] = x + wayX * (innerX - shortX * innerRadius);
        strip[at + 1] = y + wayY * (innerY - shortY * innerRadius);
        strip[at + 2] = x + wayX * (outerX - shortX * outerRadius);
        strip[at + 3] = y + wayY * (outerY - shortY * outerRadius);
      }
    }
    return at;
  }

  /** A side of n falls short of a circle by r(1 − cos(π/n)) ≈ rπ²/2n², which is an eighth of a pixel at n = 2π√r. */
  #sidesPerCorner(camera: Camera2D | null): number {
    if (!(this.radius > 0 && camera?.matrix)) return 0;
    const { matrix, viewport } = camera;
    const across = viewport.width * Math.sqrt(matrix[0] * matrix[0] + matrix[2] * matrix[2]);
    const up = viewport.height * Math.sqrt(matrix[1] * matrix[1] + matrix[3] * matrix[3]);
    const pixels = ((Math.min(this.radius, this.half.x, this.half.y) + this.reach) * Math.max(across, up)) / 2;
    const sides = clamp(Math.ceil((Math.PI / 2) * Math.sqrt(pixels)) || 0, 2, 128) | 0;
    this.#sines[sides] ??= quarterOfSines(sides);
    return sides;
  }
}

function quarterOfSines(sides: number): Float64Array {
  return Float64Array.from({ length: sides + 1 }, (_, side) => Math.sin(((side / sides) * Math.PI) / 2));
}
