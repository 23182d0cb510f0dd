// A priority queue as a binary heap: a tree laid out in an array, where the children of place i are at 2i + 1 and
// 2i + 2, and no child comes before its parent. The first is always at the root, and adding or taking one mends only
// a single path of the tree.

/** Cell numbers, taken out lowest priority first. */
export class CellQueue {
  size = 0;
  /** The priority that the next `push` gives. As an argument, the fraction would make garbage on every call. */
  priority = 0;
  readonly #cells: number[] = [];
  readonly #priorities: number[] = [];

  /** Empties the queue, and keeps its storage. */
  clear(): void {
    this.size = 0;
  }

  /** Adds `cell` at the bottom of the tree, and lifts it past the parents that should come after it. */
  push(cell: number): void {
    let place = this.size++;
    while (place > 0 && this.#priorities[(place - 1) >> 1] > this.priority) {
      this.#copy((place - 1) >> 1, place);
      place = (place - 1) >> 1;
    }
    this.#cells[place] = cell;
    this.#priorities[place] = this.priority;
  }

  /** Takes the root, and sinks the last cell from there to where it belongs. The queue must not be empty. */
  pop(): number {
    const priorities = this.#priorities;
    const first = this.#cells[0];
    const last = --this.size;
    let place = 0;
    for (let child = 1; child < last; child = 2 * place + 1) {
      if (child + 1 < last && priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priorities[last]) break;
      this.#copy(child, place);
      place = child;
    }
    this.#copy(last, place);
    return first;
  }

  #copy(from: number, to: number): void {
    this.#cells[to] = this.#cells[from];
    this.#priorities[to] = this.#priorities[from];
  }
}
