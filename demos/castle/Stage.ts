// Shows a World: a camera that follows the hero, then the sky, the map's layers in their order, and the sprites where
// the map has its object layer. The colours of the sky and the choice of music are properties of the map.

import {
  Camera2D,
  CameraFollower,
  damp,
  type GameObject,
  Random,
  Rectangle,
  SpriteBatcher,
  type TiledColor,
  Vector2,
} from 'glgame';
import { Effects } from './Effects.js';
import type { Castle } from './game.js';
import { Frame, type Thing } from './things.js';
import { WATER_LEVEL, type World } from './World.js';

/** A cell of sprites.png is this many tiles high. */
const SPRITE_SIZE = 1.5;
/** The camera looks halfway between the hero and this height. */
const EYE_LEVEL = 12;

/** One level, as it is seen and heard. */
export class Stage {
  readonly world: World;
  readonly effects: Effects;
  readonly #game: Castle;
  readonly #camera: Camera2D;
  readonly #follower: CameraFollower;
  readonly #batcher: SpriteBatcher;
  readonly #sky: Record<'zenith' | 'horizon' | 'sun' | 'motes', TiledColor> & { castleSize: number; music: string };
  readonly #stars: Vector2[] = [];
  /** What the camera looks at, and how far that is ahead of the hero. */
  readonly #focus = new Vector2();
  #lead = 0;
  #alpha = 1;
  readonly #bounds = new Rectangle();
  readonly #view = new Rectangle();
  readonly #point = new Vector2();

  constructor(game: Castle, world: World) {
    this.world = world;
    this.#game = game;
    this.#sky = world.map.properties as never;
    // 'expand' shows more world on whichever axis has room, so that no shape of screen gets bars.
    this.#camera = new Camera2D(game.getGraphics(), 12, 11.5, { scaling: 'expand' });
    this.#follower = new CameraFollower(this.#camera, this.#bounds, 0.12);
    this.#batcher = new SpriteBatcher(game.getGraphics());
    const isNight = this.#sky.music === 'night';
    this.effects = new Effects(game, this.#camera, this.#sky.motes.color, isNight);
    const random = new Random(5);
    while (isNight && this.#stars.length < 90) this.#stars.push(new Vector2(random.next(), random.range(0.4, 1)));
    this.#aim(0);
    this.#follower.jumpTo(this.#focus);
    game.playMusic(isNight ? 'night' : 'day');
  }

  /** Follows the world. Call it after each of the world's steps. */
  update(deltaTime: number): void {
    this.#aim(deltaTime);
    this.#follower.follow(this.#focus, deltaTime);
    this.effects.update(deltaTime);
    this.world.map.update(deltaTime);
  }

  present(alpha: number): void {
    const { layers } = this.world.map;
    const batcher = this.#batcher;
    this.#alpha = alpha;
    this.#camera.setViewportAndMatrices(alpha);
    this.#camera.visibleBounds(this.#view, this.#camera.drawn);
    this.#drawSky();
    for (let i = 0; i < layers.length; i++) {
      if (layers[i].name === 'things') this.#drawThings();
      else layers[i].draw();
      if (layers[i].name === 'peaks') this.#drawFarCastle();
    }
    batcher.beginBatch();
    this.effects.draw(batcher, alpha);
    batcher.endBatch();
  }

  dispose(): void {
    this.world.map.dispose();
  }

  #aim(deltaTime: number): void {
    const { hero, map } = this.world;
    const { width, height } = this.#game.getGraphics();
    // Held upright, a phone shows the deep earth too, and the thumbs cover that and not the game.
    const bottom = height > width ? 0 : WATER_LEVEL - 1.5;
    this.#bounds.set(0, bottom, map.width, 100);
    if (hero.state === 'hurt') return;
    // At the goal it looks past the hero, if there is room, so that the result does not hide it.
    const ahead = hero.state === 'cheering' ? 6.5 * +(width > height * 1.4) : hero.facing * 1.2 + hero.velocity.x * 0.2;
    this.#lead = damp(this.#lead, ahead, 0.35, deltaTime);
    // It does not bob with each jump: it rises only to a new floor, or to keep the hero in view.
    // And it rises by only half as much, so that what lies below a high ledge can be seen before the leap.
    const { x, y } = hero.position;
    const rest = (y + EYE_LEVEL) / 2;
    this.#focus.set(x + this.#lead, Math.max(hero.onFloor ? rest : Math.min(this.#focus.y, rest), y - 3));
  }

  #drawSky(): void {
    const { cells, gradient } = this.#game.assets;
    const { zenith, horizon, sun } = this.#sky;
    const { x, y, width, height } = this.#view;
    const batcher = this.#batcher;
    this.#game.getGraphics().clear(horizon.color);
    batcher.beginBatch();
    batcher.drawSprite(x + width / 2, y + height * 0.7, width + 1, height * 0.62, gradient, 0, zenith.color);
    for (let i = 0; i < this.#stars.length; i++) {
      const star = this.#stars[i];
      const size = 0.16 + 0.07 * Math.sin(this.world.time * 2 + i * i);
      batcher.drawSprite(x + star.x * width, y + star.y * height, size, size, cells[Frame.spark], 0, 0xffffff, star.y);
    }
    const sunX = x + width * 0.2;
    const sunY = y + height / 2 + Math.max(3.6, height * 0.27);
    batcher.drawSprite(sunX, sunY, 8, 8, cells[Frame.glow], 0, sun.color, 0.6);
    batcher.drawSprite(sunX, sunY, 1.8, 1.8, cells[Frame.puff], 0, sun.color);
    batcher.endBatch();
  }

  /** The castle stands behind the hills, and is nearer in each level. */
  #drawFarCastle(): void {
    const { castleSize: size, horizon } = this.#sky;
    const { x, y, width, height } = this.#view;
    const along = (x + width / 2) / this.world.map.width;
    const foot = 10.6 + (y + height / 2 - 12) * 0.52;
    const batcher = this.#batcher;
    batcher.beginBatch();
    batcher.drawSprite(
      x + width * (0.84 - 0.2 * along),
      foot + size / 2,
      size,
      size,
      this.#game.assets.castle,
      0,
      horizon.color,
    );
    batcher.endBatch();
  }

  #drawThings(): void {
    const { goal, things } = this.world;
    const batcher = this.#batcher;
    batcher.beginBatch();
    if (goal.tile) batcher.drawSprite(goal.x, goal.y, goal.width, goal.height, goal.tile.region);
    things.forEach(this.#drawThing);
    this.#drawHero();
    batcher.endBatch();
  }

  readonly #drawThing = (thing: Thing): void => {
    const { frame } = thing;
    if (Math.abs(thing.position.x - this.#camera.position.x) > this.#view.width / 2 + 3) return;
    const { x, y } = this.#draw(thing, frame, thing.facing, 1);
    const { cells } = this.#game.assets;
    if (frame === Frame.lantern + 1)
      this.#batcher.drawSprite(x + 0.15, y + 1, 3, 3, cells[Frame.glow], 0, 0xffb050, 0.6);
  };

  #drawHero(): void {
    const { hero, time } = this.world;
    const { squash } = this.effects;
    let frame = Frame.idle + (Math.floor(time * 2) % 2);
    if (hero.state !== 'playing') frame = hero.state === 'hurt' ? Frame.hurt : Frame.cheer;
    else if (!hero.onFloor) frame = hero.velocity.y > 0 ? Frame.jump : Frame.fall;
    else if (Math.abs(hero.velocity.x) > 0.5) frame = Frame.run + (Math.floor(time * 16) % 6);
    this.#draw(hero, frame, hero.facing * (1 + squash), 1 - squash);
  }

  /** Draws a frame standing on the bottom of an object's box, and returns that point. */
  #draw(object: GameObject, frame: number, wide: number, high: number): Vector2 {
    const region = this.#game.assets.standing[frame];
    const foot = object.interpolatedPosition(this.#alpha, this.#point);
    foot.y -= object.size.y / 2;
    const width = (SPRITE_SIZE * wide * region.width) / region.height;
    this.#batcher.drawSprite(foot.x, foot.y, width, SPRITE_SIZE * high, region);
    return foot;
  }
}
