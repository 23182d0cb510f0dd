// Testing every pair of n objects takes n²/2 tests. A grid files each object under the place where it is, so that it
// meets only its neighbours, and the cost follows the number of objects plus the number of pairs that really overlap.
// This is the broad phase: it knows only a box round each object, and leaves the exact test to CheckCollision.
//
// No one cell size suits both a bullet and a boss. So there are levels, each with cells four times as wide as the one
// before, and an object lives in the first whose cells it fits. However large it is, it is filed once.

import { type Entry, Findings, REMOVED } from './Findings.js';
import { GridLevel } from './GridLevel.js';
import type { Ray } from './Ray.js';
import { RaySearch } from './RaySearch.js';
import { Rectangle } from './Rectangle.js';

const LEVEL_RATIO = 4;

/**
 * Finds which of many items overlap a box, a ray or each other, in a world without edges. It knows items only by their
 * bounds, and bounds that only touch do not overlap. The same calls give the same results in the same order, and a
 * callback may change and search the grid freely.
 */
export class SpatialHashGrid<T> {
  /** The width of the smallest cells, in world units. */
  readonly cellSize: number;
  readonly #entries = new Map<T, Entry<T>>();
  /** From fine to coarse, with holes for sizes never seen. */
  readonly #levels: (GridLevel<T> | undefined)[] = [];
  readonly #findings = new Findings<T>();
  readonly #raySearch = new RaySearch<T>();
  /** The bounds that the current call was given: left, bottom, right, top. */
  readonly #box = new Float64Array(4);
  readonly #rectangle = new Rectangle();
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
    const entry: Entry<T> = { item, level: this.#levelFor(bounds), slot: 0, lastRay: 0, movedNext: null };
    this.#entries.set(item, entry);
    this.#levels[entry.level]?.add(entry, this.#box);
  }

  /** Gives `item` new bounds, of any size and at any distance. */
  move(item: T, bounds: Rectangle): void {
    // Games move things in the same order step after step. Guessing so spares a look-up in a Map too big for the cache.
    const guess = this.#lastMoved?.movedNext;
    const entry = guess && guess.level !== REMOVED && guess.item === item ? guess : this.#entries.get(item);
    if (!entry) throw new Error('SpatialHashGrid.move: the item is not in the grid. Insert it first.');
    if (this.#lastMoved && entry !== guess) this.#lastMoved.movedNext = entry;
    this.#lastMoved = entry;

    this.#read('move', bounds);
    const level = this.#levelFor(bounds);
    if (level === entry.level) {
      this.#levels[level]?.move(entry.slot, this.#box);
    } else {
      this.#levels[entry.level]?.remove(entry);
      this.#levels[level]?.add(entry, this.#box);
      entry.level = level;
    }
  }

  /** Takes `item` out, and says whether it was in. A search in progress reports it no more. */
  remove(item: T): boolean {
    const entry = this.#entries.get(item);
    if (!entry) return false;
    this.#levels[entry.level]?.remove(entry);
    entry.level = REMOVED;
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
    const start = this.#findings.count;
    for (let i = 0; i < this.#levels.length; i++) this.#levels[i]?.search(this.#box, 0, null, this.#findings);
    this.#findings.report(start, visit);
  }

  /** Calls `visit` once for each item whose bounds `ray` enters or starts in. They do not come nearest first. */
  queryRay(ray: Ray, visit: (item: T) => void): void {
    const { origin, motion } = ray;
    if (!Number.isFinite(origin.x + motion.x + (origin.y + motion.y))) {
      const values = `(${origin.x}, ${origin.y}) by (${motion.x}, ${motion.y})`;
      throw new Error(`SpatialHashGrid.queryRay: the ray goes from ${values}. Give finite numbers.`);
    }
    const start = this.#findings.count;
    for (let i = 0; i < this.#levels.length; i++) {
      const level = this.#levels[i];
      if (level) this.#raySearch.search(ray, level, this.#findings);
    }
    this.#findings.report(start, visit);
  }

  /** Calls `visit` exactly once for each two items whose bounds overlap. Either of them may come first. */
  forEachPair(visit: (a: T, b: T) => void): void {
    const start = this.#findings.count;
    const levels = this.#levels;
    for (let i = 0; i < levels.length; i++) {
      const fine = levels[i];
      for (let j = i; fine && j < levels.length; j++) {
        const coarse = levels[j];
        if (!coarse) continue;
        // Either level can look for the other. A few large boxes are quicker asking than being asked by everyone.
        const seekers = searchCost(coarse, fine) < searchCost(fine, coarse) ? coarse : fine;
        const sought = seekers === fine ? coarse : fine;
        for (let slot = 0; slot < seekers.entries.length; slot++) {
          sought.search(seekers.boxes, slot, seekers.entries[slot], this.#findings);
        }
      }
    }
    this.#findings.report(start, visit);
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

  /** The number of the level that `bounds` belong in, which is made if it is new. */
  #levelFor(bounds: Rectangle): number {
    const size = Math.max(bounds.width, bounds.height);
    let index = 0;
    let cellSize = this.cellSize;
    for (; cellSize < size; cellSize *= LEVEL_RATIO) index++;
    this.#levels[index] ??= new GridLevel(cellSize);
    return index;
  }
}

/** Roughly how many cells or boxes it takes for every box of `seekers` to search `level`. */
function searchCost<T>(seekers: GridLevel<T>, level: GridLevel<T>): number {
  // The usual box is taken to be half as large as the largest.
  const columns = 1 + (seekers.widest / 2 + level.widest) / level.cellSize;
  const rows = 1 + (seekers.tallest / 2 + level.tallest) / level.cellSize;
  return seekers.entries.length * Math.min(columns * rows, level.entries.length);
}

function refuseBounds(call: string, { x, y, width, height }: Rectangle): never {
  throw new Error(
    `SpatialHashGrid.${call}: the bounds are ${width} by ${height} at (${x}, ${y}). ` +
      'Give finite numbers and no negative size; NaN often comes from dividing 0 by 0.',
  );
}
