// A column of widgets on a panel, with one of them selected. The selection is what gives keys and gamepads something
// to act on, and the mouse moves it too, so there is never more than one highlight.
//
// A menu that is too long scrolls. That is only an offset in its layout, so its widgets know nothing of it.

import { clamp } from '../math/interpolation.js';
import type { Painter } from './Painter.js';
import { drawWidget, Widget, type WidgetOptions } from './Widget.js';

/** Options for a Menu. Its height follows from its widgets. */
export interface MenuOptions extends Omit<WidgetOptions, 'height'> {
  /** In UI units. If its widgets need more than this, it scrolls. There is no limit by default. */
  maxHeight?: number;
  /** Called for Escape, or B on a gamepad. Without it, those go to the game. */
  onBack?: () => void;
  /** Called when the player moves the selection: the place for a sound. */
  onSelect?: (widget: Widget) => void;
}

/** What a key or gamepad button means to a menu. */
export type Command = 'up' | 'down' | 'left' | 'right' | 'accept' | 'back';

/** In UI units: round the widgets, and between them. */
const MARGIN = 16;
const GAP = 8;
/** How far a key scrolls a menu that has nothing to select, in UI units. */
const KEY_SCROLL = 48;

/** Widgets from top to bottom. While it is shown, it takes the keys and gamepad buttons that work it. */
export class Menu extends Widget {
  /** It may be changed at any time. */
  override readonly children: Widget[];
  onBack: (() => void) | undefined;
  onSelect: ((widget: Widget) => void) | undefined;
  /** See MenuOptions. */
  maxHeight: number;
  /** How much is hidden above, in UI units. It is kept in range, so Infinity goes to the end. */
  scroll = 0;
  /** The most that `scroll` can be. @internal */
  overflow = 0;
  #selected: Widget | null = null;
  /** The widget to scroll to at the next layout. */
  #sought: Widget | null = null;

  constructor(children: readonly Widget[], options: MenuOptions = {}) {
    super({ width: 320, ...options });
    if (!Array.isArray(children) || children.some((child) => !(child instanceof Widget) || child instanceof Menu)) {
      throw new Error(
        'Menu: give a list of widgets, none of them a Menu. For a submenu, show one menu and hide another.',
      );
    }
    const { maxHeight = Infinity } = options;
    if (!(maxHeight > 0)) throw new Error(`Menu: maxHeight is ${maxHeight}. Give a number above 0.`);
    this.maxHeight = maxHeight;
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
    this.#selected = this.#sought = widget;
  }

  override measure(): void {
    let bottom = MARGIN - GAP;
    for (let i = 0; i < this.children.length; i++) {
      const child = this.children[i];
      child.measure();
      if (!child.isShown()) continue;
      const top = bottom + GAP;
      bottom = top + child.height;
      if (child !== this.#sought) continue;
      this.scroll = Math.min(Math.max(this.scroll, bottom + MARGIN - this.maxHeight), top - MARGIN);
    }
    this.#sought = null;
    this.height = Math.min(bottom + MARGIN, this.maxHeight);
    this.overflow = bottom + MARGIN - this.height;
    this.scrollBy(0);
  }

  override place(x: number, y: number, width: number): void {
    super.place(x, y, width);
    const { children, selected } = this;
    for (let i = 0, top = y + MARGIN - this.scroll; i < children.length; i++) {
      children[i].highlighted = this.enabled && children[i] === selected;
      children[i].place(x + MARGIN, top, width - 2 * MARGIN);
      if (children[i].isShown()) top += children[i].height + GAP;
    }
  }

  /** Scrolls down by so many UI units, as far as there is anything to see. @internal */
  scrollBy(distance: number): void {
    this.scroll = clamp(this.scroll + distance, 0, this.overflow);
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
    if (!selected) {
      const scrolls = this.overflow > 0 && (command === 'up' || command === 'down');
      if (scrolls) this.scrollBy(command === 'up' ? -KEY_SCROLL : KEY_SCROLL);
      return scrolls;
    }
    if (command === 'accept') {
      selected.activate();
    } else if (command === 'left' || command === 'right') {
      selected.adjust(command === 'left' ? -1 : 1);
    } else {
      const choices = this.children.filter(canSelect);
      const next = (choices.indexOf(selected) + (command === 'up' ? choices.length - 1 : 1)) % choices.length;
      // Keys could not otherwise reach a heading above the first choice, or a note below the last.
      if (next === 0 || next === choices.length - 1) this.scroll = next ? this.overflow : 0;
      this.#sought = choices[next];
      this.moveSelection(choices[next]);
    }
    return true;
  }

  draw(painter: Painter): void {
    const { x, y, width, height } = this.box;
    const { radius, panel, panelOpacity, text } = painter.theme;
    const { children, overflow } = this;
    painter.fill(x, y, width, height, radius * 2, panel, panelOpacity);
    if (overflow) painter.pushClip(this.box);
    for (let i = 0; i < children.length; i++) {
      const { box } = children[i];
      if (box.y + box.height >= y && box.y <= y + height) drawWidget(children[i], painter);
    }
    if (!overflow) return;
    painter.popClip();
    const track = height - 2 * MARGIN;
    const thumb = Math.max((track * height) / (height + overflow), MARGIN);
    painter.fill(x + width - 10, y + MARGIN + ((track - thumb) * this.scroll) / overflow, 4, thumb, 2, text, 0.5);
  }
}

function canSelect(widget: Widget): boolean {
  return widget.interactive && widget.enabled && widget.isShown();
}
