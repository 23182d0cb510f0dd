// A column of widgets on a panel, with one of them selected. The selection is what gives keys and gamepads something
// to act on, and the mouse moves it too, so there is never more than one highlight.

import type { Input } from '../input/Input.js';
import type { Painter } from './Painter.js';
import type { Scroller } from './Scroller.js';
import type { ShownWidgets } from './ShownWidgets.js';
import { drawWidget, Widget, type WidgetOptions } from './Widget.js';

/** Options for a Menu. Its height follows from its widgets. */
export interface MenuOptions extends Omit<WidgetOptions, 'height'> {
  /** Called for Escape, or B on a gamepad. Without it, those go to the game. */
  onBack?: () => void;
  /** Called when the player moves the selection: the place for a sound. */
  onSelect?: (widget: Widget) => void;
}

/** What a key or gamepad button means to a menu. */
export type Command = 'up' | 'down' | 'left' | 'right' | 'accept' | 'back';

/** In UI units: round the widgets, and between them. */
export const MARGIN = 16;
const GAP = 8;

/** Widgets from top to bottom. While it is shown, it takes the keys and gamepad buttons that work it. */
export class Menu extends Widget {
  /** It may be changed at any time. */
  override readonly children: Widget[];
  onBack: (() => void) | undefined;
  onSelect: ((widget: Widget) => void) | undefined;
  #selected: Widget | null = null;

  constructor(children: readonly Widget[], options: MenuOptions = {}) {
    super({ width: 320, ...options });
    if (!Array.isArray(children) || children.some((child) => !(child instanceof Widget) || child instanceof Menu)) {
      throw new Error(
        'Menu: give a list of widgets, none of them a Menu. For a submenu, show one menu and hide another.',
      );
    }
    this.children = [...children];
    this.onBack = options.onBack;
    this.onSelect = options.onSelect;
  }

  /** The widget that keys and gamepads act on: the last one selected while that can be, or else the first that can. */
  get selected(): Widget | null {
    const chosen = this.#selected;
    return chosen && canSelect(chosen) && this.children.includes(chosen)
      ? chosen
      : (this.children.find(canSelect) ?? null);
  }

  set selected(widget: Widget | null) {
    this.#selected = widget;
  }

  /** The widgets that can be selected now. @internal */
  protected get choices(): Widget[] {
    return this.children.filter(canSelect);
  }

  /** A ScrollMenu brings with it what the pointer needs to scroll one. @internal */
  createScroller?(shown: ShownWidgets, input: Input): Scroller;

  override measure(): void {
    this.height = 2 * MARGIN - GAP;
    for (let i = 0; i < this.children.length; i++) {
      this.children[i].measure();
      if (this.children[i].isShown()) this.height += this.children[i].height + GAP;
    }
  }

  override place(x: number, y: number, width: number): void {
    super.place(x, y, width);
    const { children, selected } = this;
    for (let i = 0, top = y + MARGIN; i < children.length; i++) {
      children[i].highlighted = this.enabled && children[i] === selected;
      children[i].place(x + MARGIN, top, width - 2 * MARGIN);
      if (children[i].isShown()) top += children[i].height + GAP;
    }
  }

  /** Moves the selection to `widget` for the player, if it is one of this menu's and can be selected. @internal */
  moveSelection(widget: Widget): void {
    if (!this.children.includes(widget) || !canSelect(widget)) return;
    const hasMoved = widget !== this.selected;
    this.#selected = widget;
    if (hasMoved) this.onSelect?.(widget);
  }

  /** Does what a key or gamepad button asks. Returns whether the menu had a use for it. @internal */
  obey(command: Command): boolean {
    const { selected } = this;
    if (command === 'back') {
      const { onBack } = this;
      onBack?.();
      return !!onBack;
    }
    if (!selected) return false;
    if (command === 'accept') {
      selected.activate();
    } else if (command === 'left' || command === 'right') {
      selected.adjust(command === 'left' ? -1 : 1);
    } else {
      const { choices } = this;
      const next = choices.indexOf(selected) + (command === 'up' ? choices.length - 1 : 1);
      this.moveSelection(choices[next % choices.length]);
    }
    return true;
  }

  draw(painter: Painter): void {
    const { x, y, width, height } = this.box;
    const { radius, panel, panelOpacity } = painter.theme;
    painter.fill(x, y, width, height, radius * 2, panel, panelOpacity);
    this.drawChildren(painter);
  }

  /** @internal */
  protected drawChildren(painter: Painter): void {
    for (let i = 0; i < this.children.length; i++) drawWidget(this.children[i], painter);
  }
}

function canSelect(widget: Widget): boolean {
  return widget.interactive && widget.enabled && widget.isShown();
}
