// Files as Node has them: assets in a folder, and saves in a plain object.

import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { imageMeta } from 'image-meta';
import { checkSize, type FileSource, type SaveStore } from '../files/FileIO.js';

/** The formats that browsers decode too, so that a game that loads here loads there. */
const IMAGE_TYPES = /^(png|jpg|webp|avif|gif|bmp|ico)$/;

/** Assets read from the folder `root`. */
export function folderSource(root: string | URL): FileSource {
  const folder = root instanceof URL || root.startsWith('file:') ? fileURLToPath(root) : resolve(root);
  return {
    base: pathToFileURL(`${folder}/`).href,
    async read(url) {
      // A bundler may have turned a small asset into a data: URL, and a game may make a blob: URL of its own.
      if (/^(data|blob):/.test(url.protocol)) return new Uint8Array(await (await fetch(url)).arrayBuffer());
      checkSize((await stat(url)).size);
      return new Uint8Array(await readFile(url));
    },
    // Nothing is drawn, so the size in the file's header is all that is needed.
    async decodeImage(bytes: Uint8Array<ArrayBuffer>) {
      const { type = '', width, height, orientation = 1 } = imageMeta(bytes);
      if (!IMAGE_TYPES.test(type) || !width || !height) throw new Error('not an image that browsers decode');
      // Browsers turn a photograph upright, and EXIF orientations 5 to 8 are quarter turns.
      return orientation > 4 ? { width: height, height: width } : { width, height };
    },
  };
}

/** Saves kept in `saves`, by key. */
export function objectSaves(saves: Record<string, string>): SaveStore {
  return {
    read: (key) => (Object.hasOwn(saves, key) ? saves[key] : null),
    // Reflect answers false for a frozen object, which makes a handy stand-in for full storage.
    write: (key, value) =>
      value === null
        ? Reflect.deleteProperty(saves, key)
        : Reflect.defineProperty(saves, key, {
            value: String(value),
            writable: true,
            enumerable: true,
            configurable: true,
          }),
  };
}
