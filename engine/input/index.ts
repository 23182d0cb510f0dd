// glgame/input: what the player does, from the page to the game.

export { Actions } from './Actions.js';
export { Controls } from './Controls.js';
export { type DomInput, listenToDom } from './domInput.js';
export { EventQueue, type EventType, type GameEvent } from './EventQueue.js';
export { Input, type KeyEvent, type PadEvent, type PointerInputEvent, type Reading } from './Input.js';
