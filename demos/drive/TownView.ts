// Draws a town. The batcher would drop whatever is out of view, but only after being told of it, and a large town has
// a hundred thousand props. So this walks only the cells under the camera's view:
//
//           ┌─•───────•┐     The view is a pyramid. The box round its five corners, on the ground,
//           │  ╲     ╱ │     is the range of columns and rows to look at.
//           └─────•────┘

import {
  type AssetOwner,
  type Camera3D,
  cos,
  type GLGraphics,
  loadModel,
  loadTexture,
  Matrix4,
  type MeshBatcher,
  type Model,
  Ray3,
  sin,
  type Texture,
  Vector2,
} from 'glgame';
import { Decals, SUN } from './Decals.js';
import { CELL, cellOf, type Prop, type Town } from './Town.js';

const HOUSE_FILES = ['shop.dae', 'cottage.obj', 'townhouse.gltf', 'tower.glb'];
/** How far a prop, its shadow or its glow may reach outside its cell, in metres. */
const OVERHANG = 20;
/** The side of the piece of meadow, in cells. */
const MEADOW = 8;
const LAMPLIGHT = 0xffd890;

/** What a town is drawn with. */
export interface TownArt {
  /** By the kind of prop. */
  models: Map<string, Model>;
  spot: Texture;
}

/** Loads the houses and the scenery. */
export async function loadTownArt(owner: AssetOwner): Promise<TownArt> {
  const [spot, scenery, ...houses] = await Promise.all([
    loadTexture(owner, 'assets/glow.png'),
    loadModel(owner, 'assets/scenery.glb'),
    ...HOUSE_FILES.map((file) => loadModel(owner, `assets/${file}`)),
  ]);
  const models = new Map(houses.map((house, i) => [HOUSE_FILES[i].split('.')[0], house]));
  // Each piece of scenery is a copy of the one model, with all its other nodes hidden.
  for (const { name } of scenery.nodes) {
    const piece = scenery.copy();
    for (const node of piece.nodes) node.visible = node.name === name;
    models.set(name, piece);
  }
  return { models, spot };
}

/** A town as one camera sees it. */
export class TownView {
  readonly decals: Decals;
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
    this.#graphics = art.spot.graphics;
    this.#batcher = batcher;
    this.#camera = camera;
    this.decals = new Decals(batcher, camera, art.spot);
  }

  /** Switches the windows, signs and lamps on or off. */
  setNight(night: boolean): void {
    this.#night = night;
    for (const material of [...this.#art.models.values()].flatMap(({ materials }) => materials)) {
      const { name } = material;
      material.unlit = name === 'lamp' || (night && (name === 'window' || name === 'sign'));
      if (name === 'window') material.color = night ? LAMPLIGHT : 0x8fc4e0;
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
    const meadow = this.#art.models.get('meadow') as Model;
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
    const { decals } = this;
    const { position } = this.#camera;
    const model = this.#art.models.get(kind) as Model;
    const isTree = kind === 'tree' || kind === 'flameTree' || kind === 'pine';
    const isHouse = model.nodes.length === 1;
    // A tree or a sign that the camera is in would hide all else.
    const gap = Math.max(Math.abs(position[0] - x), Math.abs(position[2] - z));
    if (isTree ? gap < 3 * size : kind === 'bend' && gap < 7) return;
    if (isHouse) model.getMaterial('wall').color = color;
    this.#batcher.drawModel(model, this.#matrix.identity().translate(x, 0, z).rotateY(angle).scale(size));

    if (!this.#night) {
      if (isHouse) decals.shadow(x, z, 8.6, Math.min(model.bounds.max[1] * 0.8, 11));
      if (isTree) decals.blot(x + SUN[0] * 3 * size, z + SUN[2] * 3 * size, 7.5 * size, 7.5 * size, 0, 0.6);
    } else if (kind === 'streetLamp') {
      decals.halo(x + 2 * sin(angle), 5.85, z + 2 * cos(angle), 2.4, 0xc09850);
      decals.pool(x + 3 * sin(angle), z + 3 * cos(angle), 19, 0x54401e);
    } else if (isHouse || kind === 'lanterns' || kind === 'finish') {
      decals.pool(x, z, isHouse ? 28 : 17, 0x583418);
      // Along the string, which sags as it does in the model.
      for (let out = -5.2; kind === 'lanterns' && out < 6; out += 1.3) {
        decals.halo(x + out * cos(angle), 5.25 + (out * out) / 60, z - out * sin(angle), 1.7, 0x704020);
      }
    }
  }
}
