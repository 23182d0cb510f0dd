// Writes the small images that tests of loaders need.

import { encodePng } from '../files/png.mjs';

/** A PNG file from rows of 0xRRGGBB, or of [0xRRGGBB, alpha]; null is transparent. */
export function png(rows, gamma?) {
  const pixel = (x, y) => {
    const [color, alpha = 255] = rows[y][x] === null ? [0, 0] : [rows[y][x]].flat();
    return [color >> 16, (color >> 8) & 255, color & 255, alpha];
  };
  return encodePng(rows[0].length, rows.length, pixel, gamma);
}

/** Rows of `width` by `height` pixels, each given by `pixelAt(x, y)`. */
export const paint = (width, height, pixelAt) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => pixelAt(x, y)));
