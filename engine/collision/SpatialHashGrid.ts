// Testing every pair of n objects takes n²/2 tests. A grid files each object under the place where it is, so that it
// meets only its neighbours, and the cost follows the number of objects plus the number of pairs that really overlap.
//
// No one cell size suits both a bullet and a boss. So there are levels, each with cells four times as wide as the one
// before, and an object lives in the first whose cells it fits. However large it is, it is filed once.
//
// Every search first collects its results and only then reports them. That is why a callback may insert, move, remove
// and search as it likes.

import { type Entry, type Found, GridLevel } from './GridLevel.js';
import type { Ray } from './Ray.js';
import { Rectangle } from './Rectangle.js';

const LEVEL_RATIO = 4;

/**
 * Finds which of many items overlap a box, a ray or each other, in a world without edges. It knows items only by their
 * bounds, and bounds that only touch do not overlap. The same calls give the same results in the same order.
 */
export class SpatialHashGrid<T> {
  /** The width of the smallest cells, in world units. */
  readonly cellSize: number;
  readonly #entries = new Map<T, Entry<T>>();
  /** From fine to coarse, with holes for sizes never seen. */
  readonly #levels: (GridLevel<T> | undefined)[] = [];
  readonly #found: Found<T> = { entries: [], count: 0 };
  /** The bounds that the current call was given: left, bottom, right, top. */
  readonly #box = new Float64Array(4);
  readonly #rectangle = new Rectangle();
  #rayCount = 0;
  #lastMoved: Entry<T> | null = null;

  /** `cellSize` is in world units. About twice the size of the common small items is best; err on the small side. */
  constructor(cellSize: number) {
    if (!(cellSize > 0 && cellSize < Infinity)) {
      throw new Error(`new SpatialHashGrid: the cell size is ${cellSize}. Give a finite size above 0.`);
    }
    this.cellSize = cellSize;
  }

  /** How many items there are. */
  get size(): number {
    return this.#entries.size;
  }

  /** Whether `item` has been inserted, and not removed. */
  has(item: T): boolean {
    return this.#entries.has(item);
  }

  /** Adds `item`. The bounds are copied, so call `move` when they change. */
  insert(item: T, bounds: Rectangle): void {
    if (this.has(item)) throw new Error('SpatialHashGrid.insert: the item is already in the grid. Use move instead.');
    this.#read('insert', bounds);
    const entry: Entry<T> = { item, level: null, slot: 0, lastRay: 0, movedNext: null };
    this.#entries.set(item, entry);
    this.#levelFor(bounds).add(entry, this.#box);
  }

  /** Gives `item` new bounds, of any size and at any distance. */
  move(item: T, bounds: Rectangle): void {
    // Games move things in the same order step after step. Guessing so spares a look-up in a Map too big for the cache.
    const guess = this.#lastMoved?.movedNext;
    const entry = guess?.level && guess.item === item ? guess : this.#entries.get(item);
    if (!entry) throw new Error('SpatialHashGrid.move: the item is not in the grid. Insert it first.');
    if (this.#lastMoved && entry !== guess) this.#lastMoved.movedNext = entry;
    this.#lastMoved = entry;

    this.#read('move', bounds);
    const level = this.#levelFor(bounds);
    if (level === entry.level) {
      level.move(entry.slot, this.#box);
    } else {
      entry.level?.remove(entry);
      level.add(entry, this.#box);
    }
  }

  /** Takes `item` out, and says whether it was in. A search in progress reports it no more. */
  remove(item: T): boolean {
    const entry = this.#entries.get(item);
    if (!entry) return false;
    entry.level?.remove(entry);
    entry.movedNext = this.#lastMoved = null;
    return this.#entries.delete(item);
  }

  /** Removes every item. */
  clear(): void {
    for (const item of this.#entries.keys()) this.remove(item);
  }

  /** Calls `visit` once for each item whose bounds overlap `area`. */
  query(area: Rectangle, visit: (item: T) => void): void {
    this.#read('query', area);
    const start = this.#found.count;
    for (let i = 0; i < this.#levels.length; i++) this.#levels[i]?.search(this.#box, 0, this.#found);
    this.#report(start, 1, visit);
  }

  /** Calls `visit` once for each item whose bounds `ray` enters or starts in. They do not come nearest first. */
  queryRay(ray: Ray, visit: (item: T) => void): void {
    const { origin, motion } = ray;
    if (!Number.isFinite(origin.x + motion.x + (origin.y + motion.y))) {
      const values = `(${origin.x}, ${origin.y}) by (${motion.x}, ${motion.y})`;
      throw new Error(`SpatialHashGrid.queryRay: the ray goes from ${values}. Give finite numbers.`);
    }
    const start = this.#found.count;
    this.#rayCount++;
    for (let i = 0; i < this.#levels.length; i++) {
      const level = this.#levels[i];
      if (level) this.#searchAlong(ray, level);
    }
    this.#report(start, 1, visit);
  }

  /** Calls `visit` exactly once for each two items whose bounds overlap. Either of them may come first. */
  forEachPair(visit: (a: T, b: T) => void): void {
    const start = this.#found.count;
    const levels = this.#levels;
    for (let i = 0; i < levels.length; i++) {
      const fine = levels[i];
      for (let j = i; fine && j < levels.length; j++) {
        const coarse = levels[j];
        if (!coarse) continue;
        // Either level can look for the other. A few large boxes are quicker asking than being asked by everyone.
        if (searchCost(coarse, fine) < searchCost(fine, coarse)) this.#findPairs(coarse, fine);
        else this.#findPairs(fine, coarse);
      }
    }
    this.#report(start, 2, visit);
  }

  /** For drawing the grid: shows `visit` each cell that items are filed under, by their lower-left corners. */
  forEachCell(visit: (cell: Readonly<Rectangle>) => void): void {
    for (const level of this.#levels) {
      for (let slot = 0; level && slot < level.entries.length; slot++) {
        if (!level.leadsCell(slot)) continue;
        const size = level.cellSize;
        const column = Math.floor(level.boxes[4 * slot] * (1 / size));
        const row = Math.floor(level.boxes[4 * slot + 1] * (1 / size));
        visit(this.#rectangle.set(column * size, row * size, size, size));
      }
    }
  }

  /** Checks `bounds` and copies them into `#box`. */
  #read(call: string, bounds: Rectangle): void {
    const box = this.#box;
    box[0] = bounds.x;
    box[1] = bounds.y;
    box[2] = bounds.x + bounds.width;
    box[3] = bounds.y + bounds.height;
    // A sum is finite only if both its terms are.
    if (!(Number.isFinite(box[2]) && Number.isFinite(box[3]) && bounds.width >= 0 && bounds.height >= 0)) {
      refuseBounds(call, bounds);
    }
  }

  #levelFor(bounds: Rectangle): GridLevel<T> {
    const size = Math.max(bounds.width, bounds.height);
    let index = 0;
    let cellSize = this.cellSize;
    for (; cellSize < size; cellSize *= LEVEL_RATIO) index++;
    this.#levels[index] ??= new GridLevel(cellSize);
    return this.#levels[index] as GridLevel<T>;
  }

  /** Pushes pairs onto `#found`: each box of `seekers`, with whatever it finds in `level`. */
  #findPairs(seekers: GridLevel<T>, level: GridLevel<T>): void {
    const found = this.#found;
    const { entries } = found;
    for (let slot = 0; slot < seekers.entries.length; slot++) {
      const start = found.count;
      level.search(seekers.boxes, slot, found);
      // Spread the finds out, from the last, and put the seeker before each: b c → a b a c.
      const count = found.count - start;
      found.count += count;
      while (entries.length < found.count) entries.push(null);
      for (let i = count - 1; i >= 0; i--) {
        entries[start + 2 * i + 1] = entries[start + i];
        entries[start + 2 * i] = seekers.entries[slot];
      }
    }
  }

  /** Cuts the ray into pieces about a cell long, and searches a box around each. */
  #searchAlong(ray: Ray, level: GridLevel<T>): void {
    const { origin, motion } = ray;
    const found = this.#found;
    const box = this.#box;
    const length = Math.abs(motion.x) + Math.abs(motion.y);
    const cells = Math.floor(length / level.cellSize) + 1;
    const pieces = 4 * cells < level.entries.length ? cells : 1;
    const margin = (Math.abs(origin.x) + Math.abs(origin.y) + length) * 1e-15;
    for (let piece = 0; piece < pieces; piece++) {
      const from = piece / pieces;
      const to = (piece + 1) / pieces;
      box[0] = origin.x + Math.min(motion.x * from, motion.x * to) - margin;
      box[1] = origin.y + Math.min(motion.y * from, motion.y * to) - margin;
      box[2] = origin.x + Math.max(motion.x * from, motion.x * to) + margin;
      box[3] = origin.y + Math.max(motion.y * from, motion.y * to) + margin;

      let kept = found.count;
      level.search(box, 0, found);
      for (let i = kept; i < found.count; i++) {
        const entry = found.entries[i] as Entry<T>;
        found.entries[i] = null;
        if (entry.lastRay !== this.#rayCount && crosses(ray, level.boxes, entry.slot)) found.entries[kept++] = entry;
        entry.lastRay = this.#rayCount;
      }
      found.count = kept;
    }
  }

  /** Hands the results from `start` on to `visit`, one or two at a time, and takes them off the stack. */
  #report(start: number, stride: 1 | 2, visit: (a: T, b: T) => void): void {
    const found = this.#found;
    const end = found.count;
    try {
      for (let i = start; i < end; i += stride) {
        const a = found.entries[i] as Entry<T>;
        const b = found.entries[i + stride - 1] as Entry<T>;
        if (!a.level || !b.level) continue;
        if (stride === 2) visit(a.item, b.item);
        else (visit as (item: T) => void)(a.item);
      }
    } finally {
      // Or the stack would keep removed items alive.
      for (let i = start; i < end; i++) found.entries[i] = null;
      found.count = start;
    }
  }
}

/** Roughly how many cells or boxes it takes for every box of `seekers` to search `level`. */
function searchCost<T>(seekers: GridLevel<T>, level: GridLevel<T>): number {
  // The usual box is taken to be half as large as the largest.
  const columns = 1 + (seekers.widest / 2 + level.widest) / level.cellSize;
  const rows = 1 + (seekers.tallest / 2 + level.tallest) / level.cellSize;
  return seekers.entries.length * Math.min(columns * rows, level.entries.length);
}

/** Whether `ray` overlaps the box in `slot`. The lines that might separate them are the box's sides and the ray. */
function crosses({ origin, motion }: Ray, boxes: Float64Array, slot: number): boolean {
  const left = boxes[4 * slot] - origin.x;
  const bottom = boxes[4 * slot + 1] - origin.y;
  const right = boxes[4 * slot + 2] - origin.x;
  const top = boxes[4 * slot + 3] - origin.y;
  const { x, y } = motion;
  if (left >= Math.max(x, 0) || right <= Math.min(x, 0)) return false;
  if (bottom >= Math.max(y, 0) || top <= Math.min(y, 0)) return false;
  // A corner's side of the ray is the sign of x·cornerY − y·cornerX. There must be corners on both.
  const hasLeft = Math.max(x * bottom, x * top) > Math.min(y * left, y * right);
  const hasRight = Math.min(x * bottom, x * top) < Math.max(y * left, y * right);
  return (hasLeft && hasRight) || (x === 0 && y === 0);
}

function refuseBounds(call: string, { x, y, width, height }: Rectangle): never {
  throw new Error(
    `SpatialHashGrid.${call}: the bounds are ${width} by ${height} at (${x}, ${y}). ` +
      'Give finite numbers and no negative size; NaN often comes from dividing 0 by 0.',
  );
}
