// glgame/gl: the drawing surface and the things that live on the GPU.

export { type Camera, GLGraphics, type GraphicsOptions, type Viewport } from './GLGraphics.js';
export { GpuObject } from './GpuObject.js';
export type { RawPixels, TextureSource } from './pixels.js';
export { Shader, type ShaderFile } from './Shader.js';
export { Texture, type TextureOptions } from './Texture.js';
export { splitSheet, TextureRegion } from './TextureRegion.js';
