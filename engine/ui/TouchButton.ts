import type { TextureRegion } from '../gl/TextureRegion.js';
import type { Actions } from '../input/Actions.js';
import type { Painter } from './Painter.js';
import { TouchControl, type TouchControlOptions } from './TouchControl.js';
import type { Caption } from './Widget.js';

/** An on-screen button. It holds an action down from the moment of a touch until that finger lifts, wherever it slides. */
export class TouchButton<Name extends string = string> extends TouchControl<Name> {
  /** Words, or a white picture. */
  content: Caption | TextureRegion;
  readonly #action: Name;

  /** It is 84 UI units across by default. */
  constructor(
    actions: Actions<Name>,
    action: NoInfer<Name>,
    content: Caption | TextureRegion,
    options: TouchControlOptions = {},
  ) {
    super(actions, [action], 84, options);
    this.content = content;
    this.#action = action;
  }

  override drag(): void {
    this.press(this.#action, 1);
  }

  override release(): void {
    this.press(this.#action, 0);
  }

  draw(painter: Painter): void {
    const { theme } = painter;
    const { content, held } = this;
    const radius = this.box.width / 2;
    const x = this.box.x + radius;
    const y = this.box.y + radius;
    const ink = held ? theme.accentText : theme.text;
    painter.disc(x, y, radius, theme.text, 0.3);
    painter.disc(x, y, radius - 3, held ? theme.accent : theme.panel, held ? 0.9 : 0.55);
    if (typeof content === 'object') painter.icon(content, x, y, radius, ink);
    else painter.text(content, x, y, radius * 1.5, 'center', ink);
  }
}
