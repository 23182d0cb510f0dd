// The fox. Honest physics feels unfair, so three small lies are told in the player's favour:
//
//     buffer     a jump pressed just before landing is kept, and happens on landing
//     grace      a jump pressed just after running off a ledge happens all the same
//     short hop  letting go on the way up makes gravity stronger, so the button sets the height

import { Body, clamp } from 'glgame';
import type { World } from './World.js';

/** What the player wants in this step. */
export interface Intent {
  /** From −1 to 1. */
  run: number;
  /** Whether jump is held, and whether it went down just now. */
  jump: boolean;
  jumpPressed: boolean;
  /** Whether to fall through planks. */
  drop: boolean;
}

// In tiles and seconds.
const JUMP_HEIGHT = 3.5;
const GRAVITY = 45;
const JUMP_SPEED = Math.sqrt(2 * GRAVITY * JUMP_HEIGHT);
const RUN_SPEED = 7.5;
const FASTEST_FALL = 22;
const GROUND_GRIP = 70;
const AIR_GRIP = 48;
const BUFFER_TIME = 0.12;
const GRACE_TIME = 0.1;

/** The player's character. */
export class Hero extends Body {
  readonly intent: Intent = { run: 0, jump: false, jumpPressed: false, drop: false };
  state: 'playing' | 'hurt' | 'cheering' = 'playing';
  /** −1 for left and 1 for right. */
  facing = 1;
  readonly #world: World;
  /** The seconds left in which a press still counts, and in which the floor still does. */
  #buffer = 0;
  #grace = 0;
  /** Whether letting go of the button cuts this rise short. A spring's is not the player's to cut. */
  #canCutShort = false;

  constructor(world: World) {
    super(world, 0, 0, 0.6, 1);
    this.#world = world;
  }

  /** Puts it back in play, standing at (x, y). */
  appear(x: number, y: number): void {
    this.teleport(x, y + this.size.y / 2);
    this.velocity.set(0, 0);
    this.state = 'playing';
    this.facing = 1;
    this.#buffer = this.#grace = 0;
  }

  /** Throws it upward: by default as a jump does. */
  launch(speed = JUMP_SPEED): void {
    this.velocity.y = speed;
    this.#canCutShort = speed === JUMP_SPEED;
    this.#buffer = this.#grace = 0;
    this.onFloor = false;
  }

  override update(deltaTime: number): void {
    const { intent, velocity, position } = this;
    if (this.state === 'hurt') {
      velocity.y -= GRAVITY * deltaTime;
      position.addScaled(velocity, deltaTime);
      return;
    }
    const isPlaying = this.state === 'playing';
    const run = isPlaying ? intent.run : 0;
    const grip = (this.onFloor ? GROUND_GRIP : AIR_GRIP) * deltaTime;
    velocity.x += clamp(run * RUN_SPEED - velocity.x, -grip, grip);
    if (run) this.facing = Math.sign(run);

    this.#buffer = intent.jumpPressed && isPlaying ? BUFFER_TIME : this.#buffer - deltaTime;
    this.#grace = this.onFloor ? GRACE_TIME : this.#grace - deltaTime;
    if (this.#buffer > 0 && this.#grace > 0) {
      this.launch();
      this.#world.announce('jump', this);
    }
    if (!isPlaying && this.onFloor) this.launch(9);

    // Falling faster than it rose makes a jump feel firm.
    const weight = velocity.y <= 0 ? 1.25 : this.#canCutShort && !intent.jump ? 3 : 1;
    velocity.y = Math.max(velocity.y - GRAVITY * weight * deltaTime, -FASTEST_FALL);
    const fall = -velocity.y;
    this.dropsThrough = intent.drop && isPlaying;
    this.moveAndSlide(deltaTime);
    if (this.onFloor && fall > 10) this.#world.announce('land', this);

    // The map has no walls at its ends.
    position.x = clamp(position.x, 0.5, this.#world.map.width - 0.5);
  }
}
