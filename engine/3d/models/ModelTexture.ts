// A model's texture. It differs from a sprite's in two ways: it may wrap differently across and down, and if its
// material is opaque, it goes up without being premultiplied, since its colours must show whatever its alpha is.

import type { ModelTextureData } from '../../formats/model/ModelData.js';
import type { GLGraphics } from '../../gl/GLGraphics.js';
import { blankSource } from '../../gl/pixels.js';
import { Texture } from '../../gl/Texture.js';

/** A texture that keeps a decoded image, and closes it when it is disposed. */
export class ModelTexture extends Texture {
  /** @internal */
  readonly ignoresAlpha: boolean;
  readonly #image: ImageBitmap;
  readonly #wrapV: ModelTextureData['wrapV'];

  /** `image` must be premultiplied unless `opaque`. Headless, it need only have a size. */
  constructor(graphics: GLGraphics, image: ImageBitmap, data: ModelTextureData, opaque: boolean) {
    const { filter, mipmaps, wrapU, wrapV } = data;
    super(graphics, blankSource('Texture', graphics, image.width, image.height), { filter, mipmaps, wrap: wrapU });
    this.pixels = null;
    this.ignoresAlpha = opaque;
    this.#image = image;
    this.#wrapV = wrapV;
  }

  /** @internal */
  override uploadTo(x: number, y: number): void {
    const { gl } = this.graphics;
    const edges = { repeat: gl.REPEAT, mirror: gl.MIRRORED_REPEAT, clamp: gl.CLAMP_TO_EDGE };
    if (this.#wrapV !== this.wrap) gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, edges[this.#wrapV]);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, this.#image);
  }

  override dispose(): void {
    super.dispose();
    this.#image.close?.();
  }
}
