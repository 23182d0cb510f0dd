// The rule for everything that lives on the GPU: keep the recipe, and make the object on first use.
//
// That one rule gives two features. After a lost context the objects are forgotten, so the next use makes them again.
// And a headless game never draws, so it never makes them at all.

import type { GLGraphics } from './GLGraphics.js';

/** A WebGL object, such as a texture or a program, that exists only while it is needed. */
export class GpuObject<Handle> {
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

  /** Whether the object is on the GPU now. */
  get exists(): boolean {
    return this.#graphics.objects.has(this);
  }

  /** The WebGL handle, made now if there is none. Do not keep it past the frame. */
  get handle(): Handle {
    const { objects, gl } = this.#graphics;
    if (!this.exists) objects.set(this, this.#create(gl));
    return objects.get(this) as Handle;
  }

  /** Frees the GPU's memory. The recipe stays, so a later use makes the object again. */
  release(): void {
    if (!this.exists) return;
    this.#destroy(this.#graphics.gl, this.handle);
    this.#graphics.objects.delete(this);
  }
}

/**
 * A GpuObject for a 2D texture. `fill` gives it its storage and pixels while it is bound to the active unit.
 * Unless `fill` says otherwise, it does not repeat and is filtered as `smooth` says.
 */
export function gpuTexture(
  graphics: GLGraphics,
  smooth: boolean,
  fill: (gl: WebGL2RenderingContext) => void,
): GpuObject<WebGLTexture> {
  return new GpuObject(
    graphics,
    (gl) => {
      const texture = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, texture);
      for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
        gl.texParameteri(gl.TEXTURE_2D, name, smooth ? gl.LINEAR : gl.NEAREST);
      }
      setWrap(gl, gl.CLAMP_TO_EDGE);
      fill(gl);
      return texture;
    },
    (gl, texture) => gl.deleteTexture(texture),
  );
}

/** Sets what the bound texture shows past its edges, in both directions. */
export function setWrap(gl: WebGL2RenderingContext, mode: GLenum): void {
  for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, name, mode);
}

/** Binds a texture to a unit. The unit is chosen first, because making a texture binds it too. */
export function bindTexture(gl: WebGL2RenderingContext, unit: number, texture: GpuObject<WebGLTexture>): void {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture.handle);
}
