// What the player is doing, as a game's `update` sees it. Ask how things stand (polling), or read the list of what
// happened since the last step (events). Both change only between steps, and only through the event queue.
//
// The lists belong to steps, not frames. A frame may run no step, or three, and each event is still seen exactly once.

import { Controls } from './Controls.js';
import type { EventQueue, EventType, GameEvent } from './EventQueue.js';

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

/** A device that only some games use, and that is in a game's script only if the game imports it. */
export interface Device {
  /** Posts what is new in the page. GLSurfaceView calls this every frame, until `signal` aborts. @internal */
  poll(queue: EventQueue, signal: AbortSignal, canvas: HTMLCanvasElement): void;
  /** Takes in one of the events that it posted. */
  apply(event: GameEvent): void;
  /** @internal */
  endStep(): void;
}

interface Pointer {
  x: number;
  y: number;
  /** A bit for each button that is down. */
  buttons: number;
}

/**
 * Keys and pointers. Its controls are the key codes, Touch (any finger, or the main button), and Mouse1 to Mouse4.
 * Events are reused: copy what must outlast the step.
 */
export class Input extends Controls {
  /** The other devices in use, by the type of event that they take. See Wheel, Gamepads and Accelerometer. @internal */
  readonly devices = new Map<EventType, Device>();
  readonly #keys: KeyEvent[] = [];
  readonly #touches: PointerInputEvent[] = [];
  readonly #pointers: Pointer[] = [];

  constructor() {
    super(/^(?!Pad|Tilt|Wheel)[A-Z]\w/);
  }

  /** Whether a key is down, or went down for this step, by its `KeyboardEvent.code`. */
  isKeyPressed(code: string): boolean {
    return this.isPressed(code);
  }

  /** The keys that went down or came up for this step, in order. */
  getKeyEvents(): readonly KeyEvent[] {
    return this.#keys;
  }

  /** What fingers and the mouse did for this step, in order. */
  getTouchEvents(): readonly PointerInputEvent[] {
    return this.#touches;
  }

  /** Where a pointer was last seen, in CSS pixels from the canvas's top left. `buttons` is 0 unless it is down. */
  getTouch(pointer = 0): Readonly<Pointer> {
    this.#pointers[pointer] ??= { x: 0, y: 0, buttons: 0 };
    return this.#pointers[pointer];
  }

  /** Takes in one event from the queue. GLGame calls this between steps. */
  apply(event: GameEvent): void {
    const { type, code, a, b, c, d } = event;
    if (type === 'key' && this.set(code, a)) {
      const key = this.add(this.#keys);
      key.type = a ? 'down' : 'up';
      key.code = code;
    } else if (type === 'touch') {
      const touch = this.add(this.#touches);
      const pointer: Pointer = this.getTouch(c);
      touch.type = code as PointerInputEvent['type'];
      touch.pointer = c;
      touch.button = d;
      touch.x = pointer.x = a;
      touch.y = pointer.y = b;
      if (code !== 'move') this.#setButton(pointer, d, code === 'down');
    }
    this.devices.get(type)?.apply(event);
  }

  /** @internal */
  override endStep(): void {
    super.endStep();
    this.devices.forEach(endStep);
  }

  #setButton(pointer: Pointer, button: number, down: boolean): void {
    const bit = 1 << button;
    pointer.buttons = down ? pointer.buttons | bit : pointer.buttons & ~bit;
    this.set(button ? `Mouse${button}` : 'Touch', +this.#pointers.some(({ buttons }) => buttons & bit));
  }
}

function endStep(device: Device): void {
  device.endStep();
}
