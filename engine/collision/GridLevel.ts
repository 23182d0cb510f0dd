// One level of a SpatialHashGrid: the boxes that fit in a cell of one size.
//
// A box is filed once, under the cell that holds its lower-left corner. It may stick out of that cell, but by no more
// than the widest and tallest box here, so a search looks that much further to the left and down:
//
//     ┌───────┬───────┬───────┐
//     │       │  ┌────────┐   │
//     │    ┌─────┼─┐ area │   │      The box is filed at ●,
//     ├────│──┼──└─┼──────┘───┤      in a cell that the area does not touch.
//     │    ●───────┘  │       │
//     └───────┴───────┴───────┘
//
// The world has no edge, so cells are not stored. A cell's column and row are hashed to one of a few buckets, and each
// bucket is a linked list. The links and the boxes are numbers in typed arrays, side by side in memory, which is what
// makes a search fast. A box is known by its slot in those arrays; the slots in use have no gaps.

import type { Entry, Findings } from './Findings.js';

const NONE = -1;
const FIRST_CAPACITY = 16;
const BUCKETS_PER_SLOT = 4;

/** The boxes of one size class, hashed by cell. Boxes are passed as left, bottom, right, top in a Float64Array. */
export class GridLevel<T> {
  readonly cellSize: number;
  /** By slot. */
  readonly entries: Entry<T>[] = [];
  /** Four numbers a slot: left, bottom, right, top. */
  boxes = new Float64Array(4 * FIRST_CAPACITY);
  /** The greatest width and height seen since the level was last empty. */
  widest = 0;
  tallest = 0;

  readonly #cellsPerUnit: number;
  /** Two numbers a slot: the column and row that it is filed under, wrapped to 32 bits. */
  #cells = new Int32Array(2 * FIRST_CAPACITY);
  /** By slot: the next slot in the same bucket. */
  #next = new Int32Array(FIRST_CAPACITY);
  /** By bucket: its first slot. */
  #first = new Int32Array(BUCKETS_PER_SLOT * FIRST_CAPACITY).fill(NONE);

  /** How many boxes have been filed since the slots were last put in order. */
  #filings = 0;
  #spareBoxes = new Float64Array(0);
  readonly #spareEntries: (Entry<T> | null)[] = [];

  constructor(cellSize: number) {
    this.cellSize = cellSize;
    this.#cellsPerUnit = 1 / cellSize;
  }

  /** Gives `entry` a slot here. */
  add(entry: Entry<T>, box: Float64Array): void {
    if (this.entries.length === this.#next.length) this.#grow();
    entry.slot = this.entries.push(entry) - 1;
    this.#file(entry.slot);
    this.move(entry.slot, box);
  }

  /** Changes the box in `slot`. Most moves stay within a cell, and touch no list. */
  move(slot: number, box: Float64Array): void {
    for (let side = 0; side < 4; side++) this.boxes[4 * slot + side] = box[side];
    this.widest = Math.max(this.widest, box[2] - box[0]);
    this.tallest = Math.max(this.tallest, box[3] - box[1]);
    const cells = this.#cells;
    if (this.#cellOf(slot, 0) === cells[2 * slot] && this.#cellOf(slot, 1) === cells[2 * slot + 1]) return;
    this.#unfile(slot);
    this.#file(slot);
    if (this.#filings > this.#next.length) this.#tidy();
  }

  /** Frees the slot of `entry`, and fills the hole with the last slot. */
  remove(entry: Entry<T>): void {
    const { slot } = entry;
    const last = this.entries.pop() as Entry<T>;
    this.#unfile(slot);
    if (last !== entry) {
      this.#unfile(last.slot);
      this.boxes.copyWithin(4 * slot, 4 * last.slot, 4 * last.slot + 4);
      this.#file(slot);
      this.entries[slot] = last;
      last.slot = slot;
    }
    if (this.entries.length === 0) this.widest = this.tallest = 0;
  }

  /**
   * Deals out the slots afresh in bucket order, once the boxes have wandered enough to repay the work. Neighbours in the
   * world are then neighbours in memory, and a search for pairs finds most of what it reads already in the cache.
   *
   * This reorders results, so it is never done by a search: one made while drawing must not change what `update` sees.
   */
  #tidy(): void {
    const { boxes, entries } = this;
    const first = this.#first;
    if (this.#spareBoxes.length < boxes.length) this.#spareBoxes = new Float64Array(boxes.length);
    this.boxes = this.#spareBoxes;
    this.#spareBoxes = boxes;

    const sorted = this.#spareEntries;
    for (let bucket = 0, place = 0; bucket < first.length; bucket++) {
      for (let slot = first[bucket]; slot !== NONE; slot = this.#next[slot]) {
        for (let side = 0; side < 4; side++) this.boxes[4 * place + side] = boxes[4 * slot + side];
        sorted[place++] = entries[slot];
      }
    }
    for (let slot = 0; slot < entries.length; slot++) {
      entries[slot] = sorted[slot] as Entry<T>;
      entries[slot].slot = slot;
      sorted[slot] = null;
    }
    this.#fileAll();
    this.#filings = 0;
  }

  /**
   * Adds to `findings`, as found by `seeker`, every entry that overlaps box number `index` of `areas`.
   *
   * When `areas` is this level's own boxes, each pair would turn up twice, once from either side. So then a box finds
   * only those that start above it, or level with it in a later slot, and need not look down at all.
   */
  search(areas: Float64Array, index: number, seeker: Entry<T> | null, findings: Findings<T>): void {
    const { boxes, entries } = this;
    const left = areas[4 * index];
    const bottom = areas[4 * index + 1];
    const isOwn = areas === boxes;

    // The factor covers what rounding took from the widths.
    const scale = this.#cellsPerUnit;
    const firstColumn = Math.floor((left - this.widest * (1 + 1e-15)) * scale);
    const firstRow = Math.floor((isOwn ? bottom : bottom - this.tallest * (1 + 1e-15)) * scale);
    const columns = Math.floor(areas[4 * index + 2] * scale) - firstColumn + 1;
    const rows = Math.floor(areas[4 * index + 3] * scale) - firstRow + 1;

    // With more cells than boxes it is quicker to try every box. This also bounds the work, however vast the area.
    if (!(columns * rows <= entries.length)) {
      for (let slot = 0; slot < entries.length; slot++) {
        if (overlaps(boxes, slot, areas, index) && (!isOwn || follows(boxes, slot, index))) {
          findings.push(seeker, entries[slot]);
        }
      }
      return;
    }

    const first = this.#first;
    const next = this.#next;
    const cells = this.#cells;
    const endColumn = ((firstColumn | 0) + (columns | 0)) | 0;
    const endRow = ((firstRow | 0) + (rows | 0)) | 0;
    for (let row = firstRow | 0; row !== endRow; row = (row + 1) | 0) {
      for (let column = firstColumn | 0; column !== endColumn; column = (column + 1) | 0) {
        for (let slot = first[bucketOf(column, row, first.length)]; slot !== NONE; slot = next[slot]) {
          if (!overlaps(boxes, slot, areas, index) || (isOwn && !follows(boxes, slot, index))) continue;
          // Two cells of one search may share a bucket. A box counts only under its own.
          if (cells[2 * slot] === column && cells[2 * slot + 1] === row) findings.push(seeker, entries[slot]);
        }
      }
    }
  }

  /** Whether `slot` comes first of those filed under its cell, which picks one slot for each cell in use. */
  leadsCell(slot: number): boolean {
    const cells = this.#cells;
    let other = this.#first[this.#bucket(slot)];
    while (cells[2 * other] !== cells[2 * slot] || cells[2 * other + 1] !== cells[2 * slot + 1]) {
      other = this.#next[other];
    }
    return other === slot;
  }

  #bucket(slot: number): number {
    return bucketOf(this.#cells[2 * slot], this.#cells[2 * slot + 1], this.#first.length);
  }

  /** The column (axis 0) or the row (axis 1) that the box in `slot` belongs under. */
  #cellOf(slot: number, axis: number): number {
    return Math.floor(this.boxes[4 * slot + axis] * this.#cellsPerUnit) | 0;
  }

  #file(slot: number): void {
    for (let axis = 0; axis < 2; axis++) this.#cells[2 * slot + axis] = this.#cellOf(slot, axis);
    const bucket = this.#bucket(slot);
    this.#next[slot] = this.#first[bucket];
    this.#first[bucket] = slot;
    this.#filings++;
  }

  #unfile(slot: number): void {
    const bucket = this.#bucket(slot);
    const next = this.#next;
    let before = this.#first[bucket];
    if (before === slot) {
      this.#first[bucket] = next[slot];
      return;
    }
    while (next[before] !== slot) before = next[before];
    next[before] = next[slot];
  }

  #fileAll(): void {
    this.#first.fill(NONE);
    for (let slot = this.entries.length - 1; slot >= 0; slot--) this.#file(slot);
  }

  #grow(): void {
    const capacity = 2 * this.#next.length;
    const boxes = new Float64Array(4 * capacity);
    boxes.set(this.boxes);
    this.boxes = boxes;
    this.#cells = new Int32Array(2 * capacity);
    this.#next = new Int32Array(capacity);
    this.#first = new Int32Array(BUCKETS_PER_SLOT * capacity);
    this.#fileAll();
  }
}

/** Which of `count` buckets, a power of two, a cell belongs to. Each block of 16 by 16 cells stays together. */
function bucketOf(column: number, row: number, count: number): number {
  // Multiplying by a large odd number stirs every bit into the top ones, so those are the ones to keep.
  const block = (Math.imul(column >> 4, 0x9e3779b1) + Math.imul(row >> 4, 0x6a09e667)) >>> (Math.clz32(count) + 1);
  return (block + 16 * (row & 15) + (column & 15)) & (count - 1);
}

function overlaps(a: Float64Array, i: number, b: Float64Array, j: number): boolean {
  // Each comparison alone is a coin toss, which the processor cannot predict. `&` takes all four with one branch.
  const across = +(a[4 * i] < b[4 * j + 2]) & +(a[4 * i + 2] > b[4 * j]);
  return (across & +(a[4 * i + 1] < b[4 * j + 3]) & +(a[4 * i + 3] > b[4 * j + 1])) !== 0;
}

function follows(boxes: Float64Array, slot: number, other: number): boolean {
  const rise = boxes[4 * slot + 1] - boxes[4 * other + 1];
  return rise > 0 || (rise === 0 && slot > other);
}
