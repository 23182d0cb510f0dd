// Shapes, particles, clipping, render targets and custom shaders.

export { CameraShaker } from './CameraShaker.js';
export { popClip, pushClip } from './clipping.js';
export { FullScreenPass } from './FullScreenPass.js';
export { NineSlice } from './NineSlice.js';
export { ParticleEmitter } from './ParticleEmitter.js';
export type { OverLife, ParticleOptions, Span } from './particleOptions.js';
export { RenderTarget } from './RenderTarget.js';
export { Shapes } from './Shapes.js';
export { SpriteShader } from './SpriteShader.js';
export { popTransform, pushTransform } from './transforms.js';
export type { UniformValue } from './Uniform.js';
