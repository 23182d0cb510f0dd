// Makes any folder of static pages work offline, under any address. page/worker.js is the other half.

import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { listTree } from './folders.mjs';
import { addToHead } from './gamePage.mjs';

const hashOf = (/** @type {string | Uint8Array} */ data) => createHash('sha256').update(data).digest('base64');

/**
 * Adds the script that starts the worker to a page, with the page's hash on it, and returns that hash. A page that has
 * one keeps it, so a game inside a larger site downloads only itself.
 * @param {string} folder
 * @param {string} path
 */
function stampPage(folder, path) {
  const page = readFileSync(`${folder}/${path}`, 'utf8');
  const stamped = /<script data-offline="(.+?)">/.exec(page);
  if (stamped) return stamped[1];
  const hash = hashOf(page);
  const worker = `${'../'.repeat(path.split('/').length - 1)}sw.js`;
  // Without a secure context, or in a sandboxed frame, there are no workers, and the page simply stays online.
  const start = `addEventListener('load',async()=>{try{await navigator.serviceWorker.register('${worker}')}catch{}})`;
  writeFileSync(`${folder}/${path}`, addToHead(page, `<script data-offline="${hash}">${start}</script>`));
  return hash;
}

/**
 * Writes sw.js and offline.json into `folder`, and has each of its pages start them. Change nothing there afterwards.
 * @param {string} folder
 */
export async function makeOffline(folder) {
  const files = Object.fromEntries(
    listTree(folder, /(^|\/)(sw\.js|offline\.json)$/).files.map((path) => [
      path,
      path.endsWith('.html') ? stampPage(folder, path) : hashOf(readFileSync(`${folder}/${path}`)),
    ]),
  );
  const list = { glgameOffline: 1, version: hashOf(JSON.stringify(files)), files };
  writeFileSync(`${folder}/offline.json`, JSON.stringify(list));
  const entryPoints = [`${import.meta.dirname}/page/worker.js`];
  await build({ entryPoints, outfile: `${folder}/sw.js`, bundle: true, minify: true, target: 'es2022' });
}
