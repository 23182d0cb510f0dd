// Loads are shared and counted. Asking twice for one file gives the same object, and it is freed by the last
// `dispose`. That is what lets a level load while the one before it is still on screen:
//
//     level 1 loads tiles.png (1)  →  level 2 loads it (2)  →  level 1 is disposed (1)  →  the tiles live on

/** Something that holds a resource. */
export interface Asset {
  dispose(): void;
}

interface Entry {
  /** @internal */
  users: number;
  /** @internal */
  readonly asset: Promise<Asset>;
}

/** The loaded assets of one game, and the progress of those on their way. */
export class LoadCache {
  readonly #entries = new Map<string, Entry>();
  #started = 0;
  #ended = 0;

  /** From 0 to 1: the share of loads that have ended, among those begun since all was last quiet. */
  get progress(): number {
    return this.#started ? this.#ended / this.#started : 1;
  }

  /** Counts `task` toward `progress`. @internal */
  countProgress<T>(task: Promise<T>): Promise<T> {
    if (this.#ended === this.#started) this.#started = this.#ended = 0;
    this.#started++;
    return task.finally(() => this.#ended++);
  }

  /** The asset known as `key`, made by `load` if nobody has it. Its `dispose` then gives up one claim at a time. */
  share<T extends Asset>(key: string, load: () => Promise<T>): Promise<T> {
    const entries = this.#entries;
    const countDisposals = (asset: T): T => {
      const free = asset.dispose.bind(asset);
      asset.dispose = () => {
        if (--entry.users) return;
        entries.delete(key);
        free();
      };
      return asset;
    };
    // The promise is kept, and not only its result, so a second request shares a load that is still on its way.
    const entry = entries.get(key) ?? { users: 0, asset: this.countProgress(load()).then(countDisposals) };
    // A failure is not kept, so the next request tries again.
    if (!entry.users++) entry.asset.catch(() => entries.delete(key));
    entries.set(key, entry);
    return entry.asset as Promise<T>;
  }
}
