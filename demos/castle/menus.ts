// The title and the menus. Their captions are functions, so a change of language shows at once.

import { type Anchor, Button, Label, Menu, Screen, Slider, TextField, Toggle, UI, type Widget } from 'glgame';
import type { Castle } from './game.js';
import { Plaque } from './Plaque.js';
import type { PlayScreen } from './PlayScreen.js';
import { LEVEL_COUNT, NAME_LENGTH } from './Progress.js';
import { Stage } from './Stage.js';
import { Frame } from './things.js';
import type { World } from './World.js';
import { fill, type Words } from './words.js';

/** The colour of headings. */
export const GOLD = 0xffe27a;
const WIDTH = 350;

/** A UI in the game's colours. */
export function createUI(screen: Screen): UI {
  return new UI(screen, { theme: { panel: 0x1d1838, face: 0x453a78 } });
}

/** A screen with one menu, and a notice for when progress is not being saved. */
export class MenuScreen extends Screen<Castle> {
  readonly ui = createUI(this);
  readonly menu: Menu;
  /** What is drawn beneath, kept moving for as long as this is on top. */
  backdrop: { update(deltaTime: number): void } | null = null;
  readonly #notice: Label;

  constructor(game: Castle, widgets: Widget[], anchor: Anchor = 'center', y = 0) {
    super(game);
    const onSelect = () => game.assets.sounds.click.play(0.3, 0.8);
    const trouble = () => game.words[game.progress.trouble ?? 'unwritable'];
    this.#notice = new Label(trouble, { size: 18, height: 24, color: 0xff9a8a, visible: false });
    this.menu = this.ui.add(new Menu([...widgets, this.#notice], { width: WIDTH, onSelect }), anchor, 0, y);
  }

  update(deltaTime: number): void {
    this.#notice.visible = !!this.game.progress.trouble;
    this.backdrop?.update(deltaTime);
  }

  present(_deltaTime: number, _alpha: number): void {
    this.ui.draw();
  }
}

/** The first screen: a choice of level, over a level that nobody is playing. */
export class TitleScreen extends MenuScreen {
  readonly options: Menu;
  readonly #stage: Stage;

  constructor(game: Castle, world: World) {
    const { progress } = game;
    const { coins } = progress;
    const levels = Array.from({ length: LEVEL_COUNT }, (_, level) => {
      const caption = ({ levels, best }: Words) =>
        level < coins.length ? fill(best, levels[level], coins[level]) : levels[level];
      const choice = button(game, caption, () => game.startLevel(level));
      choice.enabled = level <= coins.length;
      return choice;
    });
    super(
      game,
      [...levels, languageToggle(game), button(game, 'options', () => this.#showOptions(true))],
      'center',
      32,
    );
    this.menu.selected = levels[coins.length] ?? null;
    this.#stage = new Stage(game, world);
    const heading = { width: WIDTH, height: 60, size: 40, color: GOLD };
    this.ui.add(new Plaque(() => game.words.title, heading, game.assets.cells[Frame.cheer]), 'center', 0, -154);

    const onBack = () => this.#showOptions(false);
    const widgets = [
      ...volumeSliders(game),
      new Toggle(
        () => game.words.shake,
        progress.shake,
        (shake) => progress.change({ shake }),
      ),
      new TextField(
        () => game.words.name,
        progress.name,
        (name) => progress.change({ name }),
        { maxLength: NAME_LENGTH },
      ),
      button(game, 'back', onBack),
    ];
    const { onSelect } = this.menu;
    this.options = this.ui.add(new Menu(widgets, { width: WIDTH, onSelect, onBack, visible: false }), 'center', 0, 32);
  }

  override update(deltaTime: number): void {
    super.update(deltaTime);
    this.#stage.world.update(deltaTime);
    this.#stage.update(deltaTime);
  }

  override present(deltaTime: number, alpha: number): void {
    this.#stage.present(alpha);
    super.present(deltaTime, alpha);
  }

  override dispose(): void {
    this.#stage.dispose();
  }

  #showOptions(isShown: boolean): void {
    this.options.visible = isShown;
    this.menu.visible = !isShown;
  }
}

/** The overlay for a paused level. */
export function pauseMenu({ game, level }: PlayScreen): MenuScreen {
  const resume = () => game.popScreen();
  const screen = new MenuScreen(game, [
    new Label(() => game.words.paused, { size: 38, color: GOLD }),
    button(game, 'resume', resume, ['KeyP', 'PadStart']),
    button(game, 'restart', () => game.startLevel(level)),
    ...volumeSliders(game),
    languageToggle(game),
    button(game, 'quit', () => game.showTitle()),
  ]);
  screen.menu.onBack = resume;
  return screen;
}

/** The overlay for a level that was finished in so many `seconds`. It keeps low, so that the fox can be seen to cheer. */
export function resultMenu(play: PlayScreen, seconds: number): MenuScreen {
  const { game, level, world } = play;
  const { words, progress } = game;
  const isLast = level === LEVEL_COUNT - 1;
  const widgets = [
    new Label(fill(isLast ? words.arrived : words.cleared, progress.name.trim() || 'Đốm'), { size: 38, color: GOLD }),
    new Label(fill(words.score, world.coins, world.coinsInAll, Math.round(seconds))),
    ...(isLast ? [] : [button(game, 'next', () => game.startLevel(level + 1))]),
    button(game, 'quit', () => game.showTitle()),
    button(game, 'restart', () => game.startLevel(level)),
  ];
  const screen = new MenuScreen(game, widgets, 'bottom', 4);
  screen.backdrop = play;
  return screen;
}

/** A button that clicks. Its caption is the name of a phrase, or is made from the words. */
function button(
  game: Castle,
  caption: Exclude<keyof Words, 'levels'> | ((words: Words) => string),
  onClick: () => void,
  shortcuts: string[] = [],
): Button {
  const click = (): void => {
    game.assets.sounds.click.play(0.6);
    onClick();
  };
  return new Button(() => (typeof caption === 'string' ? game.words[caption] : caption(game.words)), click, {
    shortcuts,
  });
}

function languageToggle({ progress }: Castle): Toggle {
  return new Toggle('Tiếng Việt', progress.language === 'vi', (on) => progress.change({ language: on ? 'vi' : 'en' }));
}

function volumeSliders(game: Castle): Slider[] {
  return (['music', 'sounds'] as const).map((kind) => {
    const change = (volume: number): void => {
      game.progress.change({ [kind]: volume });
      game.applyVolumes();
      if (kind === 'sounds') game.assets.sounds.click.play();
    };
    return new Slider(() => game.words[kind], game.progress[kind], change, { step: 0.1 });
  });
}
