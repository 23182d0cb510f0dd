// A search of the grid first collects its results, and only then reports them. That is why a callback may insert, move
// and remove as it likes. It may search too: the results are a stack, and each search uses the part above the last.

/** What the grid knows of one item. */
export interface Entry<T> {
  readonly item: T;
  /** The number of its level, or REMOVED. */
  level: number;
  /** Its place in that level's arrays. */
  slot: number;
  /** The number of the last ray that found it. */
  lastRay: number;
  /** The entry that was moved after this one, the last time. */
  movedNext: Entry<T> | null;
}

/** The level of an entry that has left the grid. */
export const REMOVED = -1;

/** The results of the searches under way. Each is an entry, and in a search for pairs the entry that found it. */
export class Findings<T> {
  /** Counted by hand, so that the arrays keep their storage from one search to the next. */
  count = 0;
  readonly #seekers: (Entry<T> | null)[] = [];
  readonly #entries: (Entry<T> | null)[] = [];

  /** Adds a result. */
  push(seeker: Entry<T> | null, entry: Entry<T>): void {
    this.#seekers[this.count] = seeker;
    this.#entries[this.count++] = entry;
  }

  /** Takes back the last result's entry. */
  pop(): Entry<T> {
    const entry = this.#entries[--this.count] as Entry<T>;
    this.#entries[this.count] = null;
    return entry;
  }

  /** Hands the results from `start` on to `visit`, but for those removed meanwhile, and takes them off the stack. */
  report(start: number, visit: (a: T, b: T) => void): void {
    const end = this.count;
    try {
      for (let i = start; i < end; i++) {
        const seeker = this.#seekers[i];
        const entry = this.#entries[i] as Entry<T>;
        if (entry.level === REMOVED) continue;
        if (!seeker) (visit as (item: T) => void)(entry.item);
        else if (seeker.level !== REMOVED) visit(seeker.item, entry.item);
      }
    } finally {
      // Or the stack would keep removed items alive.
      for (let i = start; i < end; i++) this.#seekers[i] = this.#entries[i] = null;
      this.count = start;
    }
  }
}
