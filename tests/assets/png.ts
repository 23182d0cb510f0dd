// Writes the small images that tests of loaders need.

import { crc32, deflateSync } from 'node:zlib';

/** A PNG file from rows of 0xRRGGBB, or of [0xRRGGBB, alpha]; null is transparent. */
export function png(rows) {
  const word = (value) => [value >>> 24, (value >> 16) & 255, (value >> 8) & 255, value & 255];
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), Buffer.from(data)]);
    return Buffer.concat([Buffer.from(word(data.length)), body, Buffer.from(word(crc32(body)))]);
  };
  const pixel = (value) => {
    const [color, alpha = 255] = value === null ? [0, 0] : [value].flat();
    return word((color << 8) | alpha);
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', [...word(rows[0].length), ...word(rows.length), 8, 6, 0, 0, 0]),
    chunk('IDAT', deflateSync(Buffer.from(rows.flatMap((row) => [0, ...row.flatMap(pixel)])))),
    chunk('IEND', []),
  ]);
}

/** Rows of `width` by `height` pixels, each given by `pixelAt(x, y)`. */
export const paint = (width, height, pixelAt) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => pixelAt(x, y)));
