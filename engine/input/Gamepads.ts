// Gamepads send no events, so they are read once a frame, and whatever has changed is posted to the queue. A game
// never reads a pad directly: it sees what comes back out of the queue, just as its replay will.

import { Controls } from './Controls.js';
import type { EventQueue, GameEvent } from './EventQueue.js';
import type { Device, Input } from './Input.js';

/** A gamepad's button or stick moved. */
export interface PadEvent {
  /** From 0, in the browser's order. */
  pad: number;
  /** Such as PadA or PadLeftStickUp. */
  code: string;
  /** From 0 to 1. */
  value: number;
}

/** The 17 buttons of the standard mapping in order, then both directions of each of its four axes. */
const NAMES =
  'A|B|X|Y|L1|R1|L2|R2|Select|Start|L3|R3|Up|Down|Left|Right|Home|' +
  'LeftStickLeft|LeftStickRight|LeftStickUp|LeftStickDown|RightStickLeft|RightStickRight|RightStickUp|RightStickDown';
const BUTTONS = 17;
/** A stick at rest is never quite centred. Less than this counts as nothing. */
const DEAD_ZONE = 0.15;

/** All gamepads. Pad1A is the A button of pad 1 alone, and PadA is that of whichever pad presses it hardest. */
export class Gamepads extends Controls implements Device {
  readonly #codes = NAMES.split('|').map((name) => `Pad${name}`);
  readonly #events: PadEvent[] = [];
  /** Each control's value on each pad. */
  readonly #values = new Map<string, number[]>();
  /** What was last posted for each pad's controls, in hundredths: finer than that is only noise. */
  readonly #posted: Uint8Array[] = [];
  #forbidden = false;

  /** The gamepads of a game, which are read from the first call on. */
  static of(input: Input): Gamepads {
    if (!input.devices.has('gamepad')) input.devices.set('gamepad', new Gamepads(new RegExp(`^Pad\\d*(${NAMES})$`)));
    return input.devices.get('gamepad') as Gamepads;
  }

  /** What the pads did for this step, in order. */
  getEvents(): readonly PadEvent[] {
    return this.#events;
  }

  /** @internal */
  poll(queue: EventQueue): void {
    try {
      if (!this.#forbidden) this.read(navigator.getGamepads(), queue);
    } catch {
      // A page's permissions policy can forbid gamepads.
      this.#forbidden = true;
    }
  }

  /** Posts how `pads` differs from the last call. A pad that has gone lets go of everything. */
  read(pads: readonly (Gamepad | null)[], queue: EventQueue): void {
    const codes = this.#codes;
    for (let index = 0; index < Math.max(pads.length, this.#posted.length); index++) {
      const pad = pads[index];
      if (!pad && !this.#posted[index]) continue;
      this.#posted[index] ??= new Uint8Array(codes.length);
      const posted = this.#posted[index];
      for (let control = 0; control < codes.length; control++) {
        // After the buttons, each axis is two controls: its negative half, then its positive one.
        const half = control - BUTTONS;
        // On a pad of unknown layout only the first stick is safe. A later axis may be a trigger, which rests at −1.
        const push =
          half < 0 || (half >= 4 && pad?.mapping === '') ? 0 : (pad?.axes[half >> 1] ?? 0) * (half & 1 ? 1 : -1);
        // What is left of the stick's travel is stretched over 0..1, so that there is no jump at the dead zone's edge.
        const value = half < 0 ? (pad?.buttons[control]?.value ?? 0) : Math.max(0, push - DEAD_ZONE) / (1 - DEAD_ZONE);
        const hundredths = Math.round(value * 100);
        if (hundredths !== posted[control]) queue.post('gamepad', codes[control], hundredths / 100, index);
        posted[control] = hundredths;
      }
    }
  }

  apply({ code, a: value, b: pad }: GameEvent): void {
    const event = this.add(this.#events);
    event.pad = pad;
    event.code = code;
    event.value = value;
    const values = this.#values.get(code) ?? [];
    this.#values.set(code, values);
    values[pad] = value;
    this.set(`Pad${pad}${code.slice(3)}`, value);
    this.set(code, values.reduce(larger));
  }
}

function larger(a: number, b: number): number {
  return Math.max(a, b);
}
