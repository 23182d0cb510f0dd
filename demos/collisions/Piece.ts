// A shape that the player can drag by its body and aim by its handle.

import { atan2, Circle, Polygon, Rectangle, type Shape, Triangle, Vector2 } from 'glgame';

/** Aiming a solid turns it. A probe is not solid: it is swept to its handle, and stops at what it hits. */
export class Piece {
  readonly position: Vector2;
  /** From `position` to the handle. */
  readonly arm: Vector2;
  readonly shape: Shape;
  readonly color: number;
  readonly probe: boolean;
  /** A polygon's corners, or a rectangle's size, while the arm points to the right. */
  readonly #corners: Vector2[];
  readonly #armLength: number;

  /** `shape` is given about the origin. */
  constructor(shape: Shape, color: number, position: Vector2, arm: Vector2, probe = false) {
    this.shape = shape;
    this.color = color;
    this.position = position;
    this.arm = arm;
    this.probe = probe;
    this.#armLength = arm.length();
    if (shape instanceof Rectangle) this.#corners = [new Vector2(shape.width, shape.height)];
    else this.#corners = shape instanceof Polygon ? shape.vertices.map((vertex) => vertex.clone()) : [];
    this.place();
  }

  /** Brings `shape` to `position` and `arm`. */
  place(): void {
    const { shape, position, arm } = this;
    if (!this.probe) arm.normalize().scale(this.#armLength);
    if (shape instanceof Circle) {
      shape.set(position.x, position.y, shape.radius);
    } else if (shape instanceof Rectangle) {
      // A Rectangle is always upright, so it turns a quarter at a time.
      const [size] = this.#corners;
      const onEnd = Math.abs(arm.y) > Math.abs(arm.x);
      const width = onEnd ? size.y : size.x;
      const height = onEnd ? size.x : size.y;
      shape.set(position.x - width / 2, position.y - height / 2, width, height);
    } else if (shape instanceof Polygon) {
      const angle = atan2(arm.y, arm.x);
      for (const [i, corner] of this.#corners.entries()) shape.vertices[i].copy(corner).rotate(angle).add(position);
    }
  }
}

/** The opening arrangement, within 12 by 12 units about the origin. */
export function createPieces(): Piece[] {
  const at = (x: number, y: number): Vector2 => new Vector2(x, y);
  const pentagon = new Polygon([0, 1, 2, 3, 4].map((i) => at(1.2, 0).rotate((i * 2 * Math.PI) / 5)));
  return [
    new Piece(new Circle(0, 0, 1.15), 0x4dabf7, at(0.6, 2.9), at(-0.5, 1.5)),
    new Piece(new Rectangle(0, 0, 2.6, 1.5), 0x38d9a9, at(2.1, 2), at(1.8, 0)),
    new Piece(new Triangle(at(1.5, 0), at(-1, 1.2), at(-0.7, -1.2)), 0x9775fa, at(1.2, -0.9), at(1.9, 0.6)),
    new Piece(Polygon.box(0, 0, 3.4, 0.8), 0xf783ac, at(2.6, -2.4), at(1.4, 1.7)),
    new Piece(pentagon, 0x69db7c, at(-0.6, -3.4), at(1.4, -0.9)),
    new Piece(new Circle(0, 0, 0), 0xffe066, at(-5, 3.6), at(9.6, 0.3), true),
    new Piece(new Circle(0, 0, 0.5), 0xffa94d, at(-4.8, 1.2), at(9.9, -2.2), true),
    new Piece(new Rectangle(0, 0, 0.9, 0.9), 0xffa94d, at(-4.8, -1.6), at(7.4, -3), true),
  ];
}
