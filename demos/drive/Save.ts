// One thing that is kept between visits. A save comes from outside, so it may be damaged, or be from a newer game.
// Either way this game plays on with what it has in memory, and leaves the save as it is until the player erases it.

import type { FileIO } from 'glgame';

/** Goes up whenever the meaning of a field changes, as it would with a new course. */
const VERSION = 1;

/** A value, stored as JSON with a `version` beside its fields. */
export class Save<T extends object> {
  /** Why it is not being saved, or null if it is. */
  trouble: 'damaged' | 'newer' | 'unwritable' | null = null;
  readonly #files: FileIO;
  readonly #key: string;
  readonly #check: (fields: Record<string, unknown>) => T | null;

  /** `check` gives the value that some fields stand for, or null if they make no sense. */
  constructor(files: FileIO, key: string, check: (fields: Record<string, unknown>) => T | null) {
    this.#files = files;
    this.#key = key;
    this.#check = check;
  }

  /** What is stored now, or null if there is nothing that this game can use. */
  read(): T | null {
    const text = this.#files.readSave(this.#key);
    const fields = parse(text ?? '{}');
    const value = fields.version === VERSION ? this.#check(fields) : null;
    const isNewer = typeof fields.version === 'number' && fields.version > VERSION;
    this.trouble = value || text === null ? null : isNewer ? 'newer' : 'damaged';
    return value;
  }

  /** Stores `value`, unless what is there is unreadable or `isBetter`. Another tab may have written it a moment ago. */
  write(value: T, isBetter = (_stored: T): boolean => false): void {
    const stored = this.read();
    if (this.trouble || (stored && isBetter(stored))) return;
    if (!this.#files.writeSave(this.#key, JSON.stringify({ version: VERSION, ...value }))) this.trouble = 'unwritable';
  }

  /** Deletes whatever is stored. */
  erase(): void {
    this.#files.writeSave(this.#key, null);
    this.read();
  }
}

function parse(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}
