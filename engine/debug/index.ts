// Tools that show a running game's insides. `glgame` does not re-export them, so a game that never asks has none.

export { type Debugger, type DebugOptions, debug } from './debug.js';
export type { GameMaker } from './Session.js';
