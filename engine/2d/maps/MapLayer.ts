// What all layers share: a name, a look, and the way from the camera to the part of the layer that is in view.
//
// Parallax is as Tiled shows it. A layer is carried along with the camera by the share that its factor falls short
// of 1, counted from the map's parallax origin:   shift = offset + (camera − origin) × (1 − factor)

import { Rectangle } from '../../collision/Rectangle.js';
import type { TiledLayer, TiledProperties } from '../../formats/tiled/TiledMap.js';
import type { GLGraphics } from '../../gl/GLGraphics.js';
import { Vector2 } from '../../math/Vector2.js';
import { Camera2D } from '../Camera2D.js';
import type { BatchOptions, SpriteBatcher } from '../SpriteBatcher.js';
import type { MapGrid } from './MapGrid.js';
import type { TilePalette } from './TilePalette.js';

/** What a map gives to each of its layers. */
export interface MapParts {
  readonly graphics: GLGraphics;
  readonly batcher: SpriteBatcher;
  readonly grid: MapGrid;
  readonly palette: TilePalette;
  /** Seconds of animation. */
  time: number;
  disposed: boolean;
}

/** A layer of any kind. Its look already includes that of the groups that it is in. */
export abstract class MapLayer {
  /** Unique in its map. */
  readonly id: number;
  readonly name: string;
  /** Its class in Tiled. */
  readonly type: string;
  /** Its custom properties. */
  readonly properties: TiledProperties;
  /** The group that it is in. */
  readonly group: LayerGroup | null;
  /** It is drawn only if it and all its groups are visible. A hidden layer still stops a Body. */
  visible: boolean;
  /** From 0 to 1. */
  opacity: number;
  /** 0xRRGGBB. */
  tint: number;
  /** How far it is moved, in world units. */
  readonly offset: Vector2;
  /** How fast it scrolls: 1 with the world, and 0 not at all. */
  readonly parallax: Vector2;

  /** @internal */
  protected readonly parts: MapParts;
  /** @internal */
  protected readonly batchOptions: BatchOptions;
  /** While drawing: how far the layer is moved, and what is in view before that move. @internal */
  readonly shift = new Vector2();
  /** @internal */
  readonly inView = new Rectangle();

  /** @internal */
  constructor(parts: MapParts, layer: TiledLayer, group: LayerGroup | null) {
    const { pixelsPerUnit } = parts.grid;
    this.parts = parts;
    this.batchOptions = { blend: layer.blend };
    this.id = layer.id;
    this.name = layer.name;
    this.type = layer.type;
    this.properties = layer.properties;
    this.group = group;
    this.visible = layer.visible;
    this.opacity = layer.opacity;
    this.tint = layer.tint;
    this.offset = new Vector2(layer.offsetX / pixelsPerUnit, 0 - layer.offsetY / pixelsPerUnit);
    this.parallax = new Vector2(layer.parallaxX, layer.parallaxY);
  }

  /** Draws the layer through the camera that was set last. Call it between batches. */
  draw(): void {
    this.parts.graphics.checkNotBatching('MapLayer.draw');
    const camera = this.findView();
    if (camera) this.paint(camera);
  }

  /** Sets `shift` and `inView` for the present camera, and returns that; or null if nothing can be seen. @internal */
  protected findView(): Camera2D | null {
    const { graphics, grid, palette, disposed } = this.parts;
    const { camera } = graphics;
    if (disposed) throw new Error('MapLayer.draw: the map is disposed. Load it again.');
    if (!(camera instanceof Camera2D)) {
      throw new Error('MapLayer.draw: no camera is set. Call setViewportAndMatrices() first.');
    }
    for (let group = this.group; group; group = group.group) if (!group.visible) return null;
    if (!this.visible) return null;

    const { shift, offset, parallax } = this;
    const { position } = camera.drawn;
    const originX = (grid.header.parallaxOriginX ?? 0) / grid.pixelsPerUnit;
    const originY = (grid.pixelHeight - (grid.header.parallaxOriginY ?? 0)) / grid.pixelsPerUnit;
    shift.x = offset.x + (position.x - originX) * (1 - parallax.x);
    shift.y = offset.y + (position.y - originY) * (1 - parallax.y);
    const view = camera.visibleBounds(this.inView, camera.drawn);
    view.x -= shift.x;
    view.y -= shift.y;
    // At a zoom of 0 the view is infinite, and nothing has any size.
    if (!Number.isFinite(view.x + view.y)) return null;
    palette.animate(this.parts);
    return camera;
  }

  /** Draws what is `inView`, moved by `shift`. @internal */
  protected abstract paint(camera: Camera2D): void;
}

/** A folder of layers. Its opacity, tint, offset and parallax have been passed on to them. */
export class LayerGroup {
  readonly name: string;
  /** Its class in Tiled. */
  readonly type: string;
  /** Its custom properties. */
  readonly properties: TiledProperties;
  /** The group that it is in. */
  readonly group: LayerGroup | null;
  /** The layers in it and in its groups, from back to front. */
  readonly layers: MapLayer[] = [];
  /** False hides all that is in it. */
  visible: boolean;

  /** @internal */
  constructor({ name, type, properties, visible }: TiledLayer, group: LayerGroup | null) {
    this.name = name;
    this.type = type;
    this.properties = properties;
    this.group = group;
    this.visible = visible;
  }

  /** Draws its layers. Call it between batches. */
  draw(): void {
    for (let i = 0; i < this.layers.length; i++) this.layers[i].draw();
  }
}
