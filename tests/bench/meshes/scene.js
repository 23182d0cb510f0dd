// What every contender draws: shapes that drift and spin in a lit, fogged space, all of them in view.
//
// three.js is set to light sRGB values as they are, and its fog is exp2, so the pictures can be compared. Highlights
// are left off: its model of them is not OpenGL ES 1.1's.

import { Random } from 'glgame';

export const FIELD_OF_VIEW = Math.PI / 3;
export const EYE = [0, 0, 60];
export const [NEAR, FAR] = [1, 200];
export const SUN = [-1, -2, -3];
export const [AMBIENT, DIFFUSE, SKY] = [0x333333, 0xcccccc, 0x182030];
export const DENSITY = 0.012;
const COLORS = [0xe05040, 0xf0b030, 0x50c060, 0x40a0e0, 0xb070e0];

export const newCanvas = () => Object.assign(document.createElement('canvas'), { width: 800, height: 600 });

export const LAMP = 0x0c0804;

/** Where `count` point lights are. */
export const lampPlaces = (count = 0) =>
  Array.from({ length: count }, (_, i) => [30 * Math.cos(i), 20 * Math.sin(i), 25 - 4 * i]);

/** A picture that is the same however it is turned, since the engines lay it on a box's faces in different ways. */
export function newPicture() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
  const context = canvas.getContext('2d');
  context.fillStyle = '#aaa';
  context.fillRect(0, 0, 64, 64);
  context.fillStyle = '#fff';
  context.fillRect(12, 12, 40, 40);
  return canvas;
}

/** The arrays of a lumpy ball of 2 × `rows`² triangles. */
function lump(rows, seed) {
  const [positions, normals, indices] = [[], [], []];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= rows; column++) {
      const [down, round] = [(row / rows) * Math.PI, (column / rows) * 2 * Math.PI];
      const normal = [Math.sin(down) * Math.sin(round), Math.cos(down), Math.sin(down) * Math.cos(round)];
      const radius = 0.6 + 0.1 * Math.sin(down) * Math.sin(3 * round + seed);
      const here = row * (rows + 1) + column;
      normals.push(...normal);
      positions.push(...normal.map((value) => value * radius));
      if (row && column) indices.push(here - rows - 2, here - 1, here, here, here - rows - 1, here - rows - 2);
    }
  }
  return { positions, normals, indices };
}

/** `count` things, which are cubes unless each is a lump of its own with so many `rows`. */
export function makeScene({ count, rows, size = 1 }) {
  const random = new Random(1);
  const spread = count > 1 ? 1 : 0;
  const things = Array.from({ length: count }, (_, i) => {
    const angle = random.range(0, 2 * Math.PI);
    return {
      x: random.range(-28, 28) * spread,
      y: random.range(-21, 21) * spread,
      z: random.range(-40, 18) * spread,
      cos: Math.cos(angle),
      sin: Math.sin(angle),
      color: COLORS[i % COLORS.length],
      arrays: rows && lump(rows, i),
    };
  });
  const turn = { cos: 0.5, sin: 0.5 };
  return {
    things,
    /** Moves time to frame `n`. */
    seek(n) {
      turn.cos = Math.cos(n / 30);
      turn.sin = Math.sin(n / 30);
    },
    /** Writes the changing part of a thing's matrix into `out`, from index `at`: the same small cost for everyone. */
    place(thing, out, at) {
      const cos = thing.cos * turn.cos - thing.sin * turn.sin;
      const sin = thing.sin * turn.cos + thing.cos * turn.sin;
      out[at] = out[at + 10] = cos * size;
      out[at + 2] = -sin * size;
      out[at + 5] = size;
      out[at + 8] = sin * size;
      out[at + 12] = thing.x + cos;
      out[at + 13] = thing.y + sin;
      out[at + 14] = thing.z;
    },
  };
}
