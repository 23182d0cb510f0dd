// A few thousand balls that bounce off each other. Testing every pair would be four million tests a step; the grid
// finds the few thousand pairs that are close enough to matter.

import {
  boundsOf,
  CheckCollision,
  Circle,
  Contact,
  clamp,
  type Random,
  Rectangle,
  type Shape,
  SpatialHashGrid,
  Vector2,
} from 'glgame';

/** A circle that moves. */
export class Ball extends Circle {
  readonly velocity = new Vector2();
  readonly previous = new Vector2();
  /** 1 when it has just been hit, fading to 0. */
  heat = 0;
}

export class Crowd {
  readonly balls: Ball[];
  readonly grid = new SpatialHashGrid<Ball>(0.3);
  /** Pairs whose bounds overlapped in the last step. */
  pairs = 0;
  readonly #bounds = new Rectangle();
  readonly #contact = new Contact();
  #obstacle: Shape = this.#bounds;

  constructor(count: number, area: Rectangle, random: Random) {
    this.balls = Array.from({ length: count }, () => {
      const ball = new Ball(
        area.x + random.next() * area.width,
        area.y + random.next() * area.height,
        random.range(0.025, 0.055),
      );
      ball.velocity.set(random.range(0.3, 1.2), 0).rotate(random.range(0, 2 * Math.PI));
      ball.previous.copy(ball);
      this.grid.insert(ball, boundsOf(ball, this.#bounds));
      return ball;
    });
  }

  /** Moves every ball within `area`, and bounces those that meet. */
  update(deltaTime: number, area: Rectangle): void {
    for (const ball of this.balls) {
      const x = ball.x + ball.velocity.x * deltaTime;
      const y = ball.y + ball.velocity.y * deltaTime;
      ball.previous.copy(ball);
      ball.set(clamp(x, area.x, area.x + area.width), clamp(y, area.y, area.y + area.height), ball.radius);
      if ((ball.x - x) * ball.velocity.x < 0) ball.velocity.x *= -1;
      if ((ball.y - y) * ball.velocity.y < 0) ball.velocity.y *= -1;
      ball.heat = Math.max(ball.heat - deltaTime * 4, 0);
      this.grid.move(ball, boundsOf(ball, this.#bounds));
    }
    this.pairs = 0;
    this.grid.forEachPair(this.#collide);
  }

  /** Pushes the balls out of a shape that does not give way. */
  bounceOff(obstacle: Shape): void {
    this.#obstacle = obstacle;
    this.grid.query(boundsOf(obstacle, this.#bounds), this.#bounce);
  }

  readonly #collide = (a: Ball, b: Ball): void => {
    this.pairs++;
    if (!CheckCollision.overlapCircles(a, b, this.#contact)) return;
    // Equal masses swap their speeds along the normal.
    const { normal } = this.#contact;
    const closing = Math.min(a.velocity.dot(normal) - b.velocity.dot(normal), 0);
    this.#push(a, 0.5, -closing);
    this.#push(b, -0.5, closing);
  };

  readonly #bounce = (ball: Ball): void => {
    if (!CheckCollision.overlap(ball, this.#obstacle, this.#contact)) return;
    this.#push(ball, 1, -2 * Math.min(ball.velocity.dot(this.#contact.normal), 0));
  };

  /** Moves a ball by a share of the contact's depth, and adds to its speed along the normal. */
  #push(ball: Ball, share: number, speed: number): void {
    const { normal, depth } = this.#contact;
    ball.set(ball.x + normal.x * depth * share, ball.y + normal.y * depth * share, ball.radius);
    ball.velocity.addScaled(normal, speed);
    ball.heat = 1;
  }
}
