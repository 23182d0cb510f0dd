import { clamp, type Painter, Widget } from 'glgame';

/** A row of options, one of them chosen. Tap one, or step through them with left and right. */
export class Choice<T extends string> extends Widget {
  value: T;
  readonly options: readonly T[];

  constructor(options: readonly T[], value: T) {
    super({ height: 40 });
    this.options = options;
    this.value = value;
  }

  override drag(x: number): void {
    this.#choose(Math.floor(((x - this.box.x) / this.box.width) * this.options.length));
  }

  override adjust(direction: number): void {
    this.#choose(this.options.indexOf(this.value) + direction);
  }

  draw(painter: Painter): void {
    const { theme } = painter;
    const { x, y, height } = this.box;
    const width = this.box.width / this.options.length;
    this.drawFace(painter);
    for (let i = 0; i < this.options.length; i++) {
      const chosen = this.options[i] === this.value;
      const ink = chosen ? theme.accentText : theme.text;
      if (chosen) painter.fill(x + i * width + 3, y + 3, width - 6, height - 6, theme.radius - 3, theme.accent);
      painter.text(this.options[i], x + (i + 0.5) * width, y + height / 2, width - 8, 'center', ink);
    }
  }

  #choose(index: number): void {
    this.value = this.options[clamp(index, 0, this.options.length - 1)];
  }
}
