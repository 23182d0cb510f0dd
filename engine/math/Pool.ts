// Objects made and dropped every step pile up until the garbage collector stops the game to clear them. A pool keeps
// the dropped ones and hands them out again, so that once it has grown to the busiest moment, nothing is made at all.

/** A store of spare objects of one kind. */
export class Pool<T> {
  readonly #create: () => T;
  // Counted by hand, because popping an array lets the JavaScript engine shrink it, only to grow it again.
  readonly #spares: T[] = [];
  #count = 0;

  /** `create` makes a new object when no spare is left. */
  constructor(create: () => T) {
    this.#create = create;
  }

  /** A spare object, or a new one. A spare still holds its old values, so set every field. */
  obtain(): T {
    return this.#count > 0 ? this.#spares[--this.#count] : this.#create();
  }

  /** Takes `item` back. Free it once, and do not use it afterwards. */
  free(item: T): void {
    this.#spares[this.#count++] = item;
  }
}
