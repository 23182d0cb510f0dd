// Game code should ask "did the player jump?", not "is Space down, or A on a pad, or a finger?". Actions give names
// to lists of controls. They keep no state of their own, so there is nothing to update and rebinding is immediate.

import type { Vector2 } from '../math/Vector2.js';
import { Accelerometer } from './Accelerometer.js';
import type { Controls } from './Controls.js';
import { Gamepads } from './Gamepads.js';
import type { Input } from './Input.js';
import { Wheel } from './Wheel.js';

/** Named actions over keys, pointers, gamepads, tilt and on-screen controls. */
export class Actions<Name extends string = string> {
  /** The actions as an on-screen stick or button presses them, by name. Rebinding leaves these alone. @internal */
  onScreen?: Controls;
  /** @internal */
  readonly boundInput: Input;
  readonly #bindings = new Map<Name, readonly string[]>();

  /** `bindings` gives each action its controls: `{ jump: ['Space', 'PadA', 'Touch'] }`. */
  constructor(input: Input, bindings: Readonly<Record<Name, readonly string[]>>) {
    this.boundInput = input;
    for (const name in bindings) this.bind(name, bindings[name]);
  }

  /** Gives an action new controls, in place of its old ones. */
  bind(name: Name, codes: readonly string[]): void {
    if (!Array.isArray(codes)) throw new Error(`Actions.bind: '${name}' needs a list of controls, such as ['Space'].`);
    // Asking now finds a misspelt code at once, and claims the key from the browser before its first press.
    for (const code of codes) this.#deviceOf(code).getValue(code);
    this.#bindings.set(name, [...codes]);
  }

  /** An action's controls. */
  getBindings(name: Name): readonly string[] {
    const codes = this.#bindings.get(name);
    if (!codes)
      throw new Error(`Actions: there is no '${name}'. The actions are ${[...this.#bindings.keys()].join(', ')}.`);
    return codes;
  }

  /** How far the action's most pressed control is pressed, from 0 to 1. */
  getValue(name: Name): number {
    const codes = this.getBindings(name);
    let value = this.onScreen?.getValue(name) ?? 0;
    for (let i = 0; i < codes.length; i++) value = Math.max(value, this.#deviceOf(codes[i]).getValue(codes[i]));
    return value;
  }

  /** Two actions as one axis, from −1 to 1: `getAxis('left', 'right')`. Sticks and tilt give the values between. */
  getAxis(negative: Name, positive: Name): number {
    return this.getValue(positive) - this.getValue(negative);
  }

  /** Four actions as a direction with y up, at most 1 long, so that two keys are no faster than one. Returns `out`. */
  getVector(left: Name, right: Name, down: Name, up: Name, out: Vector2): Vector2 {
    out.set(this.getAxis(left, right), this.getAxis(down, up));
    return out.length() > 1 ? out.normalize() : out;
  }

  /** Whether any of the action's controls is down. */
  isPressed(name: Name): boolean {
    return this.#any(name, isDown);
  }

  /** Whether the action began with this step. A second control, pressed while the first is held, begins nothing. */
  isJustPressed(name: Name): boolean {
    return this.#any(name, wentDown) && !this.#any(name, stayedDown);
  }

  /** Whether the action ended with this step: the last of its controls came up. */
  isJustReleased(name: Name): boolean {
    return this.#any(name, cameUp) && !this.#any(name, remainsDown);
  }

  /** All bindings as plain data, so that `JSON.stringify(actions)` can be saved and given to the constructor again. */
  toJSON(): Record<Name, readonly string[]> {
    return Object.fromEntries(this.#bindings) as Record<Name, readonly string[]>;
  }

  #deviceOf(code: string): Controls {
    if (code.startsWith('Pad')) return Gamepads.of(this.boundInput);
    if (code.startsWith('Wheel')) return Wheel.of(this.boundInput);
    return code.startsWith('Tilt') ? Accelerometer.of(this.boundInput) : this.boundInput;
  }

  #any(name: Name, test: (device: Controls, code: string) => boolean): boolean {
    const codes = this.getBindings(name);
    for (let i = 0; i < codes.length; i++) if (test(this.#deviceOf(codes[i]), codes[i])) return true;
    return !!this.onScreen && test(this.onScreen, name);
  }
}

const isDown = (device: Controls, code: string): boolean => device.isPressed(code);
const wentDown = (device: Controls, code: string): boolean => device.isJustPressed(code);
const cameUp = (device: Controls, code: string): boolean => device.isJustReleased(code);
const stayedDown = (device: Controls, code: string): boolean => isDown(device, code) && !wentDown(device, code);
const remainsDown = (device: Controls, code: string): boolean => isDown(device, code) && !cameUp(device, code);
