// Light words cannot be read against a white cloud, so those that stand over the sky get a panel behind them.
// It also shows how a game makes a widget of its own: extend one, and draw with the Painter.

import { type Caption, Label, type LabelOptions, type Painter, type TextureRegion } from 'glgame';

/** A label on a panel, with perhaps a picture at its left end. */
export class Plaque extends Label {
  readonly #picture: TextureRegion | undefined;

  constructor(text: Caption, options: LabelOptions, picture?: TextureRegion) {
    super(text, options);
    this.#picture = picture;
  }

  override draw(painter: Painter): void {
    const { theme } = painter;
    const { x, y, width, height } = this.box;
    const middle = y + height / 2;
    const left = x + (this.#picture ? height : 14);
    const right = x + width - 14;
    painter.fillBox(this.box, 0, theme.panel, theme.panelOpacity);
    if (this.#picture) painter.icon(this.#picture, x + height * 0.55, middle - height * 0.05, height * 0.95, 0xffffff);
    painter.text(this.text, (left + right) / 2, middle, right - left, 'center', this.color ?? theme.text, this.size);
  }
}
