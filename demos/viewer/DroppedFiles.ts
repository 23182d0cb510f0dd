// Files that the user has handed to the page, given addresses so that the engine's loaders can read them like any others.
//
// A phone's picker gives files without their folders. So a file is found by as much of the end of its path as matches:
//
//     ../art/tiles.png   finds   art/tiles.png,   or else any tiles.png

import type { Entry } from './game.js';

/** How the address of a dropped file starts. The number tells one drop from the next, whose names may be the same. */
export const DROPPED = /dropped:\/\/\d+\//g;
/** The most files in one drop. */
export const MAX_FILES = 20_000;
const MAX_BYTES = 512 * 2 ** 20;

/** The files of the latest drop. */
export class DroppedFiles {
  /** By the last part of the path. */
  #files = new Map<string, { steps: string[]; file: Blob }[]>();
  #drops = 0;

  /** Takes `files`, by path, in place of the earlier ones. Returns those that can be shown. Throws if there are none. */
  async replace(files: ReadonlyMap<string, Blob>): Promise<Entry[]> {
    if (files.size > MAX_FILES) throw new Error(`That is over ${MAX_FILES} files. Open a smaller folder.`);
    const site = `dropped://${++this.#drops}/`;
    const entries: Entry[] = [];
    for (const [name, file] of files) {
      const kind = await kindOf(name, file);
      if (kind) entries.push({ name, kind, paths: [site + name.split('/').map(encodeURIComponent).join('/')] });
    }
    if (entries.length === 0) {
      throw new Error(
        'There is no map, atlas, font or model among those files. Add the .tmx, .json, .xml, .atlas, .fnt, .obj, .gltf, .glb or .dae file.',
      );
    }
    this.#files = new Map();
    for (const [name, file] of files) {
      const steps = stepsOf(name);
      this.#files.set(steps[0], [...(this.#files.get(steps[0]) ?? []), { steps, file }]);
    }
    return entries.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  }

  /** The bytes of the file that best matches an address. */
  async read(url: URL): Promise<Uint8Array<ArrayBuffer>> {
    const wanted = stepsOf(decodeURIComponent(url.href.replace(DROPPED, '')));
    let best: Blob | undefined;
    let bestScore = 0;
    for (const { steps, file } of this.#files.get(wanted[0]) ?? []) {
      // Looking one step past the end lets a whole match beat a longer path that ends the same way.
      let score = 0;
      while (score <= wanted.length && steps[score] === wanted[score]) score++;
      if (score > bestScore) [best, bestScore] = [file, score];
    }
    if (!best) throw new Error('it is not among the files. Open them all at once, or their folder.');
    if (best.size > MAX_BYTES) throw new Error('it is over 512 MB.');
    return new Uint8Array(await best.arrayBuffer());
  }
}

/** A path's parts from the last, spelt so that Windows and macOS agree with everyone else. */
function stepsOf(path: string): string[] {
  return path.normalize().toLowerCase().split('/').reverse();
}

/** What a file is: by its ending where that says enough, and else by words that only its format uses. */
async function kindOf(name: string, file: Blob): Promise<Entry['kind'] | undefined> {
  // macOS leaves a hidden ._ file beside each real one on some disks.
  if (/(^|\/)\./.test(name)) return undefined;
  if (/\.(tmx|tmj)$/i.test(name)) return 'map';
  if (/\.(atlas|pack)(\.txt)?$/i.test(name)) return 'atlas';
  if (/\.(fnt|ttf|otf|woff2?)$/i.test(name)) return 'font';
  if (/\.(obj|gltf|glb|dae)$/i.test(name)) return 'model';
  if (!/\.(json|xml|txt)$/i.test(name)) return undefined;
  // Tiled sorts its keys, so a large map's layers come before the rest, but they start early.
  const text = await file.slice(0, 2 ** 20).text();
  if (/<TextureAtlas|"frame"\s*:\s*\{|^\s*(xy|bounds)\s*:/im.test(text)) return 'atlas';
  if (/<map\s|"layers"\s*:/.test(text)) return 'map';
  return /xadvance|"planeBounds"/.test(text) ? 'font' : undefined;
}
