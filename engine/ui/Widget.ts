// A widget is a box that can be drawn, pointed at and operated. Its size is a number that the game gives, never the
// size of its text: fonts differ between devices, and a replay's click has to hit the same thing on all of them.
// Text that is too long for its box is drawn smaller instead.

import type { Painter } from './Painter.js';

/** Words to show, or a function that gives them whenever they are drawn. */
export type Caption = string | (() => string);

/** What a caption says now. */
export function wordsOf(caption: Caption): string {
  return typeof caption === 'string' ? caption : caption();
}

/** A place in a UI, in UI units from the top left. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What any widget can be given. */
export interface WidgetOptions {
  /** In UI units. In a Menu, a widget is as wide as the menu allows. */
  width?: number;
  height?: number;
  /** True by default. */
  visible?: boolean;
  /** True by default. */
  enabled?: boolean;
}

/** The space between a widget's edge and what is in it, in UI units. */
export const PADDING = 14;

/** What all widgets share. Extend it to make your own: `draw` it, and override what it responds to. */
export abstract class Widget {
  /** The size that it asks for, in UI units. */
  width: number;
  height: number;
  /** A hidden widget takes no room and no input. */
  visible: boolean;
  /** A disabled widget is dimmed and does nothing, but still keeps clicks from the game. */
  enabled: boolean;
  /** Where it was last laid out. */
  readonly box: Box = { x: 0, y: 0, width: 0, height: 0 };
  /** Whether the mouse is over it, or it is a menu's selection. */
  highlighted = false;
  /** Whether a pointer that went down on it is still down. */
  held = false;
  /** Whether it takes clicks, and can be selected in a menu. */
  readonly interactive: boolean = true;
  /** The widgets inside it. */
  readonly children: readonly Widget[] = [];
  /** Keys and gamepad buttons that activate it from anywhere on its screen. */
  readonly shortcuts: readonly string[] = [];

  /** The default height suits a fingertip. */
  constructor({ width = 240, height = 48, visible = true, enabled = true }: WidgetOptions = {}) {
    if (!(width >= 0 && height >= 0 && Number.isFinite(width + height))) {
      throw new Error(`Widget: its size is ${width} by ${height}. Give finite numbers, from 0 up.`);
    }
    this.width = width;
    this.height = height;
    this.visible = visible;
    this.enabled = enabled;
  }

  /** Draws it in `box`, and changes nothing. */
  abstract draw(painter: Painter): void;

  /** Whether it is there at all just now. */
  isShown(): boolean {
    return this.visible;
  }

  /** Brings `height` up to date, before it is placed. */
  measure(): void {}

  /** Puts its top left corner at (x, y). */
  place(x: number, y: number, width: number): void {
    const { box } = this;
    box.x = x;
    box.y = y;
    box.width = width;
    box.height = this.height;
  }

  /** Whether a point, in UI units, is on it. */
  contains(x: number, y: number): boolean {
    const { box } = this;
    return x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height;
  }

  /** A pointer has gone down on it, or has moved since. The point may be outside it. */
  drag(_x: number, _y: number): void {}

  /** That pointer has gone. It is a click if it was lifted on the widget, and not cancelled. */
  release(isClick: boolean): void {
    if (isClick) this.activate();
  }

  /** The press has turned out to be a scroll of its menu, so what `drag` did was not meant. `release` follows. */
  undoDrag(): void {}

  /** It was clicked, or chosen by key or gamepad. */
  activate(): void {}

  /** Left (−1) or right (1) was pressed while it was selected. */
  adjust(_direction: number): void {}

  /** Draws the plain face of a row, ringed when it is highlighted. */
  protected drawFace(painter: Painter, color = painter.theme.face): void {
    if (this.highlighted) painter.fillBox(this.box, 2, painter.theme.accent);
    painter.fillBox(this.box, 0, color);
  }
}

/** Draws `widget` if it is shown, dimmed if it is disabled. */
export function drawWidget(widget: Widget, painter: Painter): void {
  if (!widget.isShown()) return;
  const { opacity } = painter;
  if (!widget.enabled) painter.opacity *= 0.4;
  widget.draw(painter);
  painter.opacity = opacity;
}
