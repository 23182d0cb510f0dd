// Reads numbers straight from a file's bytes. A text model is nearly all numbers, and the usual way to read them, by
// splitting the text and parsing each piece, makes millions of strings. This makes none:
//
//     -12.5e3     digits: 125     exponent: 3 − 1 for the place after the point     value: −125 × 10²

/** A typed array that grows. */
export class NumberList<Values extends Float32Array | Int32Array> {
  /** The numbers, and room for more. */
  values: Values;
  length = 0;

  /** `room` gives the type, and the size to start with. */
  constructor(room: Values) {
    this.values = room;
  }

  push(value: number): void {
    if (this.length === this.values.length) this.#grow();
    this.values[this.length++] = value;
  }

  /** The numbers so far, without a copy. */
  view(): Values {
    return this.values.subarray(0, this.length) as Values;
  }

  #grow(): void {
    const old = this.values;
    this.values = new (old.constructor as new (length: number) => Values)(2 * old.length + 256);
    this.values.set(old);
  }
}

/** What `integer` gives when there is none. */
export const NO_INTEGER = -(2 ** 30);

const [LF, CR, SPACE, PLUS, COMMA, MINUS, POINT, ZERO, NINE, BACKSLASH, E] = [
  10, 13, 32, 43, 44, 45, 46, 48, 57, 92, 101,
];
const POWERS_OF_TEN = /* @__PURE__ */ Float64Array.from({ length: 309 }, (_, power) => Number(`1e${power}`));
/** How C libraries print a number that is not one. Exporters write these for the normals of triangles with no area. */
const NOT_A_NUMBER = /^[+-]?(nan|inf|1[.,]#)/i;

/** A place in some text. */
export class NumberScanner {
  readonly bytes: Uint8Array;
  /** The offset of the next byte. */
  at = 0;
  readonly #byLine: boolean;

  /** The text must end with a line break, which spares every loop a test. With `byLine`, reading stops at each one. */
  constructor(bytes: Uint8Array, byLine: boolean) {
    this.bytes = bytes;
    this.#byLine = byLine;
  }

  /** Moves past blanks, and returns the byte after them. A backslash at the end of a line joins it to the next. */
  skipBlanks(): number {
    const { bytes } = this;
    for (let { at } = this; ; at++) {
      const byte = bytes[at];
      if (byte === SPACE) continue;
      if (byte === BACKSLASH && bytes[at + 1] <= CR && at + 3 < bytes.length) {
        at += bytes[at + 1] === CR && bytes[at + 2] === LF ? 2 : 1;
      } else if (byte > SPACE || at === bytes.length - 1 || (this.#byLine && (byte === LF || byte === CR))) {
        this.at = at;
        return byte;
      }
    }
  }

  /** Reads a whole number that starts right here, or gives NO_INTEGER and stays put. */
  integer(): number {
    const { bytes } = this;
    const negative = bytes[this.at] === MINUS;
    const start = negative || bytes[this.at] === PLUS ? this.at + 1 : this.at;
    let at = start;
    let value = 0;
    for (let byte = bytes[at]; byte >= ZERO && byte <= NINE; byte = bytes[++at]) {
      // No file has this many of anything. Stopping here keeps a huge index from wrapping round to a good one.
      value = value < 1e8 ? value * 10 + byte - ZERO : 999_999_999;
    }
    if (at === start) return NO_INTEGER;
    this.at = at;
    return negative ? 0 - value : value;
  }

  /** Adds numbers to `list` until something else comes. A comma serves as a decimal point, as it does in half the world. */
  decimals(list: NumberList<Float32Array>): void {
    const { bytes } = this;
    for (let byte = this.skipBlanks(); byte > SPACE; byte = this.skipBlanks()) {
      let { at } = this;
      const sign = byte === MINUS ? -1 : 1;
      if (byte === MINUS || byte === PLUS) byte = bytes[++at];
      const start = at;
      let digits = 0;
      let exponent = 0;
      for (; byte >= ZERO && byte <= NINE; byte = bytes[++at]) digits = digits * 10 + (byte - ZERO);
      let count = at - start;
      if (byte === POINT || byte === COMMA) {
        for (byte = bytes[++at]; byte >= ZERO && byte <= NINE; byte = bytes[++at], exponent--) {
          digits = digits * 10 + (byte - ZERO);
        }
        count -= exponent;
      }
      const before = this.at;
      this.at = at;
      if ((byte | 32) === E) {
        this.at++;
        const power = this.integer();
        if (power === NO_INTEGER) count = 0;
        exponent += power;
      }
      if (count > 0 && bytes[this.at] <= SPACE) {
        const scale = POWERS_OF_TEN[Math.min(Math.abs(exponent), 308)];
        list.push(sign * (exponent < 0 ? digits / scale : digits * scale));
      } else {
        this.at = before;
        if (!NOT_A_NUMBER.test(this.word)) return;
        list.push(Number.NaN);
        while (bytes[this.at] > SPACE) this.at++;
      }
    }
  }

  /** The start of what comes next, up to a blank. */
  get word(): string {
    return String.fromCharCode(...this.bytes.subarray(this.at, this.at + 24)).split(/\s/)[0];
  }
}
