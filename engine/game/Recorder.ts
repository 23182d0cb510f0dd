// Keeps everything that enters a game from outside: its seed, its events, and what its saves said.
// That is enough to play it again, because nothing else can change what a game does.

import type { SaveStore } from '../files/FileIO.js';
import type { GameEvent } from '../input/EventQueue.js';
import type { GameOptions, GLGame } from './GLGame.js';
import { countsOf, REPLAY_FORMAT, type ReplayFile, shortHash, WriteCounter } from './replayFile.js';

/** Records one game. Pass it to GLGame; `JSON.stringify(recorder)` is then the replay file, at any time. */
export class Recorder {
  #session: { game: GLGame; file: ReplayFile } | null = null;
  /** The index in the file's `kinds`, by type and then by code. */
  readonly #kinds = new Map<string, Map<string, number>>();
  #lastStep = 0;

  /** The file so far. */
  toJSON(): ReplayFile {
    const { file } = this.#current();
    return structuredClone({ ...file, counts: countsOf(file) });
  }

  /** Starts the recording, and returns `saves` with a watch kept on them. GLGame calls this and the methods below. @internal */
  attach(game: GLGame, { id, version = '' }: GameOptions, saves: SaveStore | null): SaveStore {
    if (!id || !saves) throw new Error("Recorder: a replay needs a game id. Pass { id: 'my-game' } to GLGame.");
    if (this.#session) throw new Error('Recorder: it is already recording a game. Make a new one.');
    const { width, height, pixelRatio } = game.getGraphics();
    const file: ReplayFile = {
      glgameReplay: REPLAY_FORMAT,
      id,
      version: String(version),
      seed: game.seed,
      stepsPerSecond: game.stepsPerSecond,
      surface: [width, height, pixelRatio],
      steps: 0,
      kinds: [],
      counts: [],
      events: [],
      reads: [],
      refusals: [],
      hashes: '',
    };
    this.#session = { game, file };

    // A replay remembers what it has read and written, so only surprises are kept: a first read, or another tab's write.
    const known = new Map<string, string | null>();
    const writes = new WriteCounter();
    return {
      read(key) {
        const text = saves.read(key);
        if (text !== (known.get(key) ?? null)) file.reads.push([game.stepCount, key, text]);
        known.set(key, text);
        return text;
      },
      write(key, text) {
        const nth = writes.count(game.stepCount, key);
        const stored = saves.write(key, text);
        if (stored) known.set(key, text);
        else file.refusals.push([game.stepCount, key, nth]);
        return stored;
      },
    };
  }

  /** Keeps an event that the game has taken. @internal */
  record({ step, type, code, a, b, c, d }: GameEvent): void {
    const { file } = this.#current();
    const codes = this.#kinds.get(type) ?? new Map<string, number>();
    this.#kinds.set(type, codes);
    if (!codes.has(code)) codes.set(code, file.kinds.push([type, code]) - 1);
    const row = [step - this.#lastStep, codes.get(code) as number, a, b, c, d];
    while (row.length > 2 && row.at(-1) === 0) row.pop();
    file.events.push(row);
    this.#lastStep = step;
  }

  /** Counts a step before it runs. If the step throws, the replay then reaches it and throws too. @internal */
  countStep(): void {
    this.#current().file.steps++;
  }

  /** Keeps the state hash of the step that has run. @internal */
  endStep(): void {
    const { game, file } = this.#current();
    if (game.getStateHash) file.hashes += shortHash(game.getStateHash());
  }

  #current(): { game: GLGame; file: ReplayFile } {
    if (!this.#session) throw new Error('Recorder: it has no game. Pass it to GLGame as the option `recorder`.');
    return this.#session;
  }
}
