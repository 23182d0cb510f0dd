// A game is a series of screens: title, play, game over. Each has two jobs, and they are kept strictly apart.
//
// `update` moves the world on by one fixed step, and draws nothing. `present` draws the world, and changes nothing
// that `update` reads. Because of that a game can run with no display, and at any frame rate, with the same result.

import type { GLGame } from './GLGame.js';

/** One state of a game. `G` is your own game class, for screens that use its fields. */
export abstract class Screen<G extends GLGame = GLGame> {
  /** The game that this screen belongs to. */
  readonly game: G;

  constructor(game: G) {
    this.game = game;
  }

  /** Runs one step of `deltaTime` seconds, which is always the same. Only the top screen is updated. */
  abstract update(deltaTime: number): void;

  /**
   * Draws one frame, `deltaTime` seconds after the last. Draw each thing `alpha` (0 to 1) of the way from where it was
   * before the last step to where it is now. It never runs headless.
   */
  abstract present(deltaTime: number, alpha: number): void;

  /** Called when this screen starts to be updated: it has come to the top, or the game has been resumed. */
  resume(): void {}

  /**
   * Called when this screen stops being updated: it is covered or about to go, or the game is paused. Save here, since
   * a hidden page may never be heard from again. `game.state` is Paused or Finished if that is the reason.
   */
  pause(): void {}

  /** Called once, when this screen is gone for good. Dispose what it loaded. */
  dispose(): void {}
}
