// The replay file: all that is needed to run a game again and get the same result. docs/replay.md describes each field.
//
// It holds no game state, only what came in from outside, so an hour of play is a few hundred kilobytes.

import type { EventType } from '../input/EventQueue.js';

/** The version of the format that this engine writes, and the newest that it reads. */
export const REPLAY_FORMAT = 1;

/** What `JSON.stringify(recorder)` holds. */
export interface ReplayFile {
  /** The version of this format. */
  glgameReplay: number;
  /** The game's `id` and `version`. */
  id: string;
  version: string;
  seed: number;
  stepsPerSecond: number;
  /** The surface at the start: width and height in CSS pixels, and the pixel ratio. */
  surface: [number, number, number];
  /** How many steps were run. */
  steps: number;
  /** Each pair of type and code that occurs, once. */
  kinds: [EventType, string][];
  /** The lengths of `events`, `reads` and `refusals`, which show if one has been cut short. */
  counts: number[];
  /** Each event is [steps since the last, index in `kinds`, a, b, c, d], less any zeros at the end. */
  events: number[][];
  /** What the saves said that the game could not have known: [step, key, the text that was read]. */
  reads: [number, string, string | null][];
  /** The writes that were refused: [step, key, which write of that key in that step, from 0]. */
  refusals: [number, string, number][];
  /** HASH_LENGTH characters for each step, or nothing if the game has no state hash. */
  hashes: string;
}

/** Three characters are 18 bits. A step that differs slips through once in 262,144 times, and the next is then caught. */
export const HASH_LENGTH = 3;

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** Boils a game's state hash down to HASH_LENGTH characters. */
export function shortHash(hash: number | string): string {
  // Every JavaScript engine writes a number with the same digits. FNV-1a then stirs them together.
  const text = String(hash);
  let bits = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) bits = Math.imul(bits ^ text.charCodeAt(i), 0x01000193);
  bits ^= bits >>> 18;
  return DIGITS[bits & 63] + DIGITS[(bits >> 6) & 63] + DIGITS[(bits >> 12) & 63];
}

/** The most fingers, buttons or gamepads that an event may count up to. */
const MAX_INDEX = 255;

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const isIndex = (value = 0): boolean => isCount(value) && value <= MAX_INDEX;
const isText = (value: unknown): boolean => typeof value === 'string';
const isSize = (value: unknown): boolean => typeof value === 'number' && value <= 65536;
const isSurface = ([width, height, ratio]: number[]): boolean => [width, height, ratio].every(isSize) && ratio <= 64;

function isListOf(value: unknown, test: (row: unknown[]) => boolean): boolean {
  return Array.isArray(value) && value.every((row) => Array.isArray(row) && test(row));
}

/** Returns `data` as a replay file, or throws the reason that it is not one. */
export function checkReplayFile(data: unknown): ReplayFile {
  const file = data as ReplayFile;
  if (!isCount(file?.glgameReplay)) {
    throw new Error('Replay: this is not a replay. Pass JSON.parse of what JSON.stringify(recorder) gave.');
  }
  if (file.glgameReplay > REPLAY_FORMAT) {
    throw new Error(
      `Replay: the file has the newer format ${file.glgameReplay}, and this engine reads ${REPLAY_FORMAT}. Update glgame.`,
    );
  }
  const check = (field: keyof ReplayFile, valid: boolean): void => {
    if (!valid)
      throw new Error(`Replay: the file is cut short or damaged: "${field}" is missing, incomplete or wrong.`);
  };
  check('id', isText(file.id));
  check('version', isText(file.version));
  check('seed', Number.isFinite(file.seed));
  check('stepsPerSecond', isSize(file.stepsPerSecond) && file.stepsPerSecond > 0);
  check('surface', Array.isArray(file.surface) && file.surface.length === 3 && isSurface(file.surface));
  check('steps', isCount(file.steps));
  const isKind = ([type, code]: unknown[]): boolean =>
    /^(key|touch|wheel|gamepad|motion|text|focus|fingers|resize|pause)$/.test(String(type)) && isText(code);
  check('kinds', isListOf(file.kinds, isKind));
  let step = 0;
  const isEvent = (row: unknown[]): boolean => {
    const [gap, kind, a = 0, b = 0, c = 0, d] = row as number[];
    const type = file.kinds[kind]?.[0];
    step += gap;
    if (!(type && row.every(Number.isFinite) && isCount(gap) && step <= file.steps)) return false;
    if (type === 'resize') return isSurface([a, b, c]);
    return type === 'touch' ? isIndex(c) && isIndex(d) : type !== 'gamepad' || isIndex(b);
  };
  check('events', isListOf(file.events, isEvent));
  check(
    'reads',
    isListOf(file.reads, ([at, key, text]) => isCount(at) && isText(key) && (text === null || isText(text))),
  );
  check(
    'refusals',
    isListOf(file.refusals, ([at, key, nth]) => isCount(at) && isText(key) && isCount(nth)),
  );
  check('hashes', isText(file.hashes) && (file.hashes === '' || file.hashes.length >= (file.steps - 1) * HASH_LENGTH));
  check('counts', String(file.counts) === String(countsOf(file)));
  return file;
}

/** What a file's `counts` must be. */
export function countsOf({ events, reads, refusals }: ReplayFile): number[] {
  return [events.length, reads.length, refusals.length];
}

/** Numbers the writes to each key within a step, so that a recording and its replay mean the same write. */
export class WriteCounter {
  readonly #last = new Map<string, [step: number, nth: number]>();

  /** 0 for the first write to `key` in `step`, 1 for the second, and so on. */
  count(step: number, key: string): number {
    const last = this.#last.get(key);
    const nth = last?.[0] === step ? last[1] + 1 : 0;
    this.#last.set(key, [step, nth]);
    return nth;
  }
}
