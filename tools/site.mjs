// Writes site/: the demos, and the pages around them. The generator's parts are in tools/site/.

import { buildDemos } from './demos.mjs';
import { addApiPages } from './site/apiPages.mjs';
import { addCourse } from './site/course/index.mjs';
import { addDemoList } from './site/demoList.mjs';
import { addFolderPages } from './site/folderPages.mjs';
import { addFrontPage } from './site/frontPage.mjs';
import { addManual } from './site/manual.mjs';
import { Reference } from './site/Reference.mjs';
import { Site } from './site/Site.mjs';
import { addSourceGuide } from './site/sourceGuide.mjs';
import { addSourcePages } from './site/sourcePages.mjs';
import { addStaticParts } from './site/staticParts.mjs';

/**
 * Writes all but the demos. The dev server calls this by itself, so that a change to a demo does not wait for it.
 * @param {string} root the project's folder
 */
export async function buildPages(root) {
  const site = new Site(root);
  const reference = new Reference(site.sources);
  addFrontPage(site, reference);
  addDemoList(site);
  addApiPages(site, reference);
  addManual(site, reference);
  addSourceGuide(site);
  addFolderPages(site);
  addSourcePages(site);
  await addCourse(site);

  // Last, since it writes the index of all the pages for search.
  await addStaticParts(site);
  site.write(`${root}/site`);
}

/** @param {string} root the project's folder */
export async function buildSite(root) {
  await buildDemos(root);
  await buildPages(root);
}
