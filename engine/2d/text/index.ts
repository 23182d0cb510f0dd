// Fonts, which draw text as sprites.

export { builtInFont } from './builtInFont.js';
export { CssFont, type CssFontOptions } from './CssFont.js';
export { createGridFont } from './createGridFont.js';
export { type Align, Font } from './Font.js';
export { createGlyph, type Glyph } from './Glyph.js';
