// Our demos, built and served by the same code as a game of yours. A demo is a folder of demos/ with a main.ts.

import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { buildShaders } from './shaders.mjs';
import { serve } from './ship/devServer.mjs';
import { listTree } from './ship/folders.mjs';
import { buildGame, gameFiles } from './ship/gameFiles.mjs';

/** @param {string} root */
export const demoNames = (root) =>
  readdirSync(`${root}/demos`).filter((name) => existsSync(`${root}/demos/${name}/main.ts`));

/** Copies the few files that lie in demos/ itself, for the site's own pages. @param {string} root */
function copySharedFiles(root) {
  for (const name of listTree(`${root}/demos`, /\/|\.ts$/).files)
    cpSync(`${root}/demos/${name}`, `${root}/site/demos/${name}`);
}

/**
 * Writes site/demos/, where each demo's folder is a whole game that can be installed, and works offline by itself.
 * @param {string} root the project's folder
 */
export async function buildDemos(root) {
  rmSync(`${root}/site/demos`, { recursive: true, force: true });
  copySharedFiles(root);
  await Promise.all(demoNames(root).map((name) => buildGame(`${root}/demos/${name}`, `${root}/site/demos/${name}`)));
}

/**
 * Writes the pages around the demos, and returns them. Another process does it, so that no demo has to wait.
 * @param {string} root
 * @returns {Promise<import('./ship/gameFiles.mjs').Files>}
 */
async function pageFiles(root) {
  await promisify(execFile)(process.execPath, ['build.mjs', '--pages'], { cwd: root });
  copySharedFiles(root);
  // What an earlier `npm run build` left for offline use would keep a browser on those old files.
  const { files } = listTree(`${root}/site`, /^(demos\/.+\/.*|sw\.js|offline\.json)$/);
  const pages = new Map(files.map((path) => [path, readFileSync(`${root}/site/${path}`)]));
  for (const path of demoNames(root).map((name) => `demos/${name}/picture.jpg`)) {
    if (existsSync(`${root}/${path}`)) pages.set(path, readFileSync(`${root}/${path}`));
  }
  return pages;
}

/**
 * Serves the site, with hot reload in each demo.
 * @param {string} root the project's folder
 * @param {{ host?: boolean, port?: string }} flags
 */
export function serveSite(root, flags) {
  const watched = ['engine', 'shaders', 'demos', 'docs', 'tools/site'].map((name) => `${root}/${name}`);
  /** @param {string} path */
  const partFor = (path) => {
    const [, top, name, file] = path.split('/');
    // The list of demos shows each one's picture, and need not compile them all for that.
    if (top !== 'demos' || !demoNames(root).includes(name) || file === 'picture.jpg') {
      return { base: '/', build: () => pageFiles(root) };
    }
    return {
      base: `/demos/${name}/`,
      build: () => buildShaders(root).then(() => gameFiles(`${root}/demos/${name}`, true)),
    };
  };
  return serve(watched, partFor, flags);
}
