import fc from 'fast-check';
import { CheckCollision, Hit, Ray, Rectangle, SpatialHashGrid } from 'glgame/collision';
import { Random } from 'glgame/math';
import { expect, test } from 'vitest';

const ascending = (a: number, b: number) => a - b;
const key = (a: number, b: number) => Math.min(a, b) * 1e6 + Math.max(a, b);

function collect<T>(search: (visit: (item: T) => void) => void): T[] {
  const items: T[] = [];
  search((item) => items.push(item));
  return items;
}
const pairsOf = (grid: SpatialHashGrid<number>) => collect<number>((add) => grid.forEachPair((a, b) => add(key(a, b))));

function gridOf(boxes: Rectangle[]): SpatialHashGrid<number> {
  const grid = new SpatialHashGrid<number>(1);
  for (const [id, box] of boxes.entries()) grid.insert(id, box);
  return grid;
}

test('after any inserts, moves and removals it agrees with trying everything', () => {
  const cellSize = fc.constantFrom(0.01, 0.3, 1, 2, 1000);
  // 2³¹ is where cell numbers wrap round.
  const center = fc.constantFrom(0, -1e6, 2 ** 31, 1e13);
  fc.assert(
    fc.property(fc.integer(), cellSize, center, fc.boolean(), (seed, cellSize, center, isWhole) => {
      const random = new Random(seed);
      const number = (min: number, max: number) => (isWhole ? random.int(min, max) : random.range(min, max));
      const side = () => number(0, random.pick([2, 2, 2, 3, 3, 3, 9, 70]));
      const anyBox = () => new Rectangle(center + number(-20, 20), center + number(-20, 20), side(), side());
      const [grid, twin] = [new SpatialHashGrid<number>(cellSize), new SpatialHashGrid<number>(cellSize)];
      const boxes = new Map<number, Rectangle>();

      for (let round = 0; round < 3; round++) {
        for (let change = 0; change < 250; change++) {
          const [id, box, removes] = [random.int(0, 250), anyBox(), random.next() < 0.2];
          for (const each of [grid, twin]) {
            if (removes) expect(each.remove(id)).toBe(boxes.has(id));
            else each[boxes.has(id) ? 'move' : 'insert'](id, box);
          }
          if (removes) boxes.delete(id);
          else boxes.set(id, box);
        }
        const where = (check: (box: Rectangle) => boolean) =>
          [...boxes].filter(([, box]) => check(box)).map(([id]) => id);
        const overlapping = (area: Rectangle) => where((box) => CheckCollision.overlapRectangles(area, box));
        const pairs = [...boxes].flatMap(([a, box]) => overlapping(box).flatMap((b) => (a < b ? [key(a, b)] : [])));
        expect(grid.size).toBe(boxes.size);
        expect(pairsOf(grid).sort(ascending).join()).toBe(pairs.sort(ascending).join());

        for (let search = 0; search < 5; search++) {
          const area = anyBox();
          const inArea = collect<number>((visit) => grid.query(area, visit));
          expect(inArea.sort(ascending)).toEqual(overlapping(area).sort(ascending));
          const ray = new Ray(area.x, area.y, side() - side(), side() - side());
          const onRay = collect<number>((visit) => grid.queryRay(ray, visit));
          expect(onRay.sort(ascending)).toEqual(
            where((box) => CheckCollision.castRay(ray, box, new Hit())).sort(ascending),
          );
        }
      }
      // The twin has not been searched until now, and that makes no difference to the order.
      expect(pairsOf(grid).join()).toBe(pairsOf(twin).join());
    }),
    { numRuns: 100 },
  );
});

test('a vast box among small ones is filed once, and pairs with each', () => {
  const small = Array.from({ length: 1000 }, (_, i) => new Rectangle(2 * i, 0, 1, 1));
  const vast = new Rectangle(-1e300, -1e300, 2e300, 2e300);
  const grid = gridOf([...small, vast]);
  expect(pairsOf(grid).sort(ascending)).toEqual(small.map((_, id) => key(id, 1000)));
  expect(collect((visit) => grid.forEachCell(visit))).toHaveLength(1001);
  expect(collect((visit) => grid.query(vast, visit))).toHaveLength(1001);
  expect(collect((visit) => grid.queryRay(new Ray(-1e15, 0.5, 2e15, 0), visit))).toHaveLength(1001);
});

test('forEachCell shows each cell in use once', () => {
  const grid = gridOf([new Rectangle(0.1, -0.9, 1, 1), new Rectangle(0.8, -0.2, 1, 1), new Rectangle(5, 5, 3, 3)]);
  const cells = collect((add) => grid.forEachCell(({ x, y, width }) => add([x, y, width])));
  expect(cells).toEqual([
    [0, -1, 1],
    [4, 4, 4],
  ]);
});

test('a callback may remove, insert and search', () => {
  const box = new Rectangle(0, 0, 1, 1);
  const grid = gridOf(Array(6).fill(box));
  const seen: number[] = [];
  grid.forEachPair((a, b) => {
    seen.push(a, b);
    grid.remove(a);
    grid.remove(b);
    grid.insert(a + 100, box);
    expect(collect((visit) => grid.query(box, visit))).toHaveLength(grid.size);
  });
  expect(seen.sort(ascending)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(pairsOf(grid)).toHaveLength(3);
  grid.clear();
  expect([grid.size, pairsOf(grid)]).toEqual([0, []]);
});

test('an item that was removed and inserted again moves as itself', () => {
  const grid = gridOf([new Rectangle(0, 0, 1, 1), new Rectangle(5, 0, 1, 1)]);
  for (const id of [0, 1]) grid.move(id, new Rectangle(5 * id, 0, 1, 1));
  grid.remove(1);
  grid.move(0, new Rectangle(0, 0, 1, 1));
  expect(() => grid.move(1, new Rectangle())).toThrow(/move: the item is not in the grid/);
  grid.insert(1, new Rectangle(5, 0, 1, 1));
  for (const id of [0, 1]) grid.move(id, new Rectangle(9, 9, 1, 1));
  expect(pairsOf(grid)).toEqual([key(0, 1)]);
});

test.each([NaN, Infinity, -Infinity])('%d anywhere in bounds or a ray throws, and leaves the grid as it was', (bad) => {
  const grid = gridOf([new Rectangle(0, 0, 2, 2), new Rectangle(1, 1, 2, 2)]);
  for (let field = 0; field < 4; field++) {
    const values = [0, 0, 1, 1].with(field, bad);
    expect(() => grid.insert(2, new Rectangle(...values))).toThrow(/SpatialHashGrid.insert: .* finite/);
    expect(() => grid.move(0, new Rectangle(...values))).toThrow(/SpatialHashGrid.move: .* finite/);
    expect(() => grid.query(new Rectangle(...values), () => {})).toThrow(/SpatialHashGrid.query: .* finite/);
    expect(() => grid.queryRay(new Ray(...values), () => {})).toThrow(/SpatialHashGrid.queryRay: .* finite/);
  }
  expect(() => new SpatialHashGrid(bad)).toThrow(/cell size/);
  expect([grid.has(2), pairsOf(grid)]).toEqual([false, [key(0, 1)]]);
});

test('other misuse is named', () => {
  const grid = gridOf([new Rectangle()]);
  expect(() => grid.insert(0, new Rectangle())).toThrow(/already in the grid/);
  expect(() => grid.insert(1, new Rectangle(0, 0, -1, 1))).toThrow(/no negative size/);
  expect(() => new SpatialHashGrid(0)).toThrow(/cell size is 0/);
});
