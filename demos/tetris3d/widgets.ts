// The game's own widgets: a row that steps through choices, a row of a score table, a square key, and the list of controls.

import { type Actions, Button, type Painter, type TextureRegion, TouchButton, Widget } from 'glgame';
import { ACTIONS } from './controls.js';
import type { Tetris3D } from './game.js';
import { GOLD, NIGHT, PALE, WHITE } from './palette.js';
import type { Score } from './ScoreTable.js';

/** A row that left and right step through. A click is a step right, unless `onClick` is changed. */
export class Choice extends Button {
  override readonly adjust: (way: number) => void;

  constructor(text: () => string, step: (way: number) => void) {
    super(text, () => step(1), { height: 42 });
    this.adjust = step;
  }

  override draw(painter: Painter): void {
    const { x, y, width } = this.box;
    const ink = this.highlighted ? NIGHT : GOLD;
    super.draw(painter);
    painter.text('‹', x + 18, y + 18, 20, 'center', ink, 32);
    painter.text('›', x + width - 18, y + 18, 20, 'center', ink, 32);
  }
}

/** One place of a table. Each column is drawn by itself, so a name that runs right to left stays in its own. */
export class ScoreRow extends Button {
  readonly #place: string;
  readonly #score: Score | undefined;

  constructor(place: number, score: Score | undefined, onClick: () => void) {
    super('', onClick, { enabled: !!score });
    this.#place = `${place}`;
    this.#score = score;
  }

  override draw(painter: Painter): void {
    const { x, width } = this.box;
    const y = this.box.y + 22;
    const ink = this.highlighted ? NIGHT : WHITE;
    super.draw(painter);
    painter.text(this.#place, x + 20, y, 20, 'center', ink);
    if (!this.#score) return;
    painter.text(this.#score.name, x + 40, y, width - 140, 'left', ink);
    painter.text(`${this.#score.score}`, x + width - 14, y, 76, 'right', ink);
  }
}

/** An on-screen button for an action, with its icon. They are packed close, so each keeps to its own square. */
export class Key extends TouchButton {
  /** A number for its corner. At 0 the key is dimmed. */
  count: (() => number) | undefined;

  constructor(game: Tetris3D, action: string, always = false) {
    super(game.actions as Actions, action, game.icons[ACTIONS.indexOf(action)], { size: always ? 48 : 58, always });
  }

  override contains(x: number, y: number): boolean {
    return Widget.prototype.contains.call(this, x, y);
  }

  override draw(painter: Painter): void {
    const { x, y, width, height } = this.box;
    const count = this.count?.();
    painter.fillBox(this.box, -2, this.held ? 0x5563b0 : 0x2e3668, 0.92);
    if (count === 0) painter.opacity = 0.3;
    painter.icon(this.content as TextureRegion, x + width / 2, y + height / 2, height * 0.72, WHITE);
    if (count) painter.text(`${count}`, x + width - 10, y + height - 12, 20, 'center', GOLD, 17);
  }
}

/** Each row is the actions whose icons it shows, what they do, their keys, and their buttons on a gamepad. */
const LEGEND = [
  'we|Move|Arrows|D-pad',
  'Xx|Turn|A  Q|L1  R1',
  'Yy|Turn|S  W|X  B',
  'Zz|Turn|D  E|L2  R2',
  'd|Drop|Space|A',
  'v|Soft drop|Shift, C|R stick ↓',
  'h|Hint|H|Select',
  'p|Pause|P|Start',
  '12|Items|1  2  3|Y  L3  R3',
  '|View|Drag|R stick',
].map((row) => row.split('|'));

/** The controls: for the device in use or, in a menu, for both. */
export class Legend extends Widget {
  override readonly interactive = false;
  readonly #game: Tetris3D;

  constructor(game: Tetris3D, visible = true) {
    super({ visible, width: 236, height: LEGEND.length * 27 + 16 });
    this.#game = game;
  }

  draw(painter: Painter): void {
    const { x, y, width } = this.box;
    const { icons, hasGamepad } = this.#game;
    const hasBoth = width > this.width;
    painter.fillBox(this.box, 0, NIGHT, 0.72);
    for (let i = 0; i < LEGEND.length; i++) {
      const row = LEGEND[i];
      const middle = y + 21 + i * 27;
      for (let j = 0; j < row[0].length; j++) {
        painter.icon(icons[ACTIONS.indexOf(row[0][j])], x + 22 + j * 26, middle, 26, WHITE);
      }
      painter.text(row[1], x + 70, middle, 80, 'left', PALE, 18);
      painter.text(row[hasGamepad && !hasBoth ? 3 : 2], x + 156, middle, 74, 'left', WHITE, 18);
      if (hasBoth) painter.text(row[3], x + 240, middle, 80, 'left', GOLD, 18);
    }
  }
}
