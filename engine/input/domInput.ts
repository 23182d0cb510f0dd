// All of a page's input devices, plugged into one queue.

import type { Controls } from './Controls.js';
import type { EventQueue } from './EventQueue.js';
import { GamepadReader } from './GamepadReader.js';
import { listenToKeyboard } from './keyboard.js';
import { listenToMotion } from './motion.js';
import { listenToPointers } from './pointers.js';

const TILTS = ['TiltUp', 'TiltDown', 'TiltLeft', 'TiltRight'];

/** The two things that a frame loop must do for the page's input. */
export interface DomInput {
  /** Reads the devices that send no events. Call it once a frame. */
  poll(): void;
  /** Lets go of every key and touch. */
  releaseAll(): void;
}

/** Posts the page's input to `queue` until `signal` aborts. `controls` says what the game has an interest in. */
export function listenToDom(
  canvas: HTMLCanvasElement,
  padding: Readonly<{ x: number; y: number }>,
  queue: EventQueue,
  controls: Controls,
  signal: AbortSignal,
): DomInput {
  const releaseKeys = listenToKeyboard(canvas, queue, controls, signal);
  const releasePointers = listenToPointers(canvas, padding, queue, controls, signal);
  const gamepads = new GamepadReader();
  const isWatched = (code: string): boolean => controls.isWatched(code);
  let sensing = false;
  let mayReadPads = true;

  const releaseAll = (): void => {
    releaseKeys();
    releasePointers();
  };
  // What is let go in another window is never reported to this one.
  addEventListener('blur', releaseAll, { signal });

  const poll = (): void => {
    try {
      if (mayReadPads) gamepads.read(navigator.getGamepads(), queue);
    } catch {
      // A page's permissions policy can forbid gamepads, and an insecure page may lack them.
      mayReadPads = false;
    }
    // The sensor costs battery and may show a prompt, so it stays off until the game asks for it.
    if (sensing || !TILTS.some(isWatched)) return;
    sensing = true;
    listenToMotion(queue, signal);
  };
  return { poll, releaseAll };
}
