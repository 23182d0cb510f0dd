// What the player is doing, as a game's `update` sees it. Ask how things stand (polling), or read the list of what
// happened since the last step (events). Both change only between steps, and only through the event queue.
//
// The lists belong to steps, not frames. A frame may run no step, or three, and each event is still seen exactly once.

import { clamp } from '../math/interpolation.js';
import { Pool } from '../math/Pool.js';
import { Controls } from './Controls.js';
import type { GameEvent } from './EventQueue.js';

/** A key went down or came up. Holding a key does not repeat it. */
export interface KeyEvent {
  type: 'down' | 'up';
  /** The key's place on the keyboard, as in `KeyboardEvent.code`. */
  code: string;
}

/** A finger, pen or mouse did something. A mouse also moves while no button is down. */
export interface PointerInputEvent {
  /** 'cancel' ends a touch without the player meaning to: do not take it for a click. */
  type: 'down' | 'up' | 'move' | 'cancel';
  /** 0 for the mouse or the first finger, 1 for the second, and so on. */
  pointer: number;
  /** 0 for a finger or the main button, 1 for the middle one, 2 for the secondary one. */
  button: number;
  /** CSS pixels from the canvas's top left. */
  x: number;
  y: number;
}

/** A gamepad's button or stick moved. */
export interface PadEvent {
  /** From 0, in the browser's order. */
  pad: number;
  /** Such as PadA or PadLeftStickUp. */
  code: string;
  /** From 0 to 1. */
  value: number;
}

/** An amount along each axis. */
export interface Reading {
  x: number;
  y: number;
  z: number;
}

/** Half of gravity, in m/s²: a tilt of 30° counts as all the way. */
const FULL_TILT = 4.9;

/** One step's events of one kind. Its objects are used again in the next step. */
class EventList<T> {
  readonly items: T[] = [];
  readonly #pool = new Pool(() => ({}) as T);

  add(): T {
    const item = this.#pool.obtain();
    this.items.push(item);
    return item;
  }

  clear(): void {
    while (this.items.length) this.#pool.free(this.items.pop() as T);
  }
}

/** Keys, pointers, gamepads and the accelerometer. Events are reused: copy what must outlast the step. */
export class Input extends Controls {
  readonly #keys = new EventList<KeyEvent>();
  readonly #touches = new EventList<PointerInputEvent>();
  readonly #wheel = new EventList<Reading>();
  readonly #pads = new EventList<PadEvent>();
  readonly #motion = new EventList<Reading>();
  readonly #pointers: { x: number; y: number; buttons: number }[] = [];
  readonly #padValues = new Map<string, number[]>();
  readonly #acceleration: Reading = { x: 0, y: 0, z: 0 };

  /** The keys that went down or came up for this step, in order. */
  getKeyEvents(): readonly KeyEvent[] {
    return this.#keys.items;
  }

  /** What fingers and the mouse did for this step, in order. */
  getTouchEvents(): readonly PointerInputEvent[] {
    return this.#touches.items;
  }

  /** Turns of the wheel for this step, in CSS pixels of scrolling: x to the right and y down. */
  getWheelEvents(): readonly Reading[] {
    this.getValue('WheelUp');
    return this.#wheel.items;
  }

  /** What gamepads did for this step. */
  getGamepadEvents(): readonly PadEvent[] {
    return this.#pads.items;
  }

  /** The accelerometer's new readings for this step. See `getAcceleration`. */
  getMotionEvents(): readonly Reading[] {
    this.getAcceleration();
    return this.#motion.items;
  }

  /** Whether a finger is on the screen, or a mouse button is down. */
  isTouchDown(pointer = 0): boolean {
    return this.#pointer(pointer).buttons > 0;
  }

  /** Where a pointer was last seen, in CSS pixels from the canvas's top left. */
  getTouch(pointer = 0): Readonly<{ x: number; y: number }> {
    return this.#pointer(pointer);
  }

  /**
   * The latest reading in m/s², gravity included: x to the screen's right, y to its top and z out of it, however the
   * phone is turned. Held upright, y is 9.8. The sensor starts when a game first asks for it.
   */
  getAcceleration(): Readonly<Reading> {
    this.getValue('TiltUp');
    return this.#acceleration;
  }

  /** Takes in one event from the queue. GLGame calls this between steps. */
  apply({ type, code, a, b, c, d }: GameEvent): void {
    if (type === 'touch') {
      this.#touch(code as PointerInputEvent['type'], a, b, c, d);
    } else if (type === 'gamepad') {
      this.#gamepad(code, a, b);
    } else if (type === 'wheel') {
      setReading(this.#wheel.add(), a, b, 0);
      // A wheel cannot be held, so each turn is a press and a release.
      const direction = b < 0 ? 'WheelUp' : 'WheelDown';
      this.set(direction, b ? 1 : 0);
      this.set(direction, 0);
    } else if (type === 'motion') {
      setReading(this.#motion.add(), a, b, c);
      setReading(this.#acceleration, a, b, c);
      // The sensor feels the hand holding the phone up, so the edge that is lowered reads negative.
      this.set('TiltLeft', clamp(a / FULL_TILT, 0, 1));
      this.set('TiltRight', clamp(-a / FULL_TILT, 0, 1));
      this.set('TiltDown', clamp(b / FULL_TILT, 0, 1));
      this.set('TiltUp', clamp(-b / FULL_TILT, 0, 1));
    } else if (this.set(code, type === 'keydown' ? 1 : 0)) {
      const event = this.#keys.add();
      event.type = type === 'keydown' ? 'down' : 'up';
      event.code = code;
    }
  }

  /** Empties the lists. GLGame calls this after each step. */
  override endStep(): void {
    super.endStep();
    this.#keys.clear();
    this.#touches.clear();
    this.#wheel.clear();
    this.#pads.clear();
    this.#motion.clear();
  }

  #pointer(index: number): { x: number; y: number; buttons: number } {
    while (this.#pointers.length <= index) this.#pointers.push({ x: 0, y: 0, buttons: 0 });
    return this.#pointers[index];
  }

  #touch(type: PointerInputEvent['type'], x: number, y: number, index: number, button: number): void {
    const event = this.#touches.add();
    const pointer = this.#pointer(index);
    event.type = type;
    event.pointer = index;
    event.button = button;
    event.x = pointer.x = x;
    event.y = pointer.y = y;
    if (type === 'move') return;
    const bit = 1 << button;
    pointer.buttons = type === 'down' ? pointer.buttons | bit : pointer.buttons & ~bit;
    // 'Touch' is down while any finger is, or the main button.
    this.set(button ? `Mouse${button}` : 'Touch', +this.#pointers.some(({ buttons }) => buttons & bit));
  }

  #gamepad(code: string, value: number, pad: number): void {
    const event = this.#pads.add();
    event.pad = pad;
    event.code = code;
    event.value = value;
    // Pad1A is the A of pad 1 alone, and PadA is the A of whichever pad presses it hardest.
    const values = this.#padValues.get(code) ?? [];
    this.#padValues.set(code, values);
    values[pad] = value;
    this.set(`Pad${pad}${code.slice(3)}`, value);
    this.set(code, values.reduce(larger));
  }
}

function larger(a: number, b: number): number {
  return Math.max(a, b);
}

function setReading(reading: Reading, x: number, y: number, z: number): void {
  reading.x = x;
  reading.y = y;
  reading.z = z;
}
