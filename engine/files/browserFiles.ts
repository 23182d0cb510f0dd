// Files as a page has them: assets over the network, and saves in localStorage.

import type { FileSource, SaveStore } from './FileIO.js';

/** Assets fetched relative to the page. */
export function browserSource(): FileSource {
  return {
    // A worker has no document, and Node has neither.
    base: globalThis.document?.baseURI ?? globalThis.location?.href,
    async read(url, checkSize) {
      if (url.protocol === 'file:')
        throw new Error('browsers do not load from file://. Serve the game: run npm start.');
      const response = await fetch(url);
      if (!response.ok) throw new Error(`the server answered ${response.status} for ${url}`);
      // Many development servers answer any unknown address with their index page.
      if (response.headers.get('content-type')?.startsWith('text/html') && !/\.html?$/i.test(url.pathname)) {
        throw new Error(`the server sent an HTML page, so the file is probably missing from ${url}`);
      }
      checkSize(Number(response.headers.get('content-length')));
      return new Uint8Array(await response.arrayBuffer());
    },
    decodeImage: (bytes) => createImageBitmap(new Blob([bytes])),
  };
}

/** The saves of the game `id` in localStorage, apart from those of other games on the same site. */
export function browserSaves(id: string): SaveStore {
  // The 1 is the version of this layout.
  const prefix = `glgame.1/${encodeURIComponent(id)}/`;
  // Where storage is blocked, even naming `localStorage` throws. So does a write past the quota, which changes nothing.
  return {
    read(key) {
      try {
        return localStorage.getItem(prefix + key);
      } catch {
        return null;
      }
    },
    write(key, text) {
      try {
        if (text === null) localStorage.removeItem(prefix + key);
        else localStorage.setItem(prefix + key, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}
