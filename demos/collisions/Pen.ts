// Draws collision shapes, arrows and labels.

import {
  type Align,
  builtInFont,
  Circle,
  type GLGraphics,
  type Point,
  Rectangle,
  type Shape,
  Shapes,
  SpriteBatcher,
  Vector2,
} from 'glgame';

export class Pen {
  readonly batcher: SpriteBatcher;
  readonly shapes: Shapes;
  readonly #graphics: GLGraphics;
  readonly #barb = new Vector2();

  constructor(graphics: GLGraphics) {
    this.#graphics = graphics;
    this.batcher = new SpriteBatcher(graphics);
    this.shapes = new Shapes(graphics, this.batcher);
  }

  /** Fills `shape`, moved by (dx, dy). */
  fill(shape: Shape, color: number, opacity: number, dx = 0, dy = 0): void {
    const { shapes } = this;
    if (shape instanceof Circle) shapes.fillCircle(shape.x + dx, shape.y + dy, shape.radius, color, opacity);
    else if (shape instanceof Rectangle)
      shapes.fillRectangle(shape.x + dx, shape.y + dy, shape.width, shape.height, color, opacity);
    else
      shapes.fillConvex(
        shape.vertices.map(({ x, y }) => ({ x: x + dx, y: y + dy })),
        color,
        opacity,
      );
  }

  /** An arrow from (x, y), `length` along the unit vector `direction`. */
  arrow(x: number, y: number, direction: Point, length: number, color: number): void {
    const tipX = x + direction.x * length;
    const tipY = y + direction.y * length;
    const barb = this.#barb.copy(direction).scale(-0.24).rotate(0.45);
    const leftX = tipX + barb.x;
    const leftY = tipY + barb.y;
    barb.rotate(-0.9);
    this.shapes.drawLine(x, y, tipX - direction.x * 0.1, tipY - direction.y * 0.1, 0.05, color);
    this.shapes.fillTriangle(tipX, tipY, leftX, leftY, tipX + barb.x, tipY + barb.y, color);
  }

  write(text: string, x: number, y: number, color: number, align: Align = 'center'): void {
    builtInFont(this.#graphics).drawText(this.batcher, text, x, y, 0.46, align, color);
  }
}
