// Reads numbers straight from a file's bytes. A text model is nearly all numbers, and the usual way to read them, by
// splitting the text and parsing each piece, makes millions of strings. This makes none:
//
//     -12.5e3     digits: 125     exponent: 3 − 1 for the place after the point     value: −125 × 10²

/** A typed array that grows. */
export class NumberList<Values extends Float32Array | Int32Array> {
  /** The numbers, and room for more. */
  values: Values;
  length = 0;

  /** `room` gives the type, and the size to start with. Room that is never written to takes no real memory. */
  constructor(room: Values) {
    this.values = room;
  }

  push(value: number): void {
    if (this.length === this.values.length) this.reserve(1);
    this.values[this.length++] = value;
  }

  /** Makes room for `count` more, and returns `values`, for a loop to write to. */
  reserve(count: number): Values {
    const { values, length } = this;
    if (length + count > values.length) {
      this.values = new (values.constructor as new (length: number) => Values)(2 * length + count);
      this.values.set(values.subarray(0, length));
    }
    return this.values;
  }

  /** The numbers so far, without a copy. */
  view(): Values {
    return this.values.subarray(0, this.length) as Values;
  }
}

// biome-ignore format: a table
const [LF, CR, SPACE, HASH, PLUS, COMMA, MINUS, POINT, SLASH, ZERO, NINE, BACKSLASH, E] =
      [10, 13, 32,    35,   43,   44,    45,    46,    47,    48,   57,   92,        101];
const POWERS_OF_TEN = /* @__PURE__ */ Float64Array.from({ length: 309 }, (_, power) => Number(`1e${power}`));
/** How C libraries print a number that is not one. Exporters write these for the normals of triangles with no area. */
const NOT_A_NUMBER = /^[+-]?(nan|inf|1[.,]#)/i;

/**
 * A place in some text. A model is loaded once, mostly before the JavaScript engine has compiled any of this, so its
 * loops keep their state in local variables and call nothing on their usual path.
 */
export class NumberScanner {
  readonly bytes: Uint8Array;
  /** The offset of the next byte. */
  at = 0;
  readonly #byLine: boolean;

  /** The last byte counts as a line break, and must be no part of a number. With `byLine`, reading stops at each break. */
  constructor(bytes: Uint8Array, byLine: boolean) {
    this.bytes = bytes;
    this.#byLine = byLine;
  }

  /** Moves past blanks, and returns the byte after them. A backslash at the end of a line joins it to the next. */
  skipBlanks(): number {
    const { bytes } = this;
    for (; this.at < bytes.length - 1; this.at++) {
      const byte = bytes[this.at];
      if (byte === BACKSLASH && bytes[this.at + 1] <= CR && this.at + 3 < bytes.length) {
        this.at += bytes[this.at + 1] === CR && bytes[this.at + 2] === LF ? 2 : 1;
      } else if (byte > SPACE || (this.#byLine && (byte === LF || byte === CR))) return byte;
    }
    return LF;
  }

  /**
   * Adds whole numbers to `list` until something else comes. With a `width` of 3, each word is up to three numbers with
   * slashes between them, and those that it leaves out are 0: `5//2` gives 5, 0, 2.
   */
  integers(list: NumberList<Int32Array>, width: 1 | 3): void {
    const { bytes } = this;
    const last = bytes.length - 1;
    let { values, length } = list;
    let { at } = this;
    for (;;) {
      let byte = bytes[at];
      if (byte === SPACE) byte = bytes[++at];
      if (byte < ZERO || byte > NINE) {
        this.at = at;
        byte = this.skipBlanks();
        at = this.at;
        if ((byte < ZERO || byte > NINE) && byte !== MINUS && byte !== PLUS) break;
      }
      if (length + width > values.length) {
        list.length = length;
        values = list.reserve(width);
      }
      const start = at;
      for (let part = 1; part <= width; part++) {
        const negative = byte === MINUS;
        if (negative || byte === PLUS) byte = bytes[++at];
        let value = 0;
        for (; byte >= ZERO && byte <= NINE; byte = bytes[++at]) {
          // No file has this many of anything. Stopping here keeps a huge index from wrapping round to a good one.
          value = value < 100_000_000 ? value * 10 + byte - ZERO : 999_999_999;
        }
        values[length++] = negative ? 0 - value : value;
        if (byte === SLASH && part < width) byte = bytes[++at];
      }
      // A word must end at a blank or a comment, and not with a sign.
      if ((byte > SPACE && byte !== HASH && at < last) || bytes[at - 1] < SLASH) {
        this.at = start;
        break;
      }
    }
    list.length = length;
  }

  /** Adds numbers to `list` until something else comes. A comma serves as a decimal point, as it does in half the world. */
  decimals(list: NumberList<Float32Array>): void {
    const { bytes } = this;
    for (;;) {
      let { at } = this;
      let byte = bytes[at];
      if (byte === SPACE) byte = bytes[++at];
      if (byte < MINUS || byte > NINE) {
        byte = this.skipBlanks();
        at = this.at;
        if (byte <= SPACE) return;
      }
      const start = at;
      const sign = byte === MINUS ? -1 : 1;
      if (byte === MINUS || byte === PLUS) byte = bytes[++at];
      let digits = 0;
      let exponent = 0;
      let count = -at;
      for (; byte >= ZERO && byte <= NINE; byte = bytes[++at]) digits = digits * 10 + (byte - ZERO);
      count += at;
      if (byte === POINT || byte === COMMA) {
        for (byte = bytes[++at]; byte >= ZERO && byte <= NINE; byte = bytes[++at], exponent--) {
          digits = digits * 10 + (byte - ZERO);
        }
        count -= exponent;
      }
      if ((byte | 32) === E) {
        byte = bytes[++at];
        const direction = byte === MINUS ? -1 : 1;
        if (byte === MINUS || byte === PLUS) byte = bytes[++at];
        if (byte < ZERO || byte > NINE) count = 0;
        let power = 0;
        for (; byte >= ZERO && byte <= NINE; byte = bytes[++at]) power = power * 10 + (byte - ZERO);
        exponent += direction * power;
      }
      let value = exponent < 0 ? digits / (POWERS_OF_TEN[-exponent] ?? Infinity) : digits * POWERS_OF_TEN[exponent];
      const ended = byte <= SPACE || at === bytes.length - 1 || (byte === HASH && bytes[at - 1] >= ZERO);
      if (count === 0 || !ended) {
        this.at = start;
        if (!NOT_A_NUMBER.test(this.word)) return;
        value = Number.NaN;
        at = start + this.word.length;
      }
      this.at = at;
      (list.length < list.values.length ? list.values : list.reserve(1))[list.length++] = sign * value;
    }
  }

  /** The start of what comes next, up to a blank. */
  get word(): string {
    const end = Math.min(this.at + 24, this.bytes.length - 1);
    return String.fromCharCode(...this.bytes.subarray(this.at, end)).split(/\s/)[0];
  }
}
