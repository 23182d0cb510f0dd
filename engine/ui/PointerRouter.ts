// Fingers and the mouse, for the Router. Each pointer is followed by itself, so one thumb can hold a stick while the
// other taps a button and a third finger plays the game.

import type { GameEvent } from '../input/EventQueue.js';
import type { Input } from '../input/Input.js';
import type { Scroller } from './Scroller.js';
import type { Shown, ShownWidgets } from './ShownWidgets.js';
import type { Widget } from './Widget.js';

/** Gives widgets the presses that begin on them. */
export class PointerRouter {
  readonly #shown: ShownWidgets;
  readonly #input: Input;
  /** By pointer: a bit for each button that went down on a widget, and the widget that its main button holds. */
  readonly #taken: number[] = [];
  readonly #holding: (Widget | null)[] = [];
  #scroller: Scroller | undefined;
  #hovered: Widget | null = null;

  constructor(shown: ShownWidgets, input: Input) {
    this.#shown = shown;
    this.#input = input;
  }

  /** There is one once a ScrollMenu has been shown. It sees each touch first, and the Router gives it the wheel. */
  get scroller(): Scroller | undefined {
    const { all } = this.#shown;
    for (let i = 0; !this.#scroller && i < all.length; i++)
      this.#scroller = all[i].menu?.createScroller?.(this.#shown, this.#input);
    return this.#scroller;
  }

  /** Acts on a touch event. Returns whether it is the UI's. */
  take(event: GameEvent): boolean {
    const { code, a: x, b: y, c: pointer, d: button } = event;
    if (this.scroller?.follow(event)) {
      this.#holding[pointer]?.undoDrag();
      this.#letGo(pointer, false);
    }
    this.dropVanished();
    const under = this.#shown.at(x, y);
    const held = this.#shown.find(this.#holding[pointer]);
    const taken = this.#taken[pointer] ?? 0;
    const bit = 1 << button;

    if (code === 'move') {
      const isGameDrag = this.#input.getTouch(pointer).buttons > 0;
      if (held) held.widget.drag(x / held.scale, y / held.scale);
      else if (!taken && !isGameDrag) this.#hover(under);
      return taken > 0 && !isGameDrag;
    }
    if (code === 'down') {
      if (under?.widget !== this.#shown.editing) this.#shown.edit(null);
      if (!under) return false;
      this.#taken[pointer] = taken | bit;
      if (button === 0 && under.isLive && !under.widget.held) this.#hold(pointer, under, x, y);
      return true;
    }
    this.#taken[pointer] = taken & ~bit;
    if (button === 0) this.#letGo(pointer, code === 'up' && under === held);
    return (taken & bit) > 0;
  }

  /** Lets go of widgets that have been hidden, disabled or covered by another screen. The press stays the UI's. */
  dropVanished(): void {
    for (let pointer = 0; pointer < this.#holding.length; pointer++) {
      if (!this.#shown.find(this.#holding[pointer])?.isLive) this.#letGo(pointer, false);
    }
    if (!this.#shown.find(this.#hovered)?.isLive) this.#hover(null);
  }

  #hold(pointer: number, { widget, scale }: Shown, x: number, y: number): void {
    this.#letGo(pointer, false);
    this.#holding[pointer] = widget;
    widget.held = true;
    this.#shown.select(widget);
    widget.drag(x / scale, y / scale);
  }

  #letGo(pointer: number, isClick: boolean): void {
    const widget = this.#holding[pointer];
    if (!widget) return;
    this.#holding[pointer] = null;
    widget.held = false;
    widget.release(isClick);
  }

  #hover(entry: Shown | null): void {
    if (this.#hovered) this.#hovered.highlighted = false;
    this.#hovered = entry?.isLive ? entry.widget : null;
    if (!this.#hovered) return;
    this.#hovered.highlighted = true;
    if (!this.#shown.editing) this.#shown.select(this.#hovered);
  }
}
