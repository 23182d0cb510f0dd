// Plays a recording. It stands in for the game's event queue and its saves, and the game does the rest: the same
// code, given the same seed and the same events at the same steps, does the same things.
//
// That also gives a way back to any moment of a game, with no need to copy its state: start again, `skipTo` that
// step, and `goLive`. Hot reload and the debugger's timeline both work so.

import type { SaveStore } from '../files/FileIO.js';
import { EventQueue, type GameEvent } from '../input/EventQueue.js';
import type { GameOptions, GLGame } from './GLGame.js';
import { HeldInput } from './HeldInput.js';
import { checkReplayFile, HASH_LENGTH, type ReplayFile, shortHash, WriteCounter } from './replayFile.js';
import type { View } from './View.js';

/** A skip stops for breath after this many milliseconds, so that a long one does not freeze the page. */
const SLICE = 200;

/** The game that is being replayed, and what each of its two sources of events is holding. */
interface Session {
  readonly game: GLGame;
  readonly recorded: HeldInput;
  readonly player: HeldInput;
}

/** One playing of a replay file. Pass it to GLGame, which then ignores the player, and stands still at the end. */
export class Replay {
  readonly #file: ReplayFile;
  readonly #queue = new EventQueue();
  #session: Session | null = null;
  #skipping = false;
  #live = false;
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

  /** True once every recorded step has run, unless the player has taken over. */
  get finished(): boolean {
    return !this.#live && (this.#session?.game.stepCount ?? -1) >= this.steps;
  }

  /** True until `skipTo` has arrived. */
  get skipping(): boolean {
    return this.#skipping;
  }

  /**
   * Runs on until `step` steps have run, or to the end: as fast as it can, with no drawing and no sound. It cannot go
   * back; for that, start a new game with a new Replay. It rejects if the game throws.
   */
  async skipTo(step = this.steps): Promise<void> {
    const { game, player } = this.#started('skipTo');
    if (this.#live || this.skipping) throw new Error('skipTo: the replay is live, or is skipping already.');
    const audio = game.getAudio();
    const target = Math.min(Math.floor(step), this.steps);
    this.#skipping = true;
    try {
      for (let breath = performance.now(), moving = true; moving; ) {
        const before = game.stepCount;
        audio.suspended = true;
        game.runSteps(Math.min(target - before, 16));
        moving = game.stepCount > before || game.loading !== null;
        if (game.loading) await game.loading;
        if (performance.now() - breath < SLICE) continue;
        await new Promise((resolve) => setTimeout(resolve));
        breath = performance.now();
      }
      audio.suspended = player.paused;
    } finally {
      this.#skipping = false;
    }
  }

  /** Ends the replay where it is, and hands the game to the player: their input, their surface and their saves. */
  goLive(): void {
    const { game, recorded, player } = this.#started('goLive');
    if (this.skipping) throw new Error('goLive: the replay is skipping. Await skipTo first.');
    if (this.#live) return;
    this.#ignorePlayer();
    this.#live = true;
    recorded.postChanges(player, game.events, game.getInput());
  }

  /** Sets the game up as it was recorded, and returns the saves that it is to use. GLGame calls this and the methods below. @internal */
  attach(game: GLGame, view: View, { id, version = '' }: GameOptions): SaveStore {
    const file = this.#file;
    const refuse = (reason: string): never => {
      const error = new Error(`Replay: ${reason}`);
      view.fail(error);
      throw error;
    };
    if (this.#session) refuse('it has been played. Make a new one from the same data.');
    if (id !== file.id) refuse(`it was recorded in the game "${file.id}", and this game's id is "${id ?? ''}".`);
    if (String(version) !== file.version) {
      refuse(`it was recorded with version "${file.version}" of the game, and this is version "${version}".`);
    }
    const { width, height, pixelRatio } = view.graphics;
    const player = new HeldInput(width, height, pixelRatio);
    this.#session = { game, recorded: new HeldInput(...file.surface), player };
    view.graphics.resize(...file.surface);
    const [recorded, real] = [this.#recordedSaves(game), view.openSaves(file.id)];
    return {
      read: (key) => (this.#live ? real : recorded).read(key),
      write: (key, text) => (this.#live ? real : recorded).write(key, text),
    };
  }

  /** The next event for `step`, or null. */
  take(step: number): GameEvent | null {
    const { game, recorded } = this.#started('take');
    if (this.#live) return game.events.take(step);
    this.#ignorePlayer();
    const row = this.#file.events[this.#next];
    if (!row || this.#lastStep + row[0] > step) return null;
    this.#next++;
    this.#lastStep += row[0];
    const [type, code] = this.#file.kinds[row[1]];
    this.#queue.post(type, code, row[2], row[3], row[4], row[5]);
    const event = this.#queue.take(step) as GameEvent;
    recorded.note(event);
    return event;
  }

  /** Throws if the step that has run left the game in another state than the recorded one. @internal */
  endStep(): void {
    const { game } = this.#started('endStep');
    const { hashes } = this.#file;
    if (this.#live || !game.getStateHash || game.stepCount * HASH_LENGTH > hashes.length) return;
    if (hashes.startsWith(shortHash(game.getStateHash()), (game.stepCount - 1) * HASH_LENGTH)) return;
    throw new Error(
      `Replay: the game differs from the recording at step ${game.stepCount}. Its rules have changed, or its logic uses ` +
        'something that is not recorded: Math.random, Math.sin, the clock, or a value that present() sets.',
    );
  }

  /** Throws away what the player has done, all but a note of what they are still holding. */
  #ignorePlayer(): void {
    const { game, player } = this.#started('take');
    for (let event = game.events.take(0); event; event = game.events.take(0)) player.note(event);
  }

  #started(call: string): Session {
    if (!this.#session) throw new Error(`${call}: the replay has no game. Pass it to GLGame as the option \`replay\`.`);
    return this.#session;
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
