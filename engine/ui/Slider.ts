import { clamp } from '../math/interpolation.js';
import type { Painter } from './Painter.js';
import { type Caption, PADDING, Widget, type WidgetOptions } from './Widget.js';

/** Options for a Slider. */
export interface SliderOptions extends WidgetOptions {
  /** 0 by default. */
  min?: number;
  /** 1 by default. */
  max?: number;
  /** The value moves by whole steps from `min`. A twentieth of the range by default. */
  step?: number;
}

/** The knob's radius, in UI units. */
const KNOB = 10;
/** The share of the width that a name takes. */
const NAME_SHARE = 0.45;

/** A named number between two limits. Drag it, or step it with left and right. */
export class Slider extends Widget {
  text: Caption;
  /** Setting this does not call `onChange`. */
  value: number;
  onChange: ((value: number) => void) | undefined;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  /** Whether the pointer that holds it has been on the track. A tap on the name is not a wish for the lowest value. */
  #isSliding = false;
  #valueBefore = 0;

  /** With '' for `text`, the track takes the whole width. */
  constructor(text: Caption, value: number, onChange?: (value: number) => void, options: SliderOptions = {}) {
    super(options);
    const { min = 0, max = 1, step = (max - min) / 20 } = options;
    if (!(min < max && step > 0 && Number.isFinite(max - min + step + value))) {
      throw new Error(
        `Slider: the value is ${value}, from ${min} to ${max} in steps of ${step}. ` +
          'Give finite numbers, with min below max and a step above 0.',
      );
    }
    this.text = text;
    this.value = clamp(value, min, max);
    this.onChange = onChange;
    this.min = min;
    this.max = max;
    this.step = step;
  }

  override drag(x: number): void {
    const start = this.#trackStart();
    if (!this.#isSliding) this.#valueBefore = this.value;
    this.#isSliding ||= x >= start - 2 * KNOB;
    if (this.#isSliding) this.#moveTo(this.min + ((x - start) / this.#trackLength()) * (this.max - this.min));
  }

  override undoDrag(): void {
    this.#change(this.#valueBefore);
  }

  override release(): void {
    this.#isSliding = false;
  }

  override adjust(direction: number): void {
    // From between two steps, go to the next one and not past it.
    const steps = (this.value - this.min) / this.step;
    this.#moveTo(this.min + (direction > 0 ? Math.floor(steps + 1e-6) + 1 : Math.ceil(steps - 1e-6) - 1) * this.step);
  }

  draw(painter: Painter): void {
    const { theme } = painter;
    const { box } = this;
    const start = this.#trackStart();
    const middle = box.y + box.height / 2;
    const filled = this.#trackLength() * clamp((this.value - this.min) / (this.max - this.min), 0, 1);
    this.drawFace(painter);
    painter.text(this.text, box.x + PADDING, middle, start - box.x - PADDING - 2 * KNOB, 'left', theme.text);
    painter.fill(start - 4, middle - 4, this.#trackLength() + 8, 8, 4, theme.panel);
    painter.fill(start - 4, middle - 4, filled + 8, 8, 4, theme.accent);
    painter.disc(start + filled, middle, this.held ? KNOB + 2 : KNOB, theme.text);
  }

  #trackStart(): number {
    return this.box.x + KNOB + (this.text ? this.box.width * NAME_SHARE : PADDING);
  }

  #trackLength(): number {
    return Math.max(this.box.x + this.box.width - PADDING - KNOB - this.#trackStart(), 1);
  }

  #moveTo(wanted: number): void {
    const { min, max, step } = this;
    // Twelve digits turn 3 × 0.1 back into 0.3.
    const stepped = min + Number((Math.round((wanted - min) / step) * step).toPrecision(12));
    this.#change(wanted >= max ? max : clamp(Number(stepped.toPrecision(12)), min, max));
  }

  #change(value: number): void {
    if (value === this.value) return;
    this.value = value;
    this.onChange?.(value);
  }
}
