// A map as a game would draw it, with the outlines of its objects on top as in Tiled.

import { type MapLayer, type MapObject, ObjectLayer, type Rectangle, type TileMap, Vector2 } from 'glgame';
import { BACKDROP, count, type Easel, type Exhibit, type Layer } from './Exhibit.js';

const INK = 0xffe680;
/** Corners in the outline of an ellipse. */
const SIDES = 32;

/** A tile map on show. */
export class MapExhibit implements Exhibit {
  readonly summary: string;
  readonly bounds: Rectangle;
  readonly layers: Layer[] = [];
  readonly #map: TileMap;
  readonly #outlines: Layer = { name: 'Outlines of objects', visible: true };
  readonly #corners: Map<MapObject, readonly Vector2[]>;

  constructor(map: TileMap) {
    const size = map.infinite ? 'infinite' : `${map.width}×${map.height}`;
    const tiles = `tiles of ${map.tileWidth}×${map.tileHeight}`;
    this.summary = `Map: ${map.orientation}, ${size}, ${tiles}, ${count(map.objects.length, 'object')}`;
    this.bounds = map.bounds;
    this.#map = map;
    this.#corners = new Map(map.objects.map((object) => [object, cornersOf(object)]));
    // Front to back, as Tiled lists them, with each group above what is in it.
    const list = (layer: Layer | null | undefined): void => {
      if (!layer || this.layers.includes(layer)) return;
      list(layer.group);
      this.layers.push(layer);
    };
    for (const layer of map.layers.toReversed()) list(layer);
    if (map.objects.length > 0) this.layers.push(this.#outlines);
  }

  draw(easel: Easel, time: number): void {
    const map = this.#map;
    easel.clear(map.backgroundColor ?? BACKDROP);
    map.time = time;
    map.draw();
    if (!this.#outlines.visible) return;
    easel.batcher.beginBatch();
    for (const layer of map.layers) {
      if (layer instanceof ObjectLayer && isShown(layer))
        for (const object of layer.objects) this.#outline(easel, object);
    }
    easel.batcher.endBatch();
  }

  dispose(): void {
    this.#map.dispose();
  }

  #outline(easel: Easel, object: MapObject): void {
    const { shapes, pixel } = easel;
    const { x, y, width, height, shape, name, text } = object;
    const corners = this.#corners.get(object) as Vector2[];
    const reach = Math.abs(width) + Math.abs(height) + 100 * pixel;
    if (!object.visible || shape === 'tile' || !easel.sees(x - reach, y - reach, 2 * reach, 2 * reach)) return;
    if (!width && !height) shapes.fillCircle(x, y, 4 * pixel, INK);
    else if (shape === 'polyline') shapes.drawPolyline(corners, 2 * pixel, INK);
    else shapes.drawPolygon(corners, 2 * pixel, INK);
    if (text) easel.label(text.text, x, y + height / 2 - text.size * 0.625, text.size * 1.25, text.color);
    // A dark copy below keeps the name readable on any ground.
    easel.label(name, x + pixel, y + height / 2 + 13 * pixel, 17 * pixel, 0x000000);
    easel.label(name, x, y + height / 2 + 14 * pixel, 17 * pixel);
  }
}

function isShown(layer: MapLayer | Layer): boolean {
  return layer.visible && (!layer.group || isShown(layer.group));
}

/** An ellipse is the circle inside its four corners, which on an isometric map are not square. */
function cornersOf({ shape, points, x, y }: MapObject): readonly Vector2[] {
  if (shape !== 'ellipse') return points;
  const [a, b, c] = points;
  return Array.from({ length: SIDES }, (_, i) => {
    const u = Math.cos((2 * Math.PI * i) / SIDES) / 2;
    const v = Math.sin((2 * Math.PI * i) / SIDES) / 2;
    return new Vector2(x + (b.x - a.x) * u + (c.x - b.x) * v, y + (b.y - a.y) * u + (c.y - b.y) * v);
  });
}
