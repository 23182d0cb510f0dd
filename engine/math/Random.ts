// Math.random cannot be seeded, so a game that calls it cannot be replayed. This generator gives the same numbers from
// the same seed everywhere, because it uses only 32-bit integer arithmetic.
//
// The algorithm is Chris Doty-Humphrey's "small fast chaotic" generator, SFC32. Three words stir each other by adding,
// shifting and rotating, and a fourth counts, so that no seed can fall into a cycle shorter than 2³² numbers.

const TWO_TO_THE_32 = 0x1_0000_0000;

/** A repeatable stream of random numbers. It is not fit for secrets. */
export class Random {
  #a = 0;
  #b = 0;
  #c = 0;
  #counter = 1;

  /** Any number is a seed: its fraction and both halves of its whole part all count. */
  constructor(seed: number) {
    this.#a = ((seed % 1) * TWO_TO_THE_32) | 0;
    this.#b = seed | 0;
    this.#c = Math.floor(seed / TWO_TO_THE_32) | 0;
    // Seeds 1 and 2 start nearly alike. Stir until nothing of that is left.
    for (let round = 0; round < 16; round++) this.next();
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    const b = this.#b;
    const c = this.#c;
    const result = (this.#a + b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = b ^ (b >>> 9);
    this.#b = (c + (c << 3)) | 0;
    this.#c = (((c << 21) | (c >>> 11)) + result) | 0;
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
