// Writes site/: the demos, and the pages around them.

import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { buildDemos } from './demos.mjs';

/**
 * Writes all but the demos. The dev server calls this by itself, so that a change to a demo does not wait for it.
 * @param {string} root the project's folder
 */
export async function buildPages(root) {
  // The list of demos is the front page too. Its links are written for demos/, which <base> accounts for.
  const list = await readFile(`${root}/demos/index.html`, 'utf8');
  await mkdir(`${root}/site`, { recursive: true });
  await writeFile(`${root}/site/index.html`, list.replace('<head>', '<head>\n    <base href="demos/">'));
}

/** @param {string} root the project's folder */
export async function buildSite(root) {
  await buildDemos(root);
  await buildPages(root);
}
