// The screens that the bot plays behind: the main menu, the help and the high scores.

import type { Tetris3D } from './game.js';
import { WatchScreen } from './playScreens.js';
import { WIDTHS } from './rules.js';
import { PLACES } from './ScoreTable.js';
import { note, TetrisScreen } from './TetrisScreen.js';
import { Choice, Legend, ScoreRow } from './widgets.js';

/** The two rows that choose the mode. */
function modeChoices(screen: TetrisScreen, onChange?: (row: number) => void): Choice[] {
  const { game } = screen;
  const change = (row: number, way: number): void => {
    const { width, hasItems } = game.mode;
    const next = WIDTHS[(WIDTHS.indexOf(width) + way + WIDTHS.length) % WIDTHS.length];
    game.click();
    game.setMode(row ? { width, hasItems: !hasItems } : { width: next, hasItems });
    screen.round = game.bot.round;
    onChange?.(row);
  };
  return [
    new Choice(
      () => `Cage ${game.mode.width} × ${game.mode.width}`,
      (way) => change(0, way),
    ),
    new Choice(
      () => (game.mode.hasItems ? 'With items' : 'No items'),
      (way) => change(1, way),
    ),
  ];
}

/** The main menu. It offers to continue a round that was left unfinished. */
export class MenuScreen extends TetrisScreen {
  constructor(game: Tetris3D) {
    super(game);
    const { driver } = game;
    const unfinished = driver?.round.isOver === false ? [driver] : [];
    this.setMenu('TETRIS 3D', [
      this.button('New game', () => game.newGame()),
      ...unfinished.map((left) => this.button('Continue', () => game.continueGame(left))),
      this.button('High scores', () => game.setScreen(new ScoresScreen(game))),
      this.button('Help', () => game.setScreen(new HelpScreen(game))),
      this.button('Exit', () => game.exit()),
      note(''),
      ...modeChoices(this),
    ]);
  }
}

/** The rules in brief, and the controls. */
export class HelpScreen extends TetrisScreen {
  constructor(game: Tetris3D) {
    super(game);
    const back = (): void => game.setScreen(new MenuScreen(game));
    const rules = note(
      'Fill a whole layer to clear it.\nThe white frame is where you will land.\nA red tile is a gap that you would cover.\n' +
        'Items: a cube that sinks into a gap, a bomb\nand slow time, one for every two layers.\n' +
        'Esc menu  ·  F2 restart  ·  F3 sound',
    );
    this.setMenu('Help', [rules, new Legend(game), this.button('Back', back)], back);
  }
}

/** The table of the chosen mode. Each score can be watched again. */
export class ScoresScreen extends TetrisScreen {
  /** `place` is the row to select, from 1. */
  constructor(game: Tetris3D, place = 0, isSaved = true) {
    super(game);
    const back = (): void => game.setScreen(new MenuScreen(game));
    const backButton = this.button('Back', back);
    const choices = modeChoices(this, (row) => (fill().selected = choices[row]));
    const remark = note(isSaved ? 'Choose a score to watch it again.' : 'Not saved: this browser would not store it.');
    const fill = () => {
      const scores = game.tableOf(game.mode).read();
      const rows = Array.from({ length: PLACES }, (_, i) => {
        return new ScoreRow(i + 1, scores[i], () => game.setScreen(new WatchScreen(game, scores[i], i + 1)));
      });
      const menu = this.setMenu('High scores', [remark, ...rows, ...choices, backButton], back);
      menu.selected = rows[place - 1] ?? backButton;
      return menu;
    };
    fill();
  }
}
