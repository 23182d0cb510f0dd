// Finds the image of an atlas or a font. Published ones often name an image that was later renamed or moved, so there
// are three places to look:
//
//     1. the option `image`, and then nowhere else
//     2. the image that the file names
//     3. if it has only one: the file's own name with the ending of an image, as in hero.json → hero.png

import { withPath } from '../files/FileIO.js';
import { firstThatLoads, namedBy, resolveReference } from '../formats/references.js';
import type { Sampling } from '../gl/GpuObject.js';
import { copyPixels } from '../gl/pixels.js';
import { Texture } from '../gl/Texture.js';
import { type AssetOwner, filesOf, graphicsOf } from './owner.js';

/** Where to find the images of an atlas or a font. */
export interface SheetOptions {
  /** The image to use instead of the one that the file names, relative to the file. For several pages, a list. */
  image?: string | readonly string[];
}

/** The paths to try for each page of the file at `path`, given which file names which image (empty for none). */
export function imageChoices(
  path: string,
  named: readonly { file: string; image: string }[],
  { image }: SheetOptions,
): string[][] {
  if (image !== undefined) {
    const given = [image].flat();
    if (given.length === named.length) return given.map((name) => [resolveReference(path, name)]);
    throw new Error(
      `Cannot load ${path}: it has ${named.length} page(s), but the option "image" names ${given.length}.`,
    );
  }
  return named.map(({ file, image: name }) => {
    const stem = file.replace(/[?#].*/s, '').replace(/(\.(atlas|fnt))?\.[^./]*$/i, '');
    // An absolute path from the artist's machine is of no use, but the image is likely to be beside the file.
    const beside = stem.replace(/[^/]*$/, '') + name.replace(/.*\//s, '');
    const ending = /\.(jpe?g|webp|avif|gif)$/i.exec(name)?.[0] ?? '.png';
    const own = named.filter((page) => page.file === file).length === 1 ? [stem + ending, `${stem}.png`] : [];
    return [...new Set(name && !name.startsWith('data:') ? [name, beside, ...own] : name ? [name] : own)];
  });
}

/** Loads the first of `choices` that works. If none does, the error names the first and the file at `path`. */
export function loadFirstImage<T>(path: string, choices: string[], load: (image: string) => Promise<T>): Promise<T> {
  const others = choices.length > 1 ? ` Also tried ${choices.slice(1).join(' and ')}.` : '';
  const explain = ([cause = 'A page has no image.']: string[]): string =>
    `${cause}${others} If it was renamed, give the option "image".`;
  return namedBy(path, () => firstThatLoads(choices, load, explain));
}

/**
 * A texture of its own, whose pixels `edit` may change first, and its sampling too. It returns whether it changed the
 * pixels. Headless, there are none to edit.
 */
export async function loadEditedTexture(
  owner: AssetOwner,
  path: string,
  sampling: Sampling,
  edit: (image: ImageData, sampling: Sampling) => boolean,
): Promise<Texture> {
  const graphics = graphicsOf(owner);
  const source = (await filesOf(owner).readImage(path)) as ImageBitmap;
  const { width, height } = source;
  return withPath(path, () => {
    // Texture refuses an image that is too large, which must happen before its pixels are copied.
    if (graphics.canvas && Math.max(width, height) <= graphics.maxTextureSize) {
      const context = copyPixels(source).getContext('2d') as OffscreenCanvasRenderingContext2D;
      const image = context.getImageData(0, 0, width, height);
      if (edit(image, sampling)) return new Texture(graphics, image, sampling);
    }
    return new Texture(graphics, source, { ...sampling, keepsSource: true });
  });
}
