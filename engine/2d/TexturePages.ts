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
// The gap that a disposed texture leaves is never filled. Instead a page that is mostly gaps is dropped, and the
// textures still on it are placed again when they are next drawn.

import type { GLGraphics } from '../gl/GLGraphics.js';
import { bindTexture, type GpuObject, gpuTexture } from '../gl/GpuObject.js';
import type { Texture } from '../gl/Texture.js';

/** Something that can be bound: a page, or a texture by itself. Sizes are in pixels. */
export interface Sheet {
  readonly gpu: GpuObject<WebGLTexture>;
  readonly width: number;
  readonly height: number;
  /** For SpriteRenderer: its place in the list of textures to bind. */
  binding: number;
}

/** Where a texture's top left pixel is on a sheet. */
export interface Place {
  readonly sheet: Sheet;
  readonly x: number;
  readonly y: number;
}

interface Page {
  readonly sheet: Sheet;
  readonly residents: Map<Texture, Place>;
  /** The next free spot, and the lowest edge on its shelf. */
  x: number;
  y: number;
  bottom: number;
}

const PAGE_SIZE = 1024;
const MAX_RESIDENT_SIZE = 256;

/** The shared pages of a surface. */
export class TexturePages {
  readonly #graphics: GLGraphics;
  readonly #pages = new Set<Page>();
  /** The page that is being filled, for each filter. */
  readonly #open = new Map<string, Page>();
  readonly #paged = new WeakMap<Texture, Place>();
  readonly #alone = new WeakMap<Texture, Place>();
  #grew = false;

  constructor(graphics: GLGraphics) {
    this.#graphics = graphics;
  }

  /** Where to draw `texture` from: a page if `share` is true and the texture suits one, or else the texture itself. */
  locate(texture: Texture, share: boolean): Place {
    const { gpu, width, height } = texture;
    // Wrapping and mipmaps act on a whole WebGL texture, so they cannot be had on a page.
    const paged = share && texture.wrap === 'clamp' && !texture.mipmaps && Math.max(width, height) <= MAX_RESIDENT_SIZE;
    const places = paged ? this.#paged : this.#alone;
    let place = places.get(texture);
    if (!place) {
      place = paged ? this.#add(texture) : { sheet: { gpu, width, height, binding: -1 }, x: 0, y: 0 };
      places.set(texture, place);
    }
    return place;
  }

  /** Drops the pages that are mostly gaps, if one was added since last time. Places given out before may be void. */
  tidy(): void {
    if (!this.#grew) return;
    this.#grew = false;
    for (const page of this.#pages) {
      let balance = 0;
      for (const { width, height, disposed } of page.residents.keys()) balance += width * height * (disposed ? -1 : 1);
      if (balance > 0) continue;
      for (const texture of page.residents.keys()) {
        this.#paged.delete(texture);
        if (this.#open.get(texture.filter) === page) this.#open.delete(texture.filter);
      }
      page.sheet.gpu.release();
      this.#pages.delete(page);
    }
  }

  #add(texture: Texture): Place {
    let page = this.#open.get(texture.filter);
    if (page && page.x + texture.width > PAGE_SIZE) {
      page.x = 0;
      page.y = page.bottom;
    }
    if (!page || page.y + texture.height > PAGE_SIZE) page = this.#addPage(texture.filter);
    const place = { sheet: page.sheet, x: page.x, y: page.y };
    page.x += texture.width;
    page.bottom = Math.max(page.bottom, page.y + texture.height);
    bindTexture(this.#graphics.gl, 0, page.sheet.gpu);
    texture.uploadTo(place.x, place.y);
    page.residents.set(texture, place);
    return place;
  }

  #addPage(filter: string): Page {
    const residents = new Map<Texture, Place>();
    const gpu = gpuTexture(this.#graphics, filter !== 'nearest', (gl) => {
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, PAGE_SIZE, PAGE_SIZE);
      for (const [texture, { x, y }] of residents) if (!texture.disposed) texture.uploadTo(x, y);
    });
    const sheet = { gpu, width: PAGE_SIZE, height: PAGE_SIZE, binding: -1 };
    const page = { sheet, residents, x: 0, y: 0, bottom: 0 };
    this.#pages.add(page);
    this.#open.set(filter, page);
    this.#grew = true;
    return page;
  }
}
