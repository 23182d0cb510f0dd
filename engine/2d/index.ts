// glgame/2d: sprites, and what is made of them.

export { Animation, type PlayMode } from './Animation.js';
export { builtInFont } from './builtInFont.js';
export { Camera2D, type Camera2DOptions, type Scaling } from './Camera2D.js';
export { type Align, createGridFont, Font, type Glyph } from './Font.js';
export { Parallax, type ParallaxLayer } from './Parallax.js';
export { type BatchOptions, SpriteBatcher } from './SpriteBatcher.js';
export type { Blend } from './SpriteRenderer.js';
