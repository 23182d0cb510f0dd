// The rest of the core has no peer here, but the same promise: a steady step makes no garbage.

import * as collision from '../../../dist/collision/index.js';
import { Random, Vector2 } from '../../../dist/math/index.js';
import * as world from '../../../dist/world/index.js';
import { garbageOf, NO_GARBAGE } from './measure.mjs';

const { boundsOf, CheckCollision, Circle, Hit, Polygon, Ray, Rectangle, SpatialHashGrid } = collision;
const { Box3, Contact3, Hit3, Ray3, Sphere } = collision;
const { Body, CharacterGrid, castRayAtTiles, ObjectList, PathFinder, Platform, TileHit, Timers } = world;

const COUNT = 300;
const LEVEL = [
  '####################',
  '#                  #',
  '#   ---      --    #',
  '#        /#\\       #',
  '#       /###\\      #',
  '####################',
];

class Hopper extends Body {
  steps = 0;
  update(deltaTime) {
    if (this.onLeftWall || this.onRightWall) this.velocity.x = this.onLeftWall ? 3.5 : -3.5;
    if (this.onFloor && this.steps++ % 40 === 0) this.velocity.y = 9.5;
    super.update(deltaTime);
    this.priority = -this.position.y;
  }
}

class Lift extends Platform {
  update(deltaTime) {
    if (Math.abs(this.position.y - 2.5) > 1) this.velocity.y = this.position.y > 2.5 ? -1.5 : 1.5;
    super.update(deltaTime);
  }
}

export function benchWorld(report) {
  const random = new Random(1);
  const many = (make) => Array.from({ length: COUNT }, make);
  const [x, y] = [() => random.range(1.5, 18.5), () => random.range(3.5, 4.5)];
  const tiles = new CharacterGrid(LEVEL);

  const objects = new ObjectList();
  const terrain = { tiles, platforms: [objects.add(new Lift(16, 1.25, 2, 0.25, { oneWay: true }))] };
  for (const hopper of many(() => objects.add(new Hopper(terrain, x(), y(), 0.6, 0.9)))) {
    hopper.velocity.x = random.range(-4, 4);
    hopper.acceleration.y = -30.5;
  }
  objects.add(new Timers()).every(0.1, () => {});

  const makers = [
    () => new Circle(x(), y(), 1.5),
    () => new Rectangle(x(), y(), 2, 1),
    () => Polygon.box(x(), y(), 2, 1, x()),
  ];
  const shapes = many(() => random.pick(makers)());
  const rays = many(() => new Ray(x(), y(), random.range(-9, 9), random.range(-3, 3)));
  const spheres = many(() => new Sphere([x(), y(), 0.5], 2.5));
  const [box, ray3] = [new Box3([5.5, 0, 0], [15, 4, 1]), new Ray3([0.5, 3.5, 0.5], [1, 0.01, 0])];
  const [hit, tileHit, hit3, contact3, bounds] = [
    new Hit(),
    new TileHit(),
    new Hit3(),
    new Contact3(),
    new Rectangle(),
  ];
  const grid = new SpatialHashGrid(1);
  for (const shape of shapes) grid.insert(shape, boundsOf(shape, bounds));
  const finder = new PathFinder(tiles, { diagonals: true });
  const [from, to, path] = [new Vector2(1.5, 1.5), new Vector2(18.5, 1.5), []];
  const ignore = () => {};

  const works = {
    'bodies moved and sorted'() {
      objects.update(1 / 60);
      objects.present(1 / 60, 0.5);
    },
    'sweeps and ray casts'() {
      for (let i = 1; i < COUNT; i++) {
        CheckCollision.sweep(shapes[i], rays[i].motion, shapes[i - 1], hit);
        CheckCollision.castRay(rays[i], shapes[i], hit);
        castRayAtTiles(rays[i], tiles, tileHit);
      }
    },
    'tests in 3D'() {
      for (let i = 1; i < COUNT; i++) {
        CheckCollision.overlapSpheres(spheres[i], spheres[i - 1], contact3);
        CheckCollision.overlapSphereBox(spheres[i], box, contact3);
        CheckCollision.castRayAtSphere(ray3, spheres[i], hit3);
        CheckCollision.castRayAtBox(ray3, box, hit3);
      }
    },
    'grid queries'() {
      for (let i = 0; i < COUNT; i++) {
        grid.query(boundsOf(shapes[i], bounds), ignore);
        grid.queryRay(rays[i], ignore);
      }
    },
    paths() {
      for (let i = 0; i < COUNT; i++) finder.findPath(from, to, path);
    },
  };
  for (const [name, work] of Object.entries(works)) {
    for (let warmUp = 0; warmUp < 300; warmUp++) work();
    report({ work: `garbage in ${COUNT} ${name}`, unit: 'bytes', ours: garbageOf(work, 60), atMost: NO_GARBAGE });
  }
}
