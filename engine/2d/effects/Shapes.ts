// Lines and shapes, in the same batch as sprites. A line or a filled box is a white pixel, stretched and tinted.
// Everything else is cut into triangles that meet edge to edge, so a translucent shape is even all over.
//
// `fill…` paints the inside of a shape. `draw…` paints its outline, half inside the edge and half outside.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { type Point, Vector2 } from '../../math/Vector2.js';
import type { Camera2D } from '../Camera2D.js';
import type { SpriteBatcher } from '../SpriteBatcher.js';
import { Outliner } from './Outliner.js';
import { PolygonFiller } from './PolygonFiller.js';
import { RoundedBox } from './RoundedBox.js';
import { TrianglePen } from './TrianglePen.js';

/** Draws shapes into a batcher's open batch. Lengths are in world units, colours 0xRRGGBB, and opacity 0 to 1. */
export class Shapes {
  readonly #graphics: GLGraphics;
  readonly #batcher: SpriteBatcher;
  readonly #pen: TrianglePen;
  readonly #outliner: Outliner;
  readonly #filler = new PolygonFiller();
  readonly #box = new RoundedBox();
  readonly #a = new Vector2();
  readonly #b = new Vector2();
  readonly #c = new Vector2();

  constructor(graphics: GLGraphics, batcher: SpriteBatcher) {
    this.#graphics = graphics;
    this.#batcher = batcher;
    this.#pen = new TrianglePen(graphics, batcher);
    this.#outliner = new Outliner(this.#pen);
  }

  /** A straight line, cut square at its two points. */
  drawLine(x0: number, y0: number, x1: number, y1: number, thickness: number, color: number, opacity = 1): void {
    const dx = x1 - x0;
    const dy = y1 - y0;
    const length = Math.sqrt(dx * dx + dy * dy);
    const angle = Math.atan2(dy, dx);
    this.#batcher.drawSprite(x0 + dx / 2, y0 + dy / 2, length, thickness, this.#pen.white, angle, color, opacity);
  }

  /** A line through `points`, joined at each. */
  drawPolyline(points: readonly Point[], thickness: number, color: number, opacity = 1): void {
    this.#pen.dip(color, opacity);
    this.#outliner.reach = Math.abs(thickness) / 2;
    this.#outliner.draw(points, false);
  }

  /** The outline of a polygon. */
  drawPolygon(corners: readonly Point[], thickness: number, color: number, opacity = 1): void {
    this.#pen.dip(color, opacity);
    this.#outliner.reach = Math.abs(thickness) / 2;
    this.#outliner.draw(corners, true);
  }

  /** A filled polygon, which may be concave but must not cross itself. */
  fillPolygon(corners: readonly Point[], color: number, opacity = 1): void {
    this.#filler.fill(this.#pen.dip(color, opacity), corners);
  }

  /** A filled convex polygon. It skips the checks that `fillPolygon` makes. */
  fillConvex(corners: readonly Point[], color: number, opacity = 1): void {
    const pen = this.#pen.dip(color, opacity);
    // With no dents, every corner can see all the others, so a strip can run down its two sides at once.
    for (let left = 0, right = corners.length - 1; left <= right; ) pen.crosspiece(corners[left++], corners[right--]);
    pen.drawStrip();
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
    this.#pen.dip(color, opacity).triangle(this.#a.set(x0, y0), this.#b.set(x1, y1), this.#c.set(x2, y2));
  }

  /** A filled box, from its lower left corner. */
  fillRectangle(x: number, y: number, width: number, height: number, color: number, opacity = 1): void {
    this.#batcher.drawSprite(x + width / 2, y + height / 2, width, height, this.#pen.white, 0, color, opacity);
  }

  /** The outline of a box, from its lower left corner. */
  drawRectangle(
    x: number,
    y: number,
    width: number,
    height: number,
    thickness: number,
    color: number,
    opacity = 1,
  ): void {
    this.drawRoundedRectangle(x, y, width, height, 0, thickness, color, opacity);
  }

  /** A filled box with rounded corners. A radius of half its height or more makes a pill. */
  fillRoundedRectangle(
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number,
    color: number,
    opacity = 1,
  ): void {
    this.#setBox(x, y, width, height, radius).reach = 0;
    this.#drawBox(this.#pen.dip(color, opacity));
  }

  /** The outline of a box with rounded corners. */
  drawRoundedRectangle(
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number,
    thickness: number,
    color: number,
    opacity = 1,
  ): void {
    this.#setBox(x, y, width, height, radius).reach = Math.abs(thickness) / 2;
    if (thickness) this.#drawBox(this.#pen.dip(color, opacity));
  }

  /** A filled circle, with as many sides as it takes to look round at its size on the screen. */
  fillCircle(x: number, y: number, radius: number, color: number, opacity = 1): void {
    this.fillRoundedRectangle(x - radius, y - radius, 2 * radius, 2 * radius, Infinity, color, opacity);
  }

  /** The outline of a circle. */
  drawCircle(x: number, y: number, radius: number, thickness: number, color: number, opacity = 1): void {
    this.drawRoundedRectangle(x - radius, y - radius, 2 * radius, 2 * radius, Infinity, thickness, color, opacity);
  }

  #setBox(x: number, y: number, width: number, height: number, radius: number): RoundedBox {
    const box = this.#box;
    box.center.set(x + width / 2, y + height / 2);
    box.half.set(Math.abs(width) / 2, Math.abs(height) / 2);
    box.radius = radius;
    return box;
  }

  #drawBox(pen: TrianglePen): void {
    this.#box.draw(pen, this.#graphics.camera as Camera2D | null);
  }
}
