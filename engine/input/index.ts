// glgame/input: what the player does, from the page to the game.

export { type Acceleration, Accelerometer } from './Accelerometer.js';
export { Actions } from './Actions.js';
export type { Controls } from './Controls.js';
export { EventQueue, type EventType, type GameEvent } from './EventQueue.js';
export { Gamepads, type PadEvent } from './Gamepads.js';
export { type Device, Input, type KeyEvent, type PointerInputEvent } from './Input.js';
export { Touchscreen } from './Touchscreen.js';
export { Wheel, type WheelTurn } from './Wheel.js';
