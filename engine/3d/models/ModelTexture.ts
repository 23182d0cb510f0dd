// A model's texture. It goes up just as it was decoded, which is premultiplied unless its material is opaque. And it
// may wrap differently across and down.

import type { ModelTextureData } from '../../formats/model/ModelData.js';
import type { GLGraphics } from '../../gl/GLGraphics.js';
import { OpaqueTexture } from '../OpaqueTexture.js';

/** A texture that keeps a decoded image, and closes it when it is disposed. */
export class ModelTexture extends OpaqueTexture {
  readonly #image: ImageBitmap;
  readonly #wrapV: ModelTextureData['wrapV'];

  /** `image` must be premultiplied unless `opaque`. Headless, it need only have a size. */
  constructor(graphics: GLGraphics, image: ImageBitmap, data: ModelTextureData, opaque: boolean) {
    const { filter, mipmaps, wrapU, wrapV } = data;
    super(graphics, image, { filter, mipmaps, wrap: wrapU });
    this.ignoresAlpha = opaque;
    this.#image = image;
    this.#wrapV = wrapV;
  }

  /** @internal */
  override uploadTo(x: number, y: number): void {
    const { gl } = this.graphics;
    const edges = { repeat: gl.REPEAT, mirror: gl.MIRRORED_REPEAT, clamp: gl.CLAMP_TO_EDGE };
    if (this.#wrapV !== this.wrap) gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, edges[this.#wrapV]);
    super.uploadTo(x, y);
  }

  override dispose(): void {
    super.dispose();
    this.#image.close?.();
  }
}
