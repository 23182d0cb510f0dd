import type { Align } from '../2d/text/Font.js';
import type { Painter } from './Painter.js';
import { type Caption, Widget, type WidgetOptions } from './Widget.js';

/** Options for a Label. */
export interface LabelOptions extends WidgetOptions {
  /** The height of a line, in UI units. The theme's by default. */
  size?: number;
  /** 'center' by default. */
  align?: Align;
  /** 0xRRGGBB. The theme's by default. */
  color?: number;
}

/** Words, with a shadow so that they can be read over a game. Clicks pass through it. */
export class Label extends Widget {
  override readonly interactive = false;
  text: Caption;
  size: number | undefined;
  align: Align;
  color: number | undefined;

  /** By default it is as high as one line. Give a `height` for text with line breaks. */
  constructor(text: Caption, { size, align = 'center', color, ...options }: LabelOptions = {}) {
    super({ height: size ?? 28, ...options });
    this.text = text;
    this.size = size;
    this.align = align;
    this.color = color;
  }

  draw(painter: Painter): void {
    const { box, align, text, size = painter.theme.textSize } = this;
    const { opacity } = painter;
    const x = box.x + box.width * (align === 'left' ? 0 : align === 'center' ? 0.5 : 1);
    const y = box.y + box.height / 2;
    painter.opacity *= 0.5;
    painter.text(text, x, y + size / 16, box.width, align, 0, size);
    painter.opacity = opacity;
    painter.text(text, x, y, box.width, align, this.color ?? painter.theme.text, size);
  }
}
