// How the bot thinks. It finds every place that the shape can be steered to, imagines it dropped from there, and takes
// the one that leaves the neatest stack. It does not look at the next shape.

import { type Cage, SLIDES, TURNS } from './Cage.js';
import type { Shape } from './Shape.js';

/** What a covered gap costs. A block costs 1 for each layer under it, and a step in the surface 1 for each cell. */
const GAP_COST = 12;

/** A way to play a shape. */
export interface Plan {
  /** As Round.play takes them. The last is the drop. */
  readonly moves: string;
  /** Where the shape lands. */
  readonly target: Shape;
}

/** The best way to play `shape` from where it is, by the fewest moves. */
export function plan(cage: Cage, shape: Shape): Plan {
  let best!: Plan;
  let lowest = Infinity;
  // A breadth-first search: a Map's loop also visits what is added during it.
  const reached = new Map([[poseOf(shape), { shape, moves: '' }]]);
  for (const [pose, { shape, moves }] of reached) {
    const target = cage.landingOf(shape);
    // The pose breaks ties, so that a hint stays put while the player follows it.
    const cost = costOf(cage, target) * 2 ** 32 + pose;
    if (cost < lowest) [lowest, best] = [cost, { moves: `${moves}d`, target }];
    for (const move of TURNS + SLIDES) {
      const next = cage.steer(shape, move);
      if (next && !reached.has(poseOf(next))) reached.set(poseOf(next), { shape: next, moves: moves + move });
    }
  }
  return best;
}

/** A number below 2³² for the cells that a shape fills, whatever its height. */
function poseOf(shape: Shape): number {
  const bottom = shape.min('y');
  const cells = shape.blocks.map(({ x, y, z }) => (y - bottom) * 64 + z * 8 + x);
  return cells.sort((a, b) => a - b).reduce((pose, cell) => pose * 256 + cell);
}

/** How bad the stack would be with `shape` in it. */
function costOf({ width, layers }: Cage, { blocks }: Shape): number {
  const area = width * width;
  const tops: number[] = Array(area).fill(0);
  let cost = 0;
  let height = 0;
  for (let y = 0; y < layers.length + 4; y++) {
    const added = blocks.filter((block) => block.y === y).map(({ x, z }) => x + z * width);
    const cells = [...(layers[y]?.keys() ?? []), ...added];
    cost += added.length * y;
    if (cells.length === area) continue;
    for (const cell of cells) {
      if (tops[cell] < height) cost += GAP_COST;
      tops[cell] = height + 1;
    }
    height++;
  }
  tops.forEach((top, cell) => {
    if (cell % width) cost += Math.abs(top - tops[cell - 1]);
    if (cell >= width) cost += Math.abs(top - tops[cell - width]);
  });
  return cost;
}
