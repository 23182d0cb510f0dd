// From a Tiled map's file to a TileMap.

import { TileMap, type TileMapOptions } from '../2d/maps/TileMap.js';
import { namedBy } from '../formats/references.js';
import { readTiledMap } from '../formats/tiled/readTiledMap.js';
import type { TiledImage } from '../formats/tiled/TiledMap.js';
import { TextureRegion } from '../gl/TextureRegion.js';
import { loadTexture } from './loadTexture.js';
import { type AssetOwner, filesOf, graphicsOf } from './owner.js';

/** Options for `loadTileMap`. */
export interface LoadTileMapOptions extends TileMapOptions {
  /** For all the map's images: 'linear' (the default) blends neighbouring texels; 'nearest' keeps pixel art crisp. */
  filter?: 'nearest' | 'linear';
}

/**
 * Loads a map from Tiled, TMX or JSON, with its tilesets, templates and images. Each load gives a map of its own, so
 * a level that is played again starts whole. The images are shared with other loads.
 */
export async function loadTileMap(owner: AssetOwner, path: string, options: LoadTileMapOptions = {}): Promise<TileMap> {
  const files = filesOf(owner);
  const data = await readTiledMap(path, (file) => files.readAsset(file));
  const images = new Map<TiledImage, TextureRegion>();
  const free = (): void => {
    for (const { texture } of images.values()) texture.dispose();
  };
  const loads = data.images.map(async (image) => {
    const { filter } = options;
    const texture = await namedBy(image.namedBy, () =>
      loadTexture(owner, image.path, { filter, colorKey: image.colorKey }),
    );
    images.set(image, new TextureRegion(texture));
  });
  // All must end before any is judged, or an image that arrived after a failure would never be freed.
  const failure = (await Promise.allSettled(loads)).find((result) => result.status === 'rejected');
  try {
    if (failure) throw failure.reason;
    return new TileMap(graphicsOf(owner), data, images, options, free);
  } catch (error) {
    free();
    throw error;
  }
}
