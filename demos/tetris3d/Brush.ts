// The few things that the scene is made of, each of them a cube that is moved and stretched. One cell is one world unit.

import { type GLGraphics, type Material, Matrix4, type Mesh, MeshBatcher } from 'glgame';
import { createCube } from './createCube.js';
import { COLORS, WHITE } from './palette.js';
import { BOMB } from './Shape.js';

/** Draws blocks, boxes and rods into its batcher. */
export class Brush {
  readonly batcher: MeshBatcher;
  /** Where `block` draws. */
  readonly matrix = new Matrix4();
  /** Of all that follows, from 0 to 1. */
  opacity = 1;
  /** A plain box, a block and a ball. */
  readonly #meshes: Mesh[];
  readonly #material: Material = { specular: WHITE, shininess: 40 };

  constructor(graphics: GLGraphics) {
    this.batcher = new MeshBatcher(graphics);
    this.#meshes = [0, 0.11, 0.5].map((radius) => createCube(graphics, radius));
  }

  /** A lit block about the matrix's origin. `glow` whitens it, from 0 to 1. */
  block(kind: number, size: number, glow: number): void {
    this.matrix.scale(0.98 * size);
    this.#draw(kind === BOMB ? 2 : 1, COLORS[kind], false, glow);
  }

  /** An unlit box, from its lowest corner. */
  box(x: number, y: number, z: number, wide: number, high: number, deep: number, color: number): void {
    this.matrix.identity().translate(x, y, z).scale(wide, high, deep).translate(0.5, 0.5, 0.5);
    this.#draw(0, color, true);
  }

  /** A thin line from a point, along the axis 0, 1 or 2. */
  rod(axis: number, x: number, y: number, z: number, length: number, color: number): void {
    const wide = axis === 0 ? length : 0;
    const high = axis === 1 ? length : 0;
    const deep = axis === 2 ? length : 0;
    this.box(x - 0.022, y - 0.022, z - 0.022, wide + 0.044, high + 0.044, deep + 0.044, color);
  }

  /** A rectangle on the upright plane that is `at` along z, or along x if `across`. */
  panel(across: number, at: number, left: number, y: number, wide: number, high: number, color: number): void {
    if (across) this.box(at, y, left, 0.02, high, wide, color);
    else this.box(left, y, at, wide, high, 0.02, color);
  }

  #draw(mesh: number, color: number, unlit: boolean, glow = 0): void {
    this.#material.emissive = Math.round(glow * 255) * 0x010101;
    this.#material.unlit = unlit;
    this.#material.opacity = this.opacity;
    if (this.opacity > 0) this.batcher.drawMesh(this.#meshes[mesh], this.#material, this.matrix, color);
  }
}
