import type { TextureRegion } from '../gl/TextureRegion.js';
import type { Painter } from './Painter.js';
import { type Caption, PADDING, Widget, type WidgetOptions } from './Widget.js';

/** Options for a Button. */
export interface ButtonOptions extends WidgetOptions {
  /** Keys and gamepad buttons that press it from anywhere on its screen, such as `['Escape', 'PadStart']`. */
  shortcuts?: readonly string[];
}

/** How far the face stands above its base, in UI units. Pressing pushes it down. */
const DEPTH = 3;

/** Calls a function when it is clicked. A pointer has to go down and come up on it, so sliding off calls it off. */
export class Button extends Widget {
  override readonly shortcuts: readonly string[];
  /** Words, or a white picture, which is tinted as words would be. */
  content: Caption | TextureRegion;
  onClick: () => void;
  #isPointerOn = false;

  constructor(
    content: Caption | TextureRegion,
    onClick: () => void,
    { shortcuts = [], ...options }: ButtonOptions = {},
  ) {
    super(options);
    this.content = content;
    this.onClick = onClick;
    this.shortcuts = shortcuts;
  }

  override drag(x: number, y: number): void {
    this.#isPointerOn = this.contains(x, y);
  }

  override activate(): void {
    this.onClick();
  }

  draw(painter: Painter): void {
    const { theme } = painter;
    const { x, y, width, height } = this.box;
    const { content } = this;
    const isDown = this.held && this.#isPointerOn;
    const isLit = isDown || this.highlighted;
    const face = isLit ? theme.accent : theme.face;
    const ink = isLit ? theme.accentText : theme.text;
    const top = isDown ? y + DEPTH : y;
    const middle = top + (height - DEPTH) / 2;
    // The base is the face's colour at half its brightness.
    painter.fill(x, y + DEPTH, width, height - DEPTH, theme.radius, (face >> 1) & 0x7f7f7f);
    painter.fill(x, top, width, height - DEPTH, theme.radius, face);
    if (typeof content === 'object') painter.icon(content, x + width / 2, middle, height / 2, ink);
    else painter.text(content, x + width / 2, middle, width - PADDING, 'center', ink);
  }
}
