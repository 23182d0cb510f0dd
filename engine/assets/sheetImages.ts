// Finds the image of an atlas or a font. Published ones often name an image that was later renamed or moved, so there
// are three places to look:
//
//     1. the option `image`, and then nowhere else
//     2. the image that the file names
//     3. if it has only one: the file's own name with the ending of an image, as in hero.json → hero.png

import { namedBy, resolveReference } from '../formats/references.js';

/** Where to find the images of an atlas or a font. */
export interface SheetOptions {
  /** The image to use instead of the one that the file names, relative to the file. For several pages, a list. */
  image?: string | readonly string[];
}

/** The paths to try for each page of the file at `path`, given the paths that it names (empty for none). */
export function imageChoices(path: string, named: readonly string[], { image }: SheetOptions): string[][] {
  if (image !== undefined) {
    const given = [image].flat();
    if (given.length === named.length) return given.map((name) => [resolveReference(path, name)]);
    throw new Error(
      `Cannot load ${path}: it has ${named.length} page(s), but the option "image" names ${given.length}.`,
    );
  }
  const stem = path.replace(/[?#].*/s, '').replace(/(\.(atlas|fnt))?\.[^./]*$/i, '');
  return named.map((name) => {
    // An absolute path from the artist's machine is of no use, but the image is likely to be beside the file.
    const beside = stem.replace(/[^/]*$/, '') + name.replace(/.*\//s, '');
    const ending = /\.(jpe?g|webp|avif|gif)$/i.exec(name)?.[0] ?? '.png';
    const own = named.length === 1 ? [stem + ending, `${stem}.png`] : [];
    return [...new Set(name && !name.startsWith('data:') ? [name, beside, ...own] : name ? [name] : own)];
  });
}

/** Loads the first of `choices` that works. If none does, the error names the first and the file at `path`. */
export function loadFirstImage<T>(path: string, choices: string[], load: (image: string) => Promise<T>): Promise<T> {
  return namedBy(path, async () => {
    let cause = 'A page has no image.';
    for (const choice of choices) {
      try {
        return await load(choice);
      } catch (error) {
        if (choice === choices[0]) cause = (error as Error).message;
      }
    }
    const others = choices.length > 1 ? ` Also tried ${choices.slice(1).join(' and ')}.` : '';
    throw new Error(`${cause}${others} If it was renamed, give the option "image".`);
  });
}

/** Waits for all `loads` and passes them to `build`. If anything fails, all that did load is disposed. */
export async function buildFrom<Part extends { dispose(): void }, Whole>(
  loads: Promise<Part>[],
  build: (parts: Part[]) => Whole,
): Promise<Whole> {
  try {
    return build(await Promise.all(loads));
  } catch (error) {
    for (const result of await Promise.allSettled(loads)) if (result.status === 'fulfilled') result.value.dispose();
    throw error;
  }
}
