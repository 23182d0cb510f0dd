// From shapes to the lines that show them.

import type { Camera2D } from '../2d/Camera2D.js';
import type { Camera3D } from '../3d/Camera3D.js';
import type { Rectangle } from '../collision/Rectangle.js';
import type { Shape } from '../collision/shapes.js';
import type { Box3, Sphere } from '../collision/solids.js';
import type { TileGrid } from '../world/tiles.js';

/** With more cells than this in view, they are too small to tell apart, and are left out. */
const MOST_CELLS = 40_000;
/** Lines in each of a sphere's three rings. */
const RING = 32;

/** Adds a shape. Paths hold 32-bit numbers, so as with sprites it is given relative to the camera's origin. */
export function traceShape(path: Path2D, shape: Shape, { origin }: Camera2D): void {
  if ('vertices' in shape) {
    const { vertices } = shape;
    const last = vertices[vertices.length - 1];
    path.moveTo(last.x - origin.x, last.y - origin.y);
    for (const { x, y } of vertices) path.lineTo(x - origin.x, y - origin.y);
  } else if (shape.radius > 0) {
    path.moveTo(shape.x - origin.x + shape.radius, shape.y - origin.y);
    path.arc(shape.x - origin.x, shape.y - origin.y, shape.radius, 0, 2 * Math.PI);
  }
}

/** Adds the tiles in view, as `traceShape` would. A one-way tile is only its top. */
export function traceGrid(path: Path2D, grid: TileGrid, camera: Camera2D): void {
  const { cellWidth, cellHeight } = grid;
  const view = camera.visibleBounds({} as Rectangle, camera.drawn);
  const left = Math.max(Math.floor((view.x - grid.x) / cellWidth), 0);
  const right = Math.min(Math.ceil((view.x + view.width - grid.x) / cellWidth), grid.columns);
  const bottom = Math.max(Math.floor((view.y - grid.y) / cellHeight), 0);
  const top = Math.min(Math.ceil((view.y + view.height - grid.y) / cellHeight), grid.rows);
  if ((right - left) * (top - bottom) > MOST_CELLS) return;
  for (let row = bottom; row < top; row++) {
    for (let column = left; column < right; column++) {
      const shape = grid.shapeAt(column, row);
      if (!shape) continue;
      const x = grid.x + column * cellWidth;
      const y = grid.y + row * cellHeight;
      const vertices = [
        { x, y: y + shape.left * cellHeight },
        { x: x + cellWidth, y: y + shape.right * cellHeight },
      ];
      if (!shape.oneWay) vertices.push({ x: x + cellWidth, y }, { x, y });
      traceShape(path, { vertices }, camera);
    }
  }
}

/** Adds a box's twelve edges, or three rings round a sphere, in clip space. */
export function traceSolid(path: Path2D, solid: Box3 | Sphere, camera: Camera3D): void {
  const { eye, matrix } = camera.drawnFrustum;
  const project = (point: number[]): number[] =>
    [0, 1, 2, 3].map((row) =>
      point.reduce((sum, at, i) => sum + matrix[i * 4 + row] * (at - eye[i]), matrix[12 + row]),
    );
  const line = (...ends: number[][]): void => {
    const clipped = ends.map(project);
    // z + w is how far a point is past the near plane. The part of a line on this side of that is cut off.
    const [a, b] = clipped.map(([, , z, w]) => z + w);
    if (a <= 0 && b <= 0) return;
    const cut = clipped[0].map((from, i) => from + ((clipped[1][i] - from) * a) / (a - b));
    const [[x, y, , w], [toX, toY, , toW]] = [a < 0 ? cut : clipped[0], b < 0 ? cut : clipped[1]];
    path.moveTo(x / w, y / w);
    path.lineTo(toX / toW, toY / toW);
  };
  for (let axis = 0; axis < 3; axis++) {
    if ('radius' in solid) {
      const onRing = (i: number): number[] => {
        const offsets = [0, Math.cos((i * 2 * Math.PI) / RING), Math.sin((i * 2 * Math.PI) / RING)];
        return solid.center.map((middle, k) => middle + solid.radius * offsets[(k + axis) % 3]);
      };
      for (let i = 0; i < RING; i++) line(onRing(i), onRing(i + 1));
    } else {
      // A corner is three bits, and an edge joins two corners that differ in one.
      const corner = (bits: number): number[] => solid.min.map((least, k) => (bits & (1 << k) ? solid.max[k] : least));
      for (let bits = 0; bits < 8; bits++) if (!(bits & (1 << axis))) line(corner(bits), corner(bits | (1 << axis)));
    }
  }
}
