// From a font file to a Font: a bitmap or distance-field font with its images, or a web font for the browser to draw.

import { createBitmapFont } from '../2d/text/bitmapFont.js';
import { distanceShader } from '../2d/text/distanceShader.js';
import type { Font } from '../2d/text/Font.js';
import { standardize } from '../2d/text/fontImages.js';
import { WebFont } from '../2d/text/WebFont.js';
import { withPath } from '../files/FileIO.js';
import type { FontData } from '../formats/font/FontData.js';
import { isOutlineFont, parseFont } from '../formats/font/parseFont.js';
import type { Sampling } from '../gl/GpuObject.js';
import type { Texture } from '../gl/Texture.js';
import { type AssetOwner, filesOf, graphicsOf } from './owner.js';
import { buildFrom } from './severalLoads.js';
import { imageChoices, loadEditedTexture, loadFirstImage, type SheetOptions } from './sheetImages.js';

/** Options for a bitmap font. A web font needs none. */
export interface FontOptions extends SheetOptions, Pick<Sampling, 'filter' | 'mipmaps'> {
  /** For a distance field whose file does not say so: how many of its pixels lie between the values 0 and 1. */
  distanceRange?: number;
}

/**
 * Loads a BMFont (text, XML, JSON or binary), an MSDF font, or a WOFF2, WOFF, TrueType or OpenType font.
 * A web font that is split by script is a list of paths: each character comes from the first file that has it.
 */
export async function loadFont(
  owner: AssetOwner,
  path: string | readonly string[],
  options: FontOptions = {},
): Promise<Font> {
  const files = filesOf(owner);
  const graphics = graphicsOf(owner);
  const paths = [path].flat();
  if (paths.length === 0) throw new Error('Cannot load a font: the list of paths is empty.');
  const urls = paths.map((each) => files.resolve(each).href);
  const { image, filter, mipmaps, distanceRange } = options;
  return files.loads.share(JSON.stringify(['font', urls, image, filter, mipmaps, distanceRange]), async () => {
    const contents = await Promise.all(paths.map((each) => files.readAsset(each)));
    const bitmap = contents.findIndex((bytes) => !isOutlineFont(bytes));
    if (bitmap < 0) {
      const loadFace = (bytes: BufferSource, i: number) => withPath(paths[i], () => decodeFace(urls[i], bytes));
      return new WebFont(graphics, graphics.canvas ? await Promise.all(contents.map(loadFace)) : []);
    }
    if (paths.length > 1) throw new Error(`Cannot load ${paths[bitmap]}: only web fonts can be listed together.`);

    return loadBitmapFont(owner, paths[0], parseFont(paths[0], contents[0]), options);
  });
}

function loadBitmapFont(owner: AssetOwner, path: string, data: FontData, options: FontOptions): Promise<Font> {
  const { filter = data.smooth ? 'linear' : 'nearest', mipmaps, distanceRange = data.distanceRange } = options;
  const loadPage = async (image: string, index: number): Promise<Texture> => {
    const glyphs = [...data.glyphs.values()].filter(({ page }) => page === index);
    let range = 0;
    const texture = await loadEditedTexture(owner, image, { filter, mipmaps }, (pixels, sampling) => {
      const found = standardize(pixels, glyphs, distanceRange);
      range = found ?? 0;
      // Distances mean something only when they are blended between neighbouring texels.
      if (range > 0) Object.assign(sampling, { filter: 'linear', mipmaps: false });
      return found !== null;
    });
    if (range > 0) texture.shader = distanceShader(graphicsOf(owner), range);
    return texture;
  };
  const named = data.pages.map((image) => ({ file: path, image }));
  const pages = imageChoices(path, named, options).map((choices, index) =>
    loadFirstImage(path, choices, (image) => loadPage(image, index)),
  );
  return buildFrom(pages, (textures) => createBitmapFont(path, data, textures));
}

/** A face whose family is named after `url`, so that no two files share one. */
function decodeFace(url: string, bytes: BufferSource): Promise<FontFace> {
  const family = `glgame-${url.replace(/[^a-z\d]/gi, (sign) => `_${sign.charCodeAt(0)}`)}`;
  return new FontFace(family, bytes).load().catch(() => {
    throw new Error('the browser cannot read it as a font. Is it damaged?');
  });
}
