// Hot reload. The dev server puts this class in GLGame's place, so a game needs no code for it and ships without it.
//
// No code is swapped in a running game: old objects would keep old methods. The page really reloads, and the new game
// is led back to where the old one was, by one of two routes:
//
//     replay     all the input so far is run again, unseen and unheard. It needs nothing from the game, but new rules
//                may lead the old input somewhere else.
//     snapshot   the game says where it is, and later goes back there. It is used if `takeSnapshot` gives one.

import { FileIO } from '../files/FileIO.js';
import { GLGame as Game, type GameOptions } from './GLGame.js';
import { Recorder } from './Recorder.js';
import { Replay } from './Replay.js';
import type { ReplayFile } from './replayFile.js';
import type { View } from './View.js';

/** What is kept in the tab's sessionStorage while the page reloads. */
interface Place {
  seed: number;
  /** As JSON. */
  snapshot?: string;
  recording?: ReplayFile;
}

const AFRESH_KEY = 'F9';
const SNAPSHOT_SAVE = 'glgame.snapshot';

/** A GLGame that keeps its place when the dev server reloads the page. */
export abstract class GLGame extends Game {
  readonly #key: string;
  readonly #recorder: Recorder;
  readonly #wayBack?: Replay;
  readonly #snapshot: string | null;
  readonly #running = new AbortController();
  /** Until the game is back, the stored place is better than its own: a mistake in the new code loses nothing. */
  #away: boolean;

  constructor(view: View, options: GameOptions = {}) {
    const { id = 'untitled', recorder = new Recorder() } = options;
    // The 1 is the version of Place.
    const key = `glgame.place.1 ${location.pathname} ${id}`;
    const place: Place | null = options.replay ? null : JSON.parse(sessionStorage.getItem(key) ?? 'null');
    const wayBack = place?.recording && replayUnderNewRules(place.recording, options);
    super(view, { ...options, id, recorder, seed: options.seed ?? place?.seed, replay: options.replay ?? wayBack });
    this.#key = key;
    this.#recorder = recorder;
    this.#wayBack = wayBack;
    this.#away = place !== null;

    // The snapshot enters as a save, so it is recorded like any other, and this game too can be replayed from its start.
    const files = this.getFileIO();
    if (place?.snapshot) view.openSaves(id).write(SNAPSHOT_SAVE, place.snapshot);
    this.#snapshot = files.readSave(SNAPSHOT_SAVE);
    view.openSaves(id).write(SNAPSHOT_SAVE, null);
    // A recording needs an id, but a game that has none must find no saves here, as it will when it ships.
    const bare = new FileIO(view.files);
    if (!options.id) Object.assign(files, { readSave: bare.readSave.bind(bare), writeSave: bare.writeSave.bind(bare) });

    addEventListener('glgame:reload', () => this.#keepPlace(), this.#running);
    addEventListener('keydown', ({ code }) => code === AFRESH_KEY && this.#startAfresh(), this.#running);
  }

  override async start(): Promise<void> {
    const button = this.#away ? showButton(() => this.#startAfresh()) : null;
    await super.start();
    if (this.#snapshot !== null) {
      this.restoreSnapshot?.(JSON.parse(this.#snapshot));
      for (this.runSteps(0); this.loading; this.runSteps(0)) await this.loading;
    }
    await this.#wayBack?.skipTo();
    this.#wayBack?.goLive();
    this.#away = false;
    sessionStorage.removeItem(this.#key);
    setTimeout(() => button?.remove(), 3000);
  }

  /**
   * The game stands still from the moment of a save, which leaves the machine to the compiler. Nor is anything drawn on
   * the way back: the start screen would flash up, and its textures be uploaded for nothing.
   */
  override onDrawFrame(seconds: number): void {
    if (!this.#away && !document.documentElement.hasAttribute('data-compiling')) super.onDrawFrame(seconds);
  }

  override finish(): void {
    this.#running.abort();
    super.finish();
  }

  #keepPlace(): void {
    if (this.#away) return;
    let snapshot: string | undefined;
    try {
      snapshot = JSON.stringify(this.takeSnapshot?.() ?? undefined);
    } catch (error) {
      console.warn('takeSnapshot failed, so the input will be replayed instead.', error);
    }
    const place: Place = { seed: this.seed, snapshot, recording: snapshot ? undefined : this.#recorder.toJSON() };
    // Past the storage's quota this throws, the console says so, and the game starts afresh.
    sessionStorage.setItem(this.#key, JSON.stringify(place));
  }

  #startAfresh(): void {
    this.#running.abort();
    sessionStorage.removeItem(this.#key);
    location.reload();
  }
}

/** Only the input is taken from the recording. All else may just have been edited, so nothing is checked against it. */
function replayUnderNewRules(file: ReplayFile, options: GameOptions): Replay {
  const { version = '', stepsPerSecond = 60, seed = file.seed } = options;
  return new Replay({ ...file, version: String(version), stepsPerSecond, seed, hashes: '' });
}

/** Says that the game has not started from its beginning, and offers that. A phone has no key to press. */
function showButton(onclick: () => void): HTMLElement {
  const button = Object.assign(document.createElement('button'), { onclick });
  button.textContent = `Reloaded. ${AFRESH_KEY} starts afresh`;
  button.style.cssText =
    'position:fixed;z-index:99;left:50%;bottom:12px;translate:-50%;padding:8px 16px;border:0;border-radius:16px;' +
    'background:#000a;color:#fff;font:13px system-ui;white-space:nowrap;cursor:pointer';
  return document.body.appendChild(button);
}
