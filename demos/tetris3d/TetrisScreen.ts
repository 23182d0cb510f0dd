// What all the screens share: a round is drawn behind some widgets, the view can be turned, and F2 and F3 work.

import { Button, Gamepads, Label, Menu, Screen, UI, type Widget } from 'glgame';
import type { Tetris3D } from './game.js';
import { GOLD, NIGHT, PALE } from './palette.js';
import type { Plan } from './plan.js';
import type { Round } from './Round.js';
import type { Margins } from './Viewpoint.js';

/** Small print, in a menu. */
export function note(text: string): Label {
  return new Label(text, { size: 19, height: 19 * text.split('\n').length + 4, color: PALE });
}

/** One of the game's states. */
export abstract class TetrisScreen extends Screen<Tetris3D> {
  readonly ui = new UI(this, { theme: { panel: NIGHT, panelOpacity: 0.88, face: 0x2e3668 } });
  /** The round that is shown. By default it is the bot's. */
  round: Round = this.game.bot.round;
  hint: Plan | undefined;
  menu: Menu | undefined;
  /** The surface's size in UI units, and whether that leaves room beside the cage. */
  width = 0;
  height = 0;
  isRoomy = false;
  readonly margins: Margins = { left: 0, top: 0, bottom: 0 };

  /** A button that clicks. */
  button(text: Button['content'], onClick: () => void, shortcuts?: string[]): Button {
    const click = (): void => {
      this.game.click();
      onClick();
    };
    return new Button(text, click, { shortcuts });
  }

  /** Gives the screen its menu. */
  setMenu(title: string, widgets: Widget[], onBack?: () => void): Menu {
    if (this.menu) this.ui.remove(this.menu);
    const heading = new Label(title, { size: 46, height: 54, color: GOLD });
    this.menu = new Menu([heading, ...widgets], { width: 356, onBack, onSelect: () => this.game.click() });
    this.arrange();
    return this.menu;
  }

  /** Fits the widgets to the surface. A menu goes beside the cage or, on an upright phone, below it. */
  arrange(): void {
    const { ui, menu, margins } = this;
    const { width, height } = this.game.getGraphics();
    ui.scale = Math.max(Math.min(width / 384, height / 384, 1), Math.min(width / 700, height / 760));
    this.width = width / ui.scale;
    this.height = height / ui.scale;
    this.isRoomy = this.width > 760 && this.height > 500 && width > height;
    if (!menu) return;
    menu.measure();
    const isUpright = width < height;
    const left = Math.max(this.width / 2 - 420, 0);
    ui.add(menu, isUpright ? 'bottom' : 'left', isUpright ? 0 : left);
    margins.left = isUpright ? 0 : 380 * ui.scale;
    margins.bottom = isUpright ? (menu.height + 12) * ui.scale : 0;
  }

  override resume(): void {
    this.arrange();
  }

  update(deltaTime: number): void {
    const { game } = this;
    const { actions, bot } = game;
    const { viewpoint } = game.scene;
    const input = game.getInput();
    viewpoint.update(actions.getAxis('viewRight', 'viewLeft') * 2.5 * deltaTime);
    if (Gamepads.of(input).getEvents().length) game.hasGamepad = true;
    else if (this.round !== bot.round && input.getKeyEvents().length) game.hasGamepad = false;
    if (actions.isJustPressed('sound')) game.toggleSound();
    if (actions.isJustPressed('restart')) game.newGame();
    if (this.round !== bot.round) return;
    bot.update(deltaTime, viewpoint.yaw);
    if (bot.round.isOver) game.setMode(game.mode);
    this.round = game.bot.round;
  }

  present(deltaTime: number): void {
    this.game.scene.draw(this.round, this.hint?.target, this.margins, deltaTime);
    this.ui.draw();
  }
}
