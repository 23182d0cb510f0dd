// From a file's cells to a layer's. This loop runs millions of times in a large map, and so sets its loading time.
//
// A map repeats a few tiles over and over. So each global id is resolved once, and the answer kept in a small table at
// a place that the id's own bits choose. Two ids that choose the same place merely take turns.

import type { TiledChunk } from '../../formats/tiled/TiledMap.js';
import { BLOCK, type CellBlocks } from './CellBlocks.js';
import type { Span } from './Span.js';

const PLACES = 1 << 14;

/** Copies `chunks` into `cells`, and grows `extent` round them. `resolve` gives what a cell holds for a global id. */
export function copyChunks(
  chunks: readonly TiledChunk[],
  cells: CellBlocks,
  extent: Span,
  resolve: (gid: number, x: number, y: number) => number,
): void {
  const known = new Int32Array(PLACES);
  const answers = new Int32Array(PLACES);

  const learn = (place: number, gid: number, x: number, y: number): void => {
    answers[place] = resolve(gid, x, y);
    known[place] = gid;
  };

  /** Copies the cells from (first, y) up to `end`, which lie in one block. `gids[from + x]` is cell x. */
  const copyRun = (gids: Uint32Array, from: number, first: number, end: number, y: number): void => {
    // The top four bits are flips, and `<< 4` drops them: flips with no id are an empty cell too.
    while (first < end && gids[from + first] << 4 === 0) first++;
    while (first < end && gids[from + end - 1] << 4 === 0) end--;
    if (first === end) return;
    extent.include(first, y);
    extent.include(end - 1, y);
    const block = cells.openBlock(first, y);
    const target = block.cells;
    const to = (y - block.y) * BLOCK - block.x;
    let filled = 0;
    for (let x = first; x < end; x++) {
      const gid = gids[from + x] | 0;
      if (gid << 4 === 0) continue;
      const place = (gid ^ (gid >>> 18)) & (PLACES - 1);
      if (known[place] !== gid) learn(place, gid, x, y);
      target[to + x] = answers[place];
      filled++;
    }
    cells.filled += filled;
  };

  for (const { x: left, y: top, width, height, gids } of chunks) {
    for (let line = 0; line < height; line++) {
      for (let x = left; x < left + width; x = (x & -BLOCK) + BLOCK) {
        copyRun(gids, line * width - left, x, Math.min((x & -BLOCK) + BLOCK, left + width), top + line);
      }
    }
  }
}
