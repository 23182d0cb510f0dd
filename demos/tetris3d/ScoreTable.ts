// The five best scores of one mode, saved as { "version": 1, "scores": [Score, …] }.
//
// Another tab may have saved since this one last looked, so the table is read again just before each write. A save
// that cannot be read may be damaged, or come from a newer version. It is left as it is, and the next key is used.

import type { FileIO } from 'glgame';
import type { Mode } from './Round.js';

/** How many scores a table has. */
export const PLACES = 5;
/** The longest name, as `String.length` counts. */
export const NAME_LENGTH = 32;

/** A round worth remembering. `seed` and `moves` play it again: see Round. */
export interface Score {
  readonly name: string;
  readonly score: number;
  readonly layers: number;
  readonly seed: number;
  readonly moves: string;
}

/** A name as it is stored: on one line, with accents composed, and cut to length between two code points. */
export function cleanName(text: string): string {
  return text
    .normalize()
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, NAME_LENGTH)
    .replace(/\p{Cs}/gu, '');
}

/** The high scores of one mode. */
export class ScoreTable {
  readonly #files: FileIO;
  readonly #keys: string[];
  /** What could not be saved. It stays in the table until the page closes, and the next write tries again. */
  #unsaved: Score[] = [];

  constructor(files: FileIO, { width, hasItems }: Mode) {
    this.#files = files;
    this.#keys = ['', '.2', '.3'].map((spare) => `scores-${width}${hasItems ? '-items' : ''}${spare}`);
  }

  /** The table as it is now, best first. Of equal scores, the earlier is first. */
  read(): Score[] {
    return rank([...this.#keys.flatMap((key) => this.#parse(key) ?? []), ...this.#unsaved]);
  }

  /** The place that `score` has or would take, from 1, or 0 if it is not good enough. */
  placeOf(score: Score): number {
    return rank([...this.read(), score]).indexOf(score) + 1;
  }

  /** Enters a score, or renames it if that round is there already. Returns whether it was saved. */
  add(score: Score): boolean {
    const scores = rank([...this.read(), score]);
    const key = this.#keys.find((key) => this.#parse(key));
    const isSaved = !!key && this.#files.writeSave(key, JSON.stringify({ version: 1, scores }));
    this.#unsaved = isSaved ? [] : [...this.#unsaved, score];
    return isSaved;
  }

  /** The scores under `key`, or undefined if what is there is not a table. */
  #parse(key: string): Score[] | undefined {
    const text = this.#files.readSave(key);
    if (text === null) return [];
    try {
      const { version, scores } = JSON.parse(text);
      if (version === 1 && scores.every(isScore)) return scores;
    } catch {}
  }
}

function isScore({ name, score, layers, seed, moves }: Score): boolean {
  return (
    [score, layers, seed].every(Number.isSafeInteger) &&
    [name, moves].every((text) => typeof text === 'string') &&
    name.length <= NAME_LENGTH &&
    !/[^enwsXxYyZzvd123]/.test(moves)
  );
}

/** The best few, with each round once: in its first place, under its last name. */
function rank(scores: Score[]): Score[] {
  const rounds = new Map(scores.map((score) => [`${score.seed} ${score.moves}`, score]));
  return [...rounds.values()]
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, PLACES);
}
