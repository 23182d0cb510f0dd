// A shape is a few blocks that move as one. It never changes: a move makes a new shape, which the cage may refuse.

import { Block } from './Block.js';

/**
 * The cells of each kind, as digits xyz. The first cell is the one that it turns about. Kinds 0 to 7 are all the ways
 * to join four cubes: I, O, L, T, S, the tripod, and two screws that are each other's mirror image.
 */
const KINDS = [
  '100 000 200 300',
  '000 100 001 101',
  '100 000 200 001',
  '100 000 200 101',
  '100 200 001 101',
  '000 100 001 010',
  '000 100 001 110',
  '001 101 000 111',
  '000',
  '000',
];

/** The two kinds that are items, and not in the bag. */
export const FILLER = 8;
export const BOMB = 9;

/** Blocks that move as one. */
export class Shape {
  readonly blocks: readonly Block[];

  constructor(blocks: readonly Block[]) {
    this.blocks = blocks;
  }

  /** A shape of a kind from 0 to 9, in the corner at the origin. */
  static of(kind: number): Shape {
    return new Shape(KINDS[kind].split(' ').map(([x, y, z]) => new Block(+x, +y, +z, kind)));
  }

  get kind(): number {
    return this.blocks[0].kind;
  }

  /** Whether one of its blocks is in a cell. */
  has(x: number, y: number, z: number): boolean {
    for (const block of this.blocks) if (block.x === x && block.y === y && block.z === z) return true;
    return false;
  }

  /** The least of its blocks' coordinates along an axis. */
  min(axis: 'x' | 'y' | 'z'): number {
    return Math.min(...this.blocks.map((block) => block[axis]));
  }

  /** The greatest of them. */
  max(axis: 'x' | 'y' | 'z'): number {
    return Math.max(...this.blocks.map((block) => block[axis]));
  }

  /** The same shape, so many cells away. */
  moved(dx: number, dy: number, dz: number): Shape {
    return new Shape(this.blocks.map(({ x, y, z, kind }) => new Block(x + dx, y + dy, z + dz, kind)));
  }

  /** A quarter turn about its first block. `axis` is 0, 1 or 2 for X, Y or Z; `way` is 1 for counter-clockwise, or −1. */
  turned(axis: number, way: number): Shape {
    const [pivot] = this.blocks;
    // The other two axes, in right-handed order. A quarter turn takes (u, v) to (−v, u).
    const u = (axis + 1) % 3;
    const v = (axis + 2) % 3;
    return new Shape(
      this.blocks.map(({ x, y, z, kind }) => {
        const arm = [x - pivot.x, y - pivot.y, z - pivot.z];
        [arm[u], arm[v]] = [-way * arm[v], way * arm[u]];
        return new Block(pivot.x + arm[0], pivot.y + arm[1], pivot.z + arm[2], kind);
      }),
    );
  }
}
