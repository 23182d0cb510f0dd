// One busy scene that uses as much of the core as it can. It is chaotic, so one differing bit anywhere soon changes
// everything, and every result also goes straight into the hash. It needs nothing but the language itself.

import {
  Box3,
  boundsOf,
  CheckCollision,
  Circle,
  Contact,
  Contact3,
  Hit,
  Hit3,
  Polygon,
  Ray,
  Ray3,
  Rectangle,
  type Shape,
  SpatialHashGrid,
  Sphere,
  Triangle,
} from 'glgame/collision';
import { atan2, clamp, cos, damp, lerp, Pool, Random, sin, Vector2 } from 'glgame/math';
import {
  Body,
  CharacterGrid,
  castRayAtTiles,
  DynamicGameObject,
  type GameObject,
  ObjectList,
  PathFinder,
  Platform,
  TileHit,
  Timers,
} from 'glgame/world';

const STEP = 1 / 60;
const LEVEL = [
  '########################',
  '#                      #',
  '#   ---        ##      #',
  '#                      #',
  '#        ----       -- #',
  '#  ##                  #',
  '#          /#\\         #',
  '#     /\\  /###\\        #',
  '########################',
];

/** Plays `steps` steps. Returns a hash of all that happened, and how often each kind of thing did. */
export function playScene(seed: number, steps: number): { hash: string; counts: Record<string, number> } {
  const bytes = new DataView(new ArrayBuffer(8));
  const counts: Record<string, number> = {};
  let [low, high] = [1, 2];
  function note(kind: string, ...values: number[]): void {
    counts[kind] = (counts[kind] ?? 0) + 1;
    for (const value of values) {
      if (!Number.isFinite(value)) throw new Error(`${kind} gave ${value}.`);
      bytes.setFloat64(0, value);
      low = Math.imul(low ^ bytes.getInt32(0) ^ (high >>> 15), 0x9e3779b1);
      high = Math.imul(high ^ bytes.getInt32(4) ^ (low >>> 15), 0x6a09e667);
    }
  }

  const random = new Random(seed);
  const objects = new ObjectList<GameObject | Timers>();
  const timers = objects.add(new Timers());
  const tiles = new CharacterGrid(LEVEL);
  const grid = new SpatialHashGrid<Drifter>(1);
  const [contact, hit, tileHit, ray, box] = [new Contact(), new Hit(), new TileHit(), new Ray(), new Rectangle()];
  let time = 0;

  class Lift extends Platform {
    override update(): void {
      this.position.set(18 + 2 * cos(time), 2.5 + sin(1.3 * time));
    }
  }
  const terrain = { tiles, platforms: [objects.add(new Lift(20, 2.5, 2, 0.3))] };

  class Hopper extends Body {
    override update(deltaTime: number): void {
      if (this.onFloor && random.next() < 0.03) this.velocity.set(random.range(-7, 7), random.range(0, 14));
      this.dropsThrough = random.next() < 0.01;
      super.update(deltaTime);
      this.priority = -this.position.y;
      if (this.floorSlope !== 0) note('slope', this.floorSlope);
      if (this.platform) note('ride', this.position.x);
      if (this.onLeftWall || this.onRightWall || this.onCeiling) note('bump', this.velocity.x, this.velocity.y);
    }
    override present(_deltaTime: number, alpha: number): void {
      const { x, y } = this.interpolatedPosition(alpha, new Vector2());
      note('drawn', x, y);
    }
  }
  const hoppers = Array.from({ length: 8 }, (_, i) => objects.add(new Hopper(terrain, 2 + 2.7 * i, 7.5, 0.7, 0.8)));
  for (const hopper of hoppers) hopper.acceleration.y = -25;

  class Drifter extends DynamicGameObject {
    readonly kind = random.int(0, 4);
    shape: Shape = new Circle();
    override update(deltaTime: number): void {
      this.acceleration.set(12, 4).subtract(this.position).rotate(0.2);
      super.update(deltaTime);
      this.velocity.normalize().scale(clamp(damp(6, 2, 3, time % 7), 3, 5));
      const { x, y } = this.position;
      const angle = atan2(this.velocity.y, this.velocity.x);
      const corner = (turn: number) => new Vector2(this.size.x, 0).rotate(angle + turn).add(this.position);
      if (this.kind === 0) this.shape = new Circle(x, y, this.size.x / 2);
      if (this.kind === 1) this.shape = this.bounds;
      if (this.kind === 2) this.shape = Polygon.box(x, y, this.size.x, this.size.y, angle);
      if (this.kind === 3) this.shape = new Triangle(corner(0), corner(2.5), corner(-2.5));
      grid[grid.has(this) ? 'move' : 'insert'](this, boundsOf(this.shape, box));
    }
  }
  const drifters = new Pool(() => new Drifter(0, 0, lerp(0.3, 1.5, random.next()), random.pick([0.3, 0.6, 2.5])));
  timers.every(0.25, () => {
    const drifter = objects.add(drifters.obtain());
    drifter.teleport(random.range(0, 24), random.range(0, 9));
    timers.after(random.range(4, 10), () => {
      objects.remove(drifter);
      grid.remove(drifter);
      drifters.free(drifter);
    });
  });

  const finder = new PathFinder(tiles, { diagonals: true });
  const path: Vector2[] = [];
  timers.every(0.5, () => {
    const [from, to] = random.shuffle([...hoppers]);
    if (finder.findPath(from.position, to.position, path)) note('path', ...path.flatMap(({ x, y }) => [x, y]));
  });

  const [contact3, hit3, crate] = [new Contact3(), new Hit3(), new Box3([-1, -1, -1], [1, 0.5, 0.7])];
  for (let step = 0; step < steps; step++) {
    time += STEP;
    objects.update(STEP);
    objects.present(STEP, 0.3);

    grid.forEachPair((a, b) => {
      if (CheckCollision.overlap(a.shape, b.shape, contact)) {
        note('contact', contact.depth, contact.normal.x, contact.normal.y);
        a.position.addScaled(contact.normal, contact.depth / 2);
        b.position.addScaled(contact.normal, -contact.depth / 2);
        a.velocity.add(contact.normal);
      } else if (CheckCollision.sweep(a.shape, a.velocity, b.shape, hit)) {
        note('sweep', hit.time, hit.normal.x, hit.normal.y);
      }
    });

    const eye = hoppers[step % hoppers.length];
    ray.set(eye.position.x, eye.position.y, 9 * cos(step), 9 * sin(step));
    if (castRayAtTiles(ray, tiles, tileHit)) note('tile ray', tileHit.time, tileHit.normal.x, tileHit.column);
    grid.queryRay(ray, ({ shape }) => {
      if (CheckCollision.castRay(ray, shape, hit)) note('ray', hit.time, hit.normal.y);
    });
    grid.query(eye.bounds, ({ shape, velocity }) => {
      if (CheckCollision.pointIn(shape, eye.position)) note('point', eye.velocity.add(velocity).length());
    });

    const ball = new Sphere([2 * sin(time), 2 * cos(0.7 * time), sin(0.3 * time)], 0.9);
    const ray3 = new Ray3([0, 0, 5], [random.range(-0.4, 0.4), random.range(-0.4, 0.4), -1]);
    if (CheckCollision.overlapSphereBox(ball, crate, contact3)) note('solid', contact3.depth, ...contact3.normal);
    if (CheckCollision.castRayAtSphere(ray3, ball, hit3)) note('sphere ray', hit3.time, ...hit3.normal);
    if (CheckCollision.castRayAtBox(ray3, crate, hit3)) note('box ray', hit3.time);
  }
  return { hash: [high, low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join(''), counts };
}
