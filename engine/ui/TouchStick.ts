import type { Actions } from '../input/Actions.js';
import { clamp } from '../math/interpolation.js';
import { Vector2 } from '../math/Vector2.js';
import type { Painter } from './Painter.js';
import { TouchControl, type TouchControlOptions } from './TouchControl.js';

/** The action for each way that a stick can be pushed. With only one axis named, it moves along that one alone. */
export type StickActions<Name extends string> = Partial<Record<'left' | 'right' | 'up' | 'down', Name>>;

/** The knob's travel, as a share of the stick's radius. */
const TRAVEL = 0.55;
/** A push of less than this share of the travel is a thumb at rest. */
const DEAD_ZONE = 0.15;

/** An on-screen stick. Like a gamepad's, it presses each direction's action by a value from 0 to 1. */
export class TouchStick<Name extends string = string> extends TouchControl<Name> {
  readonly #directions: StickActions<Name>;
  /** Where the knob is, within the unit circle, with y down. */
  readonly #push = new Vector2();

  /** It is 132 UI units across by default. */
  constructor(actions: Actions<Name>, directions: StickActions<NoInfer<Name>>, options: TouchControlOptions = {}) {
    super(actions, Object.values(directions), 132, options);
    this.#directions = { ...directions };
  }

  override drag(x: number, y: number): void {
    const { left, right, up, down } = this.#directions;
    const radius = this.box.width / 2;
    const dx = (left ?? right) ? x - this.box.x - radius : 0;
    const dy = (up ?? down) ? y - this.box.y - radius : 0;
    const reach = Math.max(Math.sqrt(dx * dx + dy * dy), radius * TRAVEL) || 1;
    this.#moveKnob(dx / reach, dy / reach);
  }

  override release(): void {
    this.#moveKnob(0, 0);
  }

  draw(painter: Painter): void {
    const { theme } = painter;
    const radius = this.box.width / 2;
    const x = this.box.x + radius;
    const y = this.box.y + radius;
    const travel = radius * TRAVEL;
    painter.disc(x, y, radius, theme.text, 0.3);
    painter.disc(x, y, radius - 3, theme.panel, 0.55);
    const color = this.held ? theme.accent : theme.text;
    painter.disc(x + this.#push.x * travel, y + this.#push.y * travel, radius * 0.42, color, this.held ? 0.9 : 0.6);
  }

  #moveKnob(x: number, y: number): void {
    const { left, right, up, down } = this.#directions;
    this.#push.set(x, y);
    this.press(left, beyondDeadZone(-x));
    this.press(right, beyondDeadZone(x));
    this.press(up, beyondDeadZone(-y));
    this.press(down, beyondDeadZone(y));
  }
}

function beyondDeadZone(push: number): number {
  return clamp((push - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
}
