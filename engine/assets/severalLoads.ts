// The two ways to wait for several loads: for all of them, as the pages of an atlas, or for the first that works, as
// the formats of a sound.

import type { Asset } from '../files/LoadCache.js';

/** Waits for all `loads` and passes them to `build`. If anything fails, all that did load is disposed. */
export async function buildFrom<Part extends Asset, Whole>(
  loads: (Part | Promise<Part>)[],
  build: (parts: Part[]) => Whole,
): Promise<Whole> {
  try {
    return build(await Promise.all(loads));
  } catch (error) {
    // All must end first, or one that arrived after the failure would never be freed.
    for (const result of await Promise.allSettled(loads)) if (result.status === 'fulfilled') result.value.dispose();
    throw error;
  }
}

/** Tries `paths` in order. If none loads, the error is what `explain` makes of their messages. */
export async function firstThatLoads<T>(
  paths: readonly string[],
  load: (path: string) => Promise<T>,
  explain: (causes: string[]) => string,
): Promise<T> {
  const causes: string[] = [];
  for (const path of paths) {
    try {
      return await load(path);
    } catch (error) {
      causes.push((error as Error).message);
    }
  }
  throw new Error(explain(causes));
}
