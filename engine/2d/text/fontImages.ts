// A font file seldom says truly what its images hold, so the images are asked.
//
//     has clear pixels in its glyphs       an ordinary picture
//     solid and grey                       ink on paper: brightness is turned into opacity
//     solid, with pure colours at edges    a multi-channel distance field (MSDF)
//
// Paper may be black or white, and a distance field may run either way. The glyphs' corners tell which.

import type { GlyphData } from '../../formats/font/FontData.js';

/** What an image was found to be. */
export type Content = 'picture' | 'distances';

const median = (a: number, b: number, c: number): number => Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));

/**
 * Rewrites `image`, which holds `glyphs`, into one of two standard forms: a picture with opacity, or solid
 * distances that rise toward the inside. `declared` is true if the font is known to hold distances.
 */
export function standardize(image: ImageData, glyphs: readonly GlyphData[], declared: boolean): Content {
  const { data } = image;
  const { clear, colorful, pure, light } = survey(image, glyphs);
  const distances = declared || (!clear && pure);
  if (!distances && (clear || colorful)) return 'picture';
  // A field of one channel is kept in alpha by some tools.
  const inAlpha = clear && !colorful;
  const flip = light && !inAlpha ? 255 : 0;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    // Between glyphs there may be clear pixels, which count as far outside.
    for (let i = at; i < at + 3; i++) data[i] = inAlpha ? alpha : alpha && data[i] ^ flip;
    data[at + 3] = distances ? 255 : data[at];
    if (!distances) data.fill(255, at, at + 3);
  }
  return distances ? 'distances' : 'picture';
}

/** Looks at the pixels inside the glyphs' boxes. */
function survey({ data, width, height }: ImageData, glyphs: readonly GlyphData[]) {
  let clear = false;
  let colorful = false;
  let corners = 0;
  let pureCorners = 0;
  let lightCorners = 0;
  let darkCorners = 0;
  // Boxes may overlap without limit, so only as many pixels are looked at as the image has.
  let budget = width * height;
  for (const glyph of glyphs) {
    const left = Math.max(0, Math.ceil(glyph.x));
    const top = Math.max(0, Math.ceil(glyph.y));
    const right = Math.min(width, Math.floor(glyph.x + glyph.width)) - 1;
    const bottom = Math.min(height, Math.floor(glyph.y + glyph.height)) - 1;
    for (let y = top; y <= bottom && budget > 0; y++) {
      for (let x = left; x <= right; x++, budget--) {
        const at = (y * width + x) * 4;
        const spread = Math.max(data[at], data[at + 1], data[at + 2]) - Math.min(data[at], data[at + 1], data[at + 2]);
        clear ||= data[at + 3] < 255;
        colorful ||= spread > 16 && data[at + 3] > 127;
        if ((x !== left && x !== right) || (y !== top && y !== bottom)) continue;
        const middle = median(data[at], data[at + 1], data[at + 2]);
        corners++;
        if (spread > 200) pureCorners++;
        if (middle > 160) lightCorners++;
        if (middle < 96) darkCorners++;
      }
    }
  }
  // In a distance field every corner is outside its glyph, and yet many have one channel that says otherwise.
  const pure = pureCorners > corners / 10 && Math.max(lightCorners, darkCorners) > corners * 0.95;
  // Tight boxes around bold letters have ink in many corners, so paper is white only if nearly all are light.
  return { clear, colorful, pure, light: lightCorners > corners * 0.9 };
}
