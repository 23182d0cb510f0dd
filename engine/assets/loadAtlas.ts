// From an atlas's files to an Atlas.

import { Atlas } from '../2d/atlas/Atlas.js';
import { parseAtlas } from '../formats/atlas/parseAtlas.js';
import type { Sampling } from '../gl/GpuObject.js';
import { loadTexture } from './loadTexture.js';
import { type AssetOwner, filesOf } from './owner.js';
import { buildFrom } from './severalLoads.js';
import { imageChoices, loadEditedTexture, loadFirstImage, type SheetOptions } from './sheetImages.js';

/** Options for an atlas. By default it is sampled as its file says: 'nearest' for Aseprite, and else 'linear'. */
export interface AtlasOptions extends SheetOptions, Pick<Sampling, 'filter' | 'mipmaps'> {}

/** Loads a TexturePacker, Aseprite, Starling or libGDX atlas with all its pages. Equal loads share one atlas. */
export async function loadAtlas(owner: AssetOwner, path: string, options: AtlasOptions = {}): Promise<Atlas> {
  const files = filesOf(owner);
  const key = JSON.stringify(['atlas', files.resolve(path), options.image, options.filter, options.mipmaps]);
  return files.loads.share(key, async () => {
    const data = await parseAtlas(path, (file) => files.readAsset(file));
    const pages = imageChoices(path, data.pages, options).map((choices, index) => {
      const page = data.pages[index];
      const sampling = { filter: options.filter ?? page.filter, mipmaps: options.mipmaps ?? page.mipmaps };
      return loadFirstImage(page.file, choices, (image) =>
        page.premultiplied
          ? loadEditedTexture(owner, image, sampling, unmultiply)
          : loadTexture(owner, image, sampling),
      );
    });
    return buildFrom(pages, (textures) => new Atlas(data, textures));
  });
}

/** Every texture is premultiplied on its way to the GPU. For one that is already, this keeps it from happening twice. */
function unmultiply({ data }: ImageData): boolean {
  // A pixel is four bytes, and `at | 3` is the last of them: its alpha.
  for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] *= 255 / (data[at | 3] || 255);
  return true;
}
