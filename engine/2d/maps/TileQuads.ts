// Draws a tile layer with no work for each tile. A block of cells becomes a tiny texture, one texel a cell, that says
// where in the tileset that cell's picture is. One quad covers the block, and each pixel looks up its own tile:
//
//     pixel ─► which cell, and where in it ─► the block's texture ─► the tileset ─► colour
//
// A screen is a handful of quads whatever the size of the map, and with no edges between tiles there can be no gaps.
// It needs an orthogonal map whose tiles all fill their cells and come from one image; TileSprites draws the rest.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { bindTexture, GpuObject } from '../../gl/GpuObject.js';
import { Shader } from '../../gl/Shader.js';
import { tileFrag, tileVert } from '../../gl/shaders.generated.js';
import { TextureRegion } from '../../gl/TextureRegion.js';
import { clamp } from '../../math/interpolation.js';
import type { Camera2D } from '../Camera2D.js';
import { createQuads } from '../quads.js';
import { BLOCK, type Block, type CellBlocks } from './CellBlocks.js';
import type { MapLayer, MapParts } from './MapLayer.js';
import type { Span } from './Span.js';
import type { Tile } from './Tile.js';

/** A block's texture is freed when it has been out of view for this many frames, and another is needed. */
const KEPT_FRAMES = 120;

/** A block as the GPU has it. */
interface Patch {
  readonly gpu: GpuObject<WebGLTexture>;
  /** The palette's `turns` when it was made, or −1 if nothing in it is animated. */
  turns: number;
  lastFrame: number;
}

/** What all the layers on one surface share. */
class TileProgram {
  /** Without flips, and with. */
  readonly shaders: Shader[];
  readonly quad: GpuObject<WebGLVertexArrayObject[]>;
  readonly texels = new Uint16Array(BLOCK * BLOCK * 4);
  readonly uniforms = new Float32Array(20);

  constructor(graphics: GLGraphics) {
    this.shaders = [0, 1].map((FLIPS) => new Shader(graphics, [tileVert], [tileFrag], { FLIPS, BLOCK }));
    this.quad = createQuads(graphics, 1);
  }
}

/** The quads of one tile layer. */
export class TileQuads {
  /** False once the layer holds a tile that cannot be drawn this way. */
  usable: boolean;
  readonly #parts: MapParts;
  readonly #cells: CellBlocks;
  readonly #program: TileProgram;
  readonly #patches = new Map<Block, Patch>();
  /** A picture that all the others must be like. */
  #model: TextureRegion | null = null;
  #flips = false;
  #grew = false;

  constructor(parts: MapParts, cells: CellBlocks) {
    this.#parts = parts;
    this.#cells = cells;
    this.#program = parts.graphics.shared(TileProgram);
    this.usable = parts.grid.stride === 1;
  }

  /** Takes note of a tile that the layer holds. */
  admit({ quad, pictures, flags }: Tile): void {
    const { boxWidth, boxHeight } = this.#parts.grid;
    this.#model ??= pictures[0].source;
    this.#flips ||= flags > 1;
    this.usable &&= quad.left === 0 && quad.bottom === 0 && quad.width === boxWidth && quad.height === boxHeight;
    const { texture, width, height } = this.#model;
    for (const { source } of pictures) {
      // An atlas's region may be trimmed or turned, and a texel here has room only for a place in whole pixels.
      const plain = source.constructor === TextureRegion && source.x >>> 0 === source.x && source.y >>> 0 === source.y;
      this.usable &&= plain && source.texture === texture && source.width === width && source.height === height;
    }
    this.usable &&= !texture.mipmaps && !texture.shader;
  }

  /** Draws those of the cells in `extent` that `layer` has in view. */
  draw(layer: MapLayer, extent: Span, camera: Camera2D): void {
    const { graphics, grid } = this.#parts;
    const { gl } = graphics;
    const { inView, shift, tint } = layer;
    const model = this.#model;
    const cellWidth = grid.boxWidth / grid.pixelsPerUnit;
    const cellHeight = grid.boxHeight / grid.pixelsPerUnit;
    const ceiling = grid.pixelHeight / grid.pixelsPerUnit;
    // The cells in view. `right` and `bottom` are just past them.
    const left = Math.max(Math.floor(inView.x / cellWidth), extent.left);
    const right = Math.min(Math.ceil((inView.x + inView.width) / cellWidth), extent.right + 1);
    const top = Math.max(Math.floor((ceiling - inView.y - inView.height) / cellHeight), extent.top);
    const bottom = Math.min(Math.ceil((ceiling - inView.y) / cellHeight), extent.bottom + 1);
    if (!model || left >= right || top >= bottom || gl.isContextLost()) return;
    model.texture.checkUsable(graphics);

    // See shaders/tile.vert. Places count from the first cell in view, so they stay small wherever the camera is.
    const { uniforms, shaders, quad } = this.#program;
    const opacity = clamp(layer.opacity, 0, 1);
    uniforms[0] = left * cellWidth + shift.x - camera.origin.x;
    uniforms[1] = ceiling - top * cellHeight + shift.y - camera.origin.y;
    uniforms[2] = cellWidth;
    uniforms[3] = -cellHeight;
    uniforms[4] = model.width;
    uniforms[5] = model.height;
    uniforms[6] = 1 / model.texture.width;
    uniforms[7] = 1 / model.texture.height;
    for (let i = 0; i < 3; i++) uniforms[8 + i] = (((tint >> (16 - 8 * i)) & 255) / 255) * opacity;
    uniforms[11] = opacity;
    uniforms[12] = right - left;
    uniforms[13] = bottom - top;
    const shader = shaders[+this.#flips];
    shader.use();
    gl.uniformMatrix3x2fv(shader.uniform('view'), false, camera.matrix);
    gl.uniform4fv(shader.uniform('placement'), uniforms, 0, 4);
    gl.uniform4fv(shader.uniform('sheetSizes'), uniforms, 4, 4);
    gl.uniform4fv(shader.uniform('tint'), uniforms, 8, 4);
    gl.uniform2fv(shader.uniform('cellsInView'), uniforms, 12, 2);
    gl.uniform1i(shader.uniform('sheet'), 0);
    gl.uniform1i(shader.uniform('cells'), 1);
    graphics.setCamera(camera);
    gl.disable(gl.DEPTH_TEST);
    gl.disable(gl.CULL_FACE);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.bindVertexArray(quad.handle[0]);
    bindTexture(gl, 0, model.texture.gpu);

    // Look up each place in view or, if those are more, go through the blocks that there are.
    const { all } = this.#cells;
    // BLOCK is a power of two, so `& -BLOCK` rounds down to the start of a block.
    const across = Math.ceil((right - (left & -BLOCK)) / BLOCK);
    const places = across * Math.ceil((bottom - (top & -BLOCK)) / BLOCK);
    for (let i = 0; i < Math.min(places, all.length); i++) {
      const block =
        places < all.length
          ? this.#cells.blockAt((left + (i % across) * BLOCK) | 0, (top + Math.floor(i / across) * BLOCK) | 0)
          : all[i];
      if (!block || block.x >= right || block.y >= bottom || block.x + BLOCK <= left || block.y + BLOCK <= top)
        continue;
      bindTexture(gl, 1, this.#textureOf(block));
      gl.uniform2i(shader.uniform('blockCorner'), (block.x - left) | 0, (block.y - top) | 0);
      gl.drawElements(gl.TRIANGLES, 6, gl.UNSIGNED_SHORT, 0);
      graphics.drawCalls++;
    }
    gl.bindVertexArray(null);
    if (this.#grew) this.release(KEPT_FRAMES);
  }

  /** Frees the textures that have not been drawn for at least `frames` frames. */
  release(frames: number): void {
    this.#grew = false;
    for (const [block, { gpu, lastFrame }] of this.#patches) {
      if (this.#parts.graphics.frame - lastFrame < frames) continue;
      gpu.release();
      this.#patches.delete(block);
    }
  }

  #textureOf(block: Block): GpuObject<WebGLTexture> {
    const { graphics, palette } = this.#parts;
    const patch = this.#patches.get(block) ?? this.#addPatch(block);
    // Writing to a texture that the GPU has yet to draw from makes a phone wait, so a new one is made instead.
    if (block.changed || (patch.turns >= 0 && patch.turns !== palette.turns)) patch.gpu.release();
    block.changed = false;
    patch.lastFrame = graphics.frame;
    return patch.gpu;
  }

  #addPatch(block: Block): Patch {
    const { graphics, palette } = this.#parts;
    const { texels } = this.#program;
    const create = (gl: WebGL2RenderingContext): WebGLTexture => {
      patch.turns = -1;
      texels.fill(0);
      for (let cell = 0; cell < BLOCK * BLOCK; cell++) {
        const tile = palette.tiles[block.cells[cell]];
        if (!tile) continue;
        if (tile.animation) patch.turns = palette.turns;
        texels[cell * 4] = tile.picture.source.x;
        texels[cell * 4 + 1] = tile.picture.source.y;
        texels[cell * 4 + 2] = tile.flags;
        texels[cell * 4 + 3] = 1;
      }
      const texture = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA16UI, BLOCK, BLOCK, 0, gl.RGBA_INTEGER, gl.UNSIGNED_SHORT, texels);
      return texture;
    };
    const gpu = new GpuObject(graphics, create, (gl, texture) => gl.deleteTexture(texture));
    const patch: Patch = { gpu, turns: -1, lastFrame: 0 };
    this.#patches.set(block, patch);
    this.#grew = true;
    return patch;
  }
}
