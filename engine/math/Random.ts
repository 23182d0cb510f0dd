// Math.random cannot be seeded, so a game that calls it cannot be replayed. This generator gives the same numbers from
// the same seed everywhere, because it uses only 32-bit integer arithmetic.
//
// The algorithm is Chris Doty-Humphrey's "small fast chaotic" generator, SFC32. Three words stir each other by adding,
// shifting and rotating, and a fourth counts, so that no seed can fall into a cycle shorter than 2³² numbers.

const TWO_TO_THE_32 = 0x1_0000_0000;

/** A repeatable stream of random numbers. It is not fit for secrets. */
export class Random {
  /** The three words and the counter. Storing into an Int32Array wraps to 32 bits, and makes no garbage. */
  readonly #state: Int32Array;

  /** Any number is a seed: its fraction and both halves of its whole part all count. */
  constructor(seed: number) {
    this.#state = Int32Array.of((seed % 1) * TWO_TO_THE_32, seed, Math.floor(seed / TWO_TO_THE_32), 1);
    // Seeds 1 and 2 start nearly alike. Stir until nothing of that is left.
    for (let round = 0; round < 16; round++) this.next();
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    const state = this.#state;
    const b = state[1];
    const c = state[2];
    const result = state[0] + b + state[3]++;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return (result >>> 0) / TWO_TO_THE_32;
  }

  /** A number from `min` up to `max`. */
  range(min: number, max: number): number {
    return min + (max - min) * this.next();
  }

  /** A whole number from `min` up to, but not including, `max`: `int(0, 6)` has six outcomes. */
  int(min: number, max: number): number {
    return min + Math.floor((max - min) * this.next());
  }

  /** One of `items`, each as likely as any other. */
  pick<T>(items: ArrayLike<T>): T {
    if (items.length === 0) throw new Error('Random.pick: the list is empty. Check its length first.');
    return items[this.int(0, items.length)];
  }

  /** Puts `items` in a random order, in place, and returns them. Every order is as likely as any other. */
  shuffle<T>(items: T[]): T[] {
    // Fisher and Yates: fill each place, from the back, with one of the items not yet placed.
    for (let place = items.length - 1; place > 0; place--) {
      const chosen = this.int(0, place + 1);
      const item = items[chosen];
      items[chosen] = items[place];
      items[place] = item;
    }
    return items;
  }
}
