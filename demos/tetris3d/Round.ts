// One game, from an empty cage to a full one. All that happens in it is a move, and a move is one letter:
//
//     e n w s   slide        X x Y y Z z   turn        v   fall a cell, or land        d   drop        1 2 3   use an item
//
// Gravity is the move v like any other, so a round knows nothing of time, keys or the camera. Its seed and its letters
// are the whole of it, and that is what a high score keeps. Stored scores depend on what each letter does, and on the
// order of the bag: a change to either needs a new format in ScoreTable.

import { Random } from 'glgame/math';
import type { Block } from './Block.js';
import { Cage } from './Cage.js';
import { dropInterval, levelFor, scoreFor } from './rules.js';
import { BOMB, FILLER, type Shape } from './Shape.js';

/** The moves that use a filler, a bomb and slow time. They are earned in this order. */
export const ITEMS = '123';
const LAYERS_PER_ITEM = 2;
const MOST_OF_AN_ITEM = 3;
/** Slow time makes this many shapes take this many times as long to fall. */
const SLOW_SHAPES = 10;
const SLOWNESS = 3;
/** How often kicks may raise one shape. With no limit, turning it would keep it aloft for ever. */
const LIFTS = 8;

/** What the player chooses before a round. */
export interface Mode {
  /** The cage's width and depth, in cells. */
  readonly width: number;
  readonly hasItems: boolean;
}

/** What came of a shape's landing. */
export interface Landing {
  readonly shape: Shape;
  /** How many cells it dropped in its last move. */
  readonly drop: number;
  /** The blocks that were cleared or blown up. */
  readonly removed: readonly Block[];
  readonly layers: number;
  readonly points: number;
}

/** The state of one game. */
export class Round {
  readonly mode: Mode;
  readonly seed: number;
  readonly cage: Cage;
  /** The falling shape. Once the round is over, it is the one that had no room. */
  shape!: Shape;
  /** Where it would land. */
  shadow!: Shape;
  /** The kinds to come, the next one first. */
  readonly queue: number[] = [];
  /** Every move that did something. */
  moves = '';
  lastMove = '';
  score = 0;
  layers = 0;
  isOver = false;
  landing: Landing | undefined;
  /** How many of each of ITEMS the player holds. */
  readonly items = [0, 0, 0];
  /** How many more shapes fall slowly. */
  slowShapes = 0;
  readonly #random: Random;
  #lifts = 0;

  constructor(mode: Mode, seed: number) {
    this.mode = mode;
    this.seed = seed;
    this.cage = new Cage(mode.width);
    this.#random = new Random(seed);
    this.#refill();
    this.#deal();
  }

  get level(): number {
    return levelFor(this.layers);
  }

  /** The seconds that the shape now takes to fall one cell. */
  get interval(): number {
    return dropInterval(this.level) * (this.slowShapes ? SLOWNESS : 1);
  }

  /** Makes a move, if it can be made. Returns whether it was. */
  play(move: string): boolean {
    if (this.isOver || !(ITEMS.includes(move) ? this.#use(ITEMS.indexOf(move)) : this.#move(move))) return false;
    this.moves += move;
    this.lastMove = move;
    return true;
  }

  #move(move: string): boolean {
    const { cage, shape } = this;
    if (move === 'v' && cage.fits(shape, 1)) this.#place(shape.moved(0, -1, 0));
    else if (move === 'v' || move === 'd') this.#land();
    else {
      const steered = cage.steer(shape, move);
      if (!steered || (steered.blocks[0].y > shape.blocks[0].y && this.#lifts++ >= LIFTS)) return false;
      this.#place(steered);
    }
    return true;
  }

  #use(item: number): boolean {
    const { kind, blocks } = this.shape;
    if (!this.items[item] || (item < 2 && kind >= FILLER)) return false;
    this.items[item]--;
    if (item === 2) this.slowShapes += SLOW_SHAPES;
    else {
      // The cube takes the place of the shape, which comes again next.
      const cube = this.cage.enter(FILLER + item);
      const [{ x, y, z }] = cube.blocks;
      this.queue.unshift(kind);
      this.#place(cube.moved(blocks[0].x - x, blocks[0].y - y, blocks[0].z - z));
    }
    return true;
  }

  #land(): void {
    const { cage, shadow: shape } = this;
    const drop = this.shape.blocks[0].y - shape.blocks[0].y;
    const isBomb = shape.kind === BOMB;
    const removed = isBomb ? [...cage.blast(shape.blocks[0]), ...shape.blocks] : cage.add(shape);
    const layers = isBomb ? 0 : removed.length / (cage.width * cage.width);
    const points = scoreFor(layers, this.level);
    this.landing = { shape, drop, removed, layers, points };
    this.score += points;
    for (let i = 0; i < layers; i++) {
      const earned = ++this.layers / LAYERS_PER_ITEM;
      const item = (earned - 1) % 3;
      if (this.mode.hasItems && earned % 1 === 0) this.items[item] = Math.min(this.items[item] + 1, MOST_OF_AN_ITEM);
    }
    if (this.slowShapes) this.slowShapes--;
    this.#deal();
  }

  #deal(): void {
    this.#place(this.cage.enter(this.queue.shift() as number));
    this.#refill();
    this.#lifts = 0;
    this.isOver = !this.cage.fits(this.shape);
  }

  #refill(): void {
    if (!this.queue.length) this.queue.push(...this.#random.shuffle([0, 1, 2, 3, 4, 5, 6, 7]));
  }

  #place(shape: Shape): void {
    this.shape = shape;
    this.shadow = this.cage.landingOf(shape);
  }
}
