// Whether the player is using fingers. On-screen controls then appear and take touches, which changes what a game
// does. So this is not a question to put to the browser: the answer comes through the queue, and is in the replay.

import type { Controls } from './Controls.js';
import type { EventQueue, GameEvent } from './EventQueue.js';
import type { Device, Input } from './Input.js';

/** The touchscreen, if there is one. The touches themselves are in Input. */
export class Touchscreen implements Device {
  /** Always true on a phone or tablet. On a laptop, true from a touch until the next key or mouse click. */
  inUse = false;
  /** The on-screen controls that have changed for this step. Only those have a step to end. @internal */
  readonly pressedOnScreen = new Set<Controls>();
  #listening = false;

  /** The touchscreen of a game, which is watched from the first call on. */
  static of(input: Input): Touchscreen {
    if (!input.devices.has('fingers')) input.devices.set('fingers', new Touchscreen());
    return input.devices.get('fingers') as Touchscreen;
  }

  /** @internal */
  poll(queue: EventQueue, signal: AbortSignal): void {
    if (!this.#listening) listenForFingers(queue, signal);
    this.#listening = true;
  }

  apply({ a }: GameEvent): void {
    this.inUse = a > 0;
  }

  /** @internal */
  endStep(): void {
    if (!this.pressedOnScreen.size) return;
    for (const controls of this.pressedOnScreen) controls.endStep();
    this.pressedOnScreen.clear();
  }
}

function listenForFingers(queue: EventQueue, signal: AbortSignal): void {
  const mainlyTouch = matchMedia('(pointer: coarse)');
  let posted = false;
  const report = (event?: Event): void => {
    const inUse = mainlyTouch.matches || (event as PointerEvent | undefined)?.pointerType === 'touch';
    if (inUse !== posted) queue.post('fingers', '', +inUse);
    posted = inUse;
  };
  // In the capture phase, so that the news is in the queue ahead of the touch that brought it.
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, report, { signal, capture: true });
  report();
}
