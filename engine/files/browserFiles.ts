// Files as a page has them: assets over the network, and saves in localStorage.

import { checkSize, type FileSource, type SaveStore } from './FileIO.js';

/** Assets fetched relative to the page. */
export function browserSource(): FileSource {
  return {
    base: document.baseURI,
    async read(url, isImage) {
      if (url.protocol === 'file:') throw new Error('file:// is not served. Run npm start.');
      const response = await fetch(url);
      if (!response.ok) throw new Error(`the server answered ${response.status}.`);
      // Many development servers answer any unknown address with their index page.
      if (/text.html/.test(`${response.headers.get('content-type')}`) && !/html$/.test(url.pathname)) {
        throw new Error('the server answered with an HTML page. Is the file missing?');
      }
      checkSize(Number(response.headers.get('content-length')));
      return isImage ? response.blob() : new Uint8Array(await response.arrayBuffer());
    },
    // A gamma or profile in the file would shift its colours: off the colour key, and away from what the editor showed.
    decodeImage: (file, premultiplyAlpha) =>
      createImageBitmap(file instanceof Blob ? file : new Blob([file]), {
        premultiplyAlpha,
        colorSpaceConversion: 'none',
      }),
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
