// The examples' pictures. They are made from text and formulas, so an example has no file to wait for.

import { clamp, type GLGraphics, type RawPixels, splitSheet, Texture, TextureRegion } from 'glgame';

/** The colour of each character in the pixel art below. Any other character is the background. */
const PALETTE: Record<string, number> = {
  o: 0xff9d3c,
  r: 0xc9602a,
  w: 0xfff6e0,
  k: 0x22223a,
  g: 0x6fce5a,
  G: 0x3f9a4b,
  b: 0x8a5a3c,
  B: 0x6d4430,
  y: 0xffd84a,
  Y: 0xd99a1e,
};

const FOX = [
  '       r   r',
  '       or ro',
  'w      ooooo',
  'wo     okoko',
  'oo     wwkww',
  'ooroooooowww',
  ' oroooooow  ',
  '  roooooww  ',
  '   oowwwo   ',
];
const LEGS = [
  ['   r    r   ', '   r    r   ', '   k    k   '],
  ['  rr    rr  ', ' kr      rk ', '            '],
  ['  r      r  ', '  r      r  ', ' k        k '],
  ['   rr  rr   ', '    rkkr    ', '            '],
];
const TILES = [
  'ggggggggbbbbbbbb        ',
  'ggggggggbBbbbbbb   yy   ',
  'GgGGgGgGbbbbbBbb  ywyY  ',
  'bGbbGbGbbbbbbbbb  yyyY  ',
  'bbbbbbbbbbbBbbbb  yyyY  ',
  'bBbbbbbbbbbbbbbb  yyyY  ',
  'bbbbbBbbBbbbbbBb   YY   ',
  'bbbbbbbbbbbbbbbb        ',
];

/** A picture from a function that gives each pixel's 0xRRGGBB colour and its opacity. */
function paint(width: number, height: number, at: (x: number, y: number) => [number, number]): RawPixels {
  const data = new Uint8Array(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [color, opacity] = at(pixel % width, Math.floor(pixel / width));
    // What cannot be seen stays black, as many paint programs save it.
    if (opacity > 0) data.set([color >> 16, color >> 8, color, clamp(opacity, 0, 1) * 255], pixel * 4);
  }
  return { width, height, data };
}

function pixelArt(rows: string[], background?: number): RawPixels {
  return paint(rows[0].length, rows.length, (x, y) => {
    const color = PALETTE[rows[y][x]] ?? background;
    return [color, color === undefined ? 0 : 1];
  });
}

/** A white picture, to be tinted. `cover` gives the opacity at a distance (1 at the edge) and an angle from its centre. */
function round(graphics: GLGraphics, cover: (distance: number, angle: number) => number): TextureRegion {
  const pixels = paint(64, 64, (x, y) => [
    0xffffff,
    cover(Math.hypot(x - 31.5, y - 31.5) / 32, Math.atan2(x - 31.5, 31.5 - y)),
  ]);
  return new TextureRegion(new Texture(graphics, pixels, { mipmaps: true }));
}

/** A standing fox of 12 by 12 pixels, on a 0xRRGGBB background or on none. */
export function foxPixels(background?: number): RawPixels {
  return pixelArt([...FOX, ...LEGS[0]], background);
}

/** A white cloud of 20 by 12 pixels, with hard edges. */
export function cloudPixels(): RawPixels {
  const puffs = [5, 7, 3.2, 10, 5.5, 4.2, 14.5, 7, 3.2];
  const covers = (x: number, y: number, at: number) => Math.hypot(x - puffs[at], y - puffs[at + 1]) < puffs[at + 2];
  return paint(20, 12, (x, y) => [0xffffff, +(y < 10 && [0, 3, 6].some((at) => covers(x, y, at)))]);
}

/** The four poses of a running fox. */
export function foxFrames(graphics: GLGraphics): TextureRegion[] {
  const sheet = pixelArt(LEGS.flatMap((legs) => [...FOX, ...legs]));
  return splitSheet(new Texture(graphics, sheet, { filter: 'nearest' }), 12, 12);
}

/** Three tiles: grass, earth and a coin. */
export function tiles(graphics: GLGraphics): TextureRegion[] {
  return splitSheet(new Texture(graphics, pixelArt(TILES), { filter: 'nearest' }), 8, 8);
}

/** A white skyline, four times as wide as it is high, whose two ends meet. */
export function hills(graphics: GLGraphics): TextureRegion {
  const pixels = paint(256, 64, (x, y) => {
    const angle = (x / 128) * Math.PI;
    return [0xffffff, y - 22 + 12 * Math.sin(2 * angle) + 7 * Math.sin(5 * angle + 1)];
  });
  return new TextureRegion(new Texture(graphics, pixels));
}

/** A white disc. */
export function disc(graphics: GLGraphics): TextureRegion {
  return round(graphics, (distance) => (0.97 - distance) * 32);
}

/** A white star with five points. */
export function star(graphics: GLGraphics): TextureRegion {
  const fifth = (2 * Math.PI) / 5;
  return round(graphics, (distance, angle) => {
    const fromPoint = Math.abs(angle - Math.round(angle / fifth) * fifth);
    return (0.44 - distance * Math.sin(fromPoint + 0.47)) * 32;
  });
}

/** A white light that fades to nothing. */
export function glow(graphics: GLGraphics): TextureRegion {
  return round(graphics, (distance) => Math.max(0, 1 - distance) ** 1.5);
}
