// A layer that is one picture, hung by its top left from the map's top left, and perhaps repeated without end.

import type { TiledLayer } from '../../formats/tiled/TiledMap.js';
import type { TextureRegion } from '../../gl/TextureRegion.js';
import type { Camera2D } from '../Camera2D.js';
import { Parallax } from '../Parallax.js';
import { type LayerGroup, MapLayer, type MapParts } from './MapLayer.js';

/** A backdrop or an overlay. Change its `offset` to make it drift. */
export class ImageLayer extends MapLayer {
  /** The picture, or null if none was chosen. */
  readonly region: TextureRegion | null;
  /** Lays the copies of a picture that repeats. The layer's own shift does the scrolling, so its depth is 1. */
  readonly #copies: Parallax | null = null;

  /** @internal */
  constructor(
    parts: MapParts,
    layer: TiledLayer & { kind: 'image' },
    group: LayerGroup | null,
    region: TextureRegion | null,
  ) {
    super(parts, layer, group);
    this.region = region;
    if (!region || !(layer.repeatX || layer.repeatY)) return;
    const repeat = layer.repeatX ? (layer.repeatY ? 'both' : 'x') : 'y';
    const [width, height] = [region.width / parts.grid.pixelsPerUnit, region.height / parts.grid.pixelsPerUnit];
    this.#copies = new Parallax([{ region, depth: 1, width, height, repeat }]);
  }

  /** @internal */
  protected paint(camera: Camera2D): void {
    const { region, tint, opacity } = this;
    const { batcher, grid } = this.parts;
    if (!region) return;
    const width = region.width / grid.pixelsPerUnit;
    const height = region.height / grid.pixelsPerUnit;
    const x = this.shift.x + width / 2;
    const y = this.shift.y + grid.pixelHeight / grid.pixelsPerUnit - height / 2;
    batcher.beginBatch(this.batchOptions);
    if (this.#copies) {
      const copy = this.#copies.layers[0];
      copy.x = x;
      copy.y = y;
      copy.tint = tint;
      copy.opacity = opacity;
      this.#copies.draw(batcher, camera);
    } else batcher.drawSprite(x, y, width, height, region, 0, tint, opacity);
    batcher.endBatch();
  }
}
