// A texture for surfaces that ignore alpha.
//
// A Texture is premultiplied, which turns its transparent texels black for good. But modelling tools keep all sorts of
// things in the alpha of an opaque material's picture, and its colours must show regardless. So this one goes up as it is.

import type { GLGraphics } from '../gl/GLGraphics.js';
import type { Sampling } from '../gl/GpuObject.js';
import { blankSource, type RawPixels, toImageData } from '../gl/pixels.js';
import { Texture } from '../gl/Texture.js';

/** A texture for materials, whose alpha counts for nothing. It is not for sprites. */
export class OpaqueTexture extends Texture {
  /** @internal */
  ignoresAlpha = true;
  readonly #source: RawPixels | ImageBitmap;

  /** Keeps `source`, so neither change nor close it. Make a bitmap with `premultiplyAlpha: 'none'`. */
  constructor(graphics: GLGraphics, source: RawPixels | ImageBitmap, sampling: Sampling = {}) {
    super(graphics, blankSource('OpaqueTexture', graphics, source.width, source.height), sampling);
    this.pixels = null;
    this.#source = source;
  }

  /** @internal */
  override uploadTo(x: number, y: number): void {
    const { gl } = this.graphics;
    const source = this.#source;
    const pixels = 'data' in source ? toImageData(source) : source;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }
}
