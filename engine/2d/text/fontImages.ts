// A font file seldom says truly what its images hold, so the images are asked.
//
//     solid glyphs, with ramps inside and pure colours in the corners    a multi-channel distance field (MSDF)
//     solid all over, and grey, with both dark and light in its glyphs   ink on paper: brightness becomes opacity
//     anything else                                                      an ordinary picture
//
// Paper may be black or white, and a distance field may run either way. The glyphs' corners tell which.

import type { GlyphData } from '../../formats/font/FontData.js';

const median = (a: number, b: number, c: number): number => Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));

/**
 * Rewrites `image`, which holds `glyphs`, into one of two standard forms: a picture with opacity, or solid
 * distances that rise toward the inside. Returns their range in pixels, 0 for a picture, or null for a picture that it
 * has left as it was. `knownRange` is the range that the font declares, or 0.
 */
export function standardize(image: ImageData, glyphs: readonly GlyphData[], knownRange: number): number | null {
  const { data } = image;
  const { clear, colorful, fieldLike, twoTone, light } = survey(image, glyphs, knownRange > 0);
  const distances = knownRange > 0 || (!clear && fieldLike);
  if (!distances && (clear || colorful || !twoTone || data.some((value, at) => at % 4 === 3 && value < 255)))
    return null;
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
  return distances ? knownRange || measureRange(image) : 0;
}

/** Across an upright edge, a distance changes by one pixel for each pixel. So the steep steps there give the range. */
function measureRange({ data }: ImageData): number {
  const steps: number[] = [];
  for (let at = 4, before = 0; at < data.length; at += 4) {
    const value = median(data[at], data[at + 1], data[at + 2]);
    if (value > 127 !== before > 127) steps.push(Math.abs(value - before));
    before = value;
  }
  return Math.round(255 / (steps.sort((a, b) => a - b)[Math.floor(steps.length * 0.75)] ?? 64));
}

/** Looks at the pixels inside the glyphs' boxes. Unless it `isField`, one clear pixel says all that matters. */
function survey({ data, width, height }: ImageData, glyphs: readonly GlyphData[], isField: boolean) {
  let clear = false;
  let colorful = false;
  let pureCorners = 0;
  // How many are dark, middling and light.
  const tones = [0, 0, 0];
  const corners = [0, 0, 0];
  // Boxes may overlap without limit, so only as many pixels are looked at as the image has.
  let budget = width * height;
  for (const glyph of glyphs) {
    if (clear && !isField) break;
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
        const tone = Math.floor(median(data[at], data[at + 1], data[at + 2]) / 86);
        tones[tone]++;
        if ((x !== left && x !== right) || (y !== top && y !== bottom)) continue;
        corners[tone]++;
        if (spread > 200) pureCorners++;
      }
    }
  }
  const all = corners[0] + corners[1] + corners[2];
  const twoTone = tones[0] > 0 && tones[2] > 0;
  // In a distance field every corner is outside its glyph, and yet many have one channel that says otherwise.
  const outside = Math.max(corners[0], corners[2]) > all * 0.95;
  const fieldLike = twoTone && tones[1] > 0 && outside && pureCorners > all / 10;
  // Tight boxes around bold letters have ink in many corners, so paper is white only if nearly all are light.
  return { clear, colorful, fieldLike, twoTone, light: corners[2] > all * 0.9 };
}
