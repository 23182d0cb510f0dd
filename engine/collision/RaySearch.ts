// The box around a long, slanting ray is mostly far from the ray. So cut the ray into pieces about a cell long, search
// the small box around each, and keep what the ray itself passes through:
//
//                 ┌───,●
//           ┌───,─┼─'──┘
//     ┌───,─┼─'───┘
//     ●─'───┘

import { Findings } from './Findings.js';
import type { GridLevel } from './GridLevel.js';
import type { Ray } from './Ray.js';

/** Searches the levels of a SpatialHashGrid along rays. */
export class RaySearch<T> {
  readonly #candidates = new Findings<T>();
  readonly #box = new Float64Array(4);
  /** Neighbouring pieces find the same box. It is marked with this number, so as to count once. */
  #serial = 0;

  /** Adds to `findings` each entry of `level` whose box `ray` enters or starts in. */
  search(ray: Ray, level: GridLevel<T>, findings: Findings<T>): void {
    const { origin, motion } = ray;
    const candidates = this.#candidates;
    const box = this.#box;
    const serial = ++this.#serial;

    // Each piece looks in about four cells. If the level has fewer boxes than that comes to, one search is quicker.
    const length = Math.abs(motion.x) + Math.abs(motion.y);
    const cells = Math.floor(length / level.cellSize) + 1;
    const pieces = 4 * cells < level.entries.length ? cells : 1;
    const rounding = (Math.abs(origin.x) + Math.abs(origin.y) + length) * 1e-15;
    for (let piece = 0; piece < pieces; piece++) {
      const from = piece / pieces;
      const to = (piece + 1) / pieces;
      box[0] = origin.x + Math.min(motion.x * from, motion.x * to) - rounding;
      box[1] = origin.y + Math.min(motion.y * from, motion.y * to) - rounding;
      box[2] = origin.x + Math.max(motion.x * from, motion.x * to) + rounding;
      box[3] = origin.y + Math.max(motion.y * from, motion.y * to) + rounding;
      level.search(box, 0, null, candidates);
      while (candidates.count > 0) {
        const entry = candidates.pop();
        if (entry.lastRay !== serial && crosses(ray, level.boxes, entry.slot)) findings.push(null, entry);
        entry.lastRay = serial;
      }
    }
  }
}

/** Whether `ray` overlaps the box in `slot`. The lines that might separate them are the box's sides and the ray. */
function crosses({ origin, motion }: Ray, boxes: Float64Array, slot: number): boolean {
  const left = boxes[4 * slot] - origin.x;
  const bottom = boxes[4 * slot + 1] - origin.y;
  const right = boxes[4 * slot + 2] - origin.x;
  const top = boxes[4 * slot + 3] - origin.y;
  const { x, y } = motion;
  if (left >= Math.max(x, 0) || right <= Math.min(x, 0)) return false;
  if (bottom >= Math.max(y, 0) || top <= Math.min(y, 0)) return false;
  // A corner's side of the ray is the sign of x·cornerY − y·cornerX. There must be corners on both.
  const hasLeft = Math.max(x * bottom, x * top) > Math.min(y * left, y * right);
  const hasRight = Math.min(x * bottom, x * top) < Math.max(y * left, y * right);
  return (hasLeft && hasRight) || (x === 0 && y === 0);
}
