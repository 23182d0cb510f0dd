// Shadows and glows, faked with blended shapes, since real ones would take a light or a pass for each.

import {
  type Camera3D,
  createBox,
  createPlane,
  type Material,
  Matrix4,
  type Mesh,
  type MeshBatcher,
  type Texture,
} from 'glgame';
import { QUARTER } from './Town.js';

/** The way that the sun shines. For each metre of its height, a thing's shadow reaches this far along x and z. */
export const SUN = [0.55, -1, -0.4];
/** Just above the pavement, in metres. */
const GROUND = 0.09;
const SHADE = 0x101c38;

/** Draws into an open batch. Lengths are metres. */
export class Decals {
  readonly #batcher: MeshBatcher;
  readonly #camera: Camera3D;
  readonly #plane: Mesh;
  readonly #box: Mesh;
  readonly #soft: Material;
  readonly #glow: Material;
  readonly #hard: Material = { unlit: true, color: SHADE, opacity: 0.3 };
  readonly #matrix = new Matrix4();

  /** `spot` is a white disc that fades to its edge. */
  constructor(batcher: MeshBatcher, camera: Camera3D, spot: Texture) {
    this.#batcher = batcher;
    this.#camera = camera;
    this.#plane = createPlane(spot.graphics);
    this.#box = createBox(spot.graphics);
    this.#soft = { unlit: true, texture: spot, blend: 'normal' };
    this.#glow = { unlit: true, texture: spot, blend: 'additive' };
  }

  /** A soft, dark oval on the ground. */
  blot(x: number, z: number, width: number, length: number, angle: number, opacity: number): void {
    this.#soft.opacity = opacity;
    const matrix = this.#matrix.identity().translate(x, GROUND, z).rotateY(angle).scale(width, 1, length);
    this.#batcher.drawMesh(this.#plane, this.#soft, matrix, SHADE);
  }

  /** The shadow of a block: a box that is slanted along the sunlight and pressed flat. Its front faces never overlap. */
  shadow(x: number, z: number, width: number, height: number): void {
    const matrix = this.#matrix.identity().translate(x + (SUN[0] * height) / 2, GROUND, z + (SUN[2] * height) / 2);
    matrix.scale(width, 0.001, width);
    matrix[4] = SUN[0] * height;
    matrix[6] = SUN[2] * height;
    this.#batcher.drawMesh(this.#box, this.#hard, matrix);
  }

  /** A pool of light on the ground. */
  pool(x: number, z: number, size: number, color: number): void {
    this.#batcher.drawMesh(this.#plane, this.#glow, this.#matrix.identity().translate(x, GROUND, z).scale(size), color);
  }

  /** A glow in the air. */
  halo(x: number, y: number, z: number, size: number, color: number): void {
    this.#batcher.drawMesh(this.#plane, this.#glow, this.#faceCamera(x, y, z, size), color);
  }

  /** A cloud of smoke or dust. */
  puff(x: number, y: number, z: number, size: number, color: number, opacity: number): void {
    this.#soft.opacity = opacity;
    this.#batcher.drawMesh(this.#plane, this.#soft, this.#faceCamera(x, y, z, size), color);
  }

  #faceCamera(x: number, y: number, z: number, size: number): Matrix4 {
    const { position, target } = this.#camera;
    const towardEye = Math.atan2(position[0] - target[0], position[2] - target[2]);
    return this.#matrix.identity().translate(x, y, z).rotateY(towardEye).rotateX(QUARTER).scale(size);
  }
}
