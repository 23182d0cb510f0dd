// The cells of a tile layer. Each is a 32-bit global id, and Tiled can write them five ways:
//
//     <tile gid="7"/>…      7,0,12,…      [7, 0, 12, …]      base64 of little-endian words      the same, compressed
//
// How many there must be is known beforehand. So the array is made once, and data that would overflow it is dropped
// at that point: a kilobyte that inflates to gigabytes costs nothing.

import type { FileNode } from '../FileNode.js';
import type { JsonNode } from '../JsonNode.js';
import { decodeBase64, web } from '../webGlobals.js';
import { XmlNode } from '../XmlNode.js';

const MAX_GID = 0xffffffff;

/** The `count` global ids held by `node`, a layer's data or one chunk of it. `format` is the node that says how. */
export async function readCells(node: FileNode, format: FileNode, count: number): Promise<Uint32Array> {
  const xml = node instanceof XmlNode;
  const encoding = format.oneOf('encoding', ['', 'csv', 'base64'], '');
  const gids = new Uint32Array(count);
  let found: number;
  if (encoding === 'base64') found = await fromBase64(node, format, xml ? node.text : node.string('data'), gids);
  else if (!xml) found = fromList(node, (node as JsonNode).list('data'), gids);
  else if (encoding === 'csv') found = fromCsv(node, node.text, gids);
  else {
    const list = node.children('tile').map((tile) => tile.integer('gid', 0, MAX_GID, 0));
    found = fromList(node, list, gids);
  }
  if (found === count) return gids;
  throw node.error(`its size calls for ${count} cells, but the data holds ${found > count ? 'more' : found}.`);
}

function fromList(node: FileNode, list: readonly unknown[], gids: Uint32Array): number {
  for (let at = 0; at < list.length && at < gids.length; at++) {
    const gid = list[at];
    if (typeof gid !== 'number' || gid >>> 0 !== gid) throw notAnId(node, at);
    gids[at] = gid;
  }
  return list.length;
}

/** Reads digit by digit, since splitting would make a string for each of perhaps millions of cells. */
function fromCsv(node: FileNode, text: string, gids: Uint32Array): number {
  let found = 0;
  let gid = -1;
  let afterComma = true;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32;
    if (code >= 48 && code <= 57) {
      gid = Math.max(gid, 0) * 10 + code - 48;
      continue;
    }
    const comma = code === 44;
    if (gid > MAX_GID || (comma ? gid < 0 && afterComma : code > 32)) throw notAnId(node, found);
    if (gid >= 0) gids[found++] = gid;
    afterComma = comma || (afterComma && gid < 0);
    gid = -1;
  }
  return found;
}

function notAnId(node: FileNode, index: number): Error {
  return node.error(`cell number ${index + 1} is not a tile id, which is a whole number from 0 to ${MAX_GID}.`);
}

async function fromBase64(node: FileNode, format: FileNode, text: string, gids: Uint32Array): Promise<number> {
  const compression = format.oneOf('compression', ['', 'zlib', 'gzip', 'zstd'], '');
  if (compression === 'zstd') {
    throw node.error(
      'zstd compression is not supported. In Tiled, open Map > Map Properties and set Tile Layer Format to ' +
        '"Base64 (zlib compressed)".',
    );
  }
  // Every device that has WebGL is little-endian, so the bytes can go straight in.
  const out = new Uint8Array(gids.buffer);
  try {
    const bytes = decodeBase64(text);
    if (compression) return (await inflate(bytes, compression, out)) / 4;
    out.set(bytes.subarray(0, out.length));
    return bytes.length / 4;
  } catch {
    throw node.error(`the data is damaged: it is not valid ${compression && `${compression} in `}base64.`);
  }
}

/** Inflates `bytes` into `out`. Returns how many came out, stopping as soon as that is too many. */
async function inflate(bytes: Uint8Array, compression: 'zlib' | 'gzip', out: Uint8Array): Promise<number> {
  const stream = new web.DecompressionStream(compression === 'zlib' ? 'deflate' : 'gzip');
  const reader = stream.readable.getReader();
  const writer = stream.writable.getWriter();
  // A browser inflates all that it is given at once, up to a thousand times over, so it is given a little at a time.
  const feed = async (): Promise<void> => {
    for (let at = 0; at < bytes.length; at += 16384) await writer.write(bytes.subarray(at, at + 16384));
    await writer.close();
  };
  // Any fault reaches the reader too.
  feed().catch(() => {});
  let length = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    if (length + piece.value.length > out.length) {
      await reader.cancel();
      return Infinity;
    }
    out.set(piece.value, length);
    length += piece.value.length;
  }
  return length;
}
