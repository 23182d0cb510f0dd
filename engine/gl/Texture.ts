// A picture that the GPU can draw.
//
// Colour is premultiplied by alpha on its way up. A linear filter averages neighbouring texels, and with straight
// alpha the invisible black around a sprite would be averaged in as a dark fringe. Premultiplied, a transparent texel
// is (0, 0, 0, 0) and adds nothing.

import type { GLGraphics } from './GLGraphics.js';
import { type GpuObject, gpuTexture, setWrap } from './GpuObject.js';
import { copyPixels, sourceSize, type TextureSource } from './pixels.js';

/** How a texture is sampled. */
export interface TextureOptions {
  /** 'linear' (the default) blends neighbouring texels; 'nearest' keeps pixel art crisp. */
  filter?: 'nearest' | 'linear';
  /** What lies past the edges: the edge itself (the default), the picture again, or its mirror image. */
  wrap?: 'clamp' | 'repeat' | 'mirror';
  /** Keeps smaller copies too, so that the picture does not sparkle when it is drawn at under half its size. */
  mipmaps?: boolean;
  /** A 0xRRGGBB colour to make transparent, for pictures that have no alpha channel. */
  colorKey?: number;
}

/** A picture, uploaded when it is first drawn. */
export class Texture {
  /** The surface that this texture can be drawn on. */
  readonly graphics: GLGraphics;
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** See TextureOptions. */
  readonly filter: 'nearest' | 'linear';
  /** See TextureOptions. */
  readonly wrap: 'clamp' | 'repeat' | 'mirror';
  /** See TextureOptions. */
  readonly mipmaps: boolean;
  /** The WebGL texture, for drawing code of your own. */
  readonly gpu: GpuObject<WebGLTexture>;
  /** True after `dispose`. */
  disposed = false;
  #pixels: Uint8Array | OffscreenCanvas | null;

  /** Copies `source`, which may change or be closed afterwards. */
  constructor(
    graphics: GLGraphics,
    source: TextureSource,
    { filter = 'linear', wrap = 'clamp', mipmaps = false, colorKey }: TextureOptions = {},
  ) {
    const [width, height] = sourceSize(source);
    const limit = graphics.maxTextureSize;
    const problem = `Texture: the image is ${width}×${height} pixels`;
    if (!(width > 0 && height > 0)) throw new Error(`${problem}. Wait until it has loaded.`);
    if (width > limit || height > limit) {
      throw new Error(`${problem}, and this device allows ${limit}×${limit}. Scale it down or split it.`);
    }
    if ('data' in source && source.data.length !== width * height * 4) {
      throw new Error(`${problem}, but has ${source.data.length} bytes. Give 4 a pixel.`);
    }
    this.graphics = graphics;
    this.width = width;
    this.height = height;
    this.filter = filter;
    this.wrap = wrap;
    this.mipmaps = mipmaps;
    this.#pixels = graphics.canvas && copyPixels(source, colorKey);
    const smooth = filter !== 'nearest';
    this.gpu = gpuTexture(graphics, smooth, (gl) => {
      this.checkUsable('Texture');
      // Each mipmap level is half the one before, down to one pixel.
      gl.texStorage2D(gl.TEXTURE_2D, mipmaps ? 32 - Math.clz32(width | height) : 1, gl.RGBA8, width, height);
      this.uploadTo(0, 0);
      if (wrap !== 'clamp') setWrap(gl, wrap === 'repeat' ? gl.REPEAT : gl.MIRRORED_REPEAT);
      if (!mipmaps) return;
      gl.texParameteri(
        gl.TEXTURE_2D,
        gl.TEXTURE_MIN_FILTER,
        smooth ? gl.LINEAR_MIPMAP_LINEAR : gl.NEAREST_MIPMAP_LINEAR,
      );
      gl.generateMipmap(gl.TEXTURE_2D);
    });
  }

  /** Writes the picture into whichever WebGL texture is bound, with its top left at (x, y) pixels. */
  uploadTo(x: number, y: number): void {
    const { gl } = this.graphics;
    // The same call takes bytes or a canvas; TypeScript only needs to be told one of them.
    const pixels = this.#pixels as Uint8Array;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, this.width, this.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }

  /** Throws, in the name of `call`, unless the texture can be drawn on `graphics`. */
  checkUsable(call: string, graphics: GLGraphics = this.graphics): void {
    if (this.disposed)
      throw new Error(`${call}: the texture was disposed. Dispose it after its last use, or load it again.`);
    if (graphics !== this.graphics)
      throw new Error(`${call}: the texture belongs to another GLGraphics. Load it for this one.`);
  }

  /** Frees the picture, here and on the GPU. A loaded texture is freed when all who loaded it have disposed it. */
  dispose(): void {
    this.disposed = true;
    this.#pixels = null;
    this.gpu.release();
  }
}
