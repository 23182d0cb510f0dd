// The widgets that the player can see and reach just now, as one flat list from back to front. A game may show, hide,
// add or remove any of them at any time without telling anyone, so the list is simply made again before each use.

import { Menu } from './Menu.js';
import { TextField } from './TextField.js';
import type { UI } from './UI.js';
import type { Box, Widget } from './Widget.js';

/** A widget that is shown. */
export interface Shown {
  widget: Widget;
  /** The menu that it is in, or is. */
  menu: Menu | null;
  ui: UI;
  /** CSS pixels to one of its units. */
  scale: number;
  /** Whether it, its menu and its UI are all enabled. */
  isLive: boolean;
}

/** What the top screen's UIs show. */
export class ShownWidgets {
  /** The entries are reused by the next `collect`. */
  readonly all: Shown[] = [];
  /** The text fields that can be edited. An event names one by its place here. */
  readonly fields: TextField[] = [];
  /** The field that has the keyboard. */
  editing: TextField | null = null;
  /** The front menu with something to do, which gets the keys. */
  menu: Shown | null = null;
  readonly #spare: Shown[] = [];

  /** Lays out `uis`, and lists their widgets. */
  collect(uis: readonly UI[] | undefined): void {
    while (this.all.length) this.#spare.push(this.all.pop() as Shown);
    while (this.fields.pop());
    this.editing = this.menu = null;
    for (let i = 0; uis && i < uis.length; i++) {
      const ui = uis[i];
      if (!ui.visible) continue;
      const scale = ui.layOut();
      for (let pin = 0; pin < ui.pins.length; pin++) this.#list(ui.pins[pin].widget, null, ui, scale, ui.enabled);
    }
  }

  /** The entry for `widget`, or null if it is not shown. */
  find(widget: Widget | null): Shown | null {
    for (let i = 0; i < this.all.length; i++) if (this.all[i].widget === widget) return this.all[i];
    return null;
  }

  /** The front widget that takes a click at a point in CSS pixels, or null. */
  at(x: number, y: number): Shown | null {
    for (let i = this.all.length - 1; i >= 0; i--) {
      const { widget, menu, scale } = this.all[i];
      // What has scrolled out of its menu is not there.
      if (menu && !menu.contains(x / scale, y / scale)) continue;
      if (widget.interactive && widget.contains(x / scale, y / scale)) return this.all[i];
    }
    return null;
  }

  /** Makes `widget` the selection of the menu that it is in, if any. */
  select(widget: Widget): void {
    for (let i = 0; i < this.all.length; i++) {
      const menu = this.all[i].widget;
      if (menu instanceof Menu) menu.moveSelection(widget);
    }
  }

  /** Gives the keyboard to `field` alone, or with null back to the game. */
  edit(field: TextField | null): void {
    for (const other of this.fields) other.editing = other === field;
    if (field) this.select(field);
  }

  #list(widget: Widget, outer: Menu | null, ui: UI, scale: number, isInLive: boolean): void {
    if (!widget.isShown()) return;
    const entry = this.#spare.pop() ?? ({} as Shown);
    entry.widget = widget;
    entry.menu = widget instanceof Menu ? widget : outer;
    entry.ui = ui;
    entry.scale = scale;
    entry.isLive = isInLive && widget.enabled;
    this.all.push(entry);
    if (widget instanceof Menu && widget.enabled && (widget.selected || widget.onBack)) this.menu = entry;
    if (widget instanceof TextField && entry.isLive && (widget.editing || !outer || isMostlyIn(widget.box, outer))) {
      this.fields.push(widget);
      if (widget.editing) this.editing = widget;
    }
    for (let i = 0; i < widget.children.length; i++)
      this.#list(widget.children[i], entry.menu, ui, scale, entry.isLive);
  }
}

/** The page's element for a field is not clipped, so one that has scrolled away would still catch taps. */
function isMostlyIn({ x, y, height }: Box, menu: Menu): boolean {
  return menu.contains(x, y + height / 2);
}
