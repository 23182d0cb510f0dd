// All that goes on while the tools are closed. A frame passes through none of it: events are kept as the game takes
// them, and textures and overlays are noted as they are made.

import type { GameOptions, GLGame } from '../game/GLGame.js';
import type { Replay } from '../game/Replay.js';
import type { Screen } from '../game/Screen.js';
import { listen } from './intercept.js';
import { QuietRecorder } from './QuietRecorder.js';
import { TextureMemory } from './TextureMemory.js';

/** Makes a game, with a new GLSurfaceView and with `options` among its own. The timeline calls it again to go back. */
export type GameMaker<G extends GLGame = GLGame> = (options: GameOptions) => G;

/** The game on one canvas. Going back in time replaces it with a new one. */
export class Session<G extends GLGame = GLGame> {
  game!: G;
  /** Null if the game cannot be made again. */
  recorder: QuietRecorder | null = null;
  /** Whether the game comes from the past or from a file, and so must leave the player's saves alone. */
  sealed = false;
  readonly canvas: HTMLCanvasElement;
  readonly memory: TextureMemory;
  readonly #source: G | GameMaker<G>;
  /** The screen that each overlay was laid on. */
  readonly #below = new WeakMap<Screen, Screen | null>();

  /** It watches until `signal` aborts. */
  constructor(source: G | GameMaker<G>, signal: AbortSignal) {
    this.#source = source;
    this.makeGame();
    const graphics = this.game.getGraphics();
    if (!graphics.canvas) throw new Error('debug: the game has no canvas. Call it in a page, with a GLSurfaceView.');
    this.canvas = graphics.canvas as HTMLCanvasElement;
    this.memory = new TextureMemory(graphics.gl, signal);

    // Hot reload brings a game back into the new page, so the seal has to come along. The history entry outlives a reload.
    const markPage = (glgameSealed: boolean): void => history.replaceState({ ...history.state, glgameSealed }, '');
    this.sealed = history.state?.glgameSealed === true;
    if (this.sealed) markPage(false);
    addEventListener('glgame:reload', () => this.sealed && markPage(true), { signal });
  }

  /** The top screen, and then those under it. */
  get screens(): Screen[] {
    const screens = new Set<Screen>();
    let screen: Screen | null | undefined = this.game.getCurrentScreen();
    for (; screen && !screens.has(screen); screen = this.#below.get(screen)) screens.add(screen);
    return [...screens];
  }

  /** Makes `game` anew, not yet started. */
  makeGame(replay?: Replay): void {
    const source = this.#source;
    const recorder = new QuietRecorder(this);
    const game = typeof source === 'function' ? source(replay ? { recorder, replay } : { recorder }) : source;
    if (!game?.onDrawFrame) throw new Error('debug: expected a GLGame, or a function that returns one.');
    this.game = game;
    this.recorder = recorder.attached ? recorder : null;
    listen(game, 'pushScreen', (overlay: Screen | Promise<Screen>) => {
      const below = game.getCurrentScreen();
      // If the overlay fails to load, the game reports that.
      Promise.resolve(overlay)
        .then((screen) => this.#below.set(screen, below))
        .catch(() => {});
    });
  }
}
