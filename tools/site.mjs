// Writes site/: the demos, and the pages around them. The generator's parts are in tools/site/.

import { buildDemos } from './demos.mjs';
import { addDemoList } from './site/demoList.mjs';
import { Site } from './site/Site.mjs';
import { addStaticParts } from './site/staticParts.mjs';

/**
 * Writes all but the demos. The dev server calls this by itself, so that a change to a demo does not wait for it.
 * @param {string} root the project's folder
 */
export async function buildPages(root) {
  const site = new Site(root);
  addDemoList(site);

  // Last, since it writes the index of all the pages for search.
  await addStaticParts(site);
  site.write(`${root}/site`);
}

/** @param {string} root the project's folder */
export async function buildSite(root) {
  await buildDemos(root);
  await buildPages(root);
}
