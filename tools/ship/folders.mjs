// Reading a folder tree, without what is hidden in it or what it only links to.

import { readdirSync } from 'node:fs';

/**
 * The files and the folders under `top`, as paths from it with forward slashes. `top` itself is the folder ''.
 * @param {string} top
 * @param {RegExp} [skipped] paths to leave out, with all that is in them
 */
export function listTree(top, skipped) {
  /** @type {string[]} */
  const files = [];
  const folders = [''];
  for (const folder of folders) {
    for (const entry of readdirSync(`${top}/${folder}`, { withFileTypes: true })) {
      const path = folder + entry.name;
      if (entry.name.startsWith('.') || skipped?.test(path)) continue;
      if (entry.isDirectory()) folders.push(`${path}/`);
      else if (entry.isFile()) files.push(path);
    }
  }
  return { files: files.sort(), folders };
}
