// One frame of a broad phase: every box has moved, so update the index and find all overlapping pairs. The two R-trees
// are rebuilt in bulk each frame: flatbush cannot be changed, and rbush's documentation advises loading in bulk.

import Flatbush from 'flatbush';
import RBush from 'rbush';
import { Rectangle, SpatialHashGrid } from '../../../dist/collision/index.js';
import { Random } from '../../../dist/math/index.js';
import { race } from '../race.js';
import { garbageOf, mean, NO_GARBAGE } from './measure.mjs';

/** Each scene makes `count` boxes in a world that grows with the count, so the pairs for each box stay about the same. */
const SCENES = {
  uniform(count, random) {
    const side = Math.sqrt(count) * 30;
    return () => [random.range(0, side), random.range(0, side), random.range(5, 15), random.range(5, 15)];
  },
  clustered(count, random) {
    const side = Math.sqrt(count) * 100;
    const centers = Array.from({ length: count / 250 }, () => [random.range(0, side), random.range(0, side)]);
    const bell = () => (random.next() + random.next() + random.next() - 1.5) * 160;
    return () => {
      const [x, y] = random.pick(centers);
      return [x + bell(), y + bell(), random.range(5, 15), random.range(5, 15)];
    };
  },
  // Sizes from 4 to 1,000, each doubling a third as common as the last, and one box that covers a quarter of the world.
  'mixed sizes'(count, random) {
    const side = Math.sqrt(count) * 40;
    return (index) => {
      if (index === 0) return [side / 4, side / 4, side / 2, side / 2];
      const size = Math.min(4 / (1 - random.next()) ** 0.63, 1000);
      return [random.range(0, side), random.range(0, side), size * random.range(0.5, 2), size * random.range(0.5, 2)];
    };
  },
};

/** Boxes of the sizes that `makeSize` gives, with `spacing` squared of the world for each. */
const scattered = (spacing, makeSize) => (count, random) => () => {
  const side = Math.sqrt(count) * spacing;
  return [random.range(0, side), random.range(0, side), ...makeSize(random)];
};

/** Where a grid does worst. These have no target. */
const HARD_SCENES = {
  'piled up': scattered(8, (random) => [random.range(5, 15), random.range(5, 15)]),
  'as many large as small': scattered(150, (random) => Array(2).fill(2 ** random.range(1, 9))),
  'long and thin': scattered(60, (random) => random.shuffle([3, random.range(50, 300)])),
};

export function benchBroadPhase(report) {
  for (const [scene, makeScene] of Object.entries(SCENES)) {
    const costs = [1000, 10_000, 100_000].map((count) => {
      const { row, cost, step } = compare(scene, makeScene, count);
      report({ ...row, atLeast: 2 });
      if (count === 10_000) {
        report({ work: `${row.work}: garbage a frame`, unit: 'bytes', ours: garbageOf(step, 20), atMost: NO_GARBAGE });
      }
      return cost;
    });
    // Quadratic cost would make this 100. Linear cost makes it 1, plus what it costs to outgrow the processor's caches.
    const work = `cost for each box or pair, 100,000 over 1,000, ${scene}`;
    report({ work, unit: '×', ours: costs[2] / costs[0], atMost: 3 });
  }
  for (const [scene, makeScene] of Object.entries(HARD_SCENES)) report(compare(scene, makeScene, 10_000).row);
}

/** Races one scene. Gives the row to report, our cost for each box or pair, and a function that plays one more frame. */
function compare(scene, makeScene, count) {
  const random = new Random(count);
  const makeBox = makeScene(count, random);
  const bodies = Array.from({ length: count }, (_, id) => {
    return { id, bounds: new Rectangle(...makeBox(id)), speedX: random.range(-2, 2), speedY: random.range(-2, 2) };
  });
  // They turn back now and then, so that the scene keeps its character.
  let frame = 0;
  const move = () => {
    const sign = frame++ % 20 < 10 ? 1 : -1;
    for (let i = 0; i < count; i++) {
      const { bounds, speedX, speedY } = bodies[i];
      bounds.x += sign * speedX;
      bounds.y += sign * speedY;
    }
  };

  const { grid, ours } = withGrid(bodies);
  const rounds = Math.max(10, 400_000 / count);
  const contenders = { ours, flatbush: withFlatbush(bodies), rbush: withRBush(bodies) };
  // The mean, because the grid tidies its memory once in a while, and a median would leave those frames out.
  const times = race(contenders, { warmUps: rounds / 5, rounds, prepare: move, typical: mean });
  const peer = times.flatbush < times.rbush ? 'flatbush' : 'rbush';
  const work = `all pairs of ${count.toLocaleString('en')} moving boxes, ${scene}`;

  let pairs = 0;
  grid.forEachPair(() => pairs++);
  return {
    row: { work, unit: 'ms', ours: times.ours, peer, theirs: times[peer] },
    cost: times.ours / (count + pairs),
    step() {
      move();
      ours();
    },
  };
}

/** A number for a pair, the same either way round. The sum over all pairs checks that the contenders agree. */
const fingerprint = (a, b) => ((a ^ b) + 7 * (a + b)) & 0xffff;
const add = (sum, a, b) => (sum + 1 + fingerprint(a, b)) & 0xfffffff;

function withGrid(bodies) {
  const grid = new SpatialHashGrid(20);
  for (const body of bodies) grid.insert(body, body.bounds);
  let sum = 0;
  const visit = (a, b) => {
    sum = add(sum, a.id, b.id);
  };
  const ours = () => {
    sum = 0;
    for (let i = 0; i < bodies.length; i++) grid.move(bodies[i], bodies[i].bounds);
    grid.forEachPair(visit);
    return sum;
  };
  return { grid, ours };
}

function withFlatbush(bodies) {
  let sum = 0;
  let id = 0;
  // Handling results in the filter, as its documentation suggests, spares it from filling an array.
  const visit = (other) => {
    if (other > id) sum = add(sum, id, other);
    return false;
  };
  return () => {
    sum = 0;
    const index = new Flatbush(bodies.length);
    for (const { bounds } of bodies) index.add(bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height);
    index.finish();
    for (id = 0; id < bodies.length; id++) {
      const { x, y, width, height } = bodies[id].bounds;
      index.search(x, y, x + width, y + height, visit);
    }
    return sum;
  };
}

function withRBush(bodies) {
  const tree = new RBush();
  const items = bodies.map(({ id }) => ({ minX: 0.5, minY: 0.5, maxX: 0.5, maxY: 0.5, id }));
  return () => {
    let sum = 0;
    for (const item of items) {
      const { x, y, width, height } = bodies[item.id].bounds;
      item.minX = x;
      item.minY = y;
      item.maxX = x + width;
      item.maxY = y + height;
    }
    tree.clear().load(items);
    for (const item of items) {
      for (const other of tree.search(item)) if (other.id > item.id) sum = add(sum, item.id, other.id);
    }
    return sum;
  };
}
