// An atlas that builds itself.
//
// A draw call can use only 16 textures, and its shader slows with each one. So when a batch mixes textures, the small
// ones are copied onto shared pages, and 200 separate images draw as fast as one sprite sheet. A page fills like a
// bookcase, left to right and then on a new shelf:
//
//     ┌───┬─┬────┬──┐
//     │   ├─┤    ├──┘
//     ├──┬┴─┴┬───┘
//     └──┴───┘ ← next
//
// The gap that a disposed texture leaves is never filled. Instead, once the pages are mostly gaps they are all
// dropped, and the textures that are still in use are placed again as they are drawn.

import type { GLGraphics } from '../gl/GLGraphics.js';
import { bindTexture, type GpuObject, gpuTexture } from '../gl/GpuObject.js';
import type { Texture } from '../gl/Texture.js';

/** The side of a page, in pixels. */
export const PAGE_SIZE = 1024;

/** A page, and a point on it in pixels from the top left. */
export interface Place {
  gpu: GpuObject<WebGLTexture>;
  x: number;
  y: number;
  /** The lowest edge on the shelf so far. */
  bottom: number;
}

/** The shared pages of a surface. */
export class TexturePages {
  readonly #graphics: GLGraphics;
  readonly #places = new Map<Texture, Place>();
  /** The next free place, for each filter. */
  readonly #next = new Map<string, Place>();
  #grew = false;

  constructor(graphics: GLGraphics) {
    this.#graphics = graphics;
  }

  /** Where `texture` is, after putting it on a page if need be. Null if it does not suit one. @internal */
  locateTexture(texture: Texture): Place | null {
    const { width, height, filter } = texture;
    // Wrapping and mipmaps act on a whole WebGL texture, so they cannot be had on a page.
    if (texture.wrap !== 'clamp' || texture.mipmaps) return null;
    if (texture.changes || Math.max(width, height) > PAGE_SIZE / 2) return null;
    if (!this.#places.has(texture)) {
      let next = this.#next.get(filter);
      if (next && next.x + width > PAGE_SIZE) next = { ...next, x: 0, y: next.bottom };
      if (!next || next.y + height > PAGE_SIZE) next = { gpu: this.#addPage(texture), x: 0, y: 0, bottom: 0 };
      bindTexture(this.#graphics.gl, 0, next.gpu);
      texture.uploadTo(next.x, next.y);
      this.#places.set(texture, next);
      this.#next.set(filter, { ...next, x: next.x + width, bottom: Math.max(next.bottom, next.y + height) });
    }
    return this.#places.get(texture) as Place;
  }

  /** Starts afresh if a page has been added and the pages are mostly gaps. Call it before locating any. @internal */
  tidy(): void {
    if (!this.#grew) return;
    this.#grew = false;
    let balance = 0;
    for (const { width, height, disposed } of this.#places.keys()) balance += width * height * (disposed ? -1 : 1);
    if (balance > 0) return;
    for (const { gpu } of this.#places.values()) gpu.release();
    this.#places.clear();
    this.#next.clear();
  }

  #addPage({ filter }: Texture): GpuObject<WebGLTexture> {
    const page = gpuTexture(this.#graphics, PAGE_SIZE, PAGE_SIZE, { filter }, () => {
      for (const [texture, { gpu, x, y }] of this.#places)
        if (gpu === page && !texture.disposed) texture.uploadTo(x, y);
    });
    this.#grew = true;
    return page;
  }
}
