// All else that the town is made of, as the parts of one model. Each stands at the origin, and a cell is 14 m square.

import { Part, TURN, times } from './Part.mjs';
import { SIGNS } from './pictures.mjs';

const HALF = 7;
const [WHITE, RED, PAVING, IRON, BARK] = [0xf4f2ea, 0xdc4034, 0xd9ccb4, 0x2f3a44, 0x7a5538];

/** A cell of road. Bit 0 of `exits` is the side at +z, and the others follow counter-clockwise. */
function road(exits = 0) {
  const part = new Part(`road${exits}`).use('asphalt', 0x666a76).patch(0, 0, 0, 2 * HALF);
  for (let side = 0; side < 4; side++) {
    const [ahead, beside] = [side, (side + 1) % 4].map((bit) => (exits >> bit) & 1);
    const steps = ahead === beside ? 6 : 1;
    /** In this quarter of the cell, the line that keeps `out` metres from the middle of the road. */
    const edge = (out = 0, step = 0) => {
      const [s, c] = [Math.sin, Math.cos].map((wave) => wave(((step / steps) * TURN) / 4));
      if (ahead !== beside) return ahead ? [out, s * HALF] : [s * HALF, out];
      if (ahead) return [HALF - (HALF - out) * s, HALF - (HALF - out) * c];
      return [s, c].map((value) => (value * out) / (out === HALF ? Math.max(s, c) : 1));
    };
    const band = (y = 0, from = 0, to = 0, i = 0) =>
      part.floor(y, edge(from, i), edge(from, i + 1), edge(to, i + 1), edge(to, i));
    part.turned(side, () => {
      for (let i = 0; i < steps; i++) {
        part.use('plain', steps > 1 && i % 2 ? RED : WHITE);
        band(0.04, 5.3, 5.7, i);
        part.use('paving', PAVING);
        band(0.04, 5.7, HALF, i);
      }
      part.use('asphalt', WHITE);
      if (ahead && exits === 5) part.patch(0, 0.02, 4.6, 0.24, 2.4);
      if (exits === 15) for (let x = -4.2; x < 4.3; x += 1.4) part.patch(x, 0.02, 6, 0.7, 1.9);
    });
  }
  return part;
}

/** Eight cells square, lighter and darker in a pattern that tiles. */
function meadow() {
  const wave = (metres = 0) => Math.sin((metres * TURN) / 112);
  const part = new Part('meadow').use(
    'grass',
    0x7fbc52,
    ([x, , z] = []) => 1 + 0.07 * wave(2 * x + z) + 0.07 * wave(3 * z - x),
  );
  for (let i = 0; i < 64; i++) part.patch((i % 8) * 14 + HALF, -0.06, (i >> 3) * 14 + HALF, 14);
  return part;
}

/** The ground that a house stands on, with a hedge round it. */
function garden() {
  const part = new Part('garden').use('paving', PAVING).patch(0, 0.04, 0, 2 * HALF);
  for (let side = 0; side < 4; side++) {
    part.turned(side, () => {
      for (const x of [-3.1, 3.1])
        part.use('grass', 0x4c9a48, ([, y] = []) => 0.7 + y * 0.5).box(x, 0, 5.25, 4, 0.8, 0.7, 3.9, 0.55);
      part.use('brick', 0xd88a68).box(5.25, 0, 5.25, 0.7, 1.1);
      part.use('lamp', 0xfff0c0).ball(5.25, 1.3, 5.25, 0.24, 0.24, 5);
    });
  }
  return part;
}

function tree(name = '', color = 0) {
  const part = new Part(name).use('plain', BARK).lathe(0, 0, 0, 5, [0.5, -0.1, 0.3, 0.7, 0.24, 3.4]);
  part.use('plain', color, ([, y] = []) => 0.5 + y * 0.1);
  return part.ball(0, 4.9, 0, 2.3, 2).ball(1.5, 3.8, 0.6, 1.6, 1.3, 6).ball(-1.3, 3.9, -0.8, 1.7, 1.4, 5);
}

function pine() {
  const part = new Part('pine').use('plain', BARK).lathe(0, 0, 0, 5, [0.4, -0.1, 0.25, 2]);
  part.use('plain', 0x2f8658, ([, y] = []) => 0.7 + y * 0.07);
  return part.lathe(0, 1.6, 0, 7, [0, 0.3, 2.3, 0, 1, 2.2, 1.8, 2.1, 0.6, 4.1, 1.2, 4, 0, 6.6]);
}

function flowers() {
  const part = new Part('flowers').use('plain', 0x58a444).ball(0, 0.1, 0, 0.9, 0.5, 5);
  for (let i = 0; i < 7; i++) {
    part.use('plain', [0xffe066, 0xffffff, 0xff8ab0][i % 3]);
    part.box(
      Math.sin(i * 2.4) * (0.3 + i * 0.2),
      Math.max(0.5 - i * 0.14, 0),
      Math.cos(i * 2.4) * (0.3 + i * 0.2),
      0.26,
      0.2,
      0.26,
      0,
      0,
    );
  }
  return part;
}

/** One cell's length of it, along x. */
function fence() {
  const part = new Part('fence').use('plain', WHITE).box(0, 0.5, 0, 14, 0.2, 0.1).box(0, 1.1, 0, 14, 0.2, 0.1);
  for (let i = 0; i < 5; i++) part.box(i * 2.8 - HALF, -0.1, 0, 0.24, 1.7);
  return part;
}

/** Its arm reaches towards +z. */
function streetLamp() {
  const part = new Part('streetLamp').use('plain', IRON).lathe(0, 0, 0, 6, [0.24, 0, 0.2, 0.9, 0.1, 1.1, 0.08, 6.3]);
  part.box(0, 6.2, 1, 0.1, 0.1, 2.2).box(0, 6, 2, 0.8, 0.25, 0.8, 0.2, 0.2);
  return part.use('lamp', 0xfff0c0).ball(0, 5.9, 2, 0.3, 0.26, 6);
}

/** A sagging string of lanterns from post to post. */
function lanterns() {
  const part = new Part('lanterns');
  const sag = (x = 0) => 5.7 + (x * x) / 60;
  const ring = (x = 0) =>
    times(3, (i) => [x, sag(x) + 0.04 * Math.cos((i * TURN) / 3), 0.04 * Math.sin((i * TURN) / 3)]);
  part.use('plain', IRON).loft(times(11, (i) => ring(i * 1.3 - 6.5)));
  for (let i = -4; i <= 4; i++)
    part.lantern(i * 1.3, sag(i * 1.3), 0, [0xff4a36, 0xffb830, 0x3cd0c0, 0xff6ab0][(i + 4) % 4]);
  return part;
}

function finish() {
  const part = new Part('finish').use('plain', IRON).box(0, 5.1, 0, 13, 1.8, 0.2);
  for (const side of [0, 2])
    part.turned(side, () => void part.use('sign').panel(0, 5.2, 0.13, 12.8, 1.6, SIGNS.finish));
  for (let i = 0; i < 42; i++) {
    const [column, row] = [i % 14, Math.floor(i / 14)];
    part
      .use('asphalt', (column + row) % 2 ? WHITE : 0x22242c)
      .patch((column - 6.5) * 0.75, 0.03, (row - 1) * 0.75, 0.75);
  }
  return part;
}

function post() {
  const part = new Part('post').use('plain', RED).lathe(0, 0, 0, 8, [0.4, 0, 0.4, 0.6, 0.22, 0.8, 0.18, 7]);
  return part.use('plain', 0xf2c75c).ball(0, 7.2, 0, 0.34);
}

/** Painted on the road, pointing to +z. */
function arrow() {
  const part = new Part('arrow').use('lamp', 0xffc23c);
  for (const z of [-1.3, 0.3])
    for (const x of [-1.5, 1.5]) part.floor(0.03, [0, z + 1.9], [0, z + 1.1], [x, z - 0.6], [x, z + 0.2]);
  return part;
}

/** A sign that hangs in the air at a bend and points to +z. It is seen from either side. */
function bend() {
  const part = new Part('bend').use('lamp', 0xffc23c);
  for (const z of [-2.2, -0.6, 1]) {
    for (const y of [2, 4.2]) {
      const corners = [
        [0, 3.1, z + 1.4],
        [0, 3.1, z + 0.7],
        [0, y, z - 0.2],
        [0, y, z + 0.5],
      ];
      part.face(corners).face(corners.toReversed());
    }
  }
  return part;
}

/** Every piece. The roads are one of each shape, to be turned into place. */
export const scenery = () => [
  ...[0, 1, 3, 5, 7, 15].map(road),
  tree('tree', 0x62b446),
  tree('flameTree', 0xf2683c),
  ...[meadow, garden, pine, flowers, fence, streetLamp, lanterns, finish, post, arrow, bend].map((make) => make()),
];
