// Cuts text into what a reader would call characters, and remembers the glyphs of each.
//
// One such cluster can be many code points, and two spellings can be the same letter:
//
//     ế   U+1EBF, or e + U+0302 + U+0301        👩‍🚀   woman + joiner + rocket, five UTF-16 units in all
//
// Working that out makes strings, and a steady frame must make none. So it is done once for each spelling, and the
// answer is kept in a tree with one branch for each UTF-16 unit, which can be walked straight from the text.

/** Below this, nothing joins the character before it. That covers ASCII and most accented Latin letters. */
const FIRST_MARK = 0x300;
/** The tree is dropped when it has this many answers, so that endless strange text cannot fill the memory. */
const MAX_CLUSTERS = 50_000;

/**
 * A flag, or one code point and what clings to it: accents, skin tones, tags, the rest of a Korean syllable, joined emoji.
 * The bound is from Unicode's stream-safe text format.
 */
export const CHARACTER =
  '\\p{RI}\\p{RI}|[^](?:[\\p{M}\\p{EMod}\\u{e0020}-\\u{e007f}\\u1160-\\u11ff]|\\u200d\\p{ExtPict}?){0,30}';

interface Branch<T> {
  value: T | undefined;
  next: Map<number, Branch<T>> | undefined;
}

/** A cache from the clusters of a text to values. */
export class Clusters<T> {
  /** The index just past the cluster that was read last. */
  end = 0;
  readonly #pattern: RegExp;
  readonly #create: (cluster: string) => T;
  /** The first level of the tree is an array, since it is used for every character. */
  #roots: (Branch<T> | undefined)[] = [];
  #count = 0;

  /** `create` is given each new cluster in its composed (NFC) form. `pattern` matches one cluster. */
  constructor(create: (cluster: string) => T, pattern = CHARACTER) {
    this.#create = create;
    this.#pattern = new RegExp(pattern, 'uy');
  }

  /** The value of the cluster that starts at index `at` of `text`. Sets `end`. */
  read(text: string, at: number): T {
    const unit = text.charCodeAt(at);
    this.end = at + 1;
    if (unit < FIRST_MARK && (at + 1 === text.length || text.charCodeAt(at + 1) < FIRST_MARK)) {
      const value = this.#roots[unit]?.value;
      if (value !== undefined) return value;
    }
    return this.#search(text, at);
  }

  /** Forgets all values. */
  clear(): void {
    this.#roots = [];
    this.#count = 0;
  }

  #search(text: string, at: number): T {
    if (this.#count === MAX_CLUSTERS) this.clear();
    this.#pattern.lastIndex = at;
    // Unlike `exec`, `test` makes no strings.
    this.#pattern.test(text);
    const end = this.#pattern.lastIndex;
    this.#roots[text.charCodeAt(at)] ??= { value: undefined, next: undefined };
    let branch = this.#roots[text.charCodeAt(at)] as Branch<T>;
    for (let i = at + 1; i < end; i++) {
      const unit = text.charCodeAt(i);
      branch.next ??= new Map();
      if (!branch.next.has(unit)) branch.next.set(unit, { value: undefined, next: undefined });
      branch = branch.next.get(unit) as Branch<T>;
    }
    if (branch.value === undefined) {
      branch.value = this.#create(text.slice(at, end).normalize());
      this.#count++;
    }
    this.end = end;
    return branch.value;
  }
}
