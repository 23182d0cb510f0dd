// Draws a town. The batcher would drop whatever is out of view, but only after being told of it, and a large town has
// a hundred thousand props. So this walks only the cells under the camera's view:
//
//           ┌─•───────•┐     The view is a pyramid. The box round its five corners, on the ground,
//           │  ╲     ╱ │     is the range of columns and rows to look at.
//           └─────•────┘

import { type Camera3D, type GLGraphics, Matrix4, type MeshBatcher, Ray3, Vector2 } from 'glgame';
import { CELL, cellOf, type Prop, type Town } from './Town.js';
import type { Piece, TownArt } from './townArt.js';

/** How far a prop, its shadow or its glow may reach outside its cell, in metres. */
const OVERHANG = 20;
/** The side of the piece of meadow, in cells. */
const MEADOW = 8;

/** A town as one camera sees it. */
export class TownView {
  readonly #town: Town;
  readonly #art: TownArt;
  readonly #graphics: GLGraphics;
  readonly #batcher: MeshBatcher;
  readonly #camera: Camera3D;
  readonly #matrix = new Matrix4();
  readonly #touch = new Vector2();
  readonly #ahead = new Ray3();
  readonly #corner = new Ray3();
  /** The box round the view, by axis. */
  readonly #min = new Float64Array(3);
  readonly #max = new Float64Array(3);
  #night = false;

  constructor(town: Town, art: TownArt, batcher: MeshBatcher, camera: Camera3D) {
    this.#town = town;
    this.#art = art;
    this.#graphics = art.graphics;
    this.#batcher = batcher;
    this.#camera = camera;
  }

  /** Switches the windows, signs and lamps on or off. */
  setNight(night: boolean): void {
    this.#night = night;
    for (const material of [...this.#art.pieces.values()].flatMap(({ model }) => model.materials)) {
      const { name } = material;
      material.unlit = name === 'lamp' || (night && (name === 'window' || name === 'sign'));
      if (name === 'window') material.color = night ? 0xffd890 : 0x8fc4e0;
      if (name === 'wall' || name === 'brick') material.emissive = night ? 0x2c1a08 : 0;
    }
  }

  /** Draws into the open batch. */
  draw(): void {
    const town = this.#town;
    this.#measureView();
    const left = cellOf(this.#min[0] - OVERHANG);
    const right = cellOf(this.#max[0] + OVERHANG);
    const top = cellOf(this.#min[2] - OVERHANG);
    const bottom = cellOf(this.#max[2] + OVERHANG);
    for (let row = Math.max(top, 0); row <= Math.min(bottom, town.rows.length - 1); row++) {
      for (let column = Math.max(left, 0); column <= Math.min(right, town.columnCount - 1); column++) {
        const props = town.propsAt(column, row);
        for (let i = 0; i < props.length; i++) this.#drawProp(props[i]);
      }
    }
    // The grass goes under everything, and last, so that the depth test spares it the pixels that are covered.
    const meadow = (this.#art.pieces.get('meadow') as Piece).model;
    for (let row = top & -MEADOW; row <= bottom; row += MEADOW) {
      for (let column = left & -MEADOW; column <= right; column += MEADOW) {
        this.#batcher.drawModel(meadow, this.#matrix.identity().translate(column * CELL, 0, row * CELL));
      }
    }
  }

  #measureView(): void {
    const camera = this.#camera;
    const { width, height } = this.#graphics;
    const ahead = camera.touchToRay(this.#touch.set(width / 2, height / 2), this.#ahead).direction;
    this.#min.set(camera.position);
    this.#max.set(camera.position);
    for (let corner = 0; corner < 4; corner++) {
      const way = camera.touchToRay(
        this.#touch.set((corner & 1) * width, (corner >> 1) * height),
        this.#corner,
      ).direction;
      const length = camera.far / (way[0] * ahead[0] + way[1] * ahead[1] + way[2] * ahead[2]);
      for (let axis = 0; axis < 3; axis++) {
        this.#min[axis] = Math.min(this.#min[axis], camera.position[axis] + way[axis] * length);
        this.#max[axis] = Math.max(this.#max[axis], camera.position[axis] + way[axis] * length);
      }
    }
  }

  #drawProp({ kind, x, z, angle, size, color }: Prop): void {
    const { position } = this.#camera;
    const { model, wall, shadows, glows, clearance } = this.#art.pieces.get(kind) as Piece;
    if (Math.abs(position[0] - x) < clearance * size && Math.abs(position[2] - z) < clearance * size) return;
    const matrix = this.#matrix.identity().translate(x, 0, z).scale(size);
    // A shadow follows the sun, and does not turn with its prop.
    if (!this.#night) this.#batcher.drawModel(shadows, matrix);
    if (wall) wall.color = color;
    this.#batcher.drawModel(model, matrix.rotateY(angle));
    if (this.#night) this.#batcher.drawModel(glows, matrix);
  }
}
