// The simple shapes. Each fits a cube of side 1 about the origin, so a matrix's scale is its size in world units.
//
// All are made of sheets: grids of vertices over a texture's (u, v), bent into place by a function.

import type { GLGraphics } from '../gl/GLGraphics.js';
import { cos, sin } from '../math/trigonometry.js';
import { Mesh } from './Mesh.js';

/** A grid's cells across and down, and the position then the normal at (u, v). From its front, u runs right and v down. */
type Sheet = [columns: number, rows: number, bend: (u: number, v: number) => number[]];

function joinSheets(graphics: GLGraphics, sheets: Sheet[]): Mesh {
  const [positions, normals, uvs, indices]: number[][] = [[], [], [], []];
  const apart = (a: number, b: number): boolean => [0, 1, 2].some((i) => positions[a * 3 + i] !== positions[b * 3 + i]);
  for (const [columns, rows, bend] of sheets) {
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const here = uvs.length / 2;
        const above = here - columns - 1;
        const vertex = bend(column / columns, row / rows);
        positions.push(...vertex.slice(0, 3));
        normals.push(...vertex.slice(3));
        uvs.push(column / columns, row / rows);
        if (!row || !column) continue;
        // Where a row shrinks to a point, as at a pole, half of each cell has no area.
        if (apart(here - 1, here)) indices.push(above - 1, here - 1, here);
        if (apart(above - 1, above)) indices.push(here, above, above - 1);
      }
    }
  }
  return new Mesh(graphics, { positions, normals, uvs, indices });
}

function checkSegments(call: string, segments: number): void {
  if (!(segments >= 3 && segments <= 1024 && segments % 1 === 0)) {
    throw new Error(`${call}: ${segments} segments. Give a whole number from 3 to 1024.`);
  }
}

/** The vertex that is `u` of the way round the y axis from the back, whose normal points `out` and `up`. */
function around(u: number, radius: number, y: number, out: number, up: number): number[] {
  // With the % both sides of the seam are the very same numbers, so no crack can open.
  const x = -sin((u % 1) * 2 * Math.PI);
  const z = -cos((u % 1) * 2 * Math.PI);
  return [x * radius, y, z * radius, x * out, up, z * out];
}

/** A cube of side 1 about the origin. Each face shows the whole texture. */
export function createBox(graphics: GLGraphics): Mesh {
  const faces = [1, -1].flatMap((side): Sheet[] => [
    [1, 1, (u, v) => [side / 2, 0.5 - v, (0.5 - u) * side, side, 0, 0]],
    [1, 1, (u, v) => [u - 0.5, side / 2, (v - 0.5) * side, 0, side, 0]],
    [1, 1, (u, v) => [(u - 0.5) * side, 0.5 - v, side / 2, 0, 0, side]],
  ]);
  return joinSheets(graphics, faces);
}

/** A level square of side 1 about the origin, facing up. The top of its texture is towards −z. */
export function createPlane(graphics: GLGraphics): Mesh {
  return joinSheets(graphics, [[1, 1, (u, v) => [u - 0.5, 0, v - 0.5, 0, 1, 0]]]);
}

/** A ball of diameter 1 about the origin, with `segments` round its equator. A texture wraps it as a map does a globe. */
export function createSphere(graphics: GLGraphics, segments = 32): Mesh {
  checkSegments('createSphere', segments);
  const bend = (u: number, v: number): number[] => {
    const out = sin((v % 1) * Math.PI);
    const up = cos(v * Math.PI);
    return around(u, out / 2, up / 2, out, up);
  };
  return joinSheets(graphics, [[segments, Math.ceil(segments / 2), bend]]);
}

/** A closed, upright cylinder of diameter and height 1 about the origin. A `topDiameter` of 0 makes it a cone. */
export function createCylinder(graphics: GLGraphics, segments = 32, topDiameter = 1): Mesh {
  checkSegments('createCylinder', segments);
  const top = topDiameter / 2;
  return joinSheets(graphics, [
    [segments, 1, (u, v) => around(u, top * v, 0.5, 0, 1)],
    // A tapering side needs several rows, or its long thin triangles show in the shading.
    [segments, top === 0.5 ? 1 : 8, (u, v) => around(u, top * (1 - v) + v / 2, 0.5 - v, 1, 0.5 - top)],
    [segments, 1, (u, v) => around(u, (1 - v) / 2, -0.5, 0, -1)],
  ]);
}

/** Lines, from x, y and z of one end and then of the other, for each. `colors` is as in MeshArrays. */
export function createLines(graphics: GLGraphics, positions: ArrayLike<number>, colors?: ArrayLike<number>): Mesh {
  return new Mesh(graphics, { positions, colors, lines: true });
}
