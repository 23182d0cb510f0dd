// What is kept between visits. A save comes from outside, so none of it is trusted: each field is taken if it makes
// sense and left at its default if not. Whatever happens to the save, the game goes on with what it has in memory.

import { clamp, type FileIO } from 'glgame';

/** How many levels there are. */
export const LEVEL_COUNT = 3;
/** The longest name. */
export const NAME_LENGTH = 16;

const KEY = 'progress';
/** Goes up whenever the meaning of a field changes. */
const VERSION = 1;

/** The player's results and options. */
export class Progress {
  /** The most coins that each finished level has given. Its length is how many are finished. */
  readonly coins: number[] = [];
  language: 'en' | 'vi' = 'en';
  /** From 0 to 1. */
  music = 0.6;
  sounds = 0.8;
  shake = true;
  name = '';
  /** Why the progress is not being saved, or null if it is. */
  trouble: 'newer' | 'unwritable' | null = null;
  readonly #files: FileIO;

  constructor(files: FileIO) {
    this.#files = files;
    const { version, coins, language, music, sounds, shake, name } = this.#read();
    if (version !== VERSION) return;
    this.#takeBest(coins);
    if (language === 'vi') this.language = language;
    if (typeof music === 'number') this.music = clamp(music, 0, 1);
    if (typeof sounds === 'number') this.sounds = clamp(sounds, 0, 1);
    if (typeof shake === 'boolean') this.shake = shake;
    if (typeof name === 'string') this.name = name.slice(0, NAME_LENGTH);
  }

  /** Notes that a level, counted from 0, was finished with so many coins. */
  finish(level: number, coins: number): void {
    while (this.coins.length <= level) this.coins.push(0);
    this.coins[level] = Math.max(this.coins[level], coins);
    this.#save();
  }

  /** Sets some of the options, and saves them. */
  change(options: Partial<Pick<Progress, 'language' | 'music' | 'sounds' | 'shake' | 'name'>>): void {
    Object.assign(this, options);
    this.#save();
  }

  /** Writes the save, unless a newer game made it: this one would drop whatever it does not understand. */
  #save(): void {
    // It is read again because another tab may have got further, or been updated.
    const saved = this.#read();
    if (this.trouble === 'newer') return;
    if (saved.version === VERSION) this.#takeBest(saved.coins);
    const { coins, language, music, sounds, shake, name } = this;
    const text = JSON.stringify({ version: VERSION, coins, language, music, sounds, shake, name });
    this.trouble = this.#files.writeSave(KEY, text) ? null : 'unwritable';
  }

  #read(): Record<string, unknown> {
    try {
      const saved = JSON.parse(this.#files.readSave(KEY) ?? '{}') ?? {};
      if (saved.version > VERSION) this.trouble = 'newer';
      return saved;
    } catch {
      return {};
    }
  }

  #takeBest(coins: unknown): void {
    for (let level = 0; Array.isArray(coins) && level < LEVEL_COUNT && Number.isInteger(coins[level]); level++) {
      this.coins[level] = Math.max(this.coins[level] ?? 0, coins[level]);
    }
  }
}
