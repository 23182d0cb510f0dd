// What makes depth readable: a tiled floor, a grid on the far walls, and the landing shadow with its marks.

import type { Brush } from './Brush.js';
import { COLORS, GOLD, NIGHT, RED, WHITE } from './palette.js';
import type { Round } from './Round.js';
import { HEIGHT } from './rules.js';
import { BOMB, type Shape } from './Shape.js';
import type { Viewpoint } from './Viewpoint.js';

const GRID = 0x9fb0ff;

/** The floor, and those walls that are on the far side. `shapeTop` is the height at which the shape is drawn. */
export function drawCage(brush: Brush, viewpoint: Viewpoint, { cage, shadow, isOver }: Round, shapeTop: number): void {
  const { width } = cage;
  const top = viewpoint.fold(HEIGHT);
  brush.opacity = 1;
  brush.box(-0.15, -0.36, -0.15, width + 0.3, 0.3, width + 0.3, 0x1b2147);
  for (let cell = 0; cell < width * width; cell++) {
    brush.box((cell % width) + 0.03, -0.06, Math.floor(cell / width) + 0.03, 0.94, 0.04, 0.94, 0x414c8c);
  }
  for (let wall = 0; wall < 4; wall++) {
    const across = wall & 1;
    const side = wall & 2 ? 1 : -1;
    const at = (width + side * (width + 0.08)) / 2 - 0.01;
    if ((viewpoint.camera.position[across ? 0 : 2] - at) * side > 0) continue;
    brush.opacity = 0.86;
    brush.panel(across, at + side * 0.02, -0.06, -0.06, width + 0.12, top + 0.06, NIGHT);
    // Blended things are sorted by their middles, which is no good for one as large as a wall.
    brush.batcher.flush();
    for (let i = 0; i <= width; i++) {
      brush.opacity = i % width ? 0.35 : 0.6;
      brush.panel(across, at, i - 0.015, 0, 0.03, top, GRID);
      // A stripe behind each row that the shape is in leads the eye down to its shadow.
      let low = top;
      for (const { x, y, z } of shadow.blocks) if ((across ? z : x) === i) low = Math.min(low, y);
      brush.opacity = 0.2;
      if (low < shapeTop && !isOver) brush.panel(across, at, i, low, 1, shapeTop - low, COLORS[shadow.kind]);
    }
    for (let y = 1; y <= HEIGHT; y++) {
      const height = viewpoint.fold(y);
      // Folded lines are fainter, or there would be a bright band of them.
      brush.opacity = y < HEIGHT ? 0.4 * Math.sqrt(height - viewpoint.fold(y - 1)) : 1;
      brush.panel(across, at, 0, height - 0.015, width, 0.03, y < HEIGHT ? GRID : RED);
    }
  }
  brush.batcher.flush();
}

/** Where the shape will land: glass in a white frame. A gap that it would cover has a red tile, and a line down to it. */
export function drawShadow(brush: Brush, { cage, shadow }: Round, opacity: number): void {
  for (const { x, y, z, kind } of shadow.blocks) {
    brush.opacity = opacity;
    for (let edge = 0; edge < 4; edge++) {
      const a = edge & 1;
      const b = edge >> 1;
      brush.rod(0, x, y + a, z + b, 1, WHITE);
      brush.rod(1, x + a, y, z + b, 1, WHITE);
      brush.rod(2, x + a, y + b, z, 1, WHITE);
    }
    let ground = y;
    while (cage.isFree(x, ground - 1, z) && !shadow.has(x, ground - 1, z)) ground--;
    if (ground < y) {
      brush.rod(1, x + 0.5, ground, z + 0.5, y - ground, RED);
      brush.box(x + 0.25, ground, z + 0.25, 0.5, 0.02, 0.5, WHITE);
      brush.box(x + 0.3, ground, z + 0.3, 0.4, 0.04, 0.4, RED);
    }
    brush.opacity = 0.72 * opacity;
    brush.matrix.identity().translate(x + 0.5, y + 0.5, z + 0.5);
    brush.block(kind, 1, 0.3);
    brush.opacity = 0.25 * opacity;
    if (kind === BOMB) brush.box(x - 1.01, Math.max(y - 1, 0), z - 1.01, 3.02, Math.min(y + 2, 3), 3.02, RED);
  }
}

/** Where the shape had best go: a gold stud in each cell, joined by rods. */
export function drawHint(brush: Brush, hint: Shape, opacity: number): void {
  brush.opacity = opacity;
  for (const { x, y, z } of hint.blocks) {
    brush.box(x + 0.33, y + 0.33, z + 0.33, 0.34, 0.34, 0.34, GOLD);
    for (let axis = 0; axis < 3; axis++) {
      const isJoined = hint.has(x + +(axis === 0), y + +(axis === 1), z + +(axis === 2));
      if (isJoined) brush.rod(axis, x + 0.5, y + 0.5, z + 0.5, 1, GOLD);
    }
  }
}
