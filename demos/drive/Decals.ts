// Shadows and glows, faked with blended shapes, since real ones would take a light or a pass for each.
// Each is a part, made once and measured from the thing that it goes with, so one matrix places them both.

import { createBox, createPlane, type Material, Matrix4, type Mesh, type MeshPart, type Texture } from 'glgame';
import { QUARTER } from './Town.js';

/** The way that the sun shines. For each metre of its height, a thing's shadow reaches this far along x and z. */
export const SUN = [0.55, -1, -0.4];
/** Just above the pavement, in metres. */
const GROUND = 0.09;
const SHADE = 0x101c38;

/** Makes parts for `drawModel`. Lengths are metres. */
export class Decals {
  readonly #plane: Mesh;
  readonly #box: Mesh;
  readonly #spot: Texture;

  /** `spot` is a white disc that fades to its edge. */
  constructor(spot: Texture) {
    this.#plane = createPlane(spot.graphics);
    this.#box = createBox(spot.graphics);
    this.#spot = spot;
  }

  /** A soft, dark oval on the ground, under something that is `height` up. */
  blot(height: number, width: number, length: number, opacity: number): MeshPart {
    const matrix = new Matrix4().translate(SUN[0] * height, GROUND, SUN[2] * height).scale(width, 1, length);
    return this.#soft(matrix, { color: SHADE, opacity, blend: 'normal' });
  }

  /** The shadow of a block: a box that is slanted along the sunlight and pressed flat. Its front faces never overlap. */
  shadow(width: number, height: number): MeshPart {
    const matrix = new Matrix4().translate((SUN[0] * height) / 2, GROUND, (SUN[2] * height) / 2);
    matrix.scale(width, 0.001, width);
    matrix[4] = SUN[0] * height;
    matrix[6] = SUN[2] * height;
    return { mesh: this.#box, material: { unlit: true, color: SHADE, opacity: 0.3 }, matrix };
  }

  /** A pool of light on the ground, `z` in front. */
  pool(z: number, size: number, color: number): MeshPart {
    return this.#soft(new Matrix4().translate(0, GROUND, z).scale(size), { color });
  }

  /** A glow in the air. It is an upright disc, so two at a quarter turn's `angle` are needed to show from all round. */
  halo(x: number, y: number, z: number, size: number, color: number, angle = 0): MeshPart {
    return this.#soft(new Matrix4().translate(x, y, z).rotateY(angle).rotateX(QUARTER).scale(size), { color });
  }

  #soft(matrix: Matrix4, look: Material): MeshPart {
    const material: Material = { unlit: true, doubleSided: true, texture: this.#spot, blend: 'additive', ...look };
    return { mesh: this.#plane, material, matrix };
  }
}
