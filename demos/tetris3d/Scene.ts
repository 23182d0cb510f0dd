// Draws a round: the picture, the cage, the blocks, and what shows where the shape will land.
//
// The rules jump from one state to the next at once, and never wait for an animation. The scene notices each jump, starts
// a clock, and draws things some way back towards where they were.

import {
  Camera2D,
  clamp,
  damp,
  type GLGame,
  type GLGraphics,
  type Point3,
  SpriteBatcher,
  type TextureRegion,
} from 'glgame';
import type { Block } from './Block.js';
import { Brush } from './Brush.js';
import { TURNS } from './Cage.js';
import { drawCage, drawHint, drawShadow } from './guides.js';
import { AXIS_COLORS, NIGHT, WHITE } from './palette.js';
import type { Landing, Round } from './Round.js';
import type { Shape } from './Shape.js';
import { type Margins, Viewpoint } from './Viewpoint.js';

const AXES = ['x', 'y', 'z'] as const;
const ROTATIONS = ['rotateX', 'rotateY', 'rotateZ'] as const;
/** Seconds that a drop takes. */
const DROP = 0.1;

/** How far `time` is from `start` to `start + length`, from 0 to 1. */
const progress = (time: number, start: number, length: number): number => clamp((time - start) / length, 0, 1);

/** The view of whichever round is being played or watched. */
export class Scene {
  readonly viewpoint: Viewpoint;
  /** Where the end of each marked axis was drawn. */
  readonly tips = AXES.map((): Point3 => [0, 0, 0]);
  /** Seconds since the last shape landed. */
  sinceLanding = 0;
  readonly #graphics: GLGraphics;
  readonly #pictures: TextureRegion[];
  readonly #flatCamera: Camera2D;
  readonly #sprites: SpriteBatcher;
  readonly #brush: Brush;
  readonly #lighting = {
    ambient: 0x333333,
    lights: [{ type: 'directional' as const, direction: [0, -1.25, 0], diffuse: 0xcccccc, specular: 0x808080 }],
    fog: { mode: 'linear' as const, color: NIGHT, start: 0, end: 0 },
    clearDepth: false,
  };
  /** What was drawn last. */
  #round: Round | undefined;
  #landing: Landing | undefined;
  #shape: Shape | undefined;
  /** Where the shape's first block is drawn, and the angle about each axis that it has still to turn. */
  readonly #place: Point3 = [0, 0, 0];
  readonly #angles: Point3 = [0, 0, 0];
  /** The level, less 1. While it is between two, so are the pictures. */
  #picture = 0;

  constructor(game: GLGame, pictures: TextureRegion[]) {
    const graphics = game.getGraphics();
    this.#graphics = graphics;
    this.#pictures = pictures;
    this.viewpoint = new Viewpoint(game);
    this.#flatCamera = new Camera2D(graphics, 16, 10, { scaling: 'fill' });
    this.#sprites = new SpriteBatcher(graphics);
    this.#brush = new Brush(graphics);
  }

  /** Draws the frame, `deltaTime` seconds after the last. `hint` is where the shape had best go. */
  draw(round: Round, hint: Shape | undefined, margins: Margins, deltaTime: number): void {
    const { viewpoint } = this;
    const brush = this.#brush;
    const lighting = this.#lighting;
    this.#animate(round, deltaTime);
    this.#drawPicture();
    viewpoint.frame(round, this.#place[1], margins, deltaTime);
    // The light comes over the viewer's left shoulder, so the three faces of a block always differ.
    lighting.lights[0].direction[0] = -Math.sin(viewpoint.yaw - 0.05);
    lighting.lights[0].direction[2] = -Math.cos(viewpoint.yaw - 0.05);
    lighting.fog.start = viewpoint.distance + 2;
    lighting.fog.end = viewpoint.distance + 17;

    const shown = progress(this.sinceLanding, round.landing?.removed.length ? 0.45 : DROP, 0.1);
    // The second batch shows faintly through the first, for a shadow that lies behind the stack.
    for (let pass = 0; pass < 2; pass++) {
      lighting.clearDepth = !!pass;
      brush.batcher.beginBatch(lighting);
      if (!pass) {
        drawCage(brush, viewpoint, round, viewpoint.fold(this.#place[1]) + 0.5);
        brush.opacity = 1;
        this.#drawStack(round);
        if (!round.isOver) this.#drawShape(round.shape);
      }
      if (!round.isOver) drawShadow(brush, round, pass ? 0.26 * shown : shown);
      if (hint) drawHint(brush, hint, pass ? 0.6 : 1);
      brush.batcher.endBatch();
    }
  }

  #animate(round: Round, deltaTime: number): void {
    const { shape, landing } = round;
    const isNew = round !== this.#round || landing !== this.#landing;
    const turn = shape === this.#shape || isNew ? -1 : TURNS.indexOf(round.lastMove);
    this.sinceLanding = isNew ? 0 : this.sinceLanding + deltaTime;
    this.#picture = damp(this.#picture, round.level - 1, round === this.#round ? 0.3 : 0, deltaTime);
    for (let axis = 0; axis < 3; axis++) {
      this.#place[axis] = damp(this.#place[axis], shape.blocks[0][AXES[axis]] + 0.5, isNew ? 0 : 0.035, deltaTime);
      if (isNew || turn >= 0) this.#angles[axis] = axis === turn >> 1 ? ((turn & 1) - 0.5) * Math.PI : 0;
      this.#angles[axis] = damp(this.#angles[axis], 0, 0.045, deltaTime);
    }
    this.#round = round;
    this.#landing = landing;
    this.#shape = shape;
  }

  /** After the ninth picture they begin again. */
  #drawPicture(): void {
    const at = this.#picture + 0.004;
    this.#graphics.clear();
    this.#flatCamera.setViewportAndMatrices();
    this.#sprites.beginBatch();
    for (let i = 0; i < (at % 1 > 0.01 ? 2 : 1); i++) {
      this.#sprites.drawSprite(8, 5, 16, 10, this.#pictures[Math.floor(at + i) % 9], 0, WHITE, i ? at % 1 : 1);
    }
    this.#sprites.endBatch();
  }

  #drawStack({ cage, landing }: Round): void {
    const time = this.sinceLanding;
    const sunk = progress(time, 0.35, 0.2) ** 2;
    for (const layer of cage.layers) for (const block of layer.values()) this.#drawBlock(block, 1 - sunk, 0);
    if (time > 0.8 || !landing) return;
    for (const block of landing.removed) this.#drawBlock(block, 0, progress(time, DROP, 0.7) + 1e-9);
  }

  /** `afloat` is the share of its sinking still to come, and `burst` how far it is on its way out, from 0 to 1. */
  #drawBlock(block: Block, afloat: number, burst: number): void {
    const { shape, drop } = this.#landing as Landing;
    const middle = (this.#round as Round).cage.width / 2 - 0.5;
    const time = this.sinceLanding;
    const hasLanded = time < 0.5 && shape.blocks.includes(block);
    const falling = hasLanded ? drop * (1 - progress(time, 0, DROP)) : 0;
    const flight = Math.max(burst - 0.25, 0);
    const { x, y, z, kind } = block;
    this.#brush.matrix
      .identity()
      .translate(
        x + 0.5 + (x - middle) * flight * 3,
        this.viewpoint.fold(y + block.sank * afloat + falling) + 0.5,
        z + 0.5 + (z - middle) * flight * 3,
      )
      .rotateX(flight * (z - middle) * 4)
      .rotateZ(flight * (middle - x) * 4);
    const flash = burst
      ? 0.9 * Math.min(burst * 8, 1.1 - burst)
      : hasLanded
        ? 0.7 * (1 - progress(time, DROP, 0.3))
        : 0;
    this.#brush.block(kind, 1 - flight / 0.75, flash);
  }

  /** The falling shape, with a rod along each axis that it turns about. */
  #drawShape({ blocks, kind }: Shape): void {
    const place = this.#place;
    const pivot = blocks[0];
    const height = this.viewpoint.fold(place[1]);
    const size = progress(this.sinceLanding, 0.05, 0.15);
    for (const { x, y, z } of blocks) {
      const matrix = this.#brush.matrix.identity().translate(place[0], height, place[2]);
      for (let axis = 0; axis < 3; axis++) matrix[ROTATIONS[axis]](this.#angles[axis]);
      matrix.scale(size).translate(x - pivot.x, y - pivot.y, z - pivot.z);
      this.#brush.block(kind, 1, 0);
    }
    for (let axis = 0; axis < 3; axis++) {
      const tip = this.tips[axis];
      let length = 0;
      for (const block of blocks) length = Math.max(length, block[AXES[axis]] - pivot[AXES[axis]]);
      length = (length + 1.3) * size;
      tip[0] = place[0];
      tip[1] = height;
      tip[2] = place[2];
      this.#brush.rod(axis, tip[0], tip[1], tip[2], length, AXIS_COLORS[axis]);
      tip[axis] += length;
    }
  }
}
