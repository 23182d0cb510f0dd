// From a Tiled map's file to a TileMap.

import { TileMap, type TileMapOptions } from '../2d/maps/TileMap.js';
import { namedBy } from '../formats/references.js';
import { parseTiledMap } from '../formats/tiled/parseTiledMap.js';
import type { Texture } from '../gl/Texture.js';
import { TextureRegion } from '../gl/TextureRegion.js';
import { loadTexture } from './loadTexture.js';
import { type AssetOwner, filesOf, graphicsOf } from './owner.js';
import { buildFrom } from './severalLoads.js';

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
  const data = await parseTiledMap(path, (file) => files.readAsset(file));
  const { filter } = options;
  const loads = data.images.map((image) =>
    namedBy(image.namedBy, () => loadTexture(owner, image.path, { filter, colorKey: image.colorKey })),
  );
  return buildFrom(loads, (textures) => {
    const images = new Map(data.images.map((image, index) => [image, new TextureRegion(textures[index])]));
    return new TileMap(graphicsOf(owner), data, images, options, disposerOf(textures));
  });
}

/** Made out here, where it does not keep the file's cells alive for as long as the map. */
function disposerOf(textures: readonly Texture[]): () => void {
  return () => {
    for (const texture of textures) texture.dispose();
  };
}
