// What is written over the cage: score, level, layers and the next shape, the layer gauge, the axes' names, and the hint.

import { type Painter, Widget } from 'glgame';
import { ACTIONS, AXIS_ICONS, SHAPE_ICONS, turnSlide } from './controls.js';
import { COLORS, GOLD, NIGHT, PALE, RED, WHITE } from './palette.js';
import type { Round } from './Round.js';
import { HEIGHT, LAYERS_PER_LEVEL } from './rules.js';
import type { Shape } from './Shape.js';
import type { TetrisScreen } from './TetrisScreen.js';

const TITLES = ['NEXT', 'SCORE', 'LEVEL', 'LAYERS'];
const FULLNESS = Array.from({ length: HEIGHT + 1 }, (_, layers) => `${layers}/${HEIGHT}`);
const CHEERS = ['', '', 'Double!', 'Triple!', 'Four at once!'];

function isInLayer({ blocks }: Shape, y: number): boolean {
  for (const block of blocks) if (block.y === y) return true;
  return false;
}

/** It has no size of its own, and draws all over the surface. */
export class Hud extends Widget {
  override readonly interactive = false;
  readonly #screen: TetrisScreen;
  readonly #point = { x: 0, y: 0 };

  constructor(screen: TetrisScreen) {
    super({ width: 0, height: 0 });
    this.#screen = screen;
  }

  draw(painter: Painter): void {
    const { game, round, ui, width, height, margins } = this.#screen;
    const { camera } = game.scene.viewpoint;
    for (let axis = 0; axis < 3 && !round.isOver; axis++) {
      const tip = camera.worldToTouch(game.scene.tips[axis], this.#point);
      if (tip) painter.icon(game.icons[AXIS_ICONS + axis], tip.x / ui.scale, tip.y / ui.scale, 22, WHITE);
    }
    // The stack runs on behind the on-screen keys, and fades out there.
    const floor = height - margins.bottom / ui.scale;
    for (let y = floor - 10; margins.bottom > margins.top && y < height; y += 2) {
      painter.fill(0, y, width, 2, 0, NIGHT, Math.min((y - floor + 10) / 40, 0.82));
    }
    // How far from the middle the cage reaches, at most.
    const aside = 0.27 * height + 6 * round.cage.width;
    const step = Math.min((floor - 130) / HEIGHT, 15);
    this.#drawGauge(painter, round, Math.min(width / 2 + aside, width - 52), (floor + 70 + step * HEIGHT) / 2, step);
    this.#drawFigures(painter, round, aside);
    this.#drawHint(painter);
    this.#drawPoints(painter, round);
  }

  /** Four cards: beside the cage if there is room, or else along the top. */
  #drawFigures(painter: Painter, round: Round, aside: number): void {
    const { game, width, height, isRoomy } = this.#screen;
    const wide = isRoomy ? 140 : Math.min(width - 70, width > height ? width / 2 - 120 : 400) / 4 - 4;
    const high = isRoomy ? 92 : 60;
    for (let i = 0; i < 4; i++) {
      const left = isRoomy ? width / 2 - aside - wide : 12 + i * (wide + 4);
      const top = isRoomy ? height / 2 + (i - 2) * (high + 8) : 12;
      const x = left + wide / 2;
      const y = top + high * 0.6;
      painter.fill(left, top, wide, high, 10, NIGHT, 0.76);
      painter.text(TITLES[i], x, top + high * 0.2, wide, 'center', PALE, 6 + high / 9);
      const value = i === 1 ? round.score : i === 2 ? round.level : round.layers;
      if (i) painter.text(`${value}`, x, y, wide - 10, 'center', i === 1 ? GOLD : WHITE, high / 2);
      else painter.icon(game.icons[SHAPE_ICONS + round.queue[0]], x, y + 2, high * 0.8, WHITE);
      const earned = (round.layers % LAYERS_PER_LEVEL) / LAYERS_PER_LEVEL;
      if (i === 2) painter.fill(left + 10, top + high - 7, (wide - 20) * earned, 3, 1, GOLD);
    }
  }

  /** The hint's moves, as the icons of their controls. */
  #drawHint(painter: Painter): void {
    const { game, hint, width, height, isRoomy } = this.#screen;
    if (!hint) return;
    const wide = hint.moves.length * 36 + 12;
    const left = isRoomy || width < height ? (width - wide) / 2 : 12;
    const top = isRoomy ? 6 : 78;
    painter.fill(left, top, wide, 44, 12, NIGHT, 0.85);
    for (let i = 0; i < hint.moves.length; i++) {
      const action = turnSlide(hint.moves[i], game.scene.viewpoint.yaw, -1);
      painter.icon(game.icons[ACTIONS.indexOf(action)], left + 24 + i * 36, top + 22, 34, WHITE);
    }
  }

  /** What the last clear was worth, for a moment. */
  #drawPoints(painter: Painter, { landing, layers, level }: Round): void {
    const { game, width, height } = this.#screen;
    const { sinceLanding } = game.scene;
    if (!landing?.layers || sinceLanding > 1.5) return;
    const y = height * 0.44 - sinceLanding * 24;
    const cheer = layers % LAYERS_PER_LEVEL < landing.layers ? `Level ${level}` : CHEERS[landing.layers];
    painter.opacity = Math.min(3 - 2 * sinceLanding, 1);
    painter.fill(width / 2 - 80, y - 28, 160, cheer ? 84 : 56, 16, NIGHT, 0.6);
    painter.text(`+${landing.points}`, width / 2, y, 144, 'center', GOLD, 48);
    painter.text(cheer, width / 2, y + 35, 144, 'center', WHITE, 26);
  }

  /** A bar for each layer, as long as the layer is full, with a dot where the shape is and one where it will land. */
  #drawGauge(
    painter: Painter,
    { cage, shape, shadow, slowShapes }: Round,
    x: number,
    bottom: number,
    step: number,
  ): void {
    painter.fill(x, bottom - step * HEIGHT - 24, 44, step * HEIGHT + 30, 10, NIGHT, 0.72);
    painter.text(FULLNESS[cage.layers.length], x + 22, bottom - step * HEIGHT - 12, 38, 'center', PALE, 15);
    for (let y = 0; y < HEIGHT; y++) {
      const top = bottom - (y + 1) * step + 1;
      const share = (cage.layers[y]?.size ?? 0) / cage.width ** 2;
      painter.fill(x + 14, top, 25, step - 2, 1, y < HEIGHT - 4 ? WHITE : RED, y < HEIGHT - 4 ? 0.1 : 0.3);
      painter.fill(x + 14, top, 25 * share, step - 2, 1, share > 0.8 ? GOLD : 0x8fa2ff);
      const isShape = isInLayer(shape, y);
      if (isShape || isInLayer(shadow, y))
        painter.disc(x + 7, top + step / 2 - 1, 3.5, isShape ? COLORS[shape.kind] : WHITE);
    }
    if (slowShapes) painter.icon(this.#screen.game.icons[ACTIONS.indexOf('3')], x + 22, bottom + 24, 34, WHITE);
  }
}
