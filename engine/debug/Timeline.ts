// Time travel with no copies of the game's state. A game depends on nothing but its seed and its events, so any moment
// can be reached again from the start:
//
//     forward    run the recording on, without drawing or sound
//     back       finish the game, make a new one, and go forward
//
// A game that has been taken back knows less than its saves do. If it wrote to them, it could put an old best score
// over a new one. So its saves are sealed, unless it is handed back at the very step where it was left.

import type { SaveStore } from '../files/FileIO.js';
import type { GameOptions, GLGame } from '../game/GLGame.js';
import { Replay } from '../game/Replay.js';
import type { ReplayFile } from '../game/replayFile.js';
import type { View } from '../game/View.js';
import type { Playback } from './Playback.js';
import { NO_ID } from './QuietRecorder.js';
import type { Session } from './Session.js';

/** After this many steps of a long way forward, the destination is looked at again. */
const STRIDE = 2000;

/** A replay that also fits a game with no id. */
class LenientReplay extends Replay {
  /** @internal */
  override attach(game: GLGame, view: View, options: GameOptions): SaveStore {
    return super.attach(game, view, { ...options, id: options.id || NO_ID });
  }
}

/** Moves a session through its recording. */
export class Timeline {
  /** The recording that is being looked through, or null while the player is playing. */
  tape: ReplayFile | null = null;
  /** The step that a seek is on its way to, or null. */
  destination: number | null = null;
  readonly #session: Session;
  readonly #playback: Playback;
  #replay: Replay | null = null;
  #seeking = Promise.resolve();
  /** Where the player left off, if that is the tape's end: the state hash, and whether the saves were still real. */
  #end: { hash: unknown; sealed: boolean } | null = null;

  constructor(session: Session, playback: Playback) {
    this.#session = session;
    this.#playback = playback;
  }

  /** False if there is no whole recording to move through. */
  get isUsable(): boolean {
    return this.tape !== null || this.#session.recorder?.isFull === false;
  }

  /** How many steps there are to move through. */
  get length(): number {
    return this.tape?.steps ?? this.#session.game.stepCount;
  }

  /** The replay file of all those steps. */
  get file(): ReplayFile {
    return this.tape ?? (this.#session.recorder?.toJSON() as ReplayFile);
  }

  /** True if the recording, run to its end, has not led to where the player was. */
  get astray(): boolean {
    const hash = this.#end?.hash;
    if (hash === undefined || !this.#replay?.finished || this.destination !== null) return false;
    return !Object.is(this.#session.game.getStateHash?.(), hash);
  }

  /** Pauses the game, and takes it to `step`. If a seek is under way, that one changes course. */
  seek(step: number): Promise<void> {
    const { game } = this.#session;
    const idle = this.destination === null;
    this.#playback.paused = true;
    if (!this.tape) {
      if (step >= game.stepCount) return this.#seeking;
      this.tape = this.file;
      this.#end = { hash: game.state === 'Running' ? game.getStateHash?.() : undefined, sealed: this.#session.sealed };
    }
    this.destination = Math.max(Math.min(step, this.tape.steps), 0);
    if (!idle) return this.#seeking;
    const seeking = this.#travel();
    this.#seeking = seeking.catch(() => {});
    return seeking;
  }

  /** Goes to the start of a parsed replay file. If that is damaged or another game's, it throws and changes nothing. */
  async open(data: unknown): Promise<void> {
    new Replay(data);
    const [theirs, ours] = [data as ReplayFile, this.file].map(
      ({ id, version }) => `"${id}"${version && ` version ${version}`}`,
    );
    if (theirs !== ours) throw new Error(`It was recorded in the game ${theirs}, and this is ${ours}.`);
    await this.#seeking;
    this.tape = data as ReplayFile;
    this.#replay = this.#end = null;
    await this.seek(0);
  }

  /** Hands the game to the player at the step that it shows. What came after that is dropped. */
  async goLive(): Promise<void> {
    await this.#seeking;
    const replay = this.#replay;
    if (!replay) return;
    this.#session.sealed = !(replay.finished && this.#end?.sealed === false && !this.astray);
    replay.goLive();
    this.tape = this.#replay = this.#end = null;
  }

  async #travel(): Promise<void> {
    const session = this.#session;
    try {
      for (let arrived = false; !arrived; ) {
        const step = this.destination as number;
        const { game } = session;
        const replay = this.#replay;
        if (!replay || step < game.stepCount || (step === game.stepCount && game.state === 'Idle'))
          await this.#restart();
        const before = session.game.stepCount;
        await this.#replay?.skipTo(Math.min(step, before + STRIDE));
        const reached = session.game.stepCount;
        // A game that has ended gets no further.
        arrived = step === this.destination && (reached === step || reached === before);
        if (!arrived) await new Promise((resolve) => setTimeout(resolve));
      }
    } finally {
      this.destination = null;
    }
  }

  async #restart(): Promise<void> {
    const session = this.#session;
    session.game.finish();
    session.sealed = true;
    this.#replay = new LenientReplay(this.tape);
    session.makeGame(this.#replay);
    this.#playback.control(session.game);
    session.game.getAudio().suspended = true;
    await session.game.start();
  }
}
