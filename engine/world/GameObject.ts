// A game object is a centre and a size. Its bounds are worked out from those whenever they are read, so there is no
// second copy of the position to forget.
//
// Steps come at a fixed rate and frames do not, so a frame usually falls between two steps. An object remembers where
// it was when the step began, and is drawn part of the way from there to where it is:
//
//     previousPosition ●──────────○─────● position
//                      0        alpha   1

import { Rectangle } from '../collision/Rectangle.js';
import { Vector2 } from '../math/Vector2.js';

/** Something with a place and a size, in world units. Override `update` and `present`, and add it to an ObjectList. */
export class GameObject {
  /** The centre. */
  readonly position = new Vector2();
  /** The centre when this step began. */
  readonly previousPosition = new Vector2();
  /** The width and the height. */
  readonly size = new Vector2();
  /** In an ObjectList, a higher priority is drawn later, and so on top. It may change at any time. */
  priority = 0;
  readonly #bounds = new Rectangle();

  /** (x, y) is the centre. */
  constructor(x: number, y: number, width: number, height: number) {
    this.previousPosition.copy(this.position.set(x, y));
    this.size.set(width, height);
  }

  /** The box that it covers now. Every read refills and returns the same Rectangle. */
  get bounds(): Rectangle {
    const bounds = this.#bounds;
    bounds.x = this.position.x - this.size.x / 2;
    bounds.y = this.position.y - this.size.y / 2;
    bounds.width = this.size.x;
    bounds.height = this.size.y;
    return bounds;
  }

  /** Where to draw the centre, given the `alpha` that `present` receives. Returns `out`. */
  interpolatedPosition(alpha: number, out: Vector2): Vector2 {
    return out.copy(this.previousPosition).lerp(this.position, alpha);
  }

  /** Puts the centre at (x, y), without being drawn anywhere on the way. */
  teleport(x: number, y: number): void {
    this.previousPosition.copy(this.position.set(x, y));
  }

  /** Notes where the step starts from. An ObjectList calls this; outside one, call it before each `update`. */
  beginStep(): void {
    this.previousPosition.copy(this.position);
  }

  /** Advances by one step of `deltaTime` seconds. A plain GameObject stays as it is. */
  update(_deltaTime: number): void {}

  /** Draws, and changes nothing that `update` reads. A plain GameObject is invisible. */
  present(_deltaTime: number, _alpha: number): void {}
}
