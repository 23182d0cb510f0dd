// The server behind `npm start`, for a game of yours and for our own site.
//
// What it serves comes in parts: one game, or one for each demo. A save marks them all as stale, and a part is built
// again only when a page wants it. The page is told the part's version, and reloads if that is not the one it has.

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, statSync, watch } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { send } from '../staticFiles.mjs';
import { listTree } from './folders.mjs';
import { NOT_THE_GAME } from './gameFiles.mjs';
import { addToHead } from './gamePage.mjs';

/**
 * @typedef {import('./gameFiles.mjs').Files} Files
 * @typedef {{ base: string, build(): Promise<Files> }} Part the files whose addresses start with `base`
 * @typedef {{ files: Files, version: string, error: string }} Build after an error, the files are the last good ones
 */

/** The flags that `serve` takes, for `parseArgs`. */
export const SERVER_FLAGS = /** @type {const} */ ({ host: { type: 'boolean' }, port: { type: 'string' } });
const client = readFileSync(`${import.meta.dirname}/page/devClient.js`, 'utf8');

/** @param {Part} part @param {Promise<Build> | undefined} previous @returns {Promise<Build>} */
async function runBuild(part, previous) {
  const last = (await previous) ?? { files: new Map([['index.html', Buffer.from('<!doctype html>')]]), version: '' };
  try {
    const files = await part.build();
    const hash = createHash('sha256');
    for (const [path, file] of files)
      hash.update(path).update(typeof file === 'string' ? `${statSync(file).ctimeMs}` : file);
    return { files, version: hash.digest('hex'), error: '' };
  } catch (failure) {
    const error = /** @type {Error} */ (failure).message;
    console.error(error);
    return { ...last, error };
  }
}

/** Calls `onChange` when anything under `tops` has changed. @param {string[]} tops @param {() => void} onChange */
function watchFolders(tops, onChange) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {import('node:fs').FSWatcher[]} */
  let watchers = [];
  // Editors save in several steps, so wait for a quiet moment.
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      renew();
      onChange();
    }, 20);
  };
  // An editor's swap file changes at every key.
  const onEvent = (/** @type {string} */ _, /** @type {string | null} */ name) => name?.startsWith('.') || soon();
  // Each folder is watched by itself. On Linux a recursive watch follows files, and loses one that a save replaces.
  const renew = () => {
    const old = watchers;
    watchers = [];
    try {
      for (const top of tops) {
        for (const path of listTree(top, NOT_THE_GAME).folders)
          watchers.push(watch(`${top}/${path}`, onEvent).on('error', soon));
      }
    } catch (error) {
      // A folder has gone between being listed and being watched.
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ENOENT') throw error;
      soon();
    }
    for (const watcher of old) watcher.close();
  };
  renew();
}

/**
 * @param {string[]} watched the folders whose changes call for a new build
 * @param {(path: string) => Part} partFor the part that a path, such as '/assets/hero.png', belongs to
 * @param {{ host?: boolean, port?: string }} flags whether other devices may connect, and the first port to try
 */
export async function serve(watched, partFor, { host, port = '8000' }) {
  if (!/^\d+$/.test(port) || +port > 65535) throw new Error(`--port ${port}: give a number up to 65535.`);
  // npm keeps `npm start --host` to itself, and passes on only this trace of it.
  const open = Boolean(host || process.env.npm_config_host);
  /** The latest build of each part, by its base, and which of them are still up to date. @type {Map<string, Promise<Build>>} */
  const builds = new Map();
  const fresh = new Set();
  /** For each open page, a function that sends it the news. @type {Set<() => void>} */
  const pages = new Set();

  const buildOf = (/** @type {Part} */ part) => {
    if (!fresh.has(part.base)) builds.set(part.base, runBuild(part, builds.get(part.base)));
    fresh.add(part.base);
    return /** @type {Promise<Build>} */ (builds.get(part.base));
  };
  watchFolders(watched, () => {
    fresh.clear();
    for (const tell of pages) tell();
  });

  /** @param {import('node:http').IncomingMessage} request @param {import('node:http').ServerResponse} response */
  const answer = async (request, response) => {
    const { hostname, pathname, search } = new URL(`http://${request.headers.host}${request.url}`);
    // Any web site can point a name of its own at 127.0.0.1, and would then be allowed to read the game's source.
    if (!open && !/(^|\.)localhost$/.test(hostname) && !isIP(hostname)) {
      return response.writeHead(403).end(`To serve under the name ${hostname}, run: npm start -- --host`);
    }
    const path = decodeURIComponent(pathname).replace(/^\/\.changes/, '');
    const part = partFor(path);
    if (pathname.startsWith('/.changes/')) {
      const tell = async () => {
        if (!fresh.has(part.base)) response.write('event: compiling\ndata:\n\n');
        const { version, error } = await buildOf(part);
        response.write(`data: ${JSON.stringify({ version, error })}\n\n`);
      };
      response.writeHead(200, { 'content-type': 'text/event-stream' }).on('close', () => pages.delete(tell));
      pages.add(tell);
      return tell();
    }
    const { files, version } = await buildOf(part);
    const name = path.replace(/\/$/, '/index.html').slice(part.base.length);
    // Without the slash, a page's relative paths would start one folder too high.
    if (`${path}/` === part.base || files.has(`${name}/index.html`)) {
      return response.writeHead(302, { location: `./${pathname.split('/').pop()}/${search}` }).end();
    }
    const file = files.get(name) ?? '';
    const body = typeof file === 'string' ? await readFile(file) : Buffer.from(file);
    const script = `<script data-version="${version}">{${client}}</script>`;
    send(request, response, name, name.endsWith('.html') ? Buffer.from(addToHead(`${body}`, script)) : body);
  };
  const server = createServer((request, response) =>
    answer(request, response).catch(() => response.writeHead(404).end('Not found. Keep what a game loads in assets/.')),
  );
  for (let next = +port; !server.listening; next++) {
    await once(server.listen(next, open ? '0.0.0.0' : '127.0.0.1'), 'listening').catch((error) => {
      if (error.code !== 'EADDRINUSE') throw error;
    });
  }

  const { port: chosen } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Open http://localhost:${chosen}/`);
  if (!open) console.log('To play on a phone on this network: npm start -- --host');
  for (const network of open ? Object.values(networkInterfaces()).flat() : []) {
    if (network?.family === 'IPv4' && !network.internal)
      console.log(`On a phone: http://${network.address}:${chosen}/`);
  }
}
