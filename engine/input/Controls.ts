// Every key, button, stick and tilt is a control: a name, and a value from 0 to 1. An axis is two of them, one for
// each direction. So one piece of code tells held from just pressed for all devices, and any can be bound to anything.

/** A control counts as pressed from this value up. */
const PRESS_POINT = 0.5;

/** The controls of one device, and the events that it has had for this step. */
export class Controls {
  /** The controls that the game has asked about. The page keeps the browser from acting on these too. @internal */
  readonly watched = new Set<string>();
  readonly #names: RegExp;
  readonly #values = new Map<string, number>();
  /** The step in which each control last went down, and last came up. */
  readonly #downAt = new Map<string, number>();
  readonly #upAt = new Map<string, number>();
  #step = 0;
  /** The lists of events, and the objects that each has held. They are used again in every step. */
  readonly #lists = new Map<unknown[], unknown[]>();

  /** `names` matches the controls that the device has, so that a misspelt one is an error and not a dead key. */
  constructor(names: RegExp) {
    this.#names = names;
  }

  /** How far a control is pressed, from 0 to 1. A press that was over before the step began still counts for it. */
  getValue(code: string): number {
    const value = this.#values.get(code) ?? 0;
    return this.isJustPressed(code) && value < PRESS_POINT ? 1 : value;
  }

  /** Whether a control is down, or went down for this step. */
  isPressed(code: string): boolean {
    return this.getValue(code) >= PRESS_POINT;
  }

  /** Whether a control went down for this step. */
  isJustPressed(code: string): boolean {
    return this.#downAt.get(this.#watch(code)) === this.#step;
  }

  /** Whether a control came up for this step. */
  isJustReleased(code: string): boolean {
    return this.#upAt.get(this.#watch(code)) === this.#step;
  }

  /** Forgets what happened for this step. GLGame calls this after each one. @internal */
  endStep(): void {
    this.#step++;
    this.#lists.forEach(empty);
  }

  /** Sets a control's value. Returns whether that pressed or released it. */
  protected set(code: string, value: number): boolean {
    const down = value >= PRESS_POINT;
    const changed = down !== (this.#values.get(code) ?? 0) >= PRESS_POINT;
    this.#values.set(code, value);
    if (changed) (down ? this.#downAt : this.#upAt).set(code, this.#step);
    return changed;
  }

  /** Adds an event to one of this step's lists, and returns it to be filled in. */
  protected add<T>(list: T[]): T {
    const pool = this.#lists.get(list) ?? [];
    this.#lists.set(list, pool);
    pool[list.length] ??= {};
    // `push` returns the new length, so this adds the spare object and returns it.
    return list[list.push(pool[list.length] as T) - 1];
  }

  #watch(code: string): string {
    if (!this.watched.has(code) && !this.#names.test(code)) {
      throw new Error(`Input: no control '${code}' here. Keys go by code, as in KeyA.`);
    }
    this.watched.add(code);
    return code;
  }
}

/** Popping leaves an array its memory, where setting its length to 0 would not. */
function empty(_pool: unknown[], list: unknown[]): void {
  while (list.pop());
}
