// The cage holds the blocks that have landed, layer by layer, and says where a shape may go.

import type { Block } from './Block.js';
import { HEIGHT } from './rules.js';
import { FILLER, Shape } from './Shape.js';

/** The moves in the floor plane, counter-clockwise from above: east (+x), north (−z), west and south. */
export const SLIDES = 'enws';
/** The quarter turns about each axis. A capital is counter-clockwise, seen from the axis's positive end. */
export const TURNS = 'XxYyZz';

/** Where a turned shape is tried, in order: in place, one cell along each slide, and one up. */
const KICKS = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 0, -1],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 1, 0],
] as const;

/** A square shaft of cells. */
export class Cage {
  /** In cells. It is as deep as it is wide. */
  readonly width: number;
  /** From the floor up to the highest block. Each maps `x + z * width` to the block there. */
  layers: Map<number, Block>[] = [];

  constructor(width: number) {
    this.width = width;
  }

  /** Whether a cell is inside the cage, and empty. */
  isFree(x: number, y: number, z: number): boolean {
    const { width } = this;
    return Math.min(x, y, z) >= 0 && Math.max(x, z) < width && y < HEIGHT && !this.layers[y]?.has(x + z * width);
  }

  /** Whether all of a shape's cells are free, or would be `drop` cells lower. */
  fits({ blocks }: Shape, drop = 0): boolean {
    return blocks.every(({ x, y, z }) => this.isFree(x, y - drop, z));
  }

  /** A new shape, in the middle of the ceiling. It may not fit. */
  enter(kind: number): Shape {
    const shape = Shape.of(kind);
    const last = this.width - 1;
    return shape.moved((last - shape.max('x')) >> 1, HEIGHT - 1 - shape.max('y'), (last - shape.max('z')) >> 1);
  }

  /** The shape after one of SLIDES or TURNS, or undefined if there is no room for that. */
  steer(shape: Shape, move: string): Shape | undefined {
    const turn = TURNS.indexOf(move);
    if (turn < 0) {
      const [dx, , dz] = KICKS[SLIDES.indexOf(move) + 1];
      const slid = shape.moved(dx, 0, dz);
      return this.fits(slid) ? slid : undefined;
    }
    // Wall kicks: what sticks out of the cage is pushed back in, and what then meets a block is nudged one cell.
    const turned = shape.turned(turn >> 1, turn & 1 ? -1 : 1);
    const push = (axis: 'x' | 'y' | 'z', size: number): number =>
      Math.max(-turned.min(axis), 0) + Math.min(size - 1 - turned.max(axis), 0);
    const inside = turned.moved(push('x', this.width), push('y', HEIGHT), push('z', this.width));
    for (const [dx, dy, dz] of KICKS) {
      const kicked = inside.moved(dx, dy, dz);
      if (this.fits(kicked)) return kicked;
    }
  }

  /** Where a shape would land. A filler sinks through blocks, to the lowest gap beneath it. */
  landingOf(shape: Shape): Shape {
    let drop = 0;
    if (shape.kind === FILLER) for (drop = shape.min('y'); drop && !this.fits(shape, drop); ) drop--;
    else while (this.fits(shape, drop + 1)) drop++;
    return shape.moved(0, -drop, 0);
  }

  /** Takes in a shape's blocks, and clears the layers that they fill. Returns the blocks of those layers. */
  add({ blocks }: Shape): Block[] {
    for (const block of blocks) {
      while (this.layers.length <= block.y) this.layers.push(new Map());
      this.layers[block.y].set(block.x + block.z * this.width, block);
    }
    return this.#remove(({ y }) => this.layers[y].size === this.width * this.width);
  }

  /** Takes out the blocks in the 3 × 3 × 3 cells about `centre`, and returns them. */
  blast(centre: Block): Block[] {
    const { abs, max } = Math;
    return this.#remove(({ x, y, z }) => max(abs(x - centre.x), abs(y - centre.y), abs(z - centre.z)) < 2);
  }

  /** A layer that is left empty goes, and those above it come down. */
  #remove(isDoomed: (block: Block) => boolean): Block[] {
    const removed = this.layers.flatMap((layer) => [...layer.values()]).filter(isDoomed);
    for (const { x, y, z } of removed) this.layers[y].delete(x + z * this.width);
    this.layers = this.layers.filter((layer) => layer.size);
    this.layers.forEach((layer, y) => {
      for (const block of layer.values()) {
        block.sank = block.y - y;
        block.y = y;
      }
    });
    return removed;
  }
}
