// The pause menu and its two pages. It stands to one side, so that a change of fog or light can be seen at once.

import { Button, type Caption, Label, Menu, Screen, Slider, Toggle, UI, type Widget } from 'glgame';
import type { DriveScreen } from './DriveScreen.js';
import type { Drive } from './game.js';
import { AMBER, CORAL } from './instruments.js';
import { FOG_MODES } from './options.js';
import type { Words } from './words.js';

/** An overlay on a race that stands still. */
export class MenuScreen extends Screen<Drive> {
  readonly ui = new UI(this);
  readonly pages: Record<'main' | 'fog' | 'settings', Menu>;
  readonly #play: DriveScreen;
  readonly #trouble: Label;

  constructor(play: DriveScreen) {
    super(play.game);
    const { game } = play;
    const resume = () => game.popScreen();
    const back = () => this.#show('main');
    const restart = (): void => {
      play.restart();
      resume();
    };
    this.#play = play;
    this.#trouble = new Label(() => game.words[game.trouble ?? 'damaged'], { size: 18, height: 40, color: CORAL });
    const page = (onBack: () => void, ...widgets: Widget[]) =>
      this.ui.add(new Menu(widgets, { onBack, width: 300 }), 'bottom-left');
    this.pages = {
      main: page(
        resume,
        new Label(this.#caption('title'), { size: 30, color: AMBER }),
        new Button(this.#caption('resume'), resume, { shortcuts: ['KeyP', 'PadStart'] }),
        new Button(this.#caption('restart'), restart),
        this.#toggle('night'),
        new Button(
          () => `${game.words.fog}: ${game.words[game.options.fog]}`,
          () => this.#show('fog'),
        ),
        new Button(this.#caption('settings'), () => this.#show('settings')),
        this.#trouble,
      ),
      fog: page(
        back,
        ...this.#fogModes(),
        new Slider(this.#caption('thickness'), game.options.thickness, (thickness) => play.change({ thickness }), {
          step: 0.1,
        }),
        new Button(this.#caption('back'), back),
      ),
      settings: page(
        back,
        this.#toggle('tilt'),
        this.#toggle('sound'),
        this.#toggle('vietnamese'),
        this.#eraser(),
        new Button(this.#caption('back'), back),
      ),
    };
    back();
    this.update();
  }

  update(): void {
    this.#trouble.visible = !!this.game.trouble;
  }

  present(): void {
    this.ui.draw();
  }

  #show(name: string): void {
    for (const [each, menu] of Object.entries(this.pages)) menu.visible = each === name;
  }

  /** A function, so that a change of language shows at once. */
  #caption(phrase: Exclude<keyof Words, 'medals'>): Caption {
    return () => this.game.words[phrase];
  }

  #toggle(option: 'night' | 'tilt' | 'sound' | 'vietnamese'): Toggle {
    return new Toggle(this.#caption(option), this.game.options[option], (on) => this.#play.change({ [option]: on }));
  }

  /** Switches of which just one is on. */
  #fogModes(): Toggle[] {
    const toggles: Toggle[] = FOG_MODES.map(
      (fog) =>
        new Toggle(this.#caption(fog), fog === this.game.options.fog, () => {
          this.#play.change({ fog });
          for (const [i, toggle] of toggles.entries()) toggle.value = FOG_MODES[i] === fog;
        }),
    );
    return toggles;
  }

  /** It asks twice. */
  #eraser(): Button {
    const { game } = this;
    let isSure = false;
    const erase = (): void => {
      isSure = !isSure;
      if (isSure) return;
      game.lapSave.erase();
      game.optionsSave.erase();
      this.#play.restart(null);
      game.popScreen();
    };
    return new Button(() => (isSure ? game.words.sure : game.words.erase), erase);
  }
}
