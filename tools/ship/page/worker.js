// The service worker, which lets a folder work offline. It is the same for every game and every version; offline.json
// says what the current version is made of.
//
//     a page opens ─► is there a new offline.json? ─► download what differs, into a cache of its own
//                  ─► pin the page to the newest whole version ─► answer all its requests from that one
//
// A version counts only once every file has arrived and matched its hash, and a page keeps its version until it closes.
// So no page ever sees files of two versions: not halfway through an upload, and not with an old tab still open.

import { byteRange } from './byteRange.js';

/**
 * The little that is used of a worker's own types, which cannot be loaded beside a page's.
 * @typedef {{ request: Request, clientId: string, resultingClientId: string, waitUntil(work: Promise<unknown>): void,
 *   respondWith(answer: Promise<Response>): void }} WorkerEvent
 * @typedef {{ registration: ServiceWorkerRegistration, addEventListener(type: string, run: (event: WorkerEvent) => void): void,
 *   clients: { claim(): Promise<void>, matchAll(options: object): Promise<{ id: string }[]> } }} Scope
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** The cache of notes, and the start of each version's name. The 1 is the version of this layout. */
const NOTES = `glgame.1 ${scope}`;
/** How long a launch waits for an update, in milliseconds. One that takes longer is there for the next launch. */
const PATIENCE = 3000;

const address = (/** @type {string} */ path) => scope + path.split('/').map(encodeURIComponent).join('/');

// A note is the name of a version's cache. There is one for each page, by its id, and one called 'newest'.
const readNote = async (/** @type {string} */ name) =>
  (await (await caches.match(address(name), { cacheName: NOTES }))?.text()) ?? '';
const writeNote = async (/** @type {string} */ name, /** @type {string} */ version) =>
  (await caches.open(NOTES)).put(address(name), new Response(version));

/** Fetches a file, and rejects unless it is the one that `hash` names. @param {string} path @param {string} hash */
async function download(path, hash) {
  // Hosts add scripts of their own to pages, so a page is known by the hash that is written in it.
  const isPage = path.endsWith('.html');
  const response = await fetch(address(path), { cache: 'no-cache', integrity: isPage ? '' : `sha256-${hash}` });
  const body = await response.blob();
  if (isPage && !(await body.text()).includes(hash)) throw new Error(`${path} is of another version.`);
  // A new Response, because one that was redirected may not answer a navigation.
  return new Response(body, { headers: { 'content-type': response.headers.get('content-type') ?? '', hash } });
}

/** Makes the server's version the newest, or rejects and changes nothing. */
async function update() {
  const response = await fetch(address('offline.json'), { cache: 'no-cache' });
  if (response.status === 404 || (response.ok && response.headers.get('content-type')?.includes('html'))) {
    // Something else is at this address now, such as the dev server.
    await Promise.all([writeNote('newest', ''), worker.registration.unregister()]);
    return;
  }
  const { glgameOffline, version, files } = await response.json();
  if (glgameOffline !== 1) throw new Error('offline.json is for a newer worker.');
  const [name, previous] = [`${NOTES} ${version}`, await readNote('newest')];
  if (name === previous && (await caches.has(name))) return;
  const cache = await caches.open(name);
  const queue = Object.entries(files);
  const work = async () => {
    for (let next = queue.pop(); next; next = queue.pop()) {
      const [path, hash] = next;
      if (await cache.match(address(path))) continue;
      const old = await caches.match(address(path), { cacheName: previous });
      await cache.put(address(path), old && old.headers.get('hash') === hash ? old : await download(path, hash));
    }
  };
  await Promise.all([work(), work(), work(), work()]);
  await writeNote('newest', name);
}

/** Deletes the versions that no page is using. */
async function sweep() {
  const notes = await caches.open(NOTES);
  const open = ['newest', ...(await worker.clients.matchAll({ type: 'all' })).map(({ id }) => id)].map(address);
  // The latest notes stay too. A page that is just opening, or that the Back button may bring back, is not listed.
  for (const { url } of (await notes.keys()).slice(0, -4)) if (!open.includes(url)) await notes.delete(url);
  const used = await Promise.all((await notes.matchAll()).map((note) => note.text()));
  for (const name of await caches.keys()) {
    if (name.startsWith(`${NOTES} `) && !used.includes(name)) await caches.delete(name);
  }
}

/** One at a time, so that no sweep takes a version that is still arriving. */
const refresh = () => navigator.locks.request(NOTES, () => update().then(sweep));

/** The stored answer to a request, or null. @param {WorkerEvent} event */
async function answer(event) {
  const { request, clientId, resultingClientId } = event;
  const isLaunch = request.mode === 'navigate';
  if (isLaunch) {
    const refreshing = refresh().catch((error) => console.info('Not updated:', error));
    event.waitUntil(refreshing);
    await Promise.race([refreshing, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  }
  const cacheName = (!isLaunch && (await readNote(clientId))) || (await readNote('newest'));
  // With the disk full, playing is still better than not.
  if (resultingClientId) await writeNote(resultingClientId, cacheName).catch(console.warn);

  const path = request.url
    .slice(scope.length)
    .replace(/[?#].*/, '')
    .replace(/(?<=^|\/)$/, 'index.html');
  const stored = await caches.match(address(decodeURIComponent(path)), { cacheName });
  if (!stored) return null;
  const body = await stored.blob();
  const { status, headers, start, end } = byteRange(request.headers.get('range'), body.size);
  headers['content-type'] = stored.headers.get('content-type') ?? '';
  return new Response(body.slice(start, end), { status, headers });
}

/** Takes charge of the pages of the first visit, so that they too can go offline. */
async function adopt() {
  await worker.clients.claim();
  for (const { id } of await worker.clients.matchAll({ type: 'all' })) await writeNote(id, await readNote('newest'));
}

worker.addEventListener('install', (event) => event.waitUntil(refresh()));
worker.addEventListener('activate', (event) => event.waitUntil(adopt()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  // A browser may take its storage away at any time. The game then still works online.
  event.respondWith(
    answer(event)
      .catch(console.warn)
      .then((stored) => stored || fetch(request)),
  );
});
