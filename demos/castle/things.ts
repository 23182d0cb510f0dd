// All that the fox can meet. Each thing moves itself and says what a touch does. None of them draws: it only names
// its cell of sprites.png, so the rules run the same with no screen.

import { Body, cos, GameObject, type MapObject, Platform, sin } from 'glgame';
import type { Hero } from './Hero.js';
import type { World } from './World.js';

/** Cells of sprites.png. An animation's other frames follow its first. */
export const Frame = {
  idle: 0,
  run: 2,
  jump: 8,
  fall: 9,
  hurt: 10,
  cheer: 11,
  beetle: 12,
  burr: 14,
  moth: 16,
  coin: 18,
  spring: 19,
  lantern: 21,
  glow: 23,
  lift: 24,
  spark: 26,
  puff: 27,
  pauseIcon: 28,
  jumpIcon: 29,
  gradient: 30,
  leaf: 31,
};

/** Something in a level, other than the hero. */
export interface Thing extends GameObject {
  /** Its cell in sprites.png. */
  readonly frame: number;
  /** Multiplies its picture's width: −1 faces left. */
  readonly facing: number;
  /** Called in each step that the hero overlaps it. */
  touch?(hero: Hero): void;
}

/** Makes the thing that a map's object stands for. Their classes in Tiled are the keys. */
export const MAKERS: Record<string, (world: World, object: MapObject) => Thing> = {
  coin: (world, object) => new Coin(world, object),
  spring: (world, object) => new Spring(world, object),
  lantern: (world, object) => new Lantern(world, object),
  beetle: (world, object) => new Walker(world, object, Frame.beetle),
  burr: (world, object) => new Walker(world, object, Frame.burr),
  moth: (world, object) => new Moth(world, object),
  lift: (world, object) => new Lift(world, object),
};

/** The height that a map's object stands at. */
export function footOf({ y, height }: MapObject): number {
  return y - height / 2;
}

/** A thing that stands where the map put it, with a box of its own size. */
class Fixture extends GameObject {
  facing = 1;
  protected readonly world: World;

  constructor(world: World, object: MapObject, width: number, height: number, raised = 0) {
    super(object.x, footOf(object) + raised + height / 2, width, height);
    this.world = world;
  }
}

class Coin extends Fixture implements Thing {
  readonly frame = Frame.coin;

  constructor(world: World, object: MapObject) {
    super(world, object, 0.8, 0.8, 0.2);
  }

  override update(): void {
    this.facing = cos(this.world.time * 3.5 - this.position.x * 0.4);
  }

  touch(): void {
    this.world.coins++;
    this.world.things.remove(this);
    this.world.announce('coin', this);
  }
}

class Spring extends Fixture implements Thing {
  #usedAt = -1;

  constructor(world: World, object: MapObject) {
    super(world, object, 0.9, 0.55);
  }

  get frame(): number {
    return Frame.spring + +(this.world.time < this.#usedAt + 0.15);
  }

  touch(hero: Hero): void {
    if (hero.velocity.y > 0) return;
    hero.launch(24);
    this.#usedAt = this.world.time;
    this.world.announce('spring', this);
  }
}

/** A checkpoint. It is lit by passing it at any height. */
class Lantern extends Fixture implements Thing {
  frame = Frame.lantern;

  constructor(world: World, object: MapObject) {
    super(world, object, 0.6, 12);
  }

  touch(): void {
    if (this.frame !== Frame.lantern) return;
    this.frame++;
    this.world.checkpoint.set(this.position.x, this.bounds.y);
    this.world.announce('lantern', this);
  }
}

/** An enemy is beaten by a hero who was above its middle a step ago. Any other touch goes the other way. */
function fight(world: World, enemy: Thing, hero: Hero): void {
  if (hero.previousPosition.y - hero.size.y / 2 < enemy.previousPosition.y) {
    world.hurt('hurt');
    return;
  }
  hero.launch();
  world.things.remove(enemy);
  world.announce('stomp', enemy);
}

/** Paces to and fro, turning at walls, ledges and spikes. A beetle can be jumped on, and a burr cannot. */
class Walker extends Body implements Thing {
  facing = -1;
  readonly #world: World;
  readonly #firstFrame: number;
  readonly #home: number;

  constructor(world: World, object: MapObject, firstFrame: number) {
    super(world, object.x, footOf(object) + 0.3, 0.7, 0.6);
    this.#world = world;
    this.#firstFrame = firstFrame;
    this.#home = object.x;
    this.acceleration.y = -45;
  }

  get frame(): number {
    return this.#firstFrame + (Math.floor(this.#world.time * 6) % 2);
  }

  override update(deltaTime: number): void {
    const { x, y } = this.position;
    const ahead = x + this.facing * 0.45;
    const isAtLedge = this.onFloor && !this.#world.tileAt(ahead, y - 0.8) && !this.#world.tileAt(ahead, y - 1.3);
    const isBlocked = this.onLeftWall || this.onRightWall || this.#world.tileAt(ahead, y)?.type === 'spikes';
    // It keeps near its own place, so that it never waits for the hero at a checkpoint.
    if (isAtLedge || isBlocked || (x - this.#home) * this.facing > 2.5) this.facing *= -1;
    this.velocity.x = this.facing * 1.7;
    super.update(deltaTime);
  }

  touch(hero: Hero): void {
    if (this.#firstFrame === Frame.burr) this.#world.hurt('hurt');
    else fight(this.#world, this, hero);
  }
}

/** Flies a figure of eight about its place. */
class Moth extends Fixture implements Thing {
  readonly #home = this.position.clone();

  constructor(world: World, object: MapObject) {
    super(world, object, 0.7, 0.55);
  }

  get frame(): number {
    return Frame.moth + (Math.floor(this.world.time * 8) % 2);
  }

  override update(): void {
    const turn = this.world.time * 1.3;
    this.position.set(1.5 * sin(turn), 0.6 * sin(2 * turn)).add(this.#home);
    this.facing = cos(turn) < 0 ? -1 : 1;
  }

  touch(hero: Hero): void {
    fight(this.world, this, hero);
  }
}

/** Goes `right` and `up` by so many tiles in `seconds`, and comes back. It slows at each end, to be easy to board. */
class Lift extends Platform implements Thing {
  readonly frame = Frame.lift;
  readonly facing = 1;
  readonly #world: World;
  readonly #object: MapObject;

  constructor(world: World, object: MapObject) {
    super(object.x, object.y, object.width, object.height, { oneWay: true });
    this.#world = world;
    this.#object = object;
    world.platforms.push(this);
  }

  override update(): void {
    const { x, y, properties } = this.#object;
    const { right = 0, up = 0, seconds = 3 } = properties as Record<string, number>;
    const share = (1 - cos((this.#world.time * Math.PI) / seconds)) / 2;
    this.position.set(x + right * share, y + up * share);
  }
}
