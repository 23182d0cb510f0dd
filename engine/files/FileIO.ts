// A game's files: the assets that it ships with, which it can only read, and the player's saves.
// Where they really are is left to a FileSource and a SaveStore, so the same game runs in a page and in Node.

import { LoadCache } from './LoadCache.js';

/** A decoded image. Headless, only its size in pixels is known. */
export type Image = ImageBitmap | { readonly width: number; readonly height: number };

type FileContents = Uint8Array<ArrayBuffer> | Blob;

/** Where assets come from. Its errors give only the cause; FileIO adds the path. */
export interface FileSource {
  /** What paths are relative to. */
  readonly base: string;
  /** A file's bytes. If it `isImage`, a Blob will do, which spares a page two copies of them. */
  read(url: URL, isImage?: boolean): Promise<FileContents>;
  /** Decodes an image file. @internal */
  decodeImage(file: FileContents, premultiplyAlpha: PremultiplyAlpha): Promise<Image>;
}

/** Where one game's saves are kept. */
export interface SaveStore {
  /** The text under `key`, or null. */
  read(key: string): string | null;
  /** Stores `text`, or removes the save if it is null. Returns whether that was done. */
  write(key: string, text: string | null): boolean;
}

/** Refuses a file of over 512 MB. Sources call this before they read, where the size is known. */
export function checkSize(bytes: number): void {
  if (bytes > 2 ** 29) throw new Error('it is over 512 MB.');
}

/** Runs `task`. If it fails, the error names `path` before the cause. */
export async function withPath<T>(path: string, task: () => T | Promise<T>): Promise<T> {
  try {
    return await task();
  } catch (cause) {
    throw new Error(`Cannot load ${path}: ${(cause as Error).message}`);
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
  readAsset(path: string): Promise<Uint8Array<ArrayBuffer>>;
  /** @internal */
  readAsset(path: string, isImage: true): Promise<FileContents>;
  readAsset(path: string, isImage?: boolean): Promise<FileContents> {
    return this.loads.countProgress(withPath(path, () => this.#source.read(this.resolve(path), isImage)));
  }

  /** An asset as UTF-8 text, without any byte order mark. */
  async readText(path: string): Promise<string> {
    return new TextDecoder().decode(await this.readAsset(path));
  }

  /** An asset decoded as an image. Give the `file` of one that came inside another asset. @internal */
  async readImage(path: string, alpha: PremultiplyAlpha = 'premultiply', file?: FileContents): Promise<Image> {
    return this.#source.decodeImage(file ?? (await this.readAsset(path, true)), alpha).catch(() => {
      throw new Error(`Cannot load ${path}: cannot decode the image. Save it as a PNG.`);
    });
  }

  /** The text saved under `key`, or null if there is none or storage is out of reach. */
  readSave(key: string): string | null {
    return this.#store().read(key);
  }

  /** Saves `text` under `key`; null deletes the save. Returns false if it was not stored: the old save is then whole. */
  writeSave(key: string, text: string | null): boolean {
    return this.#store().write(key, text);
  }

  #store(): SaveStore {
    if (!this.#saves) throw new Error('FileIO: saves need an id. Pass one to GLGame.');
    return this.#saves;
  }
}
