// The way round the town: a route from corner to corner, with checkpoints across it and arrows on the road.

import { atan2, cos, sin } from 'glgame';
import type { Pose } from './Car.js';
import { CELL, middleOf, type Town, VERGE } from './Town.js';

/** Cells as [column, row], in the order that they are driven. */
const CORNERS = [
  [2, 12],
  [12, 12],
  [12, 7],
  [10, 7],
  [10, 6],
  [8, 6],
  [8, 4],
  [7, 4],
  [7, 2],
  [2, 2],
];
/** The checkpoints and then the finish line, by how many cells along the route they are. */
const GATE_STEPS = [7, 13, 16, 19, 24, 27, 33, 37, 3];
/** A checkpoint counts this many metres to each side of the road's middle: between its posts, or nearly. */
const REACH = CELL * 0.65;

/** The middle of each cell of the route, facing the next. */
export const ROUTE: readonly Pose[] = CORNERS.flatMap(([column, row], i) => {
  const [toColumn, toRow] = CORNERS[(i + 1) % CORNERS.length];
  const [across, down] = [Math.sign(toColumn - column), Math.sign(toRow - row)];
  return Array.from({ length: Math.abs(toColumn - column + toRow - row) }, (_, step) => ({
    x: middleOf(column + across * step),
    z: middleOf(row + down * step),
    heading: atan2(across, down),
  }));
});
/** The checkpoints in order, and last the finish line. */
export const GATES = GATE_STEPS.map((step) => ROUTE[step]);
/** The index of the finish line. */
export const FINISH = GATES.length - 1;
/** Where the car begins, with a run up to the line. */
export const START = ROUTE[1];

/** Puts up the gates and the arrows. */
export function markCourse(town: Town): Town {
  for (const [step, pose] of ROUTE.entries()) {
    const { x, z, heading } = pose;
    const gate = GATES.indexOf(pose);
    const arriving = ROUTE[(step || ROUTE.length) - 1].heading;
    if (gate >= 0) town.add(gate === FINISH ? 'finish' : 'lanterns', x, z, heading);
    else if (pose !== START) town.add('arrow', x, z, heading);
    if (arriving !== heading) town.add('bend', x + sin(arriving) * VERGE, z + cos(arriving) * VERGE, heading);
    for (const side of gate < 0 ? [] : [-VERGE, VERGE]) {
      town.add('post', x + cos(heading) * side, z - sin(heading) * side, 0, 0.3);
    }
  }
  return town;
}

/** Whether a move went through a gate, the right way. */
export function passes(gate: Pose, from: Pose, to: Pose): boolean {
  const wayX = sin(gate.heading);
  const wayZ = cos(gate.heading);
  const before = (from.x - gate.x) * wayX + (from.z - gate.z) * wayZ;
  const after = (to.x - gate.x) * wayX + (to.z - gate.z) * wayZ;
  return before < 0 && after >= 0 && Math.abs((to.x - gate.x) * wayZ - (to.z - gate.z) * wayX) <= REACH;
}
