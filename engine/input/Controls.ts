// Every key, button, stick and tilt is a control: a name, and a value from 0 to 1. An axis is two of them, one for
// each direction. So one piece of code tells held from just pressed for all devices, and any can be bound to anything.

/** The state of one control. */
export interface Control {
  /** From 0 to 1. */
  value: number;
  /** The steps in which it last went down and came up. */
  pressedAt: number;
  releasedAt: number;
  /** True once the game has asked about it. The page then keeps the browser from acting on it too. */
  watched: boolean;
}

/** A control counts as pressed from this value up. */
export const PRESS_POINT = 0.5;

/** The state of all controls, by name. */
export class Controls {
  readonly #controls = new Map<string, Control>();
  #step = 0;

  /** How far a control is pressed, from 0 to 1. A press that was over before the step began still counts for it. */
  getValue(code: string): number {
    const { value, pressedAt } = this.#watch(code);
    return pressedAt === this.#step && value < PRESS_POINT ? 1 : value;
  }

  /** Whether a control is down, or went down for this step. A key goes by its `KeyboardEvent.code`. */
  isKeyPressed(code: string): boolean {
    return this.getValue(code) >= PRESS_POINT;
  }

  /** Whether a control went down for this step. */
  isKeyJustPressed(code: string): boolean {
    return this.#watch(code).pressedAt === this.#step;
  }

  /** Whether a control came up for this step. */
  isKeyJustReleased(code: string): boolean {
    return this.#watch(code).releasedAt === this.#step;
  }

  /** Whether the game has ever asked about a control. */
  isWatched(code: string): boolean {
    return this.#controls.get(code)?.watched ?? false;
  }

  /** Sets a control's value. Returns whether that pressed or released it. */
  protected set(code: string, value: number): boolean {
    const control = this.#find(code);
    const changed = value >= PRESS_POINT !== control.value >= PRESS_POINT;
    control.value = value;
    if (changed) control[value >= PRESS_POINT ? 'pressedAt' : 'releasedAt'] = this.#step;
    return changed;
  }

  /** Forgets what was just pressed and released. */
  endStep(): void {
    this.#step++;
  }

  #watch(code: string): Control {
    const control = this.#find(code);
    if (!control.watched && !/^[A-Z]\w+$/.test(code)) {
      throw new Error(`Input: no control is called '${code}'. Use a code such as KeyA, Space or ArrowLeft.`);
    }
    control.watched = true;
    return control;
  }

  #find(code: string): Control {
    let control = this.#controls.get(code);
    if (!control) {
      control = { value: 0, pressedAt: -1, releasedAt: -1, watched: false };
      this.#controls.set(code, control);
    }
    return control;
  }
}
