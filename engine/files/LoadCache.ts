// Loads are shared and counted. Asking twice for one file gives the same object, and it is freed by the last
// `dispose`. That is what lets a level load while the one before it is still on screen:
//
//     level 1 loads tiles.png (1)  →  level 2 loads it (2)  →  level 1 is disposed (1)  →  the tiles live on

/** Something that holds a resource. */
export interface Asset {
  dispose(): void;
}

interface Entry {
  users: number;
  readonly asset: Promise<Asset>;
}

/** The loaded assets of one game, and the progress of those on their way. */
export class LoadCache {
  /** Called with `progress` each time that a load ends. */
  onProgress: ((progress: number) => void) | null = null;
  readonly #entries = new Map<string, Entry>();
  readonly #frees = new Set<() => void>();
  #started = 0;
  #ended = 0;

  /** From 0 to 1: the share of loads that have ended, among those begun since all was last quiet. */
  get progress(): number {
    return this.#started ? this.#ended / this.#started : 1;
  }

  /** Counts `task` toward `progress`. */
  async track<T>(task: Promise<T>): Promise<T> {
    if (this.#ended === this.#started) this.#started = this.#ended = 0;
    this.#started++;
    try {
      return await task;
    } finally {
      this.#ended++;
      this.onProgress?.(this.progress);
    }
  }

  /** The asset known as `key`, made by `load` if nobody has it. Its `dispose` then gives up one claim at a time. */
  share<T extends Asset>(key: string, load: () => Promise<T>): Promise<T> {
    const entry = this.#entries.get(key) ?? this.#add(key, load);
    entry.users++;
    return entry.asset as Promise<T>;
  }

  /** Frees every asset, whoever still has it. */
  dispose(): void {
    for (const free of this.#frees) free();
  }

  #add(key: string, load: () => Promise<Asset>): Entry {
    const countDisposals = (asset: Asset): Asset => {
      const dispose = asset.dispose.bind(asset);
      const free = (): void => {
        entry.users = 0;
        this.#entries.delete(key);
        this.#frees.delete(free);
        dispose();
      };
      this.#frees.add(free);
      asset.dispose = () => {
        if (--entry.users === 0) free();
      };
      return asset;
    };
    const forget = (error: unknown): never => {
      // A failure is not kept, so the next request tries again.
      this.#entries.delete(key);
      throw error;
    };
    const entry = { users: 0, asset: this.track(load()).then(countDisposals, forget) };
    this.#entries.set(key, entry);
    return entry;
  }
}
