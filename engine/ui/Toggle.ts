import type { Painter } from './Painter.js';
import { type Caption, PADDING, Widget, type WidgetOptions } from './Widget.js';

/** The switch's size, in UI units. */
const WIDTH = 48;
const HEIGHT = 28;

/** A named switch. A click flips it; left turns it off, and right on. */
export class Toggle extends Widget {
  text: Caption;
  /** Setting this does not call `onChange`. */
  value: boolean;
  onChange: ((value: boolean) => void) | undefined;

  constructor(text: Caption, value: boolean, onChange?: (value: boolean) => void, options?: WidgetOptions) {
    super(options);
    this.text = text;
    this.value = value;
    this.onChange = onChange;
  }

  override activate(): void {
    this.value = !this.value;
    this.onChange?.(this.value);
  }

  override adjust(direction: number): void {
    if (direction > 0 !== this.value) this.activate();
  }

  draw(painter: Painter): void {
    const { theme } = painter;
    const { box, value } = this;
    const left = box.x + box.width - PADDING - WIDTH;
    const middle = box.y + box.height / 2;
    this.drawFace(painter);
    painter.text(this.text, box.x + PADDING, middle, box.width - 3 * PADDING - WIDTH, 'left', theme.text);
    painter.fill(left, middle - HEIGHT / 2, WIDTH, HEIGHT, HEIGHT / 2, value ? theme.accent : theme.panel);
    const knobX = left + (value ? WIDTH - HEIGHT / 2 : HEIGHT / 2);
    painter.disc(knobX, middle, HEIGHT / 2 - 4, value ? theme.accentText : theme.text);
  }
}
