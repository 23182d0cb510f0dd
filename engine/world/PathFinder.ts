// Finds a way round walls, by the method called A*. It grows paths outwards from the start, and always extends the one
// whose cost so far, plus a guess at the cost still to come, is least. The guess is what the rest would cost over open
// ground. As that is never too high, the first path to reach the goal is a cheapest one.

import { type Point, Vector2 } from '../math/Vector2.js';
import { CellQueue } from './CellQueue.js';
import { hasCell, type TileGrid } from './tiles.js';

/** The ways out of a cell: down, left, right and up, and then the diagonals. */
const WAYS_X = [0, -1, 1, 0, -1, 1, -1, 1];
const WAYS_Y = [-1, 0, 0, 1, -1, -1, 1, 1];
/** For a diagonal, the bits of the two straight ways that it passes between. */
const BESIDE = [0, 0, 0, 0, 0b0011, 0b0101, 0b1010, 0b1100];

/** How a PathFinder may move. */
export interface PathFinderOptions {
  /** Whether to step diagonally too, though never past the corner of a blocked cell. False by default. */
  diagonals?: boolean;
  /**
   * What a step into a cell costs, for each cell of the step's length: 1 or more, or Infinity if it is blocked.
   * By default an empty cell costs 1 and any tile blocks.
   */
  costAt?: (column: number, row: number) => number;
}

/** Finds cheapest paths over a TileGrid. It takes 16 bytes a cell, once, and reads the tiles afresh in every search. */
export class PathFinder {
  readonly #grid: TileGrid;
  readonly #diagonals: boolean;
  readonly #costAt: (column: number, row: number) => number;
  readonly #queue = new CellQueue();
  /** By cell, which is row × columns + column: the cost of the best path to it so far, and the cell before it there. */
  #costs = new Float64Array();
  #parents = new Int32Array();
  /** By cell: the last search that reached it, negated once it is settled. This saves clearing between searches. */
  #marks = new Int32Array();
  #search = 0;

  constructor(grid: TileGrid, { diagonals = false, costAt }: PathFinderOptions = {}) {
    this.#grid = grid;
    this.#diagonals = diagonals;
    this.#costAt = costAt ?? ((column, row) => (grid.shapeAt(column, row) ? Infinity : 1));
  }

  /**
   * Whether there is a way between the cells that hold two world points. `path` becomes the centres of its cells, both
   * ends included, or empty if there is none. The vectors already in `path` are used again.
   */
  findPath(from: Point, to: Point, path: Vector2[]): boolean {
    // A layer of an infinite map may have grown since the last search.
    const cells = this.#grid.columns * this.#grid.rows;
    if (cells > this.#marks.length) {
      this.#costs = new Float64Array(cells);
      this.#parents = new Int32Array(cells);
      this.#marks = new Int32Array(cells);
    }
    const start = this.#cellAt(from);
    const goal = this.#cellAt(to);
    const isFound = start >= 0 && goal >= 0 && this.#explore(start, goal);

    const { columns, x, y, cellWidth, cellHeight } = this.#grid;
    let length = 0;
    for (let cell = isFound ? goal : -1; cell >= 0; cell = this.#parents[cell]) {
      path[length] ??= new Vector2();
      path[length].x = x + ((cell % columns) + 0.5) * cellWidth;
      path[length++].y = y + (Math.floor(cell / columns) + 0.5) * cellHeight;
    }
    path.length = length;
    path.reverse();
    return isFound;
  }

  /** The cell that holds `point`, or −1 outside the grid. */
  #cellAt(point: Point): number {
    const grid = this.#grid;
    const column = Math.floor((point.x - grid.x) / grid.cellWidth);
    const row = Math.floor((point.y - grid.y) / grid.cellHeight);
    return hasCell(grid, column, row) ? (row * grid.columns + column) | 0 : -1;
  }

  #explore(start: number, goal: number): boolean {
    const { columns, rows } = this.#grid;
    const costAt = this.#costAt;
    const costs = this.#costs;
    const marks = this.#marks;
    const queue = this.#queue;
    const search = ++this.#search;
    const goalColumn = goal % columns;
    const goalRow = (goal / columns) | 0;
    if (costAt(goalColumn, goalRow) === Infinity) return false;

    costs[start] = 0;
    this.#parents[start] = -1;
    queue.clear();
    queue.push(start);
    while (queue.size > 0) {
      const cell = queue.pop();
      if (cell === goal) return true;
      // A cell is queued again whenever a better way to it turns up. The best comes out first; skip the others.
      if (marks[cell] === -search) continue;
      marks[cell] = -search;

      const fromColumn = cell % columns;
      const fromRow = (cell / columns) | 0;
      // A bit for each of the four straight ways that is open. A diagonal one needs both of those beside it.
      let open = 0;
      for (let way = 0; way < (this.#diagonals ? 8 : 4); way++) {
        const column = fromColumn + WAYS_X[way];
        const row = fromRow + WAYS_Y[way];
        const next = row * columns + column;
        if (column < 0 || column >= columns || row < 0 || row >= rows || BESIDE[way] & ~open) continue;
        const isSettled = marks[next] === -search;
        // A cell that has been settled is open, unless it is the start.
        const price = isSettled && next !== start ? 1 : costAt(column, row);
        if (price === Infinity) continue;
        open |= 1 << way;
        if (isSettled) continue;

        if (!(price >= 1)) refuseCost(price, column, row);
        const cost = costs[cell] + (way < 4 ? 1 : Math.SQRT2) * price;
        if (marks[next] === search && cost >= costs[next]) continue;
        costs[next] = cost;
        marks[next] = search;
        this.#parents[next] = cell;

        // Over open ground, each diagonal step does the work of two straight ones.
        const across = Math.abs(goalColumn - column);
        const up = Math.abs(goalRow - row);
        const guess = across + up - (this.#diagonals ? (2 - Math.SQRT2) * Math.min(across, up) : 0);
        // Many paths tie there. A hair more weight on the guess favours the one nearest the goal, and spares the rest.
        queue.priority = cost + guess * (1 + 1e-11);
        queue.push(next);
      }
    }
    return false;
  }
}

function refuseCost(price: number, column: number, row: number): never {
  throw new Error(
    `PathFinder.findPath: costAt(${column}, ${row}) is ${price}. Return 1 or more, or Infinity for a wall.`,
  );
}
