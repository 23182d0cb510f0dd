// A line of text that the player types. This half is game state: a string, and whether it is being edited. It changes
// only by events from the queue, so it works headless and in a replay. PageInputs is the half that is in the page.

import type { Painter } from './Painter.js';
import { type Caption, PADDING, Widget, type WidgetOptions } from './Widget.js';

/** Options for a TextField. */
export interface TextFieldOptions extends WidgetOptions {
  /** The longest text, counted as `String.length` does. 100 by default. */
  maxLength?: number;
  /** Called when the player presses Enter, or Done on a phone. */
  onSubmit?: (value: string) => void;
}

/** One line of editable text. While it is being edited, no key reaches the game. */
export class TextField extends Widget {
  /** Shown while it is empty. */
  placeholder: Caption;
  /** Setting this does not call `onChange`. */
  value: string;
  onChange: ((value: string) => void) | undefined;
  onSubmit: ((value: string) => void) | undefined;
  readonly maxLength: number;
  /** Whether it has the keyboard. A game may set this, but a phone shows its keyboard only for a tap on the field. */
  editing = false;

  constructor(placeholder: Caption, value = '', onChange?: (value: string) => void, options: TextFieldOptions = {}) {
    super(options);
    const { maxLength = 100 } = options;
    if (!(maxLength >= 1 && maxLength <= 10_000)) {
      throw new Error(`TextField: maxLength is ${maxLength}. Give a number from 1 to 10,000.`);
    }
    this.placeholder = placeholder;
    this.value = value;
    this.onChange = onChange;
    this.onSubmit = options.onSubmit;
    this.maxLength = maxLength;
  }

  override activate(): void {
    this.editing = true;
  }

  /** Takes the player's text, as far as one line of `maxLength` holds it. @internal */
  enterText(text: string): void {
    // A cut may leave the first half of an emoji at the end.
    const value = text
      .replace(/[\r\n]/g, '')
      .slice(0, this.maxLength)
      .replace(/[\ud800-\udbff]$/, '');
    if (value === this.value) return;
    this.value = value;
    this.onChange?.(value);
  }

  draw(painter: Painter): void {
    const { theme, opacity } = painter;
    const { box, value } = this;
    painter.fillBox(box, 2, this.highlighted || this.editing ? theme.accent : theme.face);
    painter.fillBox(box, 0, theme.panel);
    if (!value) painter.opacity *= 0.5;
    const middle = box.y + box.height / 2;
    painter.text(value || this.placeholder, box.x + PADDING, middle, box.width - 2 * PADDING, 'left', theme.text);
    painter.opacity = opacity;
  }
}
