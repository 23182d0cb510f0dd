import type { Align, Font } from '../2d/text/Font.js';
import type { Painter } from './Painter.js';
import { type Caption, Widget, type WidgetOptions, wordsOf } from './Widget.js';

/** Options for a Label. */
export interface LabelOptions extends WidgetOptions {
  /** The height of a line, in UI units. The theme's by default. */
  size?: number;
  /** 'center' by default. */
  align?: Align;
  /** 0xRRGGBB. The theme's by default. */
  color?: number;
  /** Whether long lines are broken to its width. Give it a `height` too. False by default. */
  wrap?: boolean;
}

/** Words, with a shadow so that they can be read over a game. Clicks pass through it. */
export class Label extends Widget {
  override readonly interactive = false;
  text: Caption;
  size: number | undefined;
  align: Align;
  color: number | undefined;
  readonly wrap: boolean;
  /** The wrapped text and its size, with what they were worked out from. */
  #fitted?: { text: string; size: number; words: string; asked: number; width: number; height: number; font: Font };

  /** By default it is as high as one line. Give a `height` for text with line breaks. */
  constructor(text: Caption, { size, align = 'center', color, wrap = false, ...options }: LabelOptions = {}) {
    super({ height: size ?? 28, ...options });
    this.text = text;
    this.size = size;
    this.align = align;
    this.color = color;
    this.wrap = wrap;
  }

  draw(painter: Painter): void {
    const { box, align } = this;
    const { text, size = painter.theme.textSize } = this.wrap && box.height > 0 ? this.#fit(painter) : this;
    const { opacity } = painter;
    const x = box.x + box.width * (align === 'left' ? 0 : align === 'center' ? 0.5 : 1);
    const y = box.y + box.height / 2;
    painter.opacity *= 0.5;
    painter.text(text, x, y + size / 16, box.width, align, 0, size);
    painter.opacity = opacity;
    painter.text(text, x, y, box.width, align, this.color ?? painter.theme.text, size);
  }

  #fit({ font, theme }: Painter): { text: string; size: number } {
    const { width, height } = this.box;
    const words = wordsOf(this.text);
    const asked = this.size ?? theme.textSize;
    const last = this.#fitted;
    const isSameBox = last?.width === width && last.height === height;
    if (isSameBox && last.words === words && last.asked === asked && last.font === font) return last;
    this.#fitted = { ...font.fit(words, asked, Math.max(width, 0), height), words, asked, width, height, font };
    return this.#fitted;
  }
}
