// The statements of an OBJ file, one to a line:
//
//     v 0 1 0          a position, perhaps with a colour after it      o car, g wheel    what the next faces belong to
//     vt 0.5 1         a texture coordinate                            usemtl rubber     their material
//     vn 0 0 1         a normal                                        s 1               their smoothing group
//     f 1/1/1 2/2/1 …  a face: position/coordinate/normal, counted from 1, or back from the latest if negative

import { brokenFile } from '../../references.js';
import { decodeText } from '../../webGlobals.js';
import { once } from '../ModelBuilder.js';
import { NumberList, NumberScanner } from '../NumberScanner.js';

/** Faces that follow one another and belong together. */
export interface ObjRun {
  readonly object: string;
  readonly group: string;
  readonly material: string;
  readonly firstFace: number;
}

const [LF, CR, SPACE, HASH, F, N, T, V] = [10, 13, 32, 35, 102, 110, 116, 118];

/** The values of one kind, and the corners' picks among them. */
class ObjChannel {
  readonly values: NumberList<Float32Array>;
  readonly picks: NumberList<Int32Array>;
  readonly noun: string;
  readonly size: number;
  count = 0;
  /** The highest pick, and its offset in the file. It is checked last, since a face may come before its vertices. */
  highest = -1;
  highestAt = 0;

  /** `bytes` is the size of the file, from which the room that is needed is guessed. */
  constructor(noun: string, size: number, bytes: number) {
    this.noun = noun;
    this.size = size;
    this.values = new NumberList(new Float32Array(bytes >> 5));
    this.picks = new NumberList(new Int32Array(bytes >> 4));
  }
}

/** All that an OBJ file says. */
export class ObjText {
  readonly positions: ObjChannel;
  readonly uvs: ObjChannel;
  readonly normals: ObjChannel;
  /** Four numbers for each position, up to the last that has a colour. */
  readonly colors = new NumberList(new Float32Array());
  /** The first corner of each face, and then the count of corners. */
  readonly starts = new NumberList(new Int32Array());
  /** The smoothing group of each face. */
  readonly smoothing = new NumberList(new Int32Array());
  readonly runs: ObjRun[] = [{ object: '', group: '', material: '', firstFace: 0 }];
  /** What follows each `mtllib`. */
  readonly libraries: string[] = [];
  readonly #path: string;
  readonly #scanner: NumberScanner;
  /** Where the text ends, if it does so in the middle of a line. */
  readonly #cutAt: number;
  readonly #groups = new Map<string, number>([
    ['off', 0],
    ['0', 0],
  ]);
  /** The indices of the latest face as they are written, three for each corner. */
  readonly #face = new NumberList(new Int32Array());
  #group = 0;

  constructor(path: string, file: Uint8Array) {
    let bytes = file;
    if (file.at(-1) !== LF) {
      bytes = new Uint8Array(file.length + 1).fill(LF, -1);
      bytes.set(file);
    }
    this.positions = new ObjChannel('position', 3, file.length);
    this.uvs = new ObjChannel('texture coordinate', 2, file.length);
    this.normals = new ObjChannel('normal', 3, file.length);
    this.#path = path;
    this.#cutAt = file.at(-1) === CR ? -1 : file.length;
    this.#scanner = new NumberScanner(bytes, true);
    this.starts.push(0);
    while (this.#scanner.at < bytes.length) this.#readLine();
    for (const { noun, count, highest, highestAt } of [this.positions, this.uvs, this.normals]) {
      // Some exporters number normals and coordinates although they were told to write none.
      if (highest < count || (count === 0 && noun !== 'position')) continue;
      throw this.#error(`the index ${highest + 1} is out of range: the file has ${count} ${noun}s.`, highestAt);
    }
  }

  #readLine(): void {
    const scanner = this.#scanner;
    const { bytes } = scanner;
    // Setting this bit makes a letter lower case.
    const first = scanner.skipBlanks() | 32;
    const start = scanner.at;
    while (bytes[scanner.at] > SPACE) scanner.at++;
    const length = scanner.at - start;
    const second = length === 2 ? bytes[start + 1] | 32 : 0;
    if (first === V && length === 1) this.#readValue(this.positions, 3);
    else if (first === V && second === T) this.#readValue(this.uvs, 1);
    else if (first === V && second === N) this.#readValue(this.normals, 3);
    else if (first === F && length === 1) this.#readFace();
    const end = scanner.at;
    while (bytes[scanner.at] !== LF && bytes[scanner.at] !== CR) scanner.at++;
    if (length > 0 && first !== V && first !== F && first !== HASH) {
      const keyword = decodeText(bytes.subarray(start, end)).toLowerCase();
      this.#readWords(
        keyword,
        decodeText(bytes.subarray(end, scanner.at))
          .replace(/\s#\s.*/, '')
          .trim(),
      );
    }
    scanner.at++;
  }

  #readValue(channel: ObjChannel, least: number): void {
    const { values, size } = channel;
    const start = values.length;
    this.#scanner.decimals(values);
    this.#checkEnd();
    const found = values.length - start;
    if (found < least)
      throw this.#error(`a ${channel.noun} has ${found} of its ${size} numbers. Is the file cut short?`);
    if (found < size) values.push(0);
    if (found >= 6 && channel === this.positions) {
      while (this.colors.length < 4 * channel.count) this.colors.push(1);
      for (let part = 3; part < 6; part++) this.colors.push(values.values[start + part]);
      this.colors.push(1);
    }
    values.length = start + size;
    channel.count++;
  }

  #readFace(): void {
    const face = this.#face;
    face.length = 0;
    this.#scanner.integers(face, 3);
    this.#checkEnd();
    const { values, length } = face;
    if (this.#scanner.at === this.#cutAt) {
      const lacks = (part: number): boolean => values[part] !== 0 && values[length - 3 + part] === 0;
      if (length < 9 || lacks(1) || lacks(2)) throw this.#error('the file is cut short, inside a face.');
    }
    // Some exporters write a loose edge as a face of two corners.
    if (length < 9) return;
    this.#pick(this.positions, 0);
    this.#pick(this.uvs, 1);
    this.#pick(this.normals, 2);
    this.starts.push(this.positions.picks.length);
    this.smoothing.push(this.#group);
  }

  /** Adds one part of each corner of the latest face to a channel. An index of 0 is none, which becomes −1. */
  #pick(channel: ObjChannel, part: number): void {
    const { values, length } = this.#face;
    const { picks, count } = channel;
    const out = picks.reserve(length);
    for (let at = part; at < length; at += 3) {
      const index = values[at];
      const pick = index < 0 ? count + index : index - 1;
      if (pick > channel.highest) {
        channel.highest = pick;
        channel.highestAt = this.#scanner.at;
      } else if (pick < 0 && (index < 0 || part === 0)) {
        throw this.#error(`the index ${index} is out of range: ${count} ${channel.noun}s come before it.`);
      }
      out[picks.length++] = pick;
    }
  }

  #readWords(keyword: string, words: string): void {
    const run = { ...(this.runs.at(-1) as ObjRun), firstFace: this.smoothing.length };
    if (keyword === 'o') this.runs.push({ ...run, object: words, group: '' });
    else if (keyword === 'g') this.runs.push({ ...run, group: words });
    else if (keyword === 'usemtl') this.runs.push({ ...run, material: words });
    else if (keyword === 'mtllib') this.libraries.push(words);
    else if (keyword === 's') this.#group = once(this.#groups, words.toLowerCase(), () => this.#groups.size);
  }

  /** Throws unless the rest of the line is blank or a comment. */
  #checkEnd(): void {
    const byte = this.#scanner.bytes[this.#scanner.at];
    if (byte > SPACE && byte !== HASH) throw this.#error(`expected a number, but found "${this.#scanner.word}".`);
  }

  #error(cause: string, offset = this.#scanner.at): Error {
    const { bytes } = this.#scanner;
    let line = 1;
    for (let at = 0; at < offset; at++) if (bytes[at] === LF || (bytes[at] === CR && bytes[at + 1] !== LF)) line++;
    return brokenFile(this.#path, `line ${line}`, cause);
  }
}
