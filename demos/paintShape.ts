// Small pictures made from a formula, for demos that have no files.

import { clamp, type GLGraphics, Texture, TextureRegion } from 'glgame';

const SIZE = 32;

/** A white shape with a soft edge, to be tinted. `reach(angle)` is how far it extends from its centre, up to 1. */
export function paintShape(graphics: GLGraphics, reach: (angle: number) => number): TextureRegion {
  const data = new Uint8Array(SIZE * SIZE * 4);
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const x = (pixel % SIZE) + 0.5 - SIZE / 2;
    const y = Math.floor(pixel / SIZE) + 0.5 - SIZE / 2;
    const depth = (reach(Math.atan2(y, x)) * SIZE) / 2 - Math.hypot(x, y);
    // Darker toward the edge, so that a heap of them still reads as many things.
    data.fill(clamp(110 + depth * 45, 0, 255), pixel * 4, pixel * 4 + 3);
    data[pixel * 4 + 3] = clamp(depth * 255, 0, 255);
  }
  return new TextureRegion(new Texture(graphics, { width: SIZE, height: SIZE, data }));
}
