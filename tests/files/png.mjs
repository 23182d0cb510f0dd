// Small PNG files for tests.

import { crc32, deflateSync } from 'node:zlib';

/** A PNG whose pixel (x, y) is `colorAt(x, y)`: red, green, blue and alpha. It may declare a `gamma`. */
export function encodePng(width, height, colorAt, gamma) {
  const word = (value) => Buffer.from([value >>> 24, value >>> 16, value >>> 8, value]);
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  const rowLength = width * 4 + 1;
  const rows = Buffer.alloc(rowLength * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) rows.set(colorAt(x, y), y * rowLength + 1 + x * 4);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', word(width), word(height), Buffer.from([8, 6, 0, 0, 0])),
    ...(gamma ? [chunk('gAMA', word(gamma * 100_000))] : []),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND'),
  ]);
}
