// Endless backgrounds, with depth.
//
// Seen from a train, a thing twice as far away slides past half as fast. So a layer at `depth` moves 1 / depth as
// fast as the world, by being carried along with the camera for the rest: shift = camera × (1 − 1 / depth).
// Only the copies in view are drawn, so a layer costs the same however far the camera has gone.

import { Rectangle } from '../collision/Rectangle.js';
import type { TextureRegion } from '../gl/TextureRegion.js';
import type { Camera2D } from './Camera2D.js';
import type { SpriteBatcher } from './SpriteBatcher.js';

/** One picture of a background, repeated. Lengths are in world units. */
export interface ParallaxLayer {
  region: TextureRegion;
  /** 1 moves with the world, 4 at a quarter of its speed, and Infinity not at all. Below 1 is foreground. */
  depth: number;
  /** The size of one copy. */
  width: number;
  height: number;
  /** The centre of one copy while the camera is where it started. Change `x` to make clouds drift. By default the copy's lower left is at (0, 0). */
  x?: number;
  y?: number;
  /** The directions in which it repeats. 'x' by default. */
  repeat?: 'x' | 'y' | 'both';
  /** 0xRRGGBB. */
  tint?: number;
  /** From 0 to 1. */
  opacity?: number;
}

/** Rounds to a number that 32-bit floats hold exactly, so that neighbouring copies share an edge to the last bit. */
function exact(length: number): number {
  return Math.round(length * 1024) / 1024;
}

/** Layers that scroll at their own speeds as a camera moves. */
export class Parallax {
  /** The layers, farthest first. Their fields may be changed at any time. */
  readonly layers: ParallaxLayer[];
  readonly #view = new Rectangle();

  /** The layers may come in any order. */
  constructor(layers: readonly ParallaxLayer[]) {
    if (!layers.every(({ depth, width, height }) => depth > 0 && exact(width) > 0 && exact(height) > 0)) {
      throw new Error('Parallax: each layer needs a depth, a width and a height above 0.');
    }
    this.layers = [...layers].sort((a, b) => b.depth - a.depth);
  }

  /** Draws all layers in an open batch, as `camera` was last set. */
  draw(batcher: SpriteBatcher, camera: Camera2D): void {
    const view = camera.visibleBounds(this.#view, camera.drawn);
    const movedX = camera.drawn.position.x - camera.frustumWidth / 2;
    const movedY = camera.drawn.position.y - camera.frustumHeight / 2;
    for (let index = 0; index < this.layers.length; index++) {
      const layer = this.layers[index];
      const { repeat = 'x' } = layer;
      const width = exact(layer.width);
      const height = exact(layer.height);
      const x = exact((layer.x ?? width / 2) + movedX * (1 - 1 / layer.depth));
      const y = exact((layer.y ?? height / 2) + movedY * (1 - 1 / layer.depth));
      // Copy n is centred on x + n × width, so the one that covers a point p is round((p − x) / width).
      const firstColumn = repeat === 'y' ? 0 : Math.round((view.x - x) / width);
      const lastColumn = repeat === 'y' ? 0 : Math.round((view.x + view.width - x) / width);
      const firstRow = repeat === 'x' ? 0 : Math.round((view.y - y) / height);
      const lastRow = repeat === 'x' ? 0 : Math.round((view.y + view.height - y) / height);
      // A zoom of 0 sees an infinite world, and the loops below would never end.
      if (!Number.isFinite(lastColumn + lastRow)) continue;
      for (let row = firstRow; row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) {
          batcher.drawSprite(
            x + column * width,
            y + row * height,
            width,
            height,
            layer.region,
            0,
            layer.tint,
            layer.opacity,
          );
        }
      }
    }
  }
}
