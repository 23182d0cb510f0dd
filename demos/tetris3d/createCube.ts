import { type GLGraphics, Mesh } from 'glgame';

/**
 * A cube of side 1 about the origin, with edges rounded to `radius` so that they catch the light. Each face is 4 × 4
 * vertices. A vertex starts at a corner of a smaller cube, and steps out along its normal, which leans at the rim.
 */
export function createCube(graphics: GLGraphics, radius: number): Mesh {
  const [positions, normals, indices]: number[][] = [[], [], []];
  const lean = [-1, 0, 0, 1];
  for (let i = 0; i < 96; i++) {
    const [u, v, side, axis] = [i & 3, (i >> 2) & 3, i & 16 ? -1 : 1, i >> 5];
    const normal = [side, side * lean[u], lean[v]];
    const corner = [side, u < 2 ? -side : side, v < 2 ? -1 : 1];
    for (let along = axis; along < axis + 3; along++) {
      const share = normal[along % 3] / Math.hypot(...normal);
      normals.push(share);
      positions.push(corner[along % 3] * (0.5 - radius) + share * radius);
    }
    if (u && v) indices.push(i - 5, i - 4, i, i, i - 1, i - 5);
  }
  return new Mesh(graphics, { positions, normals, indices });
}
