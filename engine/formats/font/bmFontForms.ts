// BMFont is one format in four spellings. All have the same records with the same names, so each spelling is only
// sorted into records here, and bmFont.ts gives them their meaning.
//
//     text      char id=65 x=2 …             JSON      "chars": [{ "id": 65, "x": 2, … }]
//     XML       <char id="65" x="2" …/>      binary    block 4, twenty bytes a record

import type { FileNode } from '../FileNode.js';
import { JsonNode } from '../JsonNode.js';
import { brokenFile } from '../references.js';
import { decodeText } from '../webGlobals.js';
import type { XmlNode } from '../XmlNode.js';

/** Gives all of a font's records of one kind. */
export type Records = (kind: 'info' | 'common' | 'distanceField' | 'page' | 'char' | 'kerning') => FileNode[];

/** The records of the text form: a line is a word, and then names with values. */
export function textRecords(path: string, text: string): Records {
  const lines = text.split(/\r\n?|\n/);
  return (kind) => {
    const opening = new RegExp(`^\\s*${kind}\\s`, 'i');
    return lines.flatMap((line, index) => {
      if (!opening.test(line)) return [];
      const pairs = Array.from(line.matchAll(/\b(\w+)=(?:"([^"]*)"|(\S*))/g), (pair) => [pair[1], pair[2] ?? pair[3]]);
      return new JsonNode(path, `line ${index + 1}`, Object.fromEntries(pairs));
    });
  };
}

/** The records of the XML form, where those that repeat are inside a plural: <chars><char/>…</chars>. */
export function xmlRecords(font: XmlNode): Records {
  return (kind) => [font, ...font.children(`${kind}s`)].flatMap((parent) => parent.children(kind));
}

/** The records of the JSON form, where a page may be only its file's name. */
export function jsonRecords(font: JsonNode): Records {
  const page = (value: unknown, id: number): JsonNode =>
    new JsonNode(font.path, `pages[${id}]`, typeof value === 'string' ? { id, file: value } : value);
  return (kind) => {
    if (kind === 'page') return font.list('pages').map(page);
    if (kind === 'char' || kind === 'kerning') return font.children(`${kind}s`);
    return [font.child(kind) ?? []].flat();
  };
}

/** The fields of the binary records, in order: each one's size in bytes, negative if it is signed. */
const LAYOUTS = {
  info: { size: -2, flags: 1, charset: 1, stretchH: 2, aa: 1 },
  common: { lineHeight: 2, base: 2, scaleW: 2, scaleH: 2, pages: 2, packed: 1 },
  char: { id: -4, x: 2, y: 2, width: 2, height: 2, xoffset: -2, yoffset: -2, xadvance: -2, page: 1, chnl: 1 },
  kerning: { first: -4, second: -4, amount: -2 },
};
/** The kinds of block, from type 1. */
const BLOCKS = ['info', 'common', 'page', 'char', 'kerning'] as const;

/** The records of the binary form: "BMF", a version, then blocks that each start with a type and a length. */
export function binaryRecords(path: string, bytes: Uint8Array): Records {
  if (bytes.length < 4) throw brokenFile(path, 'byte 3', 'the file ends before its version.');
  if (bytes[3] !== 3) {
    throw brokenFile(path, 'byte 3', `this is version ${bytes[3]} of binary BMFont. Export version 3, or text.`);
  }
  const blocks = new Map<string, { start: number; end: number }>();
  for (let at = 4; at < bytes.length; ) {
    const kind = BLOCKS[bytes[at] - 1];
    const end = at + 5 + readInteger(bytes, at + 1, 4);
    if (!kind) throw brokenFile(path, `byte ${at}`, `${bytes[at]} is not a type of block.`);
    if (!(end <= bytes.length)) throw brokenFile(path, `byte ${at}`, `the file ends inside its ${kind} block.`);
    blocks.set(kind, { start: at + 5, end });
    at = end;
  }
  return (kind) => {
    const block = blocks.get(kind);
    if (!block || kind === 'distanceField') return [];
    const { start, end } = block;
    if (kind === 'page') {
      const names = decodeText(bytes.subarray(start, end)).split('\0').filter(Boolean);
      return names.map((file, id) => new JsonNode(path, `byte ${start}`, { id, file }));
    }
    const records: FileNode[] = [];
    // Characters and kerning pairs repeat to the block's end. The others have one record, and then more that is not needed.
    for (let at = start; at < end && (at === start || kind === 'char' || kind === 'kerning'); ) {
      const values: Record<string, number> = {};
      records.push(new JsonNode(path, `byte ${at}`, values));
      for (const [name, size] of Object.entries(LAYOUTS[kind])) {
        values[name] = readInteger(bytes, at, size);
        at += Math.abs(size);
      }
      if (at > end) throw brokenFile(path, `byte ${end}`, `the ${kind} block ends inside a record.`);
      // The format calls this "bit 0", and writers disagree about which end of the byte that is.
      if (kind === 'info') values.smooth = values.flags & 0x81 && 1;
    }
    return records;
  };
}

/** The little-endian integer of `size` bytes at `at`; signed if `size` is negative, and NaN past the end. */
function readInteger(bytes: Uint8Array, at: number, size: number): number {
  const length = Math.abs(size);
  let value = 0;
  for (let i = length - 1; i >= 0; i--) value = value * 256 + bytes[at + i];
  const spare = 32 - length * 8;
  return size < 0 ? (value << spare) >> spare : value;
}
