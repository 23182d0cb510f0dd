// Pair tests with contacts, on pairs such as a broad phase hands over: close together, and about half of them
// overlapping. Shapes are built beforehand, so the peers' stored edges and normals cost them nothing here, and each
// contender reuses one response object, as the peers' documentation advises. Like sat, we are called by the name of
// the test for each kind of pair.

import { System } from 'check2d';
import SAT from 'sat';
import { CheckCollision, Circle, Contact, Polygon, Rectangle } from '../../../dist/collision/index.js';
import { Random } from '../../../dist/math/index.js';
import { race } from '../race.js';
import { garbageOf, NO_GARBAGE } from './measure.mjs';

const PAIRS = 2000;
const random = new Random(1);
const place = () => random.range(0, 24);

/** A convex polygon, counter-clockwise as the peers require. */
function polygon(sides) {
  const [x, y, radius, turn] = [place(), place(), random.range(6, 11), random.range(0, 7)];
  const angles = Array.from({ length: sides }, (_, i) => turn + ((i + random.range(0, 0.5)) * 2 * Math.PI) / sides);
  return new Polygon(angles.map((angle) => ({ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) })));
}

const MAKERS = {
  circle: () => new Circle(place(), place(), random.range(4, 8)),
  rectangle: () => new Rectangle(place() - 6, place() - 6, random.range(8, 14), random.range(8, 14)),
  triangle: () => polygon(3),
  'turned box': () => Polygon.box(place(), place(), random.range(8, 14), random.range(8, 14), random.range(0, 7)),
  octagon: () => polygon(8),
};

const KINDS = [
  ['circle', 'circle', CheckCollision.overlapCircles],
  ['rectangle', 'rectangle', CheckCollision.overlapRectangles],
  ['circle', 'rectangle', CheckCollision.overlapCircleRectangle],
  ['triangle', 'triangle', CheckCollision.overlapTriangles],
  ['triangle', 'rectangle', CheckCollision.overlapTriangleRectangle],
  ['triangle', 'circle', CheckCollision.overlapTriangleCircle],
  ['turned box', 'turned box', CheckCollision.overlapPolygons],
  ['octagon', 'octagon', CheckCollision.overlapPolygons],
  ['octagon', 'circle', CheckCollision.overlapPolygonCircle],
];

function toSat(shape) {
  if (shape instanceof Circle) return new SAT.Circle(new SAT.Vector(shape.x, shape.y), shape.radius);
  return new SAT.Polygon(
    new SAT.Vector(),
    shape.vertices.map(({ x, y }) => new SAT.Vector(x, y)),
  );
}

function toCheck2d(system, shape) {
  const { x, y } = shape;
  if (shape instanceof Circle) return system.createCircle({ x, y }, shape.radius);
  if (shape instanceof Rectangle) return system.createBox({ x, y }, shape.width, shape.height);
  return system.createPolygon(
    { x: 0, y: 0 },
    shape.vertices.map((vertex) => ({ x: vertex.x, y: vertex.y })),
  );
}

/** Each contender adds up 1 and the depth for every pair that overlaps. */
function contendersFor([first, second, ourTest]) {
  const as = Array.from({ length: PAIRS }, MAKERS[first]);
  const bs = Array.from({ length: PAIRS }, MAKERS[second]);
  const contact = new Contact();

  const [satAs, satBs] = [as.map(toSat), bs.map(toSat)];
  const satName = (kind) => (kind === 'circle' ? 'Circle' : 'Polygon');
  const satTest = SAT[`test${satName(first)}${satName(second)}`];
  const response = new SAT.Response();

  const system = new System();
  const [bodyAs, bodyBs] = [as, bs].map((shapes) => shapes.map((shape) => toCheck2d(system, shape)));

  return {
    ours() {
      let sum = 0;
      for (let i = 0; i < PAIRS; i++) if (ourTest(as[i], bs[i], contact)) sum += 1 + contact.depth;
      return sum;
    },
    sat() {
      let sum = 0;
      for (let i = 0; i < PAIRS; i++) if (satTest(satAs[i], satBs[i], response.clear())) sum += 1 + response.overlap;
      return sum;
    },
    check2d() {
      let sum = 0;
      for (let i = 0; i < PAIRS; i++)
        if (system.checkCollision(bodyAs[i], bodyBs[i])) sum += 1 + system.response.overlap;
      return sum;
    },
  };
}

export function benchPairTests(report) {
  const all = KINDS.map(contendersFor);
  // Let every contender meet every kind of shape before any is timed, as it would in a game.
  for (const contenders of all) race(contenders, { warmUps: 10, rounds: 1 });

  for (const [index, contenders] of all.entries()) {
    const times = race(contenders, { warmUps: 20, rounds: 101 });
    const peer = times.sat < times.check2d ? 'sat' : 'check2d';
    const [ours, theirs] = [times.ours, times[peer]].map((ms) => (ms * 1e6) / PAIRS);
    report({
      work: `contact of ${KINDS[index].slice(0, 2).join(' and ')}`,
      unit: 'ns',
      ours,
      peer,
      theirs,
      atLeast: 2,
    });
  }
  const worst = Math.max(...all.map(({ ours }) => garbageOf(ours, 20)));
  report({
    work: `garbage in ${PAIRS.toLocaleString('en')} pair tests`,
    unit: 'bytes',
    ours: worst,
    atMost: NO_GARBAGE,
  });
}
