// The rules of one level, in tiles and seconds. It knows nothing of screens, input or sound: it is told what the player
// wants, and announces what happens. So a bot can try a thousand runs in the time that a player takes over one.

import {
  CheckCollision,
  type GameObject,
  type MapObject,
  ObjectList,
  type Platform,
  type Terrain,
  type Tile,
  type TileLayer,
  type TileMap,
  Timers,
  Vector2,
} from 'glgame';
import { Hero } from './Hero.js';
import { footOf, MAKERS, type Thing } from './things.js';

/** What can happen. Each has a sound of the same name. */
export const HAPPENINGS = ['jump', 'land', 'coin', 'spring', 'lantern', 'stomp', 'hurt', 'splash', 'win'] as const;
export type Happening = (typeof HAPPENINGS)[number];

/** The height of the water's surface. */
export const WATER_LEVEL = 7.7;

/** One attempt at a level. */
export class World implements Terrain {
  readonly map: TileMap;
  readonly tiles: TileLayer;
  readonly platforms: Platform[] = [];
  readonly things = new ObjectList<Thing>();
  /** All the things that the map placed, gone or not, each under its class and its place in the map. */
  readonly placed = new Map<string, Thing>();
  readonly timers = new Timers();
  readonly hero = new Hero(this);
  readonly goal: MapObject;
  /** Where the hero starts again. */
  readonly checkpoint = new Vector2();
  readonly coinsInAll: number;
  coins = 0;
  time = 0;
  /** Told of each happening, and of what it happened to. */
  announce: (happening: Happening, to: GameObject) => void = () => {};

  constructor(map: TileMap) {
    const all = (type: string): MapObject[] => map.objects.filter((object) => object.type === type);
    const [[start], [goal]] = [all('start'), all('goal')];
    if (!start || !goal) throw new Error('A level needs an object of the class "start" and one of the class "goal".');
    this.map = map;
    this.tiles = map.getTileLayer('ground');
    this.goal = goal;
    this.coinsInAll = all('coin').length;
    for (const [type, make] of Object.entries(MAKERS)) {
      for (const object of all(type))
        this.placed.set(`${type} ${object.x} ${object.y}`, this.things.add(make(this, object)));
    }
    this.checkpoint.set(start.x, footOf(start));
    this.hero.appear(this.checkpoint.x, this.checkpoint.y);
  }

  /** Runs one step, with whatever is in `hero.intent`. */
  update(deltaTime: number): void {
    const { hero } = this;
    this.time += deltaTime;
    this.things.update(deltaTime);
    hero.beginStep();
    hero.update(deltaTime);
    this.things.forEach(this.#meet);
    this.timers.update(deltaTime);
    if (hero.state !== 'playing') return;

    // Spikes fill the lower half of their cell, and only the hero's middle counts: a near miss is a miss.
    const { x, y } = hero.position;
    if (y < WATER_LEVEL) this.hurt('splash');
    else if (hero.isCrushed || (this.tileAt(x, y - 0.4)?.type === 'spikes' && (y - 0.4) % 1 < 0.5)) this.hurt('hurt');
    else if (x > this.goal.x - 0.3) {
      hero.state = 'cheering';
      this.announce('win', hero);
    }
  }

  /** The ground's tile at a point, or null. */
  tileAt(x: number, y: number): Tile | null {
    return this.tiles.getTile(Math.floor(x), Math.floor(y));
  }

  /** Takes the hero out of play, and a moment later back to the checkpoint. Only time is lost. */
  hurt(how: 'hurt' | 'splash'): void {
    const { hero, checkpoint } = this;
    hero.state = 'hurt';
    hero.velocity.set(0, how === 'hurt' ? 13 : -2);
    this.announce(how, hero);
    this.timers.after(0.9, () => hero.appear(checkpoint.x, checkpoint.y));
  }

  readonly #meet = (thing: Thing): void => {
    const { hero } = this;
    if (hero.state === 'playing' && CheckCollision.overlapRectangles(hero.bounds, thing.bounds)) thing.touch?.(hero);
  };
}
