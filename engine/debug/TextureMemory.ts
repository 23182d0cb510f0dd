// How much the textures on the GPU hold. WebGL cannot be asked the size of a texture, so this notes each as it is
// made. That is rare, which is why it can be left on while the tools are closed.

import { listen } from './intercept.js';

/** What is known of a texture or a renderbuffer. */
export interface Storage {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** With its mipmaps. */
  readonly bytes: number;
  /** False if it holds numbers for a shader, such as the records of a batch. */
  readonly picture: boolean;
}

/** The textures and renderbuffers of one context. */
export class TextureMemory {
  readonly storage = new Map<WebGLTexture | WebGLRenderbuffer, Storage>();

  /** It watches until `signal` aborts. */
  constructor(gl: WebGL2RenderingContext, signal: AbortSignal) {
    const wide: Record<GLenum, number> = { [gl.RGBA32UI]: 16, [gl.RGBA32F]: 16, [gl.RGBA16UI]: 8, [gl.RGBA16F]: 8 };
    const note = (binding: GLenum, levels: number, format: GLenum, width: number, height: number): void => {
      let texels = 0;
      for (let level = 0; level < levels; level++) texels += (width >> level || 1) * (height >> level || 1);
      const bytes = texels * (wide[format] ?? 4);
      this.storage.set(gl.getParameter(binding), { width, height, bytes, picture: !wide[format] });
    };
    const forget = (handle: WebGLTexture): unknown => this.storage.delete(handle);
    const stops = [
      listen(gl, 'texStorage2D', (_, levels, format, width, height) => {
        note(gl.TEXTURE_BINDING_2D, levels, format, width, height);
      }),
      listen(gl, 'texImage2D', (target: GLenum, level, format, width, height, ...rest) => {
        // The short form of this call takes the size from an image, its last argument.
        const size = rest.length > 1 ? { width, height } : rest[0];
        if (target === gl.TEXTURE_2D && !level) note(gl.TEXTURE_BINDING_2D, 1, format, size.width, size.height);
      }),
      listen(gl, 'renderbufferStorage', (_, format, width, height) => {
        note(gl.RENDERBUFFER_BINDING, 1, format, width, height);
      }),
      listen(gl, 'deleteTexture', forget),
      listen(gl, 'deleteRenderbuffer', forget),
    ];
    gl.canvas.addEventListener('webglcontextrestored', () => this.storage.clear(), { signal, capture: true });
    for (const stop of stops) signal.addEventListener('abort', stop);
  }

  /** The bytes that were asked for. A driver may add some padding. */
  get bytes(): number {
    let sum = 0;
    for (const { bytes } of this.storage.values()) sum += bytes;
    return sum;
  }
}
