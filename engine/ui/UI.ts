// The widgets of one screen, each pinned to a side, a corner or the middle of the surface.
//
// A UI has no `update`. It has to see a click before the game does, in order to keep it from the game, so it is handed
// events as they leave the queue (see Router) and calls back from there, between two steps. Layout is arithmetic on the
// surface's size and is done afresh for each event and each frame, so drawing leaves nothing behind for a click to read.

import type { Screen } from '../game/Screen.js';
import type { GLGraphics } from '../gl/GLGraphics.js';
import { Painter } from './Painter.js';
import { Router } from './Router.js';
import { DEFAULT_THEME, type Theme } from './theme.js';
import { drawWidget, Widget } from './Widget.js';

/** Where on the surface a widget is pinned. */
export type Anchor = 'center' | 'left' | 'right' | `${'top' | 'bottom'}${'' | '-left' | '-right'}`;

/** Options for a UI. */
export interface UIOptions {
  /** What differs from DEFAULT_THEME. */
  theme?: Partial<Theme>;
  /** See `UI.scale`. 1 by default. */
  scale?: number;
}

/** A widget, and its share of the way across and down the room that it leaves free. */
interface Pin {
  widget: Widget;
  across: number;
  down: number;
  x: number;
  y: number;
}

/** Kept clear along each edge of the surface, in UI units. */
const EDGE = 12;
/** On a surface whose shorter side is over this many CSS pixels, a UI grows with it, as the game does. */
const LARGE = 720;

/** A set of widgets. It takes input while its screen is the top one, and goes when its screen does. */
export class UI {
  readonly theme: Theme;
  /** CSS pixels to a UI unit. The UI is made larger than this on a large surface, and smaller if a widget would not fit. */
  scale: number;
  /** A hidden UI is not drawn and takes no input. */
  visible = true;
  /** While this is false it is drawn as usual but does nothing, as during a fade. It still keeps clicks from the game. */
  enabled = true;
  /** From 0 to 1. */
  opacity = 1;
  /** The widgets that were added, from back to front. @internal */
  readonly pins: Pin[] = [];
  readonly #graphics: GLGraphics;
  readonly #router: Router;
  #painter: Painter | undefined;

  constructor(screen: Screen, { theme, scale = 1 }: UIOptions = {}) {
    if (!screen?.game) throw new Error('UI: give the Screen that it belongs to, as in new UI(this).');
    if (!(scale > 0 && scale < Infinity)) throw new Error(`UI: the scale is ${scale}. Give a finite number above 0.`);
    this.theme = { ...DEFAULT_THEME, ...theme };
    this.scale = scale;
    this.#graphics = screen.game.getGraphics();
    this.#router = Router.of(screen.game);
    this.#router.register(screen, this);
  }

  /**
   * Puts `widget` in front of the others, and returns it. `x` and `y` move it in from the edges that it is pinned to,
   * in UI units; where it is centred, they move it right and down.
   */
  add<T extends Widget>(widget: T, anchor: Anchor = 'center', x = 0, y = 0): T {
    if (!(widget instanceof Widget)) throw new Error('UI.add: expected a widget, such as a Button or a Menu.');
    if (!/^(center|left|right|(top|bottom)(-left|-right)?)$/.test(anchor)) {
      throw new Error(
        `UI.add: there is no anchor '${anchor}'. Use center, a side such as top, or a corner such as top-left.`,
      );
    }
    const share = (low: string, high: string): number => (anchor.includes(low) ? 0 : anchor.includes(high) ? 1 : 0.5);
    this.#router.watchShortcuts(widget);
    this.remove(widget);
    this.pins.push({ widget, across: share('left', 'right'), down: share('top', 'bottom'), x, y });
    return widget;
  }

  /** Takes out a widget that was added. */
  remove(widget: Widget): void {
    const index = this.pins.findIndex((pin) => pin.widget === widget);
    if (index >= 0) this.pins.splice(index, 1);
  }

  /** The centre of a widget in CSS pixels from the canvas's top left: where a test or a bot should tap. */
  locate(widget: Widget): { x: number; y: number } {
    if (!this.pins.some((pin) => pin.widget === widget || pin.widget.children.includes(widget))) {
      throw new Error('UI.locate: that widget is not in this UI. Add it, or the menu that holds it, first.');
    }
    const scale = this.layOut();
    const { x, y, width, height } = widget.box;
    return { x: (x + width / 2) * scale, y: (y + height / 2) * scale };
  }

  /** Draws the widgets over the whole surface. Call it last in `present`, outside any batch: it sets its own camera. */
  draw(): void {
    if (!this.visible) return;
    this.#painter ??= new Painter(this.#graphics, this.theme);
    const painter = this.#painter;
    painter.opacity = this.opacity;
    painter.beginPainting(this.layOut());
    for (let i = 0; i < this.pins.length; i++) drawWidget(this.pins[i].widget, painter);
    painter.endPainting();
  }

  /** Gives every widget its box. Returns the CSS pixels to a UI unit at which they all fit. @internal */
  layOut(): number {
    const { width, height } = this.#graphics;
    const { pins } = this;
    let scale = this.scale * Math.max(1, Math.min(width, height) / LARGE);
    for (let i = 0; i < pins.length; i++) {
      const { widget, across, down, x, y } = pins[i];
      widget.measure();
      if (!widget.isShown()) continue;
      scale = Math.min(scale, width / roomFor(widget.width, across, x), height / roomFor(widget.height, down, y));
    }
    for (let i = 0; i < pins.length; i++) {
      const { widget, across, down, x, y } = pins[i];
      const left = startOf(width / scale - widget.width, across, x);
      widget.place(left, startOf(height / scale - widget.height, down, y), widget.width);
    }
    return scale;
  }
}

/** Along one axis, the length of surface that a widget needs. One that is centred needs its shift on both sides. */
function roomFor(length: number, share: number, shift: number): number {
  return length + 2 * EDGE + (share === 0.5 ? 2 * Math.abs(shift) : Math.max(shift, 0));
}

/** Along one axis, where a widget starts if it leaves `free` units unfilled. */
function startOf(free: number, share: number, shift: number): number {
  return EDGE + (free - 2 * EDGE) * share + (share === 1 ? -shift : shift);
}
