// The cells of a layer: one number each, kept in square blocks that exist only where there are tiles.
//
// So a cell costs four bytes and no object, an infinite map's empty stretches cost nothing, and changing a cell
// disturbs one block, however large the map is. As in Tiled, y counts down, and x and y may be negative.

import { BLOCK_BITS } from '../../formats/tiled/TiledMap.js';

/** The cells along one side of a block. */
export const BLOCK = 1 << BLOCK_BITS;
/** Cells must be nearer to the origin than this, so that a block's key is a small integer. */
export const REACH = BLOCK << 14;

/** A square of cells, in reading order. */
export interface Block {
  /** Its top left cell. */
  readonly x: number;
  readonly y: number;
  readonly cells: Uint32Array;
  /** Set by every change, and cleared by whoever keeps a copy. */
  changed: boolean;
}

/** A sparse plane of numbers. Where nothing has been set, it holds 0. */
export class CellBlocks {
  /** The blocks, in the order that they were made. */
  readonly all: Block[] = [];
  /** How many cells are not 0, or more if a file's chunks overlapped. */
  filled = 0;
  readonly #byKey = new Map<number, Block>();
  /** Nearly every look-up is for the same block as the one before. */
  #lastKey = -1;
  #last: Block | undefined;

  /** The block that holds a cell, if there is one. */
  blockAt(x: number, y: number): Block | undefined {
    // The block's row and column, 15 bits each, as one number: a key made of text would be garbage.
    const key = (((y >> BLOCK_BITS) & 0x7fff) << 15) | ((x >> BLOCK_BITS) & 0x7fff);
    if (key !== this.#lastKey) this.#last = this.#byKey.get(key);
    this.#lastKey = key;
    return this.#last;
  }

  get(x: number, y: number): number {
    const block = this.blockAt(x, y);
    return block ? block.cells[(y - block.y) * BLOCK + x - block.x] : 0;
  }

  set(x: number, y: number, value: number): void {
    this.filled += Math.sign(value) - Math.sign(this.get(x, y));
    const block = this.openBlock(x, y);
    block.cells[(y - block.y) * BLOCK + x - block.x] = value;
    block.changed = true;
  }

  /** The block that holds a cell, made now if there is none. */
  openBlock(x: number, y: number): Block {
    const found = this.blockAt(x, y);
    if (found) return found;
    const block = { x: x & -BLOCK, y: y & -BLOCK, cells: new Uint32Array(BLOCK * BLOCK), changed: true };
    this.all.push(block);
    this.#byKey.set(this.#lastKey, block);
    this.#last = block;
    return block;
  }
}
