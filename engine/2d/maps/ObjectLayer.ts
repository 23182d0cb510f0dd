// A layer of objects. Most of them are notes to the game (a spawn point, a trigger, a path), and only those that
// show a tile are drawn.

import { brokenFile } from '../../formats/references.js';
import type { TiledLayer } from '../../formats/tiled/TiledMap.js';
import { type LayerGroup, MapLayer, type MapParts } from './MapLayer.js';
import { type MapObject, placeObject } from './mapObjects.js';

/** Objects, placed freely. Their positions include the offset that the layer had in Tiled. */
export class ObjectLayer extends MapLayer {
  /** In the order of the file. */
  readonly objects: readonly MapObject[];
  /** The tile objects, from back to front. */
  readonly #drawn: readonly MapObject[];

  /** @internal */
  constructor(parts: MapParts, layer: TiledLayer & { kind: 'objects' }, group: LayerGroup | null, path: string) {
    super(parts, layer, group);
    this.offset.set(0, 0);
    this.objects = layer.objects.map((object) => {
      const tile = object.tile && parts.palette.find(object.tile);
      if (object.tile && !tile) {
        const { tileset, id } = object.tile;
        throw brokenFile(path, `object ${object.id}`, `the tileset "${tileset.name}" has no tile ${id}.`);
      }
      return placeObject(object, tile ?? null, layer, parts.grid);
    });
    const order = [...layer.objects.keys()].filter((index) => this.objects[index].tile);
    if (layer.topDown) order.sort((a, b) => layer.objects[a].y - layer.objects[b].y);
    this.#drawn = order.map((index) => this.objects[index]);
  }

  /** @internal */
  protected paint(): void {
    if (this.#drawn.length === 0) return;
    const { inView, shift } = this;
    const { batcher } = this.parts;
    batcher.beginBatch(this.batchOptions);
    for (let i = 0; i < this.#drawn.length; i++) {
      const { x, y, width, height, rotation, visible, opacity, tile } = this.#drawn[i];
      // However it is turned, it reaches no farther than this from its centre.
      const reach = (Math.abs(width) + Math.abs(height)) / 2;
      if (!visible || !tile || x + reach < inView.x || y + reach < inView.y) continue;
      if (x - reach > inView.x + inView.width || y - reach > inView.y + inView.height) continue;
      batcher.drawSprite(
        x + shift.x,
        y + shift.y,
        tile.flippedX ? -width : width,
        tile.flippedY ? -height : height,
        tile.picture,
        rotation,
        this.tint,
        opacity * this.opacity,
      );
    }
    batcher.endBatch();
  }
}
