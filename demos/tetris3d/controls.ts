// From keys, gamepads and fingers to moves. An action is named by the letter of its move in Round, with h for a hint and
// p for pause. The four slides are named as if the camera faced north, and are turned to match where it does face.

import type { Actions, Input } from 'glgame';
import { SLIDES } from './Cage.js';
import type { Round } from './Round.js';

const MOVES = 'enwsXxYyZzvd123';
/** In the order of the sheet of icons, which goes on with the three axes and then the kinds of shape. */
export const ACTIONS = `${MOVES}hp`;
/** Where those begin on the sheet. */
export const AXIS_ICONS = ACTIONS.length;
export const SHAPE_ICONS = AXIS_ICONS + 3;

const arrow = (way: string): string[] => [`Arrow${way}`, `Pad${way}`, `PadLeftStick${way}`];

/** The player's controls for each action. */
export const BINDINGS: Record<string, string[]> = {
  e: arrow('Right'),
  n: arrow('Up'),
  w: arrow('Left'),
  s: arrow('Down'),
  X: ['KeyA', 'PadL1'],
  x: ['KeyQ', 'PadR1'],
  Y: ['KeyS', 'PadX'],
  y: ['KeyW', 'PadB'],
  Z: ['KeyD', 'PadL2'],
  z: ['KeyE', 'PadR2'],
  v: ['ShiftLeft', 'ShiftRight', 'KeyC', 'PadRightStickDown'],
  d: ['Space', 'PadA'],
  1: ['Digit1', 'PadY'],
  2: ['Digit2', 'PadL3'],
  3: ['Digit3', 'PadR3'],
  h: ['KeyH', 'PadSelect'],
  p: ['KeyP', 'PadStart'],
  menu: ['Escape'],
  restart: ['F2'],
  sound: ['F3'],
  viewLeft: ['PadRightStickLeft'],
  viewRight: ['PadRightStickRight'],
};

/** A held slide or soft drop repeats after this many seconds, and then at its own interval. */
const REPEAT_DELAY = 0.2;
const SLIDE_INTERVAL = 0.09;
const SOFT_DROP_INTERVAL = 0.04;

/** A slide, turned about Y by the quarter turns nearest to `yaw` radians, or back if `way` is −1. Other moves are kept. */
export function turnSlide(move: string, yaw: number, way = 1): string {
  const slide = SLIDES.indexOf(move);
  return slide < 0 ? move : SLIDES[(slide + way * Math.round(yaw / (Math.PI / 2))) & 3];
}

/** Plays a round as actions and the clock say. The player has one, and so has the bot. */
export class Driver {
  readonly round: Round;
  readonly #input: Input;
  readonly #actions: Actions;
  /** Seconds until each of MOVES repeats, and since the shape last fell. */
  readonly #waits: number[] = [];
  #sinceFall = 0;

  constructor(round: Round, input: Input, actions: Actions) {
    this.round = round;
    this.#input = input;
    this.#actions = actions;
  }

  /** `yaw` is how far the camera has gone round the cage, in radians. */
  update(deltaTime: number, yaw: number): void {
    const { round } = this;
    const actions = this.#actions;
    const waits = this.#waits;
    // A slow frame may bring several keys, or one twice, so those are taken in order. A bit marks each that was.
    let taken = 0;
    for (const { type, code } of this.#input.getKeyEvents()) {
      for (let i = 0; i < MOVES.length && type === 'down'; i++) {
        if (!actions.getBindings(MOVES[i]).includes(code)) continue;
        this.#play(MOVES[i], yaw);
        taken |= 1 << i;
      }
    }
    for (let i = 0; i < MOVES.length; i++) {
      const action = MOVES[i];
      waits[i] -= deltaTime;
      if (actions.isJustPressed(action)) {
        waits[i] = REPEAT_DELAY;
        if (!(taken & (1 << i))) this.#play(action, yaw);
      } else if (waits[i] < 0 && actions.isPressed(action)) {
        waits[i] = i < 4 ? SLIDE_INTERVAL : SOFT_DROP_INTERVAL;
        // A held soft drop stops short of landing, so that the shape can still slide under a ledge.
        if (i < 4 || (action === 'v' && round.cage.fits(round.shape, 1))) this.#play(action, yaw);
      }
    }
    this.#sinceFall += deltaTime;
    // The slack keeps a sum of sixtieths from coming up one step short.
    if (this.#sinceFall > round.interval - 1e-9) this.#play('v', yaw);
  }

  #play(action: string, yaw: number): void {
    this.round.play(turnSlide(action, yaw));
    if (action === 'v' || action === 'd') this.#sinceFall = 0;
  }
}
