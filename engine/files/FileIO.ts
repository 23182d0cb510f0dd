// A game's files: the assets that it ships with, which it can only read, and the player's saves.
// Where they really are is left to a FileSource and a SaveStore, so the same game runs in a page and in Node.

import { LoadCache } from './LoadCache.js';

/** A decoded image. Headless, only its size in pixels is known. */
export type Image = ImageBitmap | { readonly width: number; readonly height: number };

/** Where assets come from. Its errors give only the cause; FileIO adds the path. */
export interface FileSource {
  /** What paths are relative to. */
  readonly base: string;
  /** A file's bytes. It calls `checkSize` before reading, where the size is known. */
  read(url: URL, checkSize: (bytes: number) => void): Promise<Uint8Array<ArrayBuffer>>;
  /** Decodes an image file. */
  decodeImage(bytes: Uint8Array<ArrayBuffer>): Promise<Image>;
}

/** Where one game's saves are kept. */
export interface SaveStore {
  /** The text under `key`, or null. */
  read(key: string): string | null;
  /** Stores `text`, or removes the save if it is null. Returns whether that was done. */
  write(key: string, text: string | null): boolean;
}

const MAX_ASSET_MEGABYTES = 512;

function checkSize(bytes: number): void {
  if (bytes > MAX_ASSET_MEGABYTES * 2 ** 20)
    throw new Error(`it has ${bytes} bytes, and the limit is ${MAX_ASSET_MEGABYTES} MB.`);
}

/** Runs `task`. If it fails, the error names `path` before the cause. */
export async function withPath<T>(path: string, task: () => T | Promise<T>): Promise<T> {
  try {
    return await task();
  } catch (cause) {
    throw new Error(`Cannot load ${path}: ${(cause as Error).message}`, { cause });
  }
}

/** Reads assets, and reads and writes saves. */
export class FileIO {
  /** What has been loaded, and how far along the rest is. */
  readonly loads = new LoadCache();
  readonly #source: FileSource;
  readonly #saves: SaveStore | null;

  /** Without `saves`, only assets can be used. */
  constructor(source: FileSource, saves: SaveStore | null = null) {
    this.#source = source;
    this.#saves = saves;
  }

  /** The address of an asset. Paths are URLs, relative to the page or, headless, to `assetRoot`. */
  resolve(path: string): URL {
    return new URL(path, this.#source.base);
  }

  /** An asset's bytes. */
  readAsset(path: string): Promise<Uint8Array<ArrayBuffer>> {
    return this.loads.track(withPath(path, () => this.#source.read(this.resolve(path), checkSize)));
  }

  /** An asset as UTF-8 text, without any byte order mark. */
  async readText(path: string): Promise<string> {
    return new TextDecoder().decode(await this.readAsset(path));
  }

  /** An asset decoded as an image. */
  async readImage(path: string): Promise<Image> {
    const bytes = await this.readAsset(path);
    return withPath(path, () =>
      this.#source.decodeImage(bytes).catch(() => {
        throw new Error('it cannot be decoded. It is damaged, too large, or not a PNG, JPEG, WebP, AVIF or GIF image.');
      }),
    );
  }

  /** The text saved under `key`, or null if there is none or storage is out of reach. */
  readSave(key: string): string | null {
    return this.#store().read(key);
  }

  /** Saves `text` under `key`; null deletes the save. Returns false if it was not stored: the old save is then whole. */
  writeSave(key: string, text: string | null): boolean {
    if (typeof text === 'object' && text) throw new Error('writeSave: a save is text. Use JSON.stringify.');
    return this.#store().write(key, text === null ? null : String(text));
  }

  #store(): SaveStore {
    if (!this.#saves) throw new Error("FileIO: saves need a game id. Pass { id: 'my-game' } to GLGame.");
    return this.#saves;
  }
}
