// What a game needs from the place that it runs in. GLSurfaceView is that place in a page, and HeadlessView in Node.

import type { FileSource, SaveStore } from '../files/FileIO.js';
import type { GLGraphics } from '../gl/GLGraphics.js';
import type { GLGame } from './GLGame.js';

/** A home for one game. */
export interface View {
  /** The surface, already at the view's size. */
  readonly graphics: GLGraphics;
  /** Where assets come from. */
  readonly files: FileSource;
  /** The saves of the game `id`. @internal */
  openSaves(id: string): SaveStore;
  /** Starts sending frames and events to `game`. @internal */
  attach(game: GLGame): void;
  /** Stops doing so, because the game has failed, and tells the player why. @internal */
  fail(error: unknown): void;
  /** Stops doing so, and removes every trace of the game. */
  dispose(): void;
}
