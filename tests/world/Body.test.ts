import fc from 'fast-check';
import { CheckCollision, Contact, Polygon, Rectangle } from 'glgame/collision';
import { Random } from 'glgame/math';
import { Body, CharacterGrid, ObjectList, Platform, type TileGrid } from 'glgame/world';
import { describe, expect, test } from 'vitest';

const STEP = 1 / 60;
const GRAVITY = -30;
const legend = { a: { left: 0, right: 0.5 }, b: { left: 0.5, right: 1 }, h: { left: 0.5, right: 0.5 } };

/** A body of 0.8 by 0.9 under gravity, with its feet at (x, feet). It is listed ahead of the platforms. */
function scene(lines: string[], x: number, feet: number, platforms: Platform[] = []) {
  const objects = new ObjectList();
  const tiles = new CharacterGrid(lines, { legend });
  const body = objects.add(new Body({ tiles, platforms }, x, feet + 0.45, 0.8, 0.9));
  body.acceleration.y = GRAVITY;
  for (const platform of platforms) objects.add(platform);
  const run = (steps: number, afterEach = () => {}) => {
    for (let step = 0; step < steps; step++) {
      objects.update(STEP);
      afterEach();
    }
  };
  return { body, tiles, run };
}

describe('walls, floors and ceilings', () => {
  test.each([
    [1, 0, 'onRightWall'],
    [-1, 0, 'onLeftWall'],
    [0, 1, 'onCeiling'],
    [0, -1, 'onFloor'],
  ] as const)('50 tiles in one step towards (%d, %d) stop at a wall one tile thick', (x, y, flag) => {
    const { body, run } = scene(['#####', '#   #', '#   #', '#   #', '#####'], 2.5, 2.05);
    body.acceleration.y = 0;
    body.velocity.set((50 * x) / STEP, (50 * y) / STEP);
    run(1);
    expect(body.position.distance({ x: 2.5 + 1.1 * x, y: 2.5 + 1.05 * y })).toBeLessThan(1e-12);
    expect(body.velocity.length()).toBe(0);
    const flags = ['onRightWall', 'onLeftWall', 'onCeiling', 'onFloor'] as const;
    expect(flags.filter((name) => body[name])).toEqual([flag]);
  });

  test('a jump from the floor to the ceiling in one step stays up there', () => {
    const { body, run } = scene(['#', '', '', '#'], 0.5, 1);
    run(1);
    body.velocity.y = 1000;
    run(1);
    expect([body.position.y, body.onCeiling, body.onFloor]).toEqual([3 - 0.45, true, false]);
  });

  test('it catches on no seam of a floor or a wall, at any speed, tile size or distance from the origin', () => {
    const speed = fc.double({ min: 0.001, max: 1.5, noNaN: true });
    const [sizes, origins] = [fc.constantFrom(0.1, 1, 16), fc.constantFrom(0, -33.3, 1e7)];
    fc.assert(
      fc.property(speed, speed, sizes, origins, fc.boolean(), (along, into, cellSize, origin, isWall) => {
        const tiles = new CharacterGrid(isWall ? Array(99).fill('#') : ['#'.repeat(99)], { cellSize });
        tiles.x = tiles.y = origin;
        const [start, side] = [origin + 95.5 * cellSize, origin + 1.5 * cellSize];
        const body = new Body({ tiles }, isWall ? side : start, isWall ? start : side, cellSize, cellSize);
        for (let step = 0; step < 60; step++) {
          body.velocity.set(isWall ? into : along, isWall ? along : into).scale(-cellSize);
          body.update(1);
          expect([body.onLeftWall, body.onFloor]).toEqual([isWall, !isWall]);
        }
        expect(body.position[isWall ? 'y' : 'x']).toBeCloseTo(start - 60 * along * cellSize, 5);
      }),
    );
  });

  test.each(['#', '-', '/', '\\', 'a', 'h'])('at rest on %s for 10,000 steps it neither sinks nor shakes', (tile) => {
    const { body, run } = scene([tile], 0.53, 1.3);
    run(60);
    const places = new Set<string>();
    run(10_000, () => places.add(`${body.position.x} ${body.position.y} ${body.velocity.y} ${body.onFloor}`));
    expect([...places]).toEqual([`0.53 ${body.position.y} 0 true`]);
  });

  test('it fits a corridor exactly its own height', () => {
    const { body, run } = scene(['  #######', '', '#########'], 0.5, 1.05);
    body.size.y = 1;
    body.velocity.x = 7;
    run(60);
    expect(body.position.x).toBeCloseTo(7.5, 9);
  });

  test('it falls from a ledge, and when its tile is taken away', () => {
    const { body, tiles, run } = scene(['#', '###'], 0.5, 2);
    body.velocity.x = 6;
    run(10);
    expect([body.onFloor, body.bounds.y > 1.9]).toEqual([false, true]);
    body.velocity.x = 0;
    run(30);
    expect(body.bounds.y).toBeCloseTo(1, 12);
    tiles.setShape(1, 0, null);
    run(1);
    expect(body.onFloor).toBe(false);
  });

  test('placed partly inside a corner, it leaves by the shortest way', () => {
    const { body, run } = scene(['#', '#', '####'], 1.3, 0.8);
    run(1);
    expect(body.position.distance({ x: 1.4, y: 1.45 })).toBeLessThan(1e-9);
    expect([body.isCrushed, body.onFloor]).toEqual([false, true]);
  });

  test('NaN is refused, and an enormous speed ends', () => {
    const { body, run } = scene(['###'], 1, 1);
    body.velocity.x = 1e300;
    run(1);
    expect(body.position.x).toBeGreaterThan(1e290);
    body.velocity.x = NaN;
    expect(() => run(1)).toThrow(/Body.moveAndSlide: .*NaN.* must be finite/);
  });
});

describe('one-way tiles and platforms', () => {
  const ledges = {
    tile: () => scene(['---', '', '###'], 1.5, 1),
    platform: () => scene(['###'], 1.5, 1, [new Platform(1.5, 2.5, 3, 1, { oneWay: true })]),
  };
  describe.each(Object.entries(ledges))('%s', (_, make) => {
    test.each([1.5, 1.99])('a jump of %d that peaks part of the way through falls back', (height) => {
      const { body, run } = make();
      body.velocity.y = Math.sqrt(-2 * GRAVITY * height);
      let peak = 0;
      run(90, () => {
        peak = Math.max(peak, body.bounds.y);
      });
      expect([peak > 2.3, peak < 3]).toEqual([true, true]);
      expect(body.bounds.y).toBeCloseTo(1, 12);
    });

    test('a higher jump lands on top, and dropsThrough comes down again', () => {
      const { body, run } = make();
      body.velocity.y = 13;
      run(90);
      expect([body.bounds.y, body.onFloor]).toEqual([expect.closeTo(3, 12), true]);
      body.dropsThrough = true;
      run(1);
      body.dropsThrough = false;
      run(60);
      expect(body.bounds.y).toBeCloseTo(1, 12);
    });
  });
});

describe('slopes', () => {
  const hills = ['       /#\\      /\\', '    ab####\\    /##\\/\\', '#########################'];
  test.each([0.7, 3, 11, 40, -0.7, -11, -40])('at speed %d it crosses hills without stopping or hopping', (speed) => {
    const start = speed > 0 ? 1 : 23;
    const { body, run } = scene(hills, start, 1);
    const steps = Math.floor(22 / Math.abs(speed) / STEP);
    run(1);
    body.velocity.x = speed;
    run(steps, () => expect(body.onFloor).toBe(true));
    expect(body.position.x).toBeCloseTo(start + speed * steps * STEP, 6);
    expect(body.bounds.y).toBeCloseTo(1, 9);
  });

  test('it climbs the steepest slope, and can jump from it', () => {
    const ramp = {
      columns: 2,
      rows: 1,
      x: 0,
      y: 0,
      cellWidth: 1,
      cellHeight: 8,
      shapeAt: () => ({ left: 0, right: 1 }),
    };
    const body = new Body({ tiles: ramp, platforms: [new Platform(0, -1, 9, 2)] }, -1, 0.5, 1, 1);
    body.velocity.set(1, -1);
    body.update(1);
    expect([body.position.x, body.bounds.y, body.floorSlope]).toEqual([0, 4, 8]);
    body.velocity.set(0, 1);
    body.update(1);
    expect([body.bounds.y, body.onFloor]).toEqual([5, false]);
  });

  test('the tall side of a slope is a wall, and so is a slope that meets a ceiling', () => {
    for (const lines of [
      ['  \\', '####'],
      ['####', '  /#', '####'],
    ]) {
      const { body, run } = scene(lines, 0.5, 1);
      run(60, () => body.velocity.set(5, body.velocity.y));
      expect([body.onRightWall, body.onFloor, body.isCrushed]).toEqual([true, true, false]);
      expect(body.position.x).toBeCloseTo(lines.length === 2 ? 1.6 : 1.7, 6);
    }
  });
});

describe('moving platforms', () => {
  test.each([
    [3, 0],
    [0, 9],
    [0, -90],
    [-4, 4],
  ])('a lift at (%d, %d) carries its rider', (x, y) => {
    const lifts = [0, 1].map((i) => new Platform(i, -0.5, 1, 1, { oneWay: x === 0 }));
    const { body, run } = scene([], 0.1, 0, lifts);
    run(1);
    for (const lift of lifts) lift.velocity.set(x, y);
    run(120, () => expect(body.platform).toBe(lifts[0]));
    expect(body.position.distance({ x: 0.1 + 2 * x, y: 0.45 + 2 * y })).toBeLessThan(1e-9);
  });

  test('a fast, thin lift picks up a falling body', () => {
    const lift = new Platform(0, -5, 2, 0.1, { oneWay: true });
    lift.velocity.y = 200;
    const { body, run } = scene([], 0, 0, [lift]);
    run(5);
    expect([body.platform, body.bounds.y]).toEqual([lift, expect.closeTo(lift.position.y + 0.05, 9)]);
  });

  test('a platform pushes a body along, and crushes it against a wall, not through it', () => {
    const ram = new Platform(0, 2, 2, 2);
    ram.velocity.x = 3;
    const { body, run } = scene(['     #', '     #', '######'], 2, 1, [ram]);
    run(40);
    expect([body.position.x, body.isCrushed]).toEqual([expect.closeTo(3.4, 9), false]);
    run(30);
    expect([body.position.x, body.isCrushed]).toEqual([expect.closeTo(4.6, 9), true]);
  });

  test('a wall scrapes a rider off, and a teleport leaves the lift behind', () => {
    const lift = new Platform(0, -0.5, 9, 1);
    const { body, run } = scene(['  #'], 0, 0, [lift]);
    lift.velocity.x = 3;
    run(60);
    expect(body.position.x).toBeCloseTo(1.6, 9);
    body.teleport(50, 50);
    run(1);
    expect(body.position.x).toBe(50);
  });
});

/** By the polygon test, which shares no code with Body. */
function deepestOverlap(tiles: TileGrid, bounds: Rectangle): number {
  const contact = new Contact();
  let deepest = 0;
  for (let y = Math.floor(bounds.y); y <= bounds.y + bounds.height; y++) {
    for (let x = Math.floor(bounds.x); x <= bounds.x + bounds.width; x++) {
      const shape = tiles.shapeAt(x, y);
      if (!shape || shape.oneWay) continue;
      const tile = new Polygon([
        { x, y },
        { x: x + 1, y },
        { x: x + 1, y: y + shape.right },
        { x, y: y + shape.left },
      ]);
      if (CheckCollision.overlap(bounds, tile, contact)) deepest = Math.max(deepest, contact.depth);
    }
  }
  return deepest;
}

test('thrown about a random cave, it never enters a tile or leaves the cave', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = new Random(seed);
      const inside = () => Array.from({ length: 10 }, () => random.pick('              ##-/\\abh')).join('');
      const rows = Array.from({ length: 10 }, (_, row) => `#${row < 2 ? ' '.repeat(10) : inside()}#`);
      const { body, tiles, run } = scene(['#'.repeat(12), ...rows, '#'.repeat(12)], 6, 9.5);
      body.size.x = random.pick([0.3, 0.8, 1, 1.5]);
      body.size.y = random.pick([0.3, 0.9, 1, 1.5]);
      const cave = new Rectangle(1, 1, 10, 10);
      run(400, () => {
        if (deepestOverlap(tiles, body.bounds) > 2e-6 || body.isCrushed) expect.fail('It is inside a tile.');
        if (!CheckCollision.pointIn(cave, body.position)) expect.fail('It has left the cave.');
        const speed = random.pick([6, 15, 30, 600]);
        if (random.next() < 0.2) body.velocity.set(random.int(-2, 3) * speed, random.int(-2, 3) * speed);
      });
    }),
  );
});
