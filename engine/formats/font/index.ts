export type { FontData, GlyphData, KerningData } from './FontData.js';
export { parseFont } from './parseFont.js';
