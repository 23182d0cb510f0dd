export { builtInFont } from './builtInFont.js';
export { type Align, createGridFont, Font, type Glyph } from './Font.js';
