// The screens of a round: playing, paused, game over and name entry, and watching a high score again.

import { GLGameState, Label, TextField } from 'glgame';
import type { Driver } from './controls.js';
import type { Tetris3D } from './game.js';
import { Hud } from './Hud.js';
import { MenuScreen, ScoresScreen } from './menuScreens.js';
import { GOLD } from './palette.js';
import { plan } from './plan.js';
import { ITEMS, Round } from './Round.js';
import { cleanName, NAME_LENGTH, type Score } from './ScoreTable.js';
import { note, TetrisScreen } from './TetrisScreen.js';
import { Choice, Key, Legend } from './widgets.js';

/** A round in motion, with its figures and its sounds. */
abstract class RoundScreen extends TetrisScreen {
  readonly hud = this.ui.add(new Hud(this));

  /** Moves the round on. */
  abstract play(deltaTime: number): void;

  override arrange(): void {
    super.arrange();
    this.margins.top = this.width < this.height ? 76 * this.ui.scale : 0;
    this.margins.bottom = this.margins.top;
  }

  override update(deltaTime: number): void {
    const { round, game } = this;
    const { landing, shape } = round;
    super.update(deltaTime);
    this.play(deltaTime);
    const latest = round.landing;
    // More layers ring higher, and a bomb is the same sound, much lower.
    if (latest !== landing && latest?.removed.length)
      game.sounds.clear.play(0.7, latest.layers ? 0.88 + latest.layers / 8 : 0.4);
    else if (latest !== landing) game.sounds.click.play(0.9, 0.3);
    else if (round.shape !== shape && round.lastMove !== 'v') game.click();
  }
}

/** The player's round. Pause, hint and items have buttons for a mouse too; the other keys are only for fingers. */
export class PlayScreen extends RoundScreen {
  readonly #driver: Driver;
  readonly #legend = new Legend(this.game, false);
  readonly #extras: Key[];
  /** The on-screen keys, by action. */
  readonly keys: Record<string, Key> = {};

  constructor(game: Tetris3D, driver: Driver) {
    super(game);
    const { round } = driver;
    this.round = round;
    this.#driver = driver;
    // Two blocks of three by three, from the bottom up: slides under the left thumb, and turns under the right.
    for (const [side, grid] of [
      ['left', ' s w e n '],
      ['right', 'd vZYXzyx'],
    ] as const) {
      for (const [i, action] of [...grid].entries()) {
        if (action === ' ') continue;
        this.keys[action] = this.ui.add(new Key(game, action), `bottom-${side}`, (i % 3) * 58, Math.floor(i / 3) * 58);
      }
    }
    this.keys.d.width *= 2;
    this.#extras = [...`ph${round.mode.hasItems ? ITEMS : ''}`].map((action, i) => {
      const key = new Key(game, action, true);
      if (i > 1) key.count = () => round.items[i - 2];
      this.keys[action] = key;
      return key;
    });
  }

  override arrange(): void {
    super.arrange();
    const { ui, width, height } = this;
    const isUpright = width < height;
    ui.add(this.#legend, 'right', Math.max(width / 2 - 620, 0));
    this.#extras.forEach((key, i) => {
      if (isUpright && i) ui.add(key, 'top-left', -2, 16 + i * 50);
      else ui.add(key, 'top-right', i * 50, 6);
    });
  }

  play(deltaTime: number): void {
    const { game, round, ui } = this;
    const { actions } = game;
    const { landing, shape } = round;
    const hasFingers = game.touchscreen.inUse;
    this.#legend.visible = this.isRoomy && this.width > this.height * 0.54 + 660 && !hasFingers;
    if (this.margins.top) this.margins.bottom = hasFingers ? 190 * ui.scale : this.margins.top;

    this.#driver.update(deltaTime, game.scene.viewpoint.yaw);
    // A hint follows the shape until it lands.
    if (round.landing !== landing) this.hint = undefined;
    else if (actions.isJustPressed('h') || (this.hint && round.shape !== shape))
      this.hint = plan(round.cage, round.shape);
    if (round.isOver) game.setScreen(new GameOverScreen(game, round));
    else if (actions.isJustPressed('menu')) game.setScreen(new MenuScreen(game));
    else if (actions.isJustPressed('p')) game.setScreen(new PausedScreen(game, this.#driver));
  }

  override pause(): void {
    const { game } = this;
    if (game.state === GLGameState.Paused) game.setScreen(new PausedScreen(game, this.#driver));
  }
}

/** The round stands still. The view can still be turned. */
export class PausedScreen extends TetrisScreen {
  constructor(game: Tetris3D, driver: Driver) {
    super(game);
    this.round = driver.round;
    const leave = (): void => game.setScreen(new MenuScreen(game));
    const resume = this.button('Resume', () => game.setScreen(new PlayScreen(game, driver)), ['KeyP', 'PadStart']);
    const sound = new Choice(
      () => (game.getAudio().muted ? 'Sound off' : 'Sound on'),
      () => game.toggleSound(),
    );
    this.setMenu(
      'Paused',
      [resume, this.button('Restart', () => game.newGame()), this.button('Main menu', leave), sound],
      leave,
    );
  }
}

/** The whole tower, and what it scored. */
export class GameOverScreen extends TetrisScreen {
  #time = 0;

  constructor(game: Tetris3D, round: Round) {
    super(game);
    this.round = round;
    const { score, layers, seed, moves } = round;
    const entry = { name: game.name, score, layers, seed, moves };
    const table = game.tableOf(round.mode);
    const place = table.placeOf(entry);
    // Saved now under the last name used, so that closing the page does not lose it.
    if (place) table.add(entry);
    const [best] = table.read();
    const leave = (): void => game.setScreen(new MenuScreen(game));
    const choices = place
      ? [
          new Label('A new high score!', { color: GOLD }),
          this.button('Enter your name', () => game.setScreen(new NameScreen(game, round, entry, place))),
        ]
      : [this.button('Play again', () => game.newGame()), this.button('Main menu', leave)];
    const facts = note(`Level ${round.level}  ·  Layers ${layers}  ·  Best ${best?.score ?? 0}`);
    this.setMenu('Game over', [new Label(`${score}`, { size: 72 }), facts, ...choices], leave);
    this.ui.enabled = false;
    game.sounds.gameOver.play(0.8);
  }

  override update(deltaTime: number): void {
    super.update(deltaTime);
    // A moment's deafness, for a player who was still pressing Space.
    this.#time += deltaTime;
    this.ui.enabled = this.#time > 0.7;
  }
}

/** What a gamepad can spell a name with. The last two are a space and a backspace. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_←';

/** Asks whose high score it is. A gamepad spells the name a letter at a time. */
export class NameScreen extends TetrisScreen {
  readonly field: TextField;

  constructor(game: Tetris3D, round: Round, entry: Score, place: number) {
    super(game);
    this.round = round;
    const save = (): void => {
      game.name = cleanName(field.value) || game.name;
      game.saveSettings();
      const isSaved = game.tableOf(round.mode).add({ ...entry, name: game.name });
      game.setScreen(new ScoresScreen(game, place, isSaved));
    };
    const field = new TextField(game.name, '', undefined, { maxLength: NAME_LENGTH, onSubmit: save });
    let at = 0;
    const letter = new Choice(
      () => LETTERS[at],
      (way) => (at = (at + way + LETTERS.length) % LETTERS.length),
    );
    letter.onClick = () => {
      const added = LETTERS[at].replace('_', ' ');
      field.value = added === '←' ? field.value.replace(/.$/u, '') : (field.value + added).slice(0, NAME_LENGTH);
    };
    letter.visible = game.hasGamepad;
    field.editing = !game.hasGamepad;
    this.field = field;
    const prompt = note(`${entry.score} takes place ${place}. Your name?`);
    const menu = this.setMenu('High score!', [prompt, field, letter, this.button('Save', save)], save);
    if (game.hasGamepad) menu.selected = letter;
    game.sounds.gameOver.stop();
    game.sounds.highScore.play(0.8);
  }

  override arrange(): void {
    super.arrange();
    // Clear of a phone's keyboard.
    if (this.menu && this.margins.bottom) this.ui.add(this.menu, 'top', 0, 40);
    this.margins.bottom = 0;
  }
}

/** Plays a high score's moves again, at an even pace. */
export class WatchScreen extends RoundScreen {
  readonly #moves: string;
  #next = 0;
  #wait = 0.8;
  #isFast = false;

  constructor(game: Tetris3D, { seed, moves }: Score, place: number) {
    super(game);
    this.round = new Round(game.mode, seed);
    this.#moves = moves;
    const back = this.button('Back', () => game.setScreen(new ScoresScreen(game, place)), ['Escape', 'PadB']);
    const speed = this.button(
      () => (this.#isFast ? 'Slower' : 'Faster'),
      () => (this.#isFast = !this.#isFast),
      ['Space', 'PadA'],
    );
    back.width = speed.width = 130;
    this.ui.add(back, 'bottom-left');
    this.ui.add(speed, 'bottom-right');
  }

  play(deltaTime: number): void {
    this.#wait -= deltaTime * (this.#isFast ? 5 : 1);
    while (this.#wait < 0 && this.#next < this.#moves.length) {
      const { landing } = this.round;
      const move = this.#moves[this.#next++];
      this.round.play(move);
      this.#wait += this.round.landing !== landing ? 0.55 : move === 'v' ? 0.04 : 0.18;
    }
  }
}
