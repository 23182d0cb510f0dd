// Sends a batch's records to the GPU, as a texture of 32-bit words that a vertex shader reads by index.
//
// The GPU runs a frame or two behind script. Writing to a texture that it has yet to draw from makes a phone's driver
// wait, so each upload takes a texture that has rested for a few frames, and makes a new one if none has.

import type { GLGraphics } from './GLGraphics.js';
import { bindTexture, type GpuObject, gpuTexture } from './GpuObject.js';

/** Texels in a row of records. A texel is four words. */
export const ROW_TEXELS = 256;

const REST_FRAMES = 3;
/** Bounds a ring, for a loop that never calls `clear` and so never seems to end a frame. 8192 rows are 32 MB. */
const MAX_TEXTURES = 1024;
const MAX_ROWS = 8192;

/** One texture in a ring of textures of the same size. */
interface Link {
  readonly texture: GpuObject<WebGLTexture>;
  frame: number;
  /** The link that was used just after this one. After the newest comes the oldest. */
  next: Link;
}

/** A pool of data textures. One serves all the batchers of a surface. */
export class RecordStream {
  readonly #graphics: GLGraphics;
  /** Ring n holds textures of 2ⁿ rows, so that a small batch never takes a large texture. */
  readonly #newest: Link[] = [];
  readonly #sizes: number[] = [];

  constructor(graphics: GLGraphics) {
    this.#graphics = graphics;
  }

  /** Uploads the first `texels` of `words`, which must be whole rows long, and leaves them bound to `unit`. */
  upload(unit: number, words: Uint32Array, texels: number): void {
    const { gl, frame } = this.#graphics;
    const rows = Math.ceil(texels / ROW_TEXELS);
    const ring = 32 - Math.clz32(rows - 1);
    const size = this.#sizes[ring] ?? 0;
    let link = this.#newest[ring]?.next;
    if (!link || (frame - link.frame < REST_FRAMES && size < MAX_TEXTURES && size << ring < MAX_ROWS)) {
      link = this.#grow(ring);
      this.#sizes[ring] = size + 1;
    }
    link.frame = frame;
    this.#newest[ring] = link;
    bindTexture(gl, unit, link.texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, ROW_TEXELS, rows, gl.RGBA_INTEGER, gl.UNSIGNED_INT, words, 0);
  }

  #grow(ring: number): Link {
    const texture = gpuTexture(this.#graphics, false, (gl) => {
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32UI, ROW_TEXELS, 1 << ring);
    });
    const link = { texture, frame: 0 } as Link;
    const newest = this.#newest[ring] ?? link;
    link.next = newest.next;
    newest.next = link;
    return link;
  }
}
