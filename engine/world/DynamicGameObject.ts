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
    // Moving with the new velocity is semi-implicit Euler. With the old one, springs and orbits would gain energy.
    this.velocity.addScaled(this.acceleration, deltaTime);
    this.position.addScaled(this.velocity, deltaTime);
  }
}
