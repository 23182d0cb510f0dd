// The heart of the engine. It follows Android's GLSurfaceView.Renderer: a view calls `onDrawFrame` once a frame, and
// `onPause` and `onResume` as the player leaves and comes back. One frame is:
//
//     settle ─► ( update ─► settle ) × steps ─► present
//
// To settle is to catch up with the outside: take events from the queue, and change screens. It happens only between
// steps, and always in the same order. So a game's state depends on nothing but its seed and its events.

import { AudioMixer } from '../audio/AudioMixer.js';
import { FileIO } from '../files/FileIO.js';
import type { GLGraphics } from '../gl/GLGraphics.js';
import { EventQueue, type GameEvent } from '../input/EventQueue.js';
import { Input } from '../input/Input.js';
import { Random } from '../math/Random.js';
import { FrameSynchronizer } from './FrameSynchronizer.js';
import { GLGameState } from './GLGameState.js';
import type { Recorder } from './Recorder.js';
import type { Replay } from './Replay.js';
import type { Screen } from './Screen.js';
import { ScreenStack } from './ScreenStack.js';
import type { View } from './View.js';

/** Options for a game. */
export interface GameOptions {
  /** Names the game, to keep its saves and replays apart from others'. Never change it once players have saves. */
  id?: string;
  /** Change this whenever the rules change: a replay of another version is refused. */
  version?: string;
  /** How often `update` runs. 60 by default. */
  stepsPerSecond?: number;
  /** Seeds `getRandom`. By default it is different each time. */
  seed?: number;
  /** Records the game. */
  recorder?: Recorder;
  /** Plays a recording, with its own seed, step rate and size, in place of the player's input. */
  replay?: Replay;
}

/** A game. Extend it, give it a start screen, and call `start`. */
export abstract class GLGame {
  /** See GLGameState. */
  state: GLGameState = GLGameState.Initialized;
  /** How many steps have run. */
  stepCount = 0;
  /** The entrance for everything from outside. A bot may post to it just as a view does. */
  readonly events = new EventQueue();
  /** What `getRandom` was seeded with. */
  readonly seed: number;

  readonly #view: View;
  readonly #input = new Input();
  readonly #audio = new AudioMixer();
  readonly #screens = new ScreenStack();
  readonly #clock: FrameSynchronizer;
  readonly #random: Random;
  readonly #fileIO: FileIO;
  readonly #recorder?: Recorder;
  readonly #replay?: Replay;
  #phase: 'new' | 'started' | 'failed' | 'finished' = 'new';
  /** Whether the last word from the queue was 'pause'. */
  #paused = false;
  /** Whether the page's own code has paused it, as for an advertisement. Then only that code resumes it. */
  #held = false;
  /** True while game code runs, which may call back into this class. */
  #busy = false;

  constructor(view: View, options: GameOptions = {}) {
    const { id, recorder, replay } = options;
    this.#view = view;
    if (!view.graphics.canvas) this.#audio.speakers = null;
    this.#recorder = recorder;
    this.#replay = replay;
    this.seed = replay?.seed ?? options.seed ?? Math.floor(Math.random() * 2 ** 32);
    this.#random = new Random(this.seed);
    this.#clock = new FrameSynchronizer(replay?.stepsPerSecond ?? options.stepsPerSecond);
    let saves = replay?.attach(this, view, options) ?? (id ? view.openSaves(id) : null);
    saves = recorder?.attach(this, options, saves) ?? saves;
    this.#fileIO = new FileIO(view.files, saves);
    view.graphics.shared(FileIO, () => this.#fileIO);
  }

  /** The first screen. Load what it needs here; a progress bar shows meanwhile. */
  abstract getStartScreen(): Screen | Promise<Screen>;

  /** A number or text that sums up the game's state. With one, a replay that goes astray names the step. */
  getStateHash?(): number | string;

  /** For hot reload: where the player is, as anything that JSON can hold. Without one, the input is replayed. */
  takeSnapshot?(): unknown;

  /** For hot reload: goes back to what `takeSnapshot` gave, usually by `setScreen`. The start screen has loaded. */
  restoreSnapshot?(snapshot: unknown): void;

  /** The surface to draw on. */
  getGraphics(): GLGraphics {
    return this.#view.graphics;
  }

  /** What the player is doing. */
  getInput(): Input {
    return this.#input;
  }

  /** The volumes. */
  getAudio(): AudioMixer {
    return this.#audio;
  }

  /** Assets and saves. */
  getFileIO(): FileIO {
    return this.#fileIO;
  }

  /** The random numbers for game logic. Give `present` a Random of its own. */
  getRandom(): Random {
    return this.#random;
  }

  /** The top screen, or null before the first has loaded. */
  getCurrentScreen(): Screen | null {
    return this.#screens.top;
  }

  /** How often `update` runs. */
  get stepsPerSecond(): number {
    return this.#clock.stepsPerSecond;
  }

  /** While a screen is loading, a promise that resolves when the wait is over. Otherwise null. */
  get loading(): Promise<void> | null {
    return this.#screens.loading;
  }

  /** Replaces all screens, after this step. While a promise is pending no step runs, and the old screen is drawn still. */
  setScreen(screen: Screen | Promise<Screen>): void {
    this.#screens.request('set', screen);
  }

  /** Lays a screen over the others, after this step. They are still drawn, but only it is updated. */
  pushScreen(screen: Screen | Promise<Screen>): void {
    this.#screens.request('push', screen);
  }

  /** Removes the top overlay, after this step. */
  popScreen(): void {
    this.#screens.request('pop');
  }

  /** Starts the game. It resolves when the first screen is in place, and rejects if that cannot be loaded. */
  async start(): Promise<void> {
    if (this.#phase !== 'new') throw new Error('start: a game starts once. Make a new one.');
    this.#phase = 'started';
    // Deferred, so that this request is first in line even if getStartScreen makes others.
    this.setScreen(
      Promise.resolve().then(() => {
        this.onSurfaceCreated();
        this.#tellSize();
        return this.getStartScreen();
      }),
    );
    this.#view.attach(this);
    while (this.loading && this.#phase === 'started') {
      await this.loading;
      this.runSteps(0);
    }
  }

  /** Ends the game, after this step if one is running, and frees all that it holds. */
  finish(): void {
    if (this.#phase === 'finished') return;
    this.state = GLGameState.Finished;
    if (this.#busy) return;
    this.#phase = 'finished';
    try {
      this.#screens.dispose();
    } finally {
      this.#audio.speakers?.dispose();
      this.#audio.speakers = null;
      this.#view.graphics.dispose();
      this.#view.dispose();
      this.state = GLGameState.Idle;
    }
  }

  /** Called at the start, and again when a lost context is back. The engine's own objects need nothing done here. */
  onSurfaceCreated(): void {}

  /** Called at the start, and between steps when the surface has a new size, in CSS pixels. */
  onSurfaceChanged(_width: number, _height: number): void {}

  /** Runs one frame that is `seconds` long: the steps that are due, then the drawing. The view calls this. */
  onDrawFrame(seconds: number): void {
    if (!this.#replay?.skipping) this.#run(this.#clock.advance(seconds), seconds);
  }

  /** Pauses the game and its sound. The view calls this when the page is hidden; after a call of yours, it stays paused. */
  onPause(): void {
    this.#setPaused(true);
  }

  /** Lets the game go on from where it was paused. */
  onResume(): void {
    this.#setPaused(false);
  }

  /** The view calls this when the page is hidden or shown. @internal */
  setHidden(hidden: boolean): void {
    if (this.#held) return;
    if (hidden) this.onPause();
    else this.onResume();
    this.#held = false;
  }

  /** Runs up to `count` steps at once, without drawing. It stops short if the game pauses, ends or waits for a load. */
  runSteps(count: number): void {
    this.#run(count, null);
  }

  #setPaused(paused: boolean): void {
    if (this.#phase === 'failed') return;
    this.#held = this.#audio.suspended = paused;
    this.events.post('pause', '', +paused);
    // A hidden page gets no more frames, so this cannot wait for the next one.
    this.runSteps(0);
  }

  /** All game code is called from inside here, so that any error stops the game, once. */
  #run(steps: number, frameSeconds: number | null): void {
    if (this.#busy || this.#phase !== 'started') return;
    this.#busy = true;
    try {
      for (let done = 0; this.#settle() && done < steps; done++) this.#step();
      if (frameSeconds !== null && this.state === GLGameState.Running) this.#present(frameSeconds);
    } catch (error) {
      this.#phase = 'failed';
      this.state = GLGameState.Idle;
      this.#audio.suspended = true;
      this.#view.fail(error);
      throw error;
    } finally {
      this.#busy = false;
      this.#audio.speakers?.sync();
    }
    if (this.state === GLGameState.Finished) this.finish();
  }

  /** Makes screen changes and takes events, until none is left. Returns whether a step may run. */
  #settle(): boolean {
    const screens = this.#screens;
    while (this.state !== GLGameState.Finished) {
      if (screens.applyChange()) continue;
      if (screens.loading) break;
      this.#matchPause();
      // `resume` and `pause` may have asked for more.
      if (screens.hasChanges || (this.state as GLGameState) === GLGameState.Finished) continue;
      const event = (this.#replay ?? this.events).take(this.stepCount);
      if (!event) return !this.#paused && !this.#replay?.finished;
      this.#recorder?.record(event);
      this.#apply(event);
    }
    return false;
  }

  /** Brings `state` and the top screen into line with `#paused`. */
  #matchPause(): void {
    if (!this.#paused) this.state = GLGameState.Running;
    else if (this.state !== GLGameState.Idle) this.state = GLGameState.Paused;
    this.#screens.setActive(!this.#paused);
    if (this.state === GLGameState.Paused) this.state = GLGameState.Idle;
  }

  #apply(event: GameEvent): void {
    if (event.type === 'pause') {
      this.#paused = event.a > 0;
    } else if (event.type === 'resize') {
      this.#view.graphics.resize(event.a, event.b, event.c);
      this.#tellSize();
    } else {
      this.#input.apply(event);
    }
  }

  #tellSize(): void {
    const { width, height } = this.#view.graphics;
    this.onSurfaceChanged(width, height);
  }

  #step(): void {
    this.#view.graphics.step++;
    this.#recorder?.countStep();
    this.#screens.top?.update(this.#clock.deltaTime);
    this.#input.endStep();
    this.stepCount++;
    this.#recorder?.endStep();
    this.#replay?.endStep();
  }

  #present(seconds: number): void {
    const graphics = this.#view.graphics;
    if (!graphics.canvas) return;
    const { screens, top, loading } = this.#screens;
    // A screen that is not being updated stands still at its last step.
    const alpha = loading || this.#replay?.finished ? 1 : this.#clock.alpha;
    for (let i = 0; i < screens.length; i++) screens[i].present(seconds, screens[i] === top ? alpha : 1);
    graphics.checkNotBatching('present');
  }
}
