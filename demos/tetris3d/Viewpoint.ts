// The camera, which keeps the top of the stack and the falling shape both in view, and both large.
//
// With 20 empty layers between them that cannot be done by backing away. So the empty part of the cage is folded up like
// a concertina, and opens out as the shape comes down. The layers near the stack and near the shape keep their height.
//
//       ▪▪▪
//     ├─────┤ ◄ foldEnd
//     ╞═════╡                 The player chooses the direction, in `update`, since the arrows depend on it.
//     ├─────┤ ◄ foldStart     The rest is for drawing alone, so it eases once a frame.
//     ├▪──▪▪┤

import { atan2, Camera3D, clamp, damp, type GLGame, type GLGraphics, OrbitControl } from 'glgame';
import type { Round } from './Round.js';
import { HEIGHT } from './rules.js';

const FIELD_OF_VIEW = 0.42;
/** The share of its height that a folded layer loses. */
const FOLD = 0.82;

/** What a screen's own widgets cover at each edge of the surface, in CSS pixels. */
export interface Margins {
  left: number;
  top: number;
  bottom: number;
}

/** Where the cage is seen from. */
export class Viewpoint {
  readonly camera: Camera3D;
  /** How far the eye has gone round the cage, in radians. */
  yaw = 0;
  /** From the eye to what it looks at, in cells. */
  distance = 0;
  readonly #graphics: GLGraphics;
  /** It is never drawn with. It circles the origin at about 1 unit, and gives the direction and the zoom. */
  readonly #aim: Camera3D;
  readonly #orbit: OrbitControl;
  #foldStart = 0;
  #foldEnd = 0;
  /** The heights that are in view, as drawn. */
  #bottom = 0;
  #top = 30;

  constructor(game: GLGame) {
    this.#graphics = game.getGraphics();
    this.camera = new Camera3D(this.#graphics, FIELD_OF_VIEW, 4, 600);
    // An orbit stays between twice `near` and half `far`.
    this.#aim = new Camera3D(this.#graphics, FIELD_OF_VIEW, 0.4, 3.6);
    // Off square, so that two walls and three faces of a block show.
    this.#aim.position = [0.38, 0.6, 0.7];
    this.#orbit = new OrbitControl(this.#aim, game.getInput());
  }

  /** Follows this step's drag or pinch, and goes `turn` radians further round. */
  update(turn: number): void {
    const { position } = this.#aim;
    this.#orbit.update();
    // It is kept between a little above the level and nearly overhead.
    const pitch = atan2(position[1], Math.sqrt(position[0] * position[0] + position[2] * position[2]));
    this.#aim.orbit(turn, clamp(pitch, 0.1, 1.3) - pitch);
    this.yaw = atan2(position[0], position[2]);
  }

  /** The height at which a height in the cage is drawn. */
  fold(y: number): number {
    return y - FOLD * clamp(y - this.#foldStart, 0, Math.max(this.#foldEnd - this.#foldStart, 0));
  }

  /** Eases towards the best view of `round`, whose shape is at `height`, and makes it the camera to draw with. */
  frame({ cage, shadow, isOver }: Round, height: number, { left, top, bottom }: Margins, deltaTime: number): void {
    const { camera } = this;
    const aim = this.#aim.position;
    const zoom = Math.sqrt(aim[0] ** 2 + aim[1] ** 2 + aim[2] ** 2);
    const pitch = Math.asin(aim[1] / zoom);
    const { width: wide, height: high } = this.#graphics;
    const stack = cage.layers.length;
    this.#foldStart = damp(this.#foldStart, stack + 3, 0.15, deltaTime);
    this.#foldEnd = Math.min(damp(this.#foldEnd, height - 1.5, 0.08, deltaTime), height - 1.5);
    // Below a layer that is half full there is little to see.
    let solid = stack - 4;
    while (solid > Math.max(stack - 9, 0) && cage.layers[solid].size * 2 < cage.width ** 2) solid--;
    const lowest = isOver ? 0 : Math.max(Math.min(solid, shadow.blocks[0].y - 2), 0);
    const highest = Math.min(Math.max(this.fold(height) + 3.4, this.#foldStart + 4), this.fold(HEIGHT) + 1.6);
    this.#bottom = damp(this.#bottom, lowest, 0.25, deltaTime);
    this.#top = damp(this.#top, highest, 0.25, deltaTime);

    // The picture's centre moves off the surface's by making its area stick out past the opposite edge.
    const { area } = camera;
    area.width = 1 + left / wide;
    area.height = 1 + Math.max(bottom - top, 0) / high;
    const diagonal = cage.width * 1.45;
    const span = (this.#top - this.#bottom) * Math.cos(pitch) + diagonal * Math.sin(pitch) + 0.6;
    const cellPixels = Math.max(Math.min((high - top - bottom) / span, ((wide - left) * 0.76) / diagonal), 8);
    const reach = Math.min((high * area.height) / cellPixels / FIELD_OF_VIEW, 300);
    const { position, target } = camera;
    target[0] = target[2] = cage.width / 2;
    target[1] = (this.#top + this.#bottom) / 2;
    for (let axis = 0; axis < 3; axis++) position[axis] = target[axis] + aim[axis] * reach;
    this.distance = reach * zoom;
    camera.setViewportAndMatrices();
  }
}
