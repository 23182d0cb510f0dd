// The files of bitmap and distance-field fonts.

export type { FontData, GlyphData, KerningData } from './FontData.js';
export { parseFont } from './parseFont.js';
