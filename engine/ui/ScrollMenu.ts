// A menu that may be too long for its place. Scrolling is only an offset in its layout, so its widgets know nothing of
// it. It is a class of its own so that a game with short menus carries neither it, nor the Scroller, nor clipping.

import { popClip, pushClip } from '../2d/effects/clipping.js';
import type { Input } from '../input/Input.js';
import { clamp } from '../math/interpolation.js';
import { type Command, MARGIN, Menu, type MenuOptions } from './Menu.js';
import type { Painter } from './Painter.js';
import { Scroller } from './Scroller.js';
import type { ShownWidgets } from './ShownWidgets.js';
import { drawWidget, type Widget } from './Widget.js';

/** How far a key scrolls a menu that has nothing to select, in UI units. */
const KEY_SCROLL = 48;

/** A Menu that scrolls if its widgets need more than `maxHeight`. */
export class ScrollMenu extends Menu {
  /** In UI units. */
  maxHeight: number;
  /** How much is hidden above, in UI units. It is kept in range, so Infinity goes to the end. */
  scroll = 0;
  /** The most that `scroll` can be. @internal */
  overflow = 0;
  /** The widget to scroll to at the next layout. */
  #sought: Widget | null = null;

  constructor(children: readonly Widget[], maxHeight: number, options?: MenuOptions) {
    super(children, options);
    if (!(maxHeight > 0)) throw new Error(`ScrollMenu: maxHeight is ${maxHeight}. Give a number above 0.`);
    this.maxHeight = maxHeight;
  }

  /** Setting it scrolls to the widget. */
  override get selected(): Widget | null {
    return super.selected;
  }

  override set selected(widget: Widget | null) {
    super.selected = this.#sought = widget;
  }

  override measure(): void {
    super.measure();
    this.overflow = Math.max(this.height - this.maxHeight, 0);
    this.height -= this.overflow;
    this.scrollBy(0);
  }

  override place(x: number, y: number, width: number): void {
    super.place(x, y - this.scroll, width);
    const sought = this.#sought;
    this.#sought = null;
    if (sought?.isShown() && this.children.includes(sought)) {
      const above = sought.box.y - MARGIN - y;
      const below = above + sought.height + 2 * MARGIN - this.height;
      this.scrollBy(Math.min(Math.max(below, 0), above));
      super.place(x, y - this.scroll, width);
    }
    this.box.y = y;
  }

  /** Scrolls down by so many UI units, as far as there is anything to see. @internal */
  scrollBy(distance: number): void {
    this.scroll = clamp(this.scroll + distance, 0, this.overflow);
  }

  /** @internal */
  override createScroller(shown: ShownWidgets, input: Input): Scroller {
    return new Scroller(shown, input);
  }

  /** @internal */
  override obey(command: Command): boolean {
    const obeyed = super.obey(command);
    if (command !== 'up' && command !== 'down') return obeyed;
    if (!obeyed) {
      this.scrollBy(command === 'up' ? -KEY_SCROLL : KEY_SCROLL);
      return this.overflow > 0;
    }
    // Keys could not otherwise reach a heading above the first choice, or a note below the last.
    const { choices, selected } = this;
    if (selected === choices[0]) this.scroll = 0;
    else if (selected === choices.at(-1)) this.scroll = this.overflow;
    this.#sought = selected;
    return true;
  }

  /** @internal */
  protected override drawChildren(painter: Painter): void {
    const { x, y, width, height } = this.box;
    const { children, overflow } = this;
    const { graphics, pixelsPerUnit: scale } = painter;
    pushClip(graphics, x * scale, -(y + height) * scale, width * scale, height * scale);
    for (let i = 0; i < children.length; i++) {
      const { box } = children[i];
      if (box.y + box.height >= y && box.y <= y + height) drawWidget(children[i], painter);
    }
    popClip(graphics);
    if (!overflow) return;
    const track = height - 2 * MARGIN;
    const thumb = Math.max((track * height) / (height + overflow), MARGIN);
    const top = y + MARGIN + ((track - thumb) * this.scroll) / overflow;
    painter.fill(x + width - 10, top, 4, thumb, 2, painter.theme.text, 0.5);
  }
}
