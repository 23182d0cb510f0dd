// The car: a body that leans, and four wheels, each a part of its own with its origin at its axle.

import { Part, TURN, times } from './Part.mjs';
import { SIGNS } from './pictures.mjs';

const [BLACK, CHROME] = [0x23252c, 0xd8dde4];
/** The point `i` of 20 round a square with soft corners. */
const soft = (i = 0) =>
  [Math.cos, Math.sin].map((wave) => wave((i * TURN) / 20)).map((value) => Math.sign(value) * Math.abs(value) ** 0.42);
/** The livery is laid on from above. */
const fromAbove = (/** @type {number[]} */ [x, , z]) => [0.5 - x / 2.1, 0.5 - z / 4.2];

function body() {
  const part = new Part('body', [0, 0.5, 0]);
  // Slices from tail to nose: z, half the width, and the heights of the floor and the top.
  const slices = [
    [-1.95, 0, 0.7, 0.7],
    [-1.95, 0.7, 0.46, 0.94],
    [-1.86, 0.85, 0.36, 1.04],
    [-1.3, 0.91, 0.3, 1.09],
    [0, 0.88, 0.3, 1.07],
    [0.9, 0.9, 0.3, 1.04],
    [1.55, 0.88, 0.32, 0.96],
    [1.87, 0.8, 0.36, 0.88],
    [1.96, 0.66, 0.44, 0.8],
    [1.96, 0, 0.6, 0.6],
  ];
  const hull = slices.map(([z, wide, low, high]) =>
    times(20, soft).map(([x, y]) => [x * wide, (low + high + y * (high - low)) / 2, z]),
  );
  const level = (y = 0, wide = 0, long = 0, middle = 0) =>
    times(20, soft).map(([z, x]) => [x * wide, y, middle + z * long]);
  const [sill, eaves] = [level(0.98, 0.8, 1.2, -0.4), level(1.5, 0.66, 0.72, -0.48)];
  const roof = [
    level(1.48, 0.69, 0.73, -0.48),
    level(1.55, 0.66, 0.7, -0.48),
    level(1.6, 0.45, 0.5, -0.48),
    level(1.61, 0, 0, -0.48),
  ];
  const paint = () => {
    part.use('paint', 0xffffff, ([, y] = []) => 0.85 + y * 0.4).loft(hull, true, fromAbove);
    part.use('paint').loft(roof, true, fromAbove);
    part.use('glass', 0x35597a, ([, y] = []) => y * 1.3 - 0.1).loft([sill, eaves], true);
    for (const i of [2, 5, 8, 12, 15, 18]) {
      const post = (/** @type {number[]} */ [x, y, z]) =>
        times(4, (n) => [x + 0.06 * Math.sin((n * TURN) / 4), y, z + 0.06 * Math.cos((n * TURN) / 4)]);
      part.use('plain', 0xfff8ea).loft([post(sill[i]), post(eaves[i])]);
    }
  };
  const fittings = () => {
    for (const side of [-1, 1]) {
      part.use('plain', BLACK).box(side * 0.55, 1, -1.72, 0.06, 0.22, 0.16);
      part.use('plain', 0xfff8ea).box(side * 0.94, 1.05, 0.5, 0.2, 0.12, 0.08);
      part.use('plain', BLACK).box(side * 0.56, 0.69, -1.91, 0.42, 0.23, 0.12);
      part.use('taillight').box(side * 0.56, 0.72, -1.93, 0.34, 0.17, 0.12);
      part.use('plain', CHROME).box(side * 0.45, 0.28, -1.95, 0.12, 0.09, 0.3);
      part.moved(
        ([x, y, z] = []) => [x + side * 0.56, 0.74 - z, y + 1.7],
        () => {
          part.use('plain', CHROME).lathe(0, 0, 0, 10, [0.18, 0, 0.18, 0.29, 0.14, 0.3]);
          part.use('lamp', 0xfff6d0).lathe(0, 0, 0, 10, [0.14, 0.3, 0, 0.34]);
        },
      );
    }
    part.use('plain', 0xe8382c).box(0, 1.2, -1.78, 1.66, 0.05, 0.36);
    part.use('plain', BLACK).box(0, 0.54, 1.94, 0.7, 0.22, 0.08).box(0, 0.24, 0, 1.4, 0.2, 3.4);
    for (const z of [-1.93, 1.93]) part.use('plain', CHROME).box(0, 0.38, z, 1.62, 0.13, 0.22);
    part.turned(2, () => void part.use('sign').panel(0, 0.56, 1.965, 0.66, 0.17, SIGNS.plate));
  };
  return part.moved(
    ([x, y, z] = []) => [x, y - 0.5, z],
    () => [paint, fittings].forEach((build) => void build()),
  );
}

function wheel(name = '', side = 1, z = 0) {
  const part = new Part(name, [side * 0.86, 0.4, z]);
  // It is built lying down, and then stood up with its face outward.
  return part.moved(
    ([x, y, depth] = []) => [side * y, -side * x, depth],
    () => {
      part
        .use('plain', BLACK)
        .lathe(0, 0, 0, 14, [0, -0.17, 0.35, -0.17, 0.4, -0.11, 0.4, 0.11, 0.35, 0.17, 0.26, 0.17]);
      part.use('plain', CHROME).lathe(0, 0, 0, 14, [0.26, 0.17, 0.22, 0.14]);
      part.use('plain', 0x44464e).lathe(0, 0, 0, 14, [0.22, 0.14, 0, 0.14]);
      for (let spoke = 0; spoke < 5; spoke++) {
        part.turned(spoke * 0.8, () => void part.use('plain', 0xf2c75c).box(0, 0.13, 0.11, 0.09, 0.05, 0.24));
      }
    },
  );
}

/** The car's parts. It faces +z, so its left is +x. */
export const car = () => [
  body(),
  wheel('frontLeft', 1, 1.22),
  wheel('frontRight', -1, 1.22),
  wheel('rearLeft', 1, -1.22),
  wheel('rearRight', -1, -1.22),
];
