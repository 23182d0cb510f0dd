// Gamepads send no events, so they are read once a frame, and whatever has changed is posted to the queue.

import type { EventQueue } from './EventQueue.js';

/** The 17 buttons of the standard mapping in order, then both directions of its four axes. */
const NAMES =
  'A B X Y L1 R1 L2 R2 Select Start L3 R3 Up Down Left Right Home ' +
  'LeftStickLeft LeftStickRight LeftStickUp LeftStickDown RightStickLeft RightStickRight RightStickUp RightStickDown';
const BUTTONS = 17;
/** A stick at rest is never quite centred. Less than this counts as nothing. */
const DEAD_ZONE = 0.15;

/** Turns the state of gamepads into events. */
export class GamepadReader {
  readonly #codes = NAMES.split(' ').map((name) => `Pad${name}`);
  /** What was last posted for each control of each pad, in hundredths: finer than that is only noise. */
  readonly #posted: Uint8Array[] = [];

  /** Posts how `pads` differs from the last call. A pad that has gone lets go of everything. */
  read(pads: readonly (Gamepad | null)[], queue: EventQueue): void {
    const codes = this.#codes;
    for (let index = 0; index < Math.max(pads.length, this.#posted.length); index++) {
      const pad = pads[index];
      if (!pad && !this.#posted[index]) continue;
      this.#posted[index] ??= new Uint8Array(codes.length);
      const posted = this.#posted[index];
      for (let control = 0; control < codes.length; control++) {
        const half = control - BUTTONS;
        const push = half < 0 ? 0 : (pad?.axes[half >> 1] ?? 0) * (half & 1 ? 1 : -1);
        // What is left of the stick's travel is stretched over 0..1, so that there is no jump at the dead zone's edge.
        const value = half < 0 ? (pad?.buttons[control]?.value ?? 0) : Math.max(0, push - DEAD_ZONE) / (1 - DEAD_ZONE);
        const hundredths = Math.round(value * 100);
        if (hundredths !== posted[control]) queue.post('gamepad', codes[control], hundredths / 100, index);
        posted[control] = hundredths;
      }
    }
  }
}
