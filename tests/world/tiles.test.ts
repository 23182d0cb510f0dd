import fc from 'fast-check';
import { CheckCollision, Hit, Polygon, Ray } from 'glgame/collision';
import { Random, Vector2 } from 'glgame/math';
import { CharacterGrid, castRayAtTiles, PathFinder, TileHit, TileShape } from 'glgame/world';
import { describe, expect, test } from 'vitest';

const SIDE = 9;
const CELLS = Array.from({ length: SIDE * SIDE }, (_, i) => [i % SIDE, Math.floor(i / SIDE)]);

/** A grid of cells 2 units wide, with its corner at (−3, 5). */
function randomGrid(random: Random, characters: string): CharacterGrid {
  const line = () => Array.from({ length: SIDE }, () => random.pick(characters)).join('');
  const legend = { a: { left: 0.25, right: 0.5 } };
  return Object.assign(new CharacterGrid(Array.from({ length: SIDE }, line), { cellSize: 2, legend }), { x: -3, y: 5 });
}

test('a CharacterGrid counts rows from the bottom, and is empty outside', () => {
  const grid = new CharacterGrid(['/', '#-x'], { legend: { '-': null } });
  const shapes = [grid.shapeAt(0, 0), grid.shapeAt(0, 1), grid.shapeAt(1, 0), grid.shapeAt(2, 1), grid.shapeAt(3, 0)];
  expect(shapes).toEqual([TileShape.Solid, TileShape.SlopeUp, null, null, null]);
  expect(() => grid.setShape(3, 0, null)).toThrow(/setShape: there is no cell \(3, 0\)/);
  expect(() => new CharacterGrid([], { cellSize: 0 })).toThrow(/cell size is 0/);
});

describe('castRayAtTiles', () => {
  test('agrees with casting at every tile as a polygon', () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const random = new Random(seed);
        const grid = randomGrid(random, '            #-/\\a');
        const motion = () => random.pick([0, 9, 40, 40]) * random.range(-1, 1);
        const ray = new Ray(random.range(-8, 20), random.range(0, 28), motion(), motion());
        const hits = CELLS.flatMap(([column, row]) => {
          const shape = grid.shapeAt(column, row);
          if (!shape) return [];
          const corners = [
            [0, 0],
            [1, 0],
            [1, shape.right],
            [0, shape.left],
          ];
          const tile = new Polygon(corners.map(([x, y]) => ({ x: 2 * (column + x) - 3, y: 2 * (row + y) + 5 })));
          const hit = new Hit();
          const stops =
            CheckCollision.castRay(ray, tile, hit) && (!shape.oneWay || (hit.normal.y > 0 && hit.depth === 0));
          return stops ? [{ ...hit, column, row }] : [];
        });
        const [first] = hits.sort((a, b) => a.time - b.time);
        const hit = new TileHit();
        expect(castRayAtTiles(ray, grid, hit)).toBe(first !== undefined);
        if (!first) return;
        expect([hit.column, hit.row, hit.time]).toEqual([first.column, first.row, expect.closeTo(first.time, 9)]);
        if (first.depth === 0) expect(hit.normal.distance(first.normal)).toBeLessThan(1e-9);
      }),
      { numRuns: 2000 },
    );
  });

  test('slips through no seam or corner, and may leave a wall that it starts on', () => {
    const hit = new TileHit();
    const wall = new CharacterGrid([' #', ' #']);
    expect([castRayAtTiles(new Ray(0, 1, 4, 0), wall, hit), hit.time]).toEqual([true, 0.25]);
    expect(castRayAtTiles(new Ray(0.5, 0.5, 1, 1), new CharacterGrid(['# ', ' #']), hit)).toBe(true);
    expect(castRayAtTiles(new Ray(1, 0.5, -1, 0), wall, hit)).toBe(false);
  });

  test('takes a ray from very far away, and refuses one that is not finite', () => {
    const [grid, hit] = [new CharacterGrid(['#']), new TileHit()];
    expect([castRayAtTiles(new Ray(-1e15, 0.5, 2e15, 0), grid, hit), hit.time]).toEqual([true, 0.5]);
    expect(castRayAtTiles(new Ray(-1e300, 5, 2e300, 0), grid, hit)).toBe(false);
    expect(() => castRayAtTiles(new Ray(0, 0, Infinity, 0), grid, hit)).toThrow(/castRayAtTiles: .* finite/);
  });
});

describe('PathFinder', () => {
  test('finds a path as cheap as relaxing every step until nothing improves', () => {
    fc.assert(
      fc.property(fc.integer(), fc.boolean(), (seed, diagonals) => {
        const random = new Random(seed);
        const grid = randomGrid(random, '   #');
        const prices = CELLS.map(([column, row]) =>
          grid.shapeAt(column, row) ? Infinity : random.pick([1, 1, 1, 2.5]),
        );
        const costAt = (column: number, row: number) => prices[row * SIDE + column];
        const stepCost = (from: number, to: number) => {
          const [[x0, y0], [x1, y1]] = [CELLS[from], CELLS[to]];
          const length = Math.hypot(x1 - x0, y1 - y0);
          const isClear = diagonals && length > 1 && length < 2 && costAt(x0, y1) + costAt(x1, y0) < Infinity;
          return length === 1 || isClear ? length * prices[to] : Infinity;
        };
        const steps = CELLS.flatMap((_, from) => CELLS.map((_, to) => [from, to, stepCost(from, to)]));
        const possible = steps.filter(([, , cost]) => cost < Infinity);
        const center = (cell: number) => new Vector2(2 * CELLS[cell][0] - 2, 2 * CELLS[cell][1] + 6);

        const finder = new PathFinder(grid, { diagonals, costAt });
        const path: Vector2[] = [];
        const start = random.pick([...prices.keys()].filter((cell) => prices[cell] < Infinity));
        const best = CELLS.map((_, cell) => (cell === start ? 0 : Infinity));
        for (const _ of CELLS)
          for (const [from, to, cost] of possible) best[to] = Math.min(best[to], best[from] + cost);

        for (let search = 0; search < 8; search++) {
          const goal = random.int(0, CELLS.length);
          expect(finder.findPath(center(start), center(goal), path)).toBe(best[goal] < Infinity);
          const cells = path.map(({ x, y }) => ((y - 6) / 2) * SIDE + (x + 2) / 2);
          expect([cells[0], cells.at(-1)]).toEqual(best[goal] < Infinity ? [start, goal] : [undefined, undefined]);
          const cost = cells.slice(1).reduce((sum, cell, i) => sum + stepCost(cells[i], cell), 0);
          if (cells.length > 0) expect(cost).toBeCloseTo(best[goal], 9);
        }
      }),
      { numRuns: 60 },
    );
  });

  test('sees tiles change, and has no path to a point outside', () => {
    const grid = new CharacterGrid([' # ']);
    const [finder, from, to] = [new PathFinder(grid), new Vector2(0.1, 0.1), new Vector2(2.9, 0.9)];
    expect(finder.findPath(from, to, [])).toBe(false);
    grid.setShape(1, 0, null);
    expect(finder.findPath(from, to, [])).toBe(true);
    expect([3, -1, NaN].some((x) => finder.findPath(from, { x, y: 0 }, []))).toBe(false);
    expect(() => new PathFinder(grid, { costAt: () => 0 }).findPath(from, to, [])).toThrow(/Return 1 or more/);
  });

  test.each([false, true])('over open ground it looks at little but the path (diagonals: %s)', (diagonals) => {
    let looks = 0;
    const grid = new CharacterGrid(Array(200).fill(' '.repeat(200)));
    const finder = new PathFinder(grid, { diagonals, costAt: () => Math.sign(++looks) });
    expect(finder.findPath({ x: 0, y: 0 }, { x: 199, y: 120 }, [])).toBe(true);
    expect(looks).toBeLessThan(10_000);
  });
});
