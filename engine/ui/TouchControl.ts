// What the on-screen stick and buttons share: they appear for fingers, and they press named actions. To Actions they
// are one more device, whose controls are the actions' own names, so game code cannot tell a thumb from a key.

import type { Actions } from '../input/Actions.js';
import { Controls } from '../input/Controls.js';
import { Touchscreen } from '../input/Touchscreen.js';
import { Widget, type WidgetOptions } from './Widget.js';

/** Options for a TouchStick or a TouchButton. */
export interface TouchControlOptions extends Pick<WidgetOptions, 'visible' | 'enabled'> {
  /** Its diameter, in UI units. */
  size?: number;
  /** Shows it to a mouse too. By default it is there only while a touchscreen is in use. */
  always?: boolean;
}

/** A thumb that is not being watched lands this far outside a control and still means it, in UI units. */
const REACH = 16;

/** The actions of one Actions, as on-screen controls press them. */
class OnScreenActions extends Controls {
  /** For each action, how far each control presses it. A stick and a button may share one. */
  readonly #presses = new Map<string, Map<Widget, number>>();

  press(action: string, control: Widget, value: number): void {
    const presses = this.#presses.get(action) ?? new Map<Widget, number>();
    this.#presses.set(action, presses);
    if (value > 0) presses.set(control, value);
    else presses.delete(control);
    this.set(action, Math.max(0, ...presses.values()));
  }
}

/** A round control that presses actions. */
export abstract class TouchControl<Name extends string> extends Widget {
  /** Whether it is shown with no touchscreen too. */
  always: boolean;
  readonly #touchscreen: Touchscreen;
  readonly #onScreen: OnScreenActions;

  /** `names` are the actions that it will press. */
  constructor(actions: Actions<Name>, names: readonly Name[], size: number, options: TouchControlOptions) {
    super({ ...options, width: options.size ?? size, height: options.size ?? size });
    // Asking for a misspelt action throws.
    for (const name of names) actions.getBindings(name);
    this.always = options.always ?? false;
    this.#touchscreen = Touchscreen.of(actions.boundInput);
    actions.onScreen ??= new OnScreenActions(/^/);
    this.#onScreen = actions.onScreen as OnScreenActions;
  }

  override isShown(): boolean {
    return this.visible && (this.always || this.#touchscreen.inUse);
  }

  override contains(x: number, y: number): boolean {
    const radius = this.box.width / 2;
    const dx = x - this.box.x - radius;
    const dy = y - this.box.y - radius;
    return dx * dx + dy * dy <= (radius + REACH) * (radius + REACH);
  }

  /** Presses an action, from 0 to 1. */
  protected press(action: Name | undefined, value: number): void {
    if (action === undefined) return;
    this.#onScreen.press(action, this, value);
    this.#touchscreen.pressedOnScreen.add(this.#onScreen);
  }
}
