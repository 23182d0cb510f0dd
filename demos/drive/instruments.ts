// The widgets of the dashboard. What changes every frame is drawn from fixed strings, so no frame makes a new one.

import { type Painter, Widget } from 'glgame';
import type { Pose } from './Car.js';
import { FINISH, GATES, ROUTE } from './Course.js';
import type { DriveScreen } from './DriveScreen.js';
import { poseAt, STEPS_PER_SECOND } from './Race.js';
import { CELL } from './Town.js';

/** Colours of the dashboard. */
export const AMBER = 0xffc857;
export const MINT = 0x6af0c0;
export const CORAL = 0xff8070;
export const GHOST = 0x70d8ff;
const NUMBERS = Array.from({ length: 200 }, (_, number) => String(number));
const PANEL_OPACITY = 0.8;

/** A widget that shows something of the race on a screen. Touches pass through it. */
abstract class Instrument extends Widget {
  override readonly interactive = false;
  protected readonly screen: DriveScreen;

  constructor(screen: DriveScreen, width: number, height = width) {
    super({ width, height });
    this.screen = screen;
  }
}

/** The speed in km/h, in a ring of lights. */
export class Speedometer extends Instrument {
  /** What it shows. */
  get reading(): number {
    return Math.round(Math.abs(this.screen.race.car.speed) * 3.6);
  }

  draw(painter: Painter): void {
    const { theme } = painter;
    const { reading } = this;
    const radius = this.box.width / 2;
    const x = this.box.x + radius;
    const y = this.box.y + radius;
    painter.disc(x, y, radius, theme.panel, PANEL_OPACITY);
    for (let light = 0; light <= 20; light++) {
      const angle = (light / 10 - 1) * 2.3;
      const color = reading <= light * 5 ? theme.face : light > 16 ? CORAL : AMBER;
      painter.disc(x + Math.sin(angle) * (radius - 8), y - Math.cos(angle) * (radius - 8), 3.2, color);
    }
    painter.text(NUMBERS[reading], x, y - 2, radius * 1.3, 'center', theme.text, radius * 0.8);
    painter.text('km/h', x, y + radius * 0.55, radius, 'center', theme.text, 15);
  }
}

/** The lap's time, a light for each gate, and a line of words. */
export class Stopwatch extends Instrument {
  caption = '';

  draw(painter: Painter): void {
    const { theme } = painter;
    const { race, game } = this.screen;
    const { y, width } = this.box;
    const x = this.box.x + width / 2;
    painter.fillBox(this.box, 0, theme.panel, PANEL_OPACITY);
    // Each digit has a place of its own, so that they do not jostle. They are drawn from the right.
    let rest = Math.min(Math.round((race.steps * 100) / STEPS_PER_SECOND), 99_999);
    const right = x + (rest > 9999 ? 48 : 37);
    for (let place = 0; place < 4 || rest > 0; place++, rest = Math.floor(rest / 10)) {
      painter.text(NUMBERS[rest % 10], right - place * 21 - (place > 1 ? 10 : 0), y + 24, 30, 'center', theme.text, 38);
    }
    painter.text(game.words.point, right - 36.5, y + 24, 30, 'center', theme.text, 38);
    for (let gate = 0; gate <= FINISH; gate++) {
      const isPassed = race.lap > 0 && gate < race.next;
      painter.fill(x + (gate - GATES.length / 2) * 17 + 1.5, y + 46, 14, 4, 2, isPassed ? MINT : theme.face);
    }
    painter.text(this.caption, x, y + 64, width - 16, 'center', AMBER, 17);
  }
}

/** The town from above, with the route, the next gate, the ghost and the car. */
export class TownMap extends Instrument {
  readonly #ghost: Pose = { x: 0, z: 0, heading: 0 };

  draw(painter: Painter): void {
    const { race, game } = this.screen;
    const { rows } = game.town;
    const { x, y } = this.box;
    const cell = this.box.width / rows.length;
    painter.fillBox(this.box, 0, painter.theme.panel, PANEL_OPACITY);
    for (let row = 0; row < rows.length; row++) {
      for (let column = 0; column < rows[row].length; column++) {
        const letter = rows[row][column];
        if (letter !== 'x')
          painter.fill(x + column * cell, y + row * cell, cell, cell, 0, letter === 'a' ? 0x9a6a48 : 0x646c8c);
      }
    }
    for (let i = 0; i < ROUTE.length; i++) {
      painter.fill(x + (ROUTE[i].x / CELL - 0.5) * cell, y + (ROUTE[i].z / CELL - 0.5) * cell, cell, cell, 0, 0xc4cadc);
    }
    this.#mark(painter, GATES[race.next], 0, 4.5, MINT);
    if (race.best && race.lap && poseAt(race.best, race.steps, this.#ghost))
      this.#mark(painter, this.#ghost, 0, 3.5, GHOST);
    this.#mark(painter, race.car, 10, 2.2, 0xff4030);
    this.#mark(painter, race.car, 0, 4, 0xff4030);
  }

  /** A disc, so many metres `ahead` of a pose. */
  #mark(painter: Painter, { x, z, heading }: Pose, ahead: number, radius: number, color: number): void {
    const { box } = this;
    const scale = box.width / (this.screen.game.town.rows.length * CELL);
    painter.disc(
      box.x + (x + Math.sin(heading) * ahead) * scale,
      box.y + (z + Math.cos(heading) * ahead) * scale,
      radius,
      color,
    );
  }
}

/** A heading and some lines under it, on a panel that fades away. */
export class Notice extends Widget {
  override readonly interactive = false;
  heading = '';
  lines = '';
  color = AMBER;
  /** How long it has left. */
  seconds = 0;

  show(heading: string, lines: string, color: number, seconds: number): void {
    Object.assign(this, { heading, lines, color, seconds });
    this.width = Math.min(Math.max(heading.length * 16, lines.length * 11) + 40, 360);
    this.height = 48 + (lines ? lines.split('\n').length * 20 + 6 : 0);
  }

  override isShown(): boolean {
    return this.seconds > 0;
  }

  draw(painter: Painter): void {
    const { theme, opacity } = painter;
    const { x, y, width, height } = this.box;
    painter.opacity *= Math.min(this.seconds * 3, 1);
    painter.fillBox(this.box, 0, theme.panel, PANEL_OPACITY);
    painter.text(this.heading, x + width / 2, y + 24, width - 20, 'center', this.color, 30);
    if (this.lines) painter.text(this.lines, x + width / 2, y + 18 + height / 2, width - 20, 'center', theme.text, 19);
    painter.opacity = opacity;
  }
}
