// Where a game is in its life. Paused and Finished are requests: the screen is told, and then the game rests in Idle.
//
//     Initialized ─► Running ─► Paused ───► Idle ─► Running …
//                       └─────► Finished ─► Idle, for good

/** The states of a GLGame. */
export const GLGameState = {
  /** Made, and perhaps loading its first screen. */
  Initialized: 'Initialized',
  /** Stepping and drawing. */
  Running: 'Running',
  /** Asked to pause. */
  Paused: 'Paused',
  /** Asked to finish. */
  Finished: 'Finished',
  /** At rest: paused, finished, or stopped by an error. */
  Idle: 'Idle',
} as const;

/** One of the values of GLGameState. */
export type GLGameState = keyof typeof GLGameState;
