// The server behind `npm start`. It rebuilds when a source file changes, and tells open pages to reload.

import { once } from 'node:events';
import { watch } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { sendFile } from './staticFiles.mjs';

// A browser allows six connections to a host, so a page gives its own up while it is hidden. Each build has a
// number, which also tells a page that comes back whether it has missed one.
const reloadScript = (/** @type {number} */ build) => `<script type="module">
let source;
const listen = () => {
  source?.close();
  if (document.hidden) return;
  source = new EventSource('/.builds');
  source.onmessage = ({ data }) => data === '${build}' || location.reload();
};
document.addEventListener('visibilitychange', listen);
listen();
</script>`;

/**
 * @param {object} options
 * @param {string} options.folder what to serve
 * @param {string[]} options.watched the folders whose changes call for a rebuild
 * @param {() => Promise<void>} options.rebuild
 * @param {boolean} options.open whether other devices on the network may connect
 * @param {number} options.port the first port to try
 */
export async function serve({ folder, watched, rebuild, open, port }) {
  /** @type {Set<import('node:http').ServerResponse>} */
  const pages = new Set();
  let build = 0;
  let building = Promise.resolve();
  const queueBuild = () => {
    building = building.then(async () => {
      try {
        await watchFolders();
        await rebuild();
        build = Date.now();
        for (const page of pages) page.write(`data: ${build}\n\n`);
      } catch (error) {
        // esbuild has already printed its own.
        if (!Object.hasOwn(Object(error), 'errors')) console.error(error);
      }
    });
  };

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  // Editors save in several steps, so wait for a quiet moment.
  const onChange = () => {
    clearTimeout(timer);
    timer = setTimeout(queueBuild, 40);
  };
  // Each folder is watched by itself. On Linux a recursive watch follows files, and loses one that a save replaces.
  /** @type {import('node:fs').FSWatcher[]} */
  let watchers = [];
  const watchFolders = async () => {
    const entries = await Promise.all(watched.map((top) => readdir(top, { recursive: true, withFileTypes: true })));
    const inner = entries.flat().filter((entry) => entry.isDirectory());
    const old = watchers;
    watchers = [...watched, ...inner.map((entry) => join(entry.parentPath, entry.name))].map((path) =>
      watch(path, onChange).on('error', onChange),
    );
    for (const watcher of old) watcher.close();
  };
  queueBuild();

  const server = createServer(async (request, response) => {
    await building;
    if (request.url !== '/.builds') return sendFile(folder, request, response, reloadScript(build));
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(`data: ${build}\n\n`);
    pages.add(response);
    response.on('close', () => pages.delete(response));
  });
  for (let next = port; !server.listening; next++) {
    await once(server.listen(next, open ? '0.0.0.0' : '127.0.0.1'), 'listening').catch((error) => {
      if (error.code !== 'EADDRINUSE') throw error;
    });
  }
  await building;

  const { port: chosen } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`glgame is at http://localhost:${chosen}/`);
  if (!open) console.log('To play on a phone on this network: npm start -- --host');
  for (const network of open ? Object.values(networkInterfaces()).flat() : []) {
    if (network?.family === 'IPv4' && !network.internal)
      console.log(`On a phone: http://${network.address}:${chosen}/`);
  }
}
