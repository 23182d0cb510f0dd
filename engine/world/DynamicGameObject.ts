// Motion, a step at a time: acceleration changes velocity, and velocity changes position. Both are multiplied by the
// step's length, so that they can be given in units a second.

import { Vector2 } from '../math/Vector2.js';
import { GameObject } from './GameObject.js';

/** A game object that moves by itself, through anything. For one that walls stop, see Body. */
export class DynamicGameObject extends GameObject {
  /** In world units a second. */
  readonly velocity = new Vector2();
  /** In world units a second, each second. Gravity goes here. */
  readonly acceleration = new Vector2();

  /** Accelerates, then moves. */
  override update(deltaTime: number): void {
    // The order matters (it is called semi-implicit Euler). Moved by the old velocity, springs and orbits gain energy.
    this.velocity.addScaled(this.acceleration, deltaTime);
    this.position.addScaled(this.velocity, deltaTime);
  }
}
