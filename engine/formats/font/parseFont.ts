// Tells the kinds of font file apart. Names are no help, since .fnt is used for three of them, so the first bytes decide.

import { readJson } from '../JsonNode.js';
import { brokenFile } from '../references.js';
import { decodeText } from '../webGlobals.js';
import { readXml } from '../XmlNode.js';
import { readBmFont } from './bmFont.js';
import { binaryRecords, jsonRecords, textRecords, xmlRecords } from './bmFontForms.js';
import type { FontData } from './FontData.js';
import { readMsdfAtlasGen } from './msdfAtlasGen.js';

const MAX_BYTES = 32 * 2 ** 20;

/** Reads BMFont (text, XML, JSON or binary) or msdf-atlas-gen's JSON. Its images are named relative to `path`. */
export function parseFont(path: string, bytes: Uint8Array): FontData {
  if (bytes.length > MAX_BYTES) throw brokenFile(path, '', 'a font file may be at most 32 MB.');
  if (decodeText(bytes.subarray(0, 3)) === 'BMF') return readBmFont(path, binaryRecords(path, bytes));
  const text = decodeText(bytes);
  const first = text.trimStart()[0];
  if (first === '<') return readBmFont(path, xmlRecords(readXml(path, text)));
  if (first !== '{') return readBmFont(path, textRecords(path, text));
  const json = readJson(path, text);
  return json.has('atlas') ? readMsdfAtlasGen(json) : readBmFont(path, jsonRecords(json));
}

/** Whether `bytes` are a TrueType, OpenType, WOFF or WOFF2 font, which only a browser can draw. */
export function isOutlineFont(bytes: Uint8Array): boolean {
  return ['\0\x01\0\0', 'true', 'OTTO', 'ttcf', 'wOFF', 'wOF2'].includes(decodeText(bytes.subarray(0, 4)));
}
