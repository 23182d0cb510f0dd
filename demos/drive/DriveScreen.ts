// Joins the player to a Race and the Race to a Stage, with the dashboard and the on-screen controls on top.

import { Button, GLGameState, Screen, TouchButton, TouchStick, Touchscreen, UI } from 'glgame';
import { Car } from './Car.js';
import { FINISH, START } from './Course.js';
import type { Drive } from './game.js';
import { AMBER, CORAL, MINT, Notice, Speedometer, Stopwatch, TownMap } from './instruments.js';
import { MenuScreen } from './MenuScreen.js';
import { FOG_MODES, type Options } from './options.js';
import { type Happening, Race, STEPS_PER_SECOND } from './Race.js';
import { Stage } from './Stage.js';
import { Tilt } from './Tilt.js';

/** The lap times that win gold, silver and bronze, in steps. */
export const MEDALS = [20, 24, 32].map((seconds) => seconds * STEPS_PER_SECOND);

/** The game's one level. */
export class DriveScreen extends Screen<Drive> {
  race!: Race;
  readonly stage = new Stage(this.game);
  readonly ui = new UI(this);
  readonly map = this.ui.add(new TownMap(this, 96), 'top-left', 0, 48);
  readonly stopwatch = this.ui.add(new Stopwatch(this, 170, 78), 'top');
  readonly speedometer = new Speedometer(this, 96);
  readonly notice = new Notice();
  readonly greeting = new Notice();
  readonly menuButton = this.ui.add(
    new Button('II', () => this.#openMenu(), { width: 48, height: 44, shortcuts: ['Escape', 'KeyP', 'PadStart'] }),
    'top-right',
  );
  readonly stick = this.ui.add(
    new TouchStick(this.game.actions, { left: 'left', right: 'right' }),
    'bottom-left',
    4,
    8,
  );
  readonly brake = this.ui.add(
    new TouchButton(this.game.actions, 'back', () => this.game.words.brake, { size: 76 }),
    'bottom-right',
    122,
    4,
  );
  readonly gas = this.ui.add(
    new TouchButton(this.game.actions, 'go', () => this.game.words.gas, { size: 100 }),
    'bottom-right',
    4,
    28,
  );
  #tilt: Tilt | null = null;
  /** Stands for all that the layout depends on. */
  #layout = -1;

  constructor(game: Drive) {
    super(game);
    this.restart(game.lapSave.read());
  }

  /** Puts the car back before the line. */
  restart(best = this.race.best): void {
    this.race = new Race(new Car(this.game.town, START), best);
    this.stage.camera.snapTo(this.race.car);
    this.notice.seconds = 0;
    this.#showLap();
  }

  /** Sets some of the options, and saves them. */
  change(options: Partial<Options>): void {
    this.game.change(options);
    this.stage.applyOptions();
    this.#showLap();
  }

  update(deltaTime: number): void {
    const { actions, options } = this.game;
    if (actions.isJustPressed('restart')) this.restart();
    if (actions.isJustPressed('night')) this.change({ night: !options.night });
    if (actions.isJustPressed('fog')) {
      this.change({ fog: FOG_MODES[(FOG_MODES.indexOf(options.fog) + 1) % FOG_MODES.length] });
      this.#say(this.game.words.fog, this.game.words[options.fog]);
    }

    const { race } = this;
    this.#tilt?.update();
    race.car.throttle = actions.getAxis('back', 'go') || (this.#tilt?.throttle ?? 0);
    race.car.steer = actions.getAxis('right', 'left') || (this.#tilt?.steer ?? 0);
    race.car.update(deltaTime);
    const happening = race.update();
    if (happening) this.#announce(happening);
    this.stage.update(race, deltaTime);
    this.#layOut();
    this.notice.seconds -= deltaTime;
    this.greeting.seconds = race.lap || this.notice.isShown() ? this.greeting.seconds - deltaTime : 0.4;
  }

  present(_deltaTime: number, alpha: number): void {
    this.stage.present(this.race, alpha);
    this.ui.draw();
  }

  override resume(): void {
    this.ui.visible = true;
    this.#tilt = this.game.options.tilt ? new Tilt(this.game.getInput()) : null;
  }

  /** A player who comes back to the tab finds the menu, and not a car at full speed. */
  override pause(): void {
    this.stage.hush();
    if (this.game.state === GLGameState.Paused) this.#openMenu();
  }

  #openMenu(): void {
    if (this.ui.visible) this.game.pushScreen(new MenuScreen(this));
    this.ui.visible = false;
  }

  #announce(happening: Happening): void {
    const { words, assets, lapSave } = this.game;
    const { best, behind, split } = this.race;
    const gap = behind === null ? '' : `${behind < 0 ? '−' : '+'}${this.#time(Math.abs(behind))}`;
    const color = behind === null || behind < 0 ? MINT : CORAL;
    assets.sounds[happening === 'start' ? 'gate' : happening].play(0.6);
    this.#showLap();
    if (happening === 'missed') this.#say(words.missed, '', CORAL, 3);
    if (happening === 'gate') this.#say(gap || this.#time(split), '', color);
    if (happening === 'lap' || happening === 'record') {
      const medal = words.medals[MEDALS.findIndex((steps) => split <= steps)];
      const aim = MEDALS.findLast((steps) => steps < (best?.splits[FINISH] ?? split));
      if (happening === 'record' && best) lapSave.write(best, ({ splits }) => splits[FINISH] <= split);
      const lines = [
        [happening === 'record' && words.record, gap].filter(Boolean).join('  '),
        [medal, aim && `${words.aim} ${this.#time(aim)}`].filter(Boolean).join('  ·  '),
        lapSave.trouble && words[lapSave.trouble],
      ];
      this.#say(this.#time(split), lines.filter(Boolean).join('\n'), color, 3);
    }
  }

  #say(heading: string, lines: string, color = AMBER, seconds = 1.4): void {
    // A lap's result stays up through the first checkpoint of the next.
    if (lines || this.notice.seconds < seconds) this.notice.show(heading, lines, color, seconds);
  }

  /** Thumbs need the bottom corners, and on a small screen the road ahead needs the top. */
  #layOut(): void {
    const { game, ui, greeting } = this;
    const { words } = game;
    const hasThumbs = Touchscreen.of(game.getInput()).inUse;
    const { width, height } = game.getGraphics();
    const isNarrow = width < 600;
    const isSmall = isNarrow || height < 500;
    const layout = +hasThumbs + 2 * +isNarrow + 4 * +isSmall + 8 * +game.options.vietnamese;
    if (layout === this.#layout) return;
    this.#layout = layout;
    greeting.show(words.title, hasThumbs ? words.thumbs : words.keys, AMBER, greeting.seconds);
    ui.add(this.notice, isSmall ? 'bottom' : 'top', 0, isNarrow ? 150 : isSmall ? 0 : 86);
    ui.add(greeting, hasThumbs || isNarrow ? 'bottom' : 'bottom-left', 0, isNarrow ? 150 : 0);
    ui.add(this.speedometer, hasThumbs ? 'top-right' : 'bottom-right', 0, hasThumbs ? 52 : 0);
  }

  #showLap(): void {
    const { words } = this.game;
    const { lap, best } = this.race;
    const goal = best ? `${words.best} ${this.#time(best.splits[FINISH])}` : `${words.aim} ${this.#time(MEDALS[2])}`;
    this.stopwatch.caption = `${words.lap} ${lap || 1} · ${goal}`;
  }

  #time(steps: number): string {
    return (steps / STEPS_PER_SECOND).toFixed(2).replace('.', this.game.words.point);
  }
}
