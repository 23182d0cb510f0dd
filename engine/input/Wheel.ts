// The mouse wheel, and two fingers on a trackpad. Until a game asks for it, it scrolls the page as usual.

import { Controls } from './Controls.js';
import type { EventQueue, GameEvent } from './EventQueue.js';
import type { Device, Input } from './Input.js';

/** The wheel turned, by so many CSS pixels of scrolling to the right and down. */
export interface WheelTurn {
  x: number;
  y: number;
}

/** CSS pixels to a wheel's unit, by `deltaMode`: a pixel, a line, a page. */
const UNITS = [1, 33, 800];

/** The wheel. Its controls are WheelUp and WheelDown. */
export class Wheel extends Controls implements Device {
  readonly #events: WheelTurn[] = [];
  #listening = false;

  /** The wheel of a game. From the first call on, it no longer scrolls the page while it is over the canvas. */
  static of(input: Input): Wheel {
    if (!input.devices.has('wheel')) input.devices.set('wheel', new Wheel(/^Wheel(Up|Down)$/));
    return input.devices.get('wheel') as Wheel;
  }

  /** The turns for this step, in order. */
  getEvents(): readonly WheelTurn[] {
    return this.#events;
  }

  /** @internal */
  poll(queue: EventQueue, signal: AbortSignal, canvas: HTMLCanvasElement): void {
    if (!this.#listening) listenToWheel(queue, signal, canvas);
    this.#listening = true;
  }

  apply({ a, b }: GameEvent): void {
    const turn = this.add(this.#events);
    turn.x = a;
    turn.y = b;
    // A wheel cannot be held, so each turn is a press and a release.
    const direction = b < 0 ? 'WheelUp' : 'WheelDown';
    this.set(direction, b ? 1 : 0);
    this.set(direction, 0);
  }
}

function listenToWheel(queue: EventQueue, signal: AbortSignal, canvas: HTMLCanvasElement): void {
  const onWheel = (event: WheelEvent): void => {
    queue.post('wheel', '', event.deltaX * UNITS[event.deltaMode], event.deltaY * UNITS[event.deltaMode]);
    event.preventDefault();
  };
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
}
