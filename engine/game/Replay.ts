// Plays a recording. It stands in for the game's event queue and its saves, and the game does the rest: the same
// code, given the same seed and the same events at the same steps, does the same things.

import type { SaveStore } from '../files/FileIO.js';
import { EventQueue, type GameEvent } from '../input/EventQueue.js';
import type { GameOptions, GLGame } from './GLGame.js';
import { checkReplayFile, HASH_LENGTH, type ReplayFile, shortHash, WriteCounter } from './replayFile.js';
import type { View } from './View.js';

/** One playing of a replay file. Pass it to GLGame, which then ignores the player, and stands still at the end. */
export class Replay {
  readonly #file: ReplayFile;
  readonly #queue = new EventQueue();
  #game: GLGame | null = null;
  /** The next event, and the step of the one before it. */
  #next = 0;
  #lastStep = 0;

  /** Takes the parsed JSON. It throws if that is damaged or from a newer engine. */
  constructor(data: unknown) {
    this.#file = checkReplayFile(data);
  }

  /** The recorded seed. */
  get seed(): number {
    return this.#file.seed;
  }

  /** The recorded step rate. */
  get stepsPerSecond(): number {
    return this.#file.stepsPerSecond;
  }

  /** How many steps it holds. */
  get steps(): number {
    return this.#file.steps;
  }

  /** True once every recorded step has run. */
  get finished(): boolean {
    return this.#game !== null && this.#game.stepCount >= this.steps;
  }

  /** Sets the game up as it was recorded, and returns the saves that it is to use. GLGame calls this and the methods below. @internal */
  attach(game: GLGame, view: View, { id, version = '' }: GameOptions): SaveStore {
    const file = this.#file;
    const refuse = (reason: string): never => {
      const error = new Error(`Replay: ${reason}`);
      view.fail(error);
      throw error;
    };
    if (this.#game) refuse('it has been played. Make a new one from the same data.');
    if (id !== file.id) refuse(`it was recorded in the game "${file.id}", and this game's id is "${id ?? ''}".`);
    if (String(version) !== file.version) {
      refuse(`it was recorded with version "${file.version}" of the game, and this is version "${version}".`);
    }
    this.#game = game;
    view.graphics.resize(...file.surface);
    return this.#recordedSaves(game);
  }

  /** The next recorded event for `step`, or null. */
  take(step: number): GameEvent | null {
    // What the player does meanwhile is thrown away.
    while (this.#game?.events.take(step));
    const row = this.#file.events[this.#next];
    if (!row || this.#lastStep + row[0] > step) return null;
    this.#next++;
    this.#lastStep += row[0];
    const [type, code] = this.#file.kinds[row[1]];
    this.#queue.post(type, code, row[2], row[3], row[4], row[5]);
    return this.#queue.take(step);
  }

  /** Throws if the step that has run left the game in another state than the recorded one. @internal */
  endStep(): void {
    const game = this.#game;
    const { hashes } = this.#file;
    if (!game?.getStateHash || game.stepCount * HASH_LENGTH > hashes.length) return;
    if (hashes.startsWith(shortHash(game.getStateHash()), (game.stepCount - 1) * HASH_LENGTH)) return;
    throw new Error(
      `Replay: the game differs from the recording at step ${game.stepCount}. Its rules have changed, or its logic uses ` +
        'something that is not recorded: Math.random, Math.sin, the clock, or a value that present() sets.',
    );
  }

  /** Saves that exist only in memory, and that answer as the player's did. */
  #recordedSaves(game: GLGame): SaveStore {
    const { reads, refusals } = this.#file;
    const texts = new Map<string, string | null>();
    const refused = new Set(refusals.map((refusal) => JSON.stringify(refusal)));
    const writes = new WriteCounter();
    let next = 0;
    const catchUp = (): void => {
      for (; next < reads.length && reads[next][0] <= game.stepCount; next++) texts.set(reads[next][1], reads[next][2]);
    };
    return {
      read(key) {
        catchUp();
        return texts.get(key) ?? null;
      },
      write(key, text) {
        catchUp();
        const stored = !refused.has(JSON.stringify([game.stepCount, key, writes.count(game.stepCount, key)]));
        if (stored) texts.set(key, text);
        return stored;
      },
    };
  }
}
