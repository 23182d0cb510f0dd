// glgame/game: the loop, its screens, the page around it, and replays.

export { FrameSynchronizer } from './FrameSynchronizer.js';
export { type FadeOptions, fadeToScreen } from './fadeToScreen.js';
export { type GameOptions, GLGame } from './GLGame.js';
export { GLGameState } from './GLGameState.js';
export { GLSurfaceView, type SurfaceViewOptions } from './GLSurfaceView.js';
export { setFullScreen, vibrate } from './phone.js';
export { Recorder } from './Recorder.js';
export { Replay } from './Replay.js';
export type { ReplayFile } from './replayFile.js';
export { Screen } from './Screen.js';
export type { View } from './View.js';
