// Tetris 3D. This file has what outlasts a screen. The rest, in the order to read it:
//
//     rules, Block, Shape, Cage, Round     the game itself, with no input and no drawing
//     controls, plan, Bot, ScoreTable      who plays it, and what is kept
//     Viewpoint, Brush, guides, Scene, Hud how it looks
//     widgets, TetrisScreen, …Screens      its menus and states

import {
  Actions,
  type GameOptions,
  GLGame,
  loadMusic,
  loadSound,
  loadTexture,
  type Screen,
  type Sound,
  splitSheet,
  TextureRegion,
  Touchscreen,
  type View,
} from 'glgame';
import { Bot } from './Bot.js';
import { BINDINGS, Driver } from './controls.js';
import { MenuScreen } from './menuScreens.js';
import { PlayScreen } from './playScreens.js';
import { type Mode, Round } from './Round.js';
import { WIDTHS } from './rules.js';
import { Scene } from './Scene.js';
import { cleanName, ScoreTable } from './ScoreTable.js';
import type { TetrisScreen } from './TetrisScreen.js';

/** The game. It touches no DOM, so it also runs headless. */
export class Tetris3D extends GLGame {
  readonly actions = new Actions(this.getInput(), BINDINGS);
  readonly touchscreen = Touchscreen.of(this.getInput());
  /** Called once the player has chosen Exit. */
  onExit?: () => void;
  scene!: Scene;
  icons!: TextureRegion[];
  sounds!: Record<'click' | 'clear' | 'gameOver' | 'highScore', Sound>;
  mode!: Mode;
  bot!: Bot;
  /** The player's latest round. */
  driver: Driver | undefined;
  /** The name that was last entered. */
  name = 'Player';
  /** Whether a gamepad has been used. */
  hasGamepad = false;
  readonly #tables: Record<string, ScoreTable> = {};

  constructor(view: View, options: GameOptions = {}) {
    super(view, { id: 'tetris3d', version: '1', ...options });
  }

  async getStartScreen(): Promise<Screen> {
    const [icons, pictures, [click, clear, gameOver, highScore], music] = await Promise.all([
      loadTexture(this, 'assets/icons.webp', { mipmaps: true }),
      Promise.all(
        [...'123456789'].map(async (n) => new TextureRegion(await loadTexture(this, `assets/level${n}.webp`))),
      ),
      Promise.all(
        ['click.wav', 'clear.mp3', 'gameOver.mp3', 'highScore.mp3'].map((name) => loadSound(this, `assets/${name}`)),
      ),
      loadMusic(this, ['assets/music.ogg', 'assets/music.mp3']),
    ]);
    this.icons = splitSheet(icons, 160, 160);
    this.scene = new Scene(this, pictures);
    this.sounds = { click, clear, gameOver, highScore };
    this.#loadSettings();
    music.volume = 0.5;
    music.play(2);
    return new MenuScreen(this);
  }

  override onSurfaceChanged(): void {
    (this.getCurrentScreen() as TetrisScreen | null)?.arrange();
  }

  /** Chooses what the next round and the table of scores will be. The bot shows it. */
  setMode(mode: Mode): void {
    this.mode = mode;
    this.bot = new Bot(this, mode, this.#newSeed());
  }

  /** Starts a round of the chosen mode. */
  newGame(): void {
    this.saveSettings();
    this.continueGame(new Driver(new Round(this.mode, this.#newSeed()), this.getInput(), this.actions));
  }

  /** Goes to a round, new or unfinished. Its mode becomes the chosen one. */
  continueGame(driver: Driver): void {
    this.driver = driver;
    this.setMode(driver.round.mode);
    this.setScreen(new PlayScreen(this, driver));
  }

  /** The high scores of a mode. */
  tableOf(mode: Mode): ScoreTable {
    const key = `${mode.width}${mode.hasItems}`;
    this.#tables[key] ??= new ScoreTable(this.getFileIO(), mode);
    return this.#tables[key];
  }

  click(): void {
    this.sounds.click.play(0.25);
  }

  toggleSound(): void {
    this.getAudio().muted = !this.getAudio().muted;
    this.saveSettings();
  }

  exit(): void {
    this.finish();
    this.onExit?.();
  }

  /** Keeps the mode, the sound switch and the name for the next visit. */
  saveSettings(): void {
    const settings = { version: 1, ...this.mode, muted: this.getAudio().muted, name: this.name };
    this.getFileIO().writeSave('settings', JSON.stringify(settings));
  }

  /** Whatever cannot be read keeps its default. */
  #loadSettings(): void {
    this.setMode({ width: WIDTHS[0], hasItems: false });
    try {
      const { version, width, hasItems, muted, name } = JSON.parse(this.getFileIO().readSave('settings') ?? '');
      if (version !== 1 || !WIDTHS.includes(width)) return;
      this.setMode({ width, hasItems: !!hasItems });
      this.getAudio().muted = !!muted;
      this.name = cleanName(name) || this.name;
    } catch {}
  }

  #newSeed(): number {
    return this.getRandom().int(0, 2 ** 32);
  }
}
