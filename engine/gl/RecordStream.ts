// Sends a batch's records to the GPU, as a texture of 32-bit words that a vertex shader reads by index. It is no
// picture: in WebGL2, a texture is simply the only large array that a shader can read at any place it likes.
//
// The GPU runs a frame or two behind script. Writing to a texture that it has yet to draw from makes a phone's driver
// wait, so each upload of a frame has a texture to itself, and three sets of those take turns.

import type { GLGraphics } from './GLGraphics.js';
import { bindTexture, type GpuObject, gpuTexture } from './GpuObject.js';

/** Texels in a row of records. A texel is four words. */
export const ROW_TEXELS = 256;

const SETS = 3;

/** A pool of data textures. */
export class RecordStream {
  readonly #graphics: GLGraphics;
  /** By set and size, then in order of use. Size n has 2ⁿ rows, so that a small batch never takes a large texture. */
  readonly #textures: GpuObject<WebGLTexture>[][] = [];
  /** How many of each size this frame has used. */
  readonly #used = new Int32Array(16);
  #frame = 0;

  constructor(graphics: GLGraphics) {
    this.#graphics = graphics;
  }

  /** Uploads the first `texels` of `words`, which must be whole rows long, and leaves them bound to `unit`. @internal */
  uploadRecords(unit: number, words: Uint32Array, texels: number): void {
    const graphics = this.#graphics;
    const { gl, frame } = graphics;
    if (frame !== this.#frame) this.#used.fill(0);
    this.#frame = frame;
    const rows = Math.ceil(texels / ROW_TEXELS);
    // The least n for which 2ⁿ rows are enough.
    const size = 32 - Math.clz32(rows - 1);
    // A loop that never calls `clear` seems to be one endless frame, so the count wraps: sooner for large textures.
    const turn = this.#used[size]++ & (255 >> (size >> 1));
    const key = size * SETS + (frame % SETS);
    this.#textures[key] ??= [];
    const textures = this.#textures[key];
    textures[turn] ??= gpuTexture(graphics, ROW_TEXELS, 1 << size, { filter: 'nearest', words: true });
    bindTexture(gl, unit, textures[turn]);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      0,
      Math.min(texels, ROW_TEXELS),
      rows,
      gl.RGBA_INTEGER,
      gl.UNSIGNED_INT,
      words,
      0,
    );
  }
}
