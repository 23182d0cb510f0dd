// A picture in the GPU's memory, where it can be drawn from. Its pixels are called texels, to tell them from the
// screen's. Each has red, green, blue and alpha, which is its opacity.
//
// On the way up, colour is premultiplied: red, green and blue are each multiplied by alpha. The reason is that a
// picture seldom lands exactly on the screen's pixels, so the GPU averages neighbouring texels. Take the point half way
// from a white texel to the transparent black beside it:
//
//     straight        (1, 1, 1, 1) and (0, 0, 0, 0)  ─►  (½, ½, ½, ½)  reads as half-opaque grey: a dark fringe
//     premultiplied   the same sum                   ─►  (½, ½, ½, ½)  reads as half-opaque white: right

import type { GLGraphics } from './GLGraphics.js';
import { type GpuObject, gpuTexture, type Sampling } from './GpuObject.js';
import type { Shading } from './Program.js';
import { copyPixels, sourceSize, type TextureSource } from './pixels.js';

/** How a texture is made and sampled. */
export interface TextureOptions extends Sampling {
  /** A 0xRRGGBB colour to make transparent, for pictures that have no alpha channel. */
  colorKey?: number;
  /** For a premultiplied ImageBitmap that nothing else will close, and so needs no copy. @internal */
  keepsSource?: boolean;
}

/** A picture, uploaded when it is first drawn. */
export class Texture {
  /** The surface that this texture can be drawn on. */
  readonly graphics: GLGraphics;
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** See Sampling. */
  readonly filter: 'nearest' | 'linear';
  /** See Sampling. */
  readonly wrap: 'clamp' | 'repeat' | 'mirror';
  /** See Sampling. */
  readonly mipmaps: boolean;
  /** The WebGL texture, for drawing code of your own. */
  readonly gpu: GpuObject<WebGLTexture>;
  /** True after `dispose`. */
  disposed = false;
  /** A SpriteShader that its sprites are always drawn with, whatever the batch's. Set it outside a batch. */
  declare shader?: Shading;
  /** Set by textures whose pixels change, and so must not be copied to a shared page. @internal */
  declare readonly changes?: boolean;
  /** The copy to upload from. @internal */
  declare pixels: OffscreenCanvas | ImageBitmap | null;

  /** Copies `source`, which may change or be closed afterwards. */
  constructor(graphics: GLGraphics, source: TextureSource, options: TextureOptions = {}) {
    const { filter = 'linear', wrap = 'clamp', mipmaps = false, colorKey, keepsSource } = options;
    const [width, height] = sourceSize(source);
    const limit = graphics.maxTextureSize;
    if (!(width * height && width <= limit && height <= limit)) {
      throw new Error(`Texture: the image is ${width}x${height}. This device allows 1 to ${limit} pixels a side.`);
    }
    this.graphics = graphics;
    this.width = width;
    this.height = height;
    this.filter = filter;
    this.wrap = wrap;
    this.mipmaps = mipmaps;
    this.pixels = keepsSource ? (source as ImageBitmap) : graphics.canvas && copyPixels(source, colorKey);
    this.gpu = gpuTexture(graphics, width, height, this, () => this.uploadTo(0, 0));
  }

  /** Writes the picture into whichever WebGL texture is bound, with its top left at (x, y) pixels. @internal */
  uploadTo(x: number, y: number, pixels = this.pixels as OffscreenCanvas): void {
    const { gl } = this.graphics;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }

  /** Throws unless the texture can be drawn on `graphics`. @internal */
  checkUsable(graphics: GLGraphics): void {
    if (this.disposed || graphics !== this.graphics) {
      throw new Error(`Texture: it is ${this.disposed ? 'disposed' : 'of another GLGraphics'}. Load it again.`);
    }
  }

  /** Frees the picture, here and on the GPU. A loaded texture is freed when all who loaded it have disposed it. */
  dispose(): void {
    this.disposed = true;
    this.pixels = null;
    this.gpu.release();
  }
}
