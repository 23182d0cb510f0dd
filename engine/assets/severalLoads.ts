// Waiting for several loads that stand or fall together, as the pages of an atlas do.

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
