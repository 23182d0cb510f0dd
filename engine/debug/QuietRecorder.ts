// The recorder that runs under the tools. It stands between a game and its saves anyway, to note what they say. That
// makes it the place to keep a game from the past away from them, too.

import type { SaveStore } from '../files/FileIO.js';
import type { GameOptions, GLGame } from '../game/GLGame.js';
import { Recorder } from '../game/Recorder.js';
import type { GameEvent } from '../input/EventQueue.js';
import { listen } from './intercept.js';

/** The id that a game without one is recorded under. */
export const NO_ID = 'untitled';

/** A shipped game may be left running for days. This is about half an hour of a mouse that never rests, and 10 MB. */
const MAX_EVENTS = 100_000;

/** A Recorder that is cheap enough to be always on. */
export class QuietRecorder extends Recorder {
  /** False if the game was not given its options. */
  attached = false;
  #events = 0;
  readonly #seal: { readonly sealed: boolean };

  /** While `seal.sealed` is true, what the game saves goes no further than memory. */
  constructor(seal: { readonly sealed: boolean }) {
    super();
    this.#seal = seal;
  }

  /** Whether it has stopped, for want of room. The game's present step can then not be reached again. */
  get isFull(): boolean {
    return this.#events > MAX_EVENTS;
  }

  /** @internal */
  override attach(game: GLGame, options: GameOptions, saves: SaveStore | null): SaveStore {
    this.attached = true;
    // Until it goes live, a replay has saves of its own.
    let live = !options.replay;
    if (options.replay) listen(options.replay, 'goLive', () => (live = true));
    const sealed = (): boolean => live && this.#seal.sealed;
    /** What the game has last read or written. */
    const known = new Map<string, string | null>();
    const watched = super.attach(
      game,
      { ...options, id: options.id || NO_ID },
      {
        read(key) {
          if (!(sealed() && known.has(key))) known.set(key, saves?.read(key) ?? null);
          return known.get(key) ?? null;
        },
        write(key, text) {
          const stored = sealed() || Boolean(saves?.write(key, text));
          if (stored) known.set(key, text);
          return stored;
        },
      },
    );
    // A game with no id has no saves. It is recorded all the same, and still gets none.
    return (saves && watched) as SaveStore;
  }

  /** @internal */
  override record(event: GameEvent): void {
    if (++this.#events <= MAX_EVENTS) super.record(event);
  }

  /** Keeps no state hashes: they would cost time and garbage in every step. @internal */
  override endStep(): void {}
}
