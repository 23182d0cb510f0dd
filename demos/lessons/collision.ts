// Above, two triangles that are red while they are found to overlap. Below, a fast ball and a thin wall. The game is
// slowed to 10 steps a second, and each ring is where the ball was after one of them.

import {
  Camera2D,
  CheckCollision,
  Circle,
  Hit,
  Rectangle,
  Screen,
  Shapes,
  SpriteBatcher,
  Triangle,
  Vector2,
} from 'glgame';
import { isBroken, play, show } from './lesson.js';

// The wrong way: it sounds complete, and it is not.
function holdsAVertex(a: Triangle, b: Triangle): boolean {
  const inside = (one: Triangle, other: Triangle) => one.vertices.some((p) => CheckCollision.pointInTriangle(other, p));
  return inside(a, b) || inside(b, a);
}

class Collisions extends Screen {
  graphics = this.game.getGraphics();
  camera = new Camera2D(this.graphics, 16, 9);
  batcher = new SpriteBatcher(this.graphics);
  shapes = new Shapes(this.graphics, this.batcher);
  fixed = new Triangle({ x: 7, y: 4 }, { x: 9, y: 4 }, { x: 8, y: 8.6 });
  sliding = new Triangle({ x: 0, y: 5.4 }, { x: 0, y: 6.8 }, { x: 6, y: 6.1 });
  direction = 1;
  overlapping = false;
  missed = 0;

  wall = new Rectangle(11, 0.3, 0.15, 2.8);
  ball = new Circle(1, 1.7, 0.35);
  velocity = new Vector2(18, 0);
  motion = new Vector2();
  hit = new Hit();
  trail: number[] = [];
  escaped = 0;

  update(deltaTime: number) {
    this.moveTriangle(deltaTime);
    this.moveBall(deltaTime);
    show('missed', this.missed);
    show('escaped', this.escaped);
  }

  moveTriangle(deltaTime: number) {
    const { fixed, sliding } = this;
    const left = sliding.vertices[0].x;
    if (left < 0.5 || left > 9.5) this.direction = left < 0.5 ? 1 : -1;
    sliding.translate(this.direction * 2 * deltaTime, 0);
    const truth = CheckCollision.overlapTriangles(fixed, sliding);
    this.overlapping = isBroken('vertexOnly') ? holdsAVertex(fixed, sliding) : truth;
    if (this.overlapping !== truth) this.missed++;
  }

  moveBall(deltaTime: number) {
    const { ball, wall, hit, motion, velocity } = this;
    motion.copy(velocity).scale(deltaTime);
    if (isBroken('noSweep')) {
      // The wrong way: jump to the end of the step, and look only there.
      ball.x += motion.x;
      if (CheckCollision.overlapCircleRectangle(ball, wall)) velocity.set(0, 0);
    } else if (CheckCollision.sweep(ball, motion, wall, hit)) {
      // Go as far as is free, and stay a hair outside.
      ball.x += motion.x * hit.time + hit.normal.x * (hit.depth + 1e-9);
      const into = velocity.dot(hit.normal);
      velocity.addScaled(hit.normal, -into);
      // #region solution
      velocity.addScaled(hit.normal, -into * 0.6);
      // #endregion
    } else {
      ball.x += motion.x;
    }

    if (this.trail.push(ball.x) < 14) return;
    if (ball.x > wall.x) this.escaped++;
    this.trail.length = 0;
    ball.x = 1;
    velocity.set(18, 0);
  }

  present() {
    const { shapes, ball, wall } = this;
    this.graphics.clear(0x141a2e);
    this.camera.setViewportAndMatrices();
    this.batcher.beginBatch();
    for (const { vertices } of [this.fixed, this.sliding]) {
      shapes.fillConvex(vertices, this.overlapping ? 0xff5a5a : 0x4aa8ff, 0.6);
      for (const { x, y } of vertices) shapes.fillCircle(x, y, 0.1, 0xffffff);
    }
    shapes.fillRectangle(0, 0, 16, 3.4, 0x1d2542);
    shapes.fillRectangle(wall.x, wall.y, wall.width, wall.height, 0xffffff);
    for (const x of this.trail) shapes.drawCircle(x, ball.y, ball.radius, 0.05, 0xffd84a, 0.5);
    shapes.fillCircle(ball.x, ball.y, ball.radius, 0xffd84a);
    this.batcher.endBatch();
  }
}

await play(Collisions, { stepsPerSecond: 10 });
