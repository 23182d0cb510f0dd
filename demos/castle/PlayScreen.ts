// Joins the player to a World and the World to a Stage, with the score and the on-screen controls on top.

import { Button, GLGameState, Screen, TouchButton, TouchStick, Touchscreen, Tweens, type UI } from 'glgame';
import type { Castle } from './game.js';
import { createUI, GOLD, pauseMenu, resultMenu } from './menus.js';
import { Plaque } from './Plaque.js';
import { Stage } from './Stage.js';
import { Frame } from './things.js';
import type { World } from './World.js';

/** One level being played. */
export class PlayScreen extends Screen<Castle> {
  /** Counted from 0. */
  readonly level: number;
  readonly world: World;
  readonly ui: UI;
  readonly stick: TouchStick;
  readonly jumpButton: TouchButton;
  readonly pauseButton: Button;
  readonly #stage: Stage;
  readonly #score: Plaque;
  /** The level's name, which fades away. */
  readonly #banner: UI;
  readonly #tweens = new Tweens();

  constructor(game: Castle, level: number, world: World) {
    super(game);
    const { actions, assets } = game;
    this.level = level;
    this.world = world;
    this.#stage = new Stage(game, world);

    const ui = createUI(this);
    const pause = { width: 48, shortcuts: ['Escape', 'KeyP', 'PadStart'] };
    this.ui = ui;
    this.pauseButton = ui.add(new Button(assets.cells[Frame.pauseIcon], () => this.#openPause(), pause), 'top-right');
    const score = new Plaque('', { width: 140, height: 48, size: 26, color: GOLD }, assets.coin);
    this.#score = ui.add(score, 'top-right', 56);
    this.stick = ui.add(new TouchStick(actions, { left: 'left', right: 'right' }), 'bottom-left', 12, 8);
    this.jumpButton = ui.add(
      new TouchButton(actions, 'jump', assets.cells[Frame.jumpIcon], { size: 104 }),
      'bottom-right',
      16,
      22,
    );
    this.#showScore();

    this.#banner = createUI(this);
    const touchscreen = Touchscreen.of(game.getInput());
    const name = new Plaque(() => game.words.levels[level], { width: 350, height: 52, size: 38, color: GOLD });
    const hint = new Plaque(() => game.words[touchscreen.inUse ? 'thumbs' : 'keys'], { width: 350, height: 64 });
    this.#banner.add(name, 'top', 0, 56);
    if (level === 0) this.#banner.add(hint, 'top', 0, 112);
    this.#tweens.to(this.#banner, { opacity: 0 }, 0.6, { delay: level === 0 ? 4 : 2 });

    world.announce = (happening, to) => {
      this.#stage.effects.play(happening, to);
      if (happening === 'coin') this.#showScore();
      if (happening === 'win') this.#win();
    };
  }

  update(deltaTime: number): void {
    const { actions } = this.game;
    const { intent } = this.world.hero;
    intent.run = actions.getAxis('left', 'right');
    intent.jump = actions.isPressed('jump');
    intent.jumpPressed = actions.isJustPressed('jump');
    intent.drop = actions.isPressed('drop');
    this.world.update(deltaTime);
    this.#stage.update(deltaTime);
    this.#tweens.update(deltaTime);
  }

  present(_deltaTime: number, alpha: number): void {
    this.#stage.present(alpha);
    this.ui.draw();
    if (this.#banner.opacity > 0) this.#banner.draw();
  }

  override resume(): void {
    this.ui.visible = this.#banner.visible = this.world.hero.state !== 'cheering';
  }

  /** A player who comes back to the tab finds the pause menu, and not a fox in mid-air. */
  override pause(): void {
    if (this.game.state === GLGameState.Paused && this.ui.visible) this.#openPause();
  }

  override dispose(): void {
    this.#stage.dispose();
  }

  #showScore(): void {
    this.#score.text = `${this.world.coins} / ${this.world.coinsInAll}`;
  }

  #openPause(): void {
    this.ui.visible = this.#banner.visible = false;
    this.game.pushScreen(pauseMenu(this));
  }

  #win(): void {
    const { world } = this;
    const seconds = world.time;
    this.ui.visible = this.#banner.visible = false;
    this.game.progress.finish(this.level, world.coins);
    world.timers.after(1.6, () => this.game.pushScreen(resultMenu(this, seconds)));
  }
}
