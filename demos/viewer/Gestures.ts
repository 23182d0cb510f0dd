// Turns drags, pinches, the wheel and keys into the two things that any of the viewer's cameras can do.

import { type Input, Vector2, Wheel } from 'glgame';

/** For the arrow keys, in CSS pixels a second. */
const SPEED = 600;

/** A camera that the user moves. Distances and points are in CSS pixels. */
export interface Rig {
  /** Drags the picture right and down. `sliding` is true for two fingers, or a mouse button other than the first. */
  drag(right: number, down: number, sliding: boolean): void;
  /** Zooms about a point, by default the centre. */
  zoomBy(factor: number, x?: number, y?: number): void;
  /** Shows the whole exhibit. */
  fit(): void;
}

/** Follows the fingers from step to step. */
export class Gestures {
  /** Where each finger or button that is down was last seen. */
  readonly #fingers = new Map<number, Vector2>();
  readonly #middle = new Vector2();
  /** Where the mouse is, for the wheel. */
  readonly #hover = new Vector2();
  #button = 0;

  /** Moves `rig` by one step's input. */
  update(input: Input, deltaTime: number, rig: Rig): void {
    for (const { type, pointer, button, x, y } of input.getTouchEvents()) {
      if (type === 'down') {
        this.#fingers.set(pointer, new Vector2(x, y));
        this.#button = button;
      } else if (type !== 'move') this.#fingers.delete(pointer);
      else if (this.#fingers.has(pointer)) this.#drag(rig, this.#fingers.get(pointer) as Vector2, x, y);
      if (type === 'move') this.#hover.set(x, y);
    }
    for (const { y } of Wheel.of(input).getEvents()) {
      // Multiplying by this, and by the same for a turn back, comes to 1.
      const step = 1 + Math.min(Math.abs(y), 200) / 500;
      rig.zoomBy(y < 0 ? step : 1 / step, this.#hover.x, this.#hover.y);
    }
    const across = +input.isKeyPressed('ArrowLeft') - +input.isKeyPressed('ArrowRight');
    const down = +input.isKeyPressed('ArrowUp') - +input.isKeyPressed('ArrowDown');
    const closer = +input.isKeyPressed('Equal') - +input.isKeyPressed('Minus');
    if (across || down) rig.drag(across * SPEED * deltaTime, down * SPEED * deltaTime, false);
    if (closer) rig.zoomBy(1 + closer * 2 * deltaTime);
  }

  #drag(rig: Rig, finger: Vector2, x: number, y: number): void {
    const { size } = this.#fingers;
    const before = this.#spread();
    // The middle of all the fingers moves by a share of what one of them does.
    rig.drag((x - finger.x) / size, (y - finger.y) / size, size > 1 || this.#button > 0);
    finger.set(x, y);
    const after = this.#spread();
    if (before > 0 && after > 0) rig.zoomBy(after / before, this.#middle.x, this.#middle.y);
  }

  /** How far the fingers are from their middle, which it leaves in `#middle`. */
  #spread(): number {
    const middle = this.#middle.set(0, 0);
    for (const finger of this.#fingers.values()) middle.add(finger);
    middle.scale(1 / this.#fingers.size);
    let spread = 0;
    for (const finger of this.#fingers.values()) spread += finger.distance(middle);
    return spread;
  }
}
