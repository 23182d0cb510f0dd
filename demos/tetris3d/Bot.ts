// The player behind the menu. It never touches its round: it posts key presses to the game's queue, and they come back
// through Input, Actions and a Driver just as a person's do. Its keys are its own, since the arrows work the menu.

import { Actions, type GLGame } from 'glgame';
import { ACTIONS, Driver, turnSlide } from './controls.js';
import { plan } from './plan.js';
import { type Mode, Round } from './Round.js';

/** The steps from one of its presses to the next: slow enough to follow. */
const PACE = 18;

/** Plays one round, as well as `plan` can. */
export class Bot extends Driver {
  readonly #game: GLGame;
  /** What is left of its plan. */
  #moves: string[] = [];

  constructor(game: GLGame, mode: Mode, seed: number) {
    const keys = Object.fromEntries([...ACTIONS].map((action) => [action, [`Bot_${action}`]]));
    super(new Round(mode, seed), game.getInput(), new Actions(game.getInput(), keys));
    this.#game = game;
  }

  override update(deltaTime: number, yaw: number): void {
    super.update(deltaTime, yaw);
    const { events, stepCount } = this.#game;
    const { cage, shape, lastMove, isOver } = this.round;
    if (stepCount % PACE || isOver) return;
    // A fall may have spoilt the plan.
    if (!this.#moves.length || lastMove === 'v') this.#moves = [...plan(cage, shape).moves];
    const key = `Bot_${turnSlide(this.#moves.shift() as string, yaw, -1)}`;
    events.post('key', key, 1);
    events.post('key', key, 0);
  }
}
