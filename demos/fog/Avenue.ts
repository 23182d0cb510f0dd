// What there is to look at: three shapes on a dais, in an avenue of columns that runs off into the distance.

import {
  createBox,
  createCylinder,
  createSphere,
  type GLGraphics,
  type Material,
  Matrix4,
  type Mesh,
  type MeshBatcher,
  type MeshParts,
} from 'glgame';

const STONE: Material = { color: 0xf0e6d8 };
const BARK: Material = { color: 0x705038 };
const NEEDLES: Material = { color: 0x3c8860 };
const COLORS = [0xff5a48, 0x30c8b8, 0xffc040];

/** The scenery. It is all drawn anew each frame, one call for each thing. */
export class Avenue {
  /** What the coloured shapes are made of. */
  readonly glaze: Material = { specular: 0xffffff, shininess: 40, emissive: 0, opacity: 1 };
  readonly ball: Mesh;
  readonly #box: Mesh;
  readonly #drum: Mesh;
  readonly #shapes: Mesh[];
  readonly #column: MeshParts;
  readonly #tree: MeshParts;
  readonly #matrix = new Matrix4();

  constructor(graphics: GLGraphics) {
    this.ball = createSphere(graphics, 48);
    this.#box = createBox(graphics);
    this.#drum = createCylinder(graphics, 64);
    this.#shapes = [this.ball, this.#box, createCylinder(graphics, 48, 0)];
    const part = (mesh: Mesh, y: number, width: number, height: number, material = STONE) => ({
      mesh,
      material,
      matrix: new Matrix4().translate(0, y, 0).scale(width, height, width),
    });
    const shaft = createCylinder(graphics, 16);
    this.#column = {
      parts: [part(this.#box, 0.2, 1.3, 0.4), part(shaft, 3, 0.85, 5.2), part(this.#box, 5.75, 1.2, 0.3)],
    };
    const cone = createCylinder(graphics, 10, 0);
    this.#tree = {
      parts: [part(shaft, 0.5, 0.5, 1, BARK), part(cone, 2.7, 3.4, 3.6, NEEDLES), part(cone, 4.8, 2.4, 3.2, NEEDLES)],
    };
  }

  /** `time` is in seconds. */
  draw(batcher: MeshBatcher, time: number): void {
    const matrix = this.#matrix;
    // Near things first: the pixels that they cover then need no lighting for what is behind.
    for (let i = 0; i < 3; i++) {
      matrix.identity().rotateY(time * 0.2 + (i * 2 * Math.PI) / 3);
      matrix.translate(0, 1.75 + 0.12 * Math.sin(time + 2 * i), 1.8);
      if (i === 1) matrix.rotateX(time * 0.5 + 0.5).rotateZ(time * 0.3 + 0.5);
      batcher.drawMesh(this.#shapes[i], this.glaze, matrix.scale(i === 1 ? 1.4 : 2), COLORS[i]);
    }
    for (let step = 0; step < 2; step++) {
      const width = 6.4 + step * 1.2;
      batcher.drawMesh(
        this.#drum,
        STONE,
        matrix
          .identity()
          .translate(0, 0.3 - step * 0.2, 0)
          .scale(width, 0.2, width),
      );
    }
    for (let z = 0; z >= -120; z -= 6) {
      for (let x = -6; x <= 6; x += 12) {
        batcher.drawModel(this.#column, matrix.identity().translate(x, 0, z));
        if (z) batcher.drawMesh(this.#box, STONE, matrix.translate(0, 6.15, 3).scale(1, 0.5, 6));
      }
      for (let x = -2; x <= 2; x++) {
        for (let row = 0; row < 3; row++) {
          matrix.identity().translate(x * 2, -0.04, z + 4 - row * 2);
          batcher.drawMesh(
            this.#box,
            STONE,
            matrix.scale(1.94, 0.12, 1.94),
            (x + row + z / 2) & 1 ? 0x8890b0 : 0xd8d4d8,
          );
        }
      }
    }
    // Turning by the golden angle each time scatters the trees evenly.
    for (let i = 0; i < 70; i++) {
      matrix
        .identity()
        .rotateY(i * 2.4)
        .translate(0, 0, 14 + i * 0.6)
        .scale(1 + (i % 4) * 0.15);
      if (Math.abs(matrix[12]) > 10) batcher.drawModel(this.#tree, matrix);
    }
    batcher.drawMesh(this.#box, STONE, matrix.identity().translate(0, -0.5, 0).scale(400, 1, 400), 0x587868);
  }
}
