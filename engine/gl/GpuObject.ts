// The rule for everything that lives on the GPU: keep the recipe, and make the object on first use.
//
// That one rule gives two features. After a lost context the objects are forgotten, so the next use makes them again.
// And a headless game never draws, so it never makes them at all.

import type { GLGraphics } from './GLGraphics.js';

/** A WebGL object, such as a texture or a program, that exists only while it is needed. */
export class GpuObject<Handle> {
  /** For a renderer: this object's place in the list of those that it is about to bind. @internal */
  bindingIndex = 0;
  readonly #graphics: GLGraphics;
  readonly #create: (gl: WebGL2RenderingContext) => Handle;
  readonly #destroy: (gl: WebGL2RenderingContext, handle: Handle) => void;

  /** `create` may run many times, and must build the same object each time. */
  constructor(
    graphics: GLGraphics,
    create: (gl: WebGL2RenderingContext) => Handle,
    destroy: (gl: WebGL2RenderingContext, handle: Handle) => void,
  ) {
    this.#graphics = graphics;
    this.#create = create;
    this.#destroy = destroy;
  }

  /** The WebGL handle, made now if there is none. Do not keep it past the frame. */
  get handle(): Handle {
    const { gpuObjects, gl } = this.#graphics;
    if (!gpuObjects.has(this)) gpuObjects.set(this, this.#create(gl));
    return gpuObjects.get(this) as Handle;
  }

  /** Frees the GPU's memory. The recipe stays, so a later use makes the object again. */
  release(): void {
    const { gpuObjects } = this.#graphics;
    if (gpuObjects.has(this)) this.#destroy(this.#graphics.gl, this.handle);
    gpuObjects.delete(this);
  }
}

/** How a texture is read, or sampled, when its pixels do not line up with the screen's. */
export interface Sampling {
  /** 'linear' (the default) blends neighbouring texels, the texture's own pixels; 'nearest' keeps pixel art crisp. */
  filter?: 'nearest' | 'linear';
  /** What lies past the edges: the edge itself (the default), the picture again, or its mirror image. */
  wrap?: 'clamp' | 'repeat' | 'mirror';
  /** Keeps smaller copies too, so that the picture does not sparkle when it is drawn at under half its size. */
  mipmaps?: boolean;
}

/** A GpuObject for a 2D texture, of colours or else of `words`. `fill` gives it its pixels while it is bound. */
export function gpuTexture(
  graphics: GLGraphics,
  width: number,
  height: number,
  { filter, wrap, mipmaps, words }: Sampling & { words?: boolean },
  fill?: () => void,
): GpuObject<WebGLTexture> {
  const create = (gl: WebGL2RenderingContext): WebGLTexture => {
    const texture = gl.createTexture();
    const near = filter === 'nearest' ? gl.NEAREST : gl.LINEAR;
    const edge = wrap === 'repeat' ? gl.REPEAT : wrap === 'mirror' ? gl.MIRRORED_REPEAT : gl.CLAMP_TO_EDGE;
    // WebGL's calls do not take the object to act on. It is bound first, and they act on whichever is bound.
    gl.bindTexture(gl.TEXTURE_2D, texture);
    // MAG is for a picture drawn larger than it is, and MIN for smaller. S and T are its x and y.
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, near);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, mipmaps ? gl.LINEAR_MIPMAP_LINEAR : near);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, edge);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, edge);
    // Each mipmap level is half the one before, down to one pixel.
    const levels = mipmaps ? 32 - Math.clz32(width | height) : 1;
    gl.texStorage2D(gl.TEXTURE_2D, levels, words ? gl.RGBA32UI : gl.RGBA8, width, height);
    fill?.();
    if (mipmaps) gl.generateMipmap(gl.TEXTURE_2D);
    return texture;
  };
  return new GpuObject(graphics, create, (gl, texture) => gl.deleteTexture(texture));
}

/**
 * Plugs a texture into a unit: one of the numbered sockets that shaders read from. The unit is chosen first, because
 * making a texture binds it too.
 */
export function bindTexture(gl: WebGL2RenderingContext, unit: number, texture: GpuObject<WebGLTexture>): void {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture.handle);
}

/** Frees a vertex array, and the buffers that are listed after it. */
export function deleteVertexArray(gl: WebGL2RenderingContext, [array, ...buffers]: WebGLVertexArrayObject[]): void {
  gl.deleteVertexArray(array);
  for (const buffer of buffers) gl.deleteBuffer(buffer);
}
