// A texture whose pixels can be replaced, wholly or in part: a frame of video, a cache of glyphs, ground that is dug.
//
// Each change goes to two places: the GPU, and the copy in main memory that a lost context is restored from.

import type { GLGraphics } from './GLGraphics.js';
import { bindTexture, type Sampling } from './GpuObject.js';
import { blankSource, copyPixels, sourceSize, type TextureSource, toImageData } from './pixels.js';
import { Texture } from './Texture.js';

/** A texture to write pictures into. It starts out transparent. */
export class DynamicTexture extends Texture {
  /** @internal */
  override readonly changes = true;

  /** The size is in pixels. */
  constructor(graphics: GLGraphics, width: number, height: number, { filter, wrap, mipmaps }: Sampling = {}) {
    super(graphics, blankSource('DynamicTexture', graphics, width, height), { filter, wrap, mipmaps });
  }

  /**
   * Replaces the pixels under `source`, whose top left is put at (x, y) pixels from the texture's. Sprites already in
   * an open batch show the old pixels, at the cost of a draw call.
   */
  update(source: TextureSource, x = 0, y = 0): void {
    const { graphics } = this;
    const [width, height] = sourceSize(source);
    this.checkUsable(graphics);
    if (!(x >= 0 && y >= 0 && x % 1 === 0 && y % 1 === 0 && x + width <= this.width && y + height <= this.height)) {
      throw new Error(
        `DynamicTexture.update: ${width}×${height} pixels at (${x}, ${y}) do not fit a texture of ` +
          `${this.width}×${this.height}. Give whole numbers that keep them inside.`,
      );
    }
    const context = (this.pixels as OffscreenCanvas | null)?.getContext('2d');
    if (!context || width * height === 0) return;
    graphics.batch?.flush();
    if ('data' in source) {
      context.putImageData(toImageData(source), x, y);
    } else {
      context.clearRect(x, y, width, height);
      context.drawImage(source, x, y, width, height);
    }
    // A texture that is not on the GPU yet will be made from the copy.
    if (!graphics.gpuObjects.has(this.gpu)) return;
    const { gl } = graphics;
    bindTexture(gl, 0, this.gpu);
    const isWhole = width === this.width && height === this.height;
    this.uploadTo(x, y, isWhole ? context.canvas : copyPixels(source));
    if (this.mipmaps) gl.generateMipmap(gl.TEXTURE_2D);
  }
}
