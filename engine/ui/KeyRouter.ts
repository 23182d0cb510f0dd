// Keys and gamepads, for the Router. A press is offered to the text field being edited, then to the front menu, then to
// any widget that has it as a shortcut. Releases always go on to the game, where one without its press means nothing.

import type { GameEvent } from '../input/EventQueue.js';
import type { Command, Menu } from './Menu.js';
import type { ShownWidgets } from './ShownWidgets.js';
import type { TextField } from './TextField.js';

const COMMANDS: readonly (readonly [Command, RegExp])[] = [
  ['up', /^(ArrowUp|KeyW|PadUp|PadLeftStickUp)$/],
  ['down', /^(ArrowDown|KeyS|PadDown|PadLeftStickDown)$/],
  ['left', /^(ArrowLeft|KeyA|PadLeft|PadLeftStickLeft)$/],
  ['right', /^(ArrowRight|KeyD|PadRight|PadLeftStickRight)$/],
  ['accept', /^(Enter|NumpadEnter|Space|PadA)$/],
  ['back', /^(Escape|PadB)$/],
];

/** A held direction repeats after the first of these, and then at the second, in seconds. */
const REPEAT_DELAY = 0.4;
const REPEAT_INTERVAL = 0.1;

/** A stick is pressed from the first value up and let go below the second. The gap keeps a tremble from being two presses. */
const PRESS_POINT = 0.5;
const RELEASE_POINT = 0.3;

/** Gives widgets the keys and gamepad buttons that work them. */
export class KeyRouter {
  readonly #shown: ShownWidgets;
  /** For each pad, the controls that are down, and whether the UI took the press. The keyboard counts with pad 0. */
  readonly #down: Map<string, boolean>[] = [];
  #repeat: { code: string; command: Command; menu: Menu; wait: number } | null = null;

  constructor(shown: ShownWidgets) {
    this.#shown = shown;
  }

  /** Acts on a key or gamepad event. Returns whether it is the UI's. */
  take({ type, code, a: value, b: pad }: GameEvent): boolean {
    this.#down[pad] ??= new Map();
    const down = this.#down[pad];
    if (value < RELEASE_POINT) {
      down.delete(code);
      if (this.#repeat?.code === code) this.#repeat = null;
    } else if (value >= PRESS_POINT && !down.has(code)) {
      down.set(code, this.#press(code, type === 'key'));
    }
    return down.get(code) === true;
  }

  /** Repeats a held direction. Counting steps, and not the keyboard's own repeats, keeps that out of the replay. */
  repeatHeld(deltaTime: number): void {
    const { menu } = this.#shown;
    if (!menu?.isLive || menu.widget !== this.#repeat?.menu) this.#repeat = null;
    const repeat = this.#repeat;
    if (!repeat) return;
    repeat.wait -= deltaTime;
    if (repeat.wait > 0) return;
    repeat.wait += REPEAT_INTERVAL;
    repeat.menu.obey(repeat.command);
  }

  #press(code: string, isKey: boolean): boolean {
    const shown = this.#shown;
    const command = COMMANDS.find(([, codes]) => codes.test(code))?.[0];
    if (shown.editing && (isKey || command)) {
      // Letters and the space are text just now, and the page has them.
      const meaning = /^(Key|Space)/.test(code) ? undefined : command;
      this.#pressInField(shown.editing, code, meaning);
      if (meaning !== 'up' && meaning !== 'down') return true;
    }
    if (command && shown.menu) {
      const menu = shown.menu.widget as Menu;
      if (!shown.menu.isLive) return true;
      if (command !== 'accept' && command !== 'back') this.#repeat = { code, command, menu, wait: REPEAT_DELAY };
      if (menu.obey(command)) return true;
    }
    const target = shown.all.findLast(({ widget }) => widget.shortcuts.includes(code));
    if (target?.isLive) target.widget.activate();
    return !!(target || (shown.editing && command));
  }

  #pressInField(field: TextField, code: string, command: Command | undefined): void {
    if (code === 'Backspace') field.enterText(field.value.replace(/.$/u, ''));
    if (!command || command === 'left' || command === 'right') return;
    this.#shown.edit(null);
    if (command === 'accept') field.onSubmit?.(field.value);
  }
}
