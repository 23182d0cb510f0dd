export { type FadeOptions, fadeToScreen } from './fadeToScreen.js';
export { type Borders, NineSlice } from './NineSlice.js';
export { ParticleEmitter } from './ParticleEmitter.js';
export type { OverLife, ParticleOptions, Span } from './particleOptions.js';
export { Shapes } from './Shapes.js';
