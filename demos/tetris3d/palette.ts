// Colours, as 0xRRGGBB. makeArt.mjs paints the icons with these too.

/** By kind of shape. */
export const COLORS = [
  0x2fe0f5, 0xffd92e, 0xff8f26, 0xb96bff, 0x5be84e, 0xff4d55, 0x4d8bff, 0xff7ac8, 0xf0f4ff, 0x555c73,
];
/** X, Y and Z. */
export const AXIS_COLORS = [0xff6b6b, 0x6bf08a, 0x6bb5ff];
export const WHITE = 0xffffff;
export const GOLD = 0xffc857;
export const RED = 0xff4d55;
export const PALE = 0xaab4d8;
/** Panels, and the fog. */
export const NIGHT = 0x0d1024;
