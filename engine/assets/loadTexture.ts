// From an image file to a Texture. This is the simplest loader, and the others follow its plan:
//
//     path ─► bytes (files) ─► decoded (the browser, or formats) ─► something to draw, shared under a key

import { withPath } from '../files/FileIO.js';
import { Texture, type TextureOptions } from '../gl/Texture.js';
import { type AssetOwner, filesOf, graphicsOf } from './owner.js';

/** Loads a PNG, JPEG, WebP, AVIF or GIF image. Loads of one file with the same options share one texture. */
export async function loadTexture(owner: AssetOwner, path: string, options: TextureOptions = {}): Promise<Texture> {
  const files = filesOf(owner);
  const { filter = 'linear', wrap = 'clamp', mipmaps = false, colorKey } = options;
  // The key has all that shapes the result, so the same file with other options is another texture.
  return files.loads.share(['texture', filter, wrap, mipmaps, colorKey, files.resolve(path)].join(), async () => {
    // Headless, this is only a size, and a headless Texture asks for no more.
    const image = (await files.readImage(path)) as ImageBitmap;
    return withPath(
      path,
      () => new Texture(graphicsOf(owner), image, { ...options, keepsSource: colorKey === undefined }),
    );
  });
}
