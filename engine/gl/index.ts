// glgame/gl: the drawing surface and the things that live on the GPU.

export { DynamicTexture } from './DynamicTexture.js';
export { type Camera, GLGraphics, type GraphicsOptions, type Viewport } from './GLGraphics.js';
export { GpuObject, type Sampling } from './GpuObject.js';
export type { Defines, Program, Shading } from './Program.js';
export type { RawPixels, TextureSource } from './pixels.js';
export { Shader, type ShaderFile } from './Shader.js';
export { Texture, type TextureOptions } from './Texture.js';
export { splitSheet, TextureRegion } from './TextureRegion.js';
