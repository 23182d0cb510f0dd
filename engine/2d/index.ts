// glgame/2d: sprites, and what is made of them.

export { Animation, type PlayMode } from './Animation.js';
export * from './atlas/index.js';
export { Camera2D, type Camera2DOptions, type Scaling } from './Camera2D.js';
export { CameraFollower } from './CameraFollower.js';
export * from './effects/index.js';
export * from './maps/index.js';
export { Parallax, type ParallaxLayer } from './Parallax.js';
export { type BatchOptions, SpriteBatcher } from './SpriteBatcher.js';
export type { Blend } from './SpriteRenderer.js';
export * from './text/index.js';
