// How Glider looks. Nothing here affects the rules.

import {
  Animation,
  builtInFont,
  Camera2D,
  type GLGraphics,
  lerp,
  Parallax,
  Rectangle,
  SpriteBatcher,
  splitSheet,
  type Texture,
  TextureRegion,
} from 'glgame';
import type { Flight } from './Flight.js';

/** The pictures, and the means to draw a flight with them. */
export class Scenery {
  /** At least 10 by 10 units are seen, however the screen is shaped. */
  readonly world: Camera2D;
  readonly #overlay: Camera2D;
  readonly #graphics: GLGraphics;
  readonly #batcher: SpriteBatcher;
  readonly #view = new Rectangle();
  readonly #behind: Parallax;
  readonly #sea: Parallax;
  readonly #bird: Animation;
  readonly #star: Animation;
  readonly #storm: Animation;
  readonly #glow: TextureRegion;
  readonly #rock: TextureRegion;
  readonly #water: TextureRegion;

  constructor(graphics: GLGraphics, [sky, strips, sprites, rock]: Texture[]) {
    this.#graphics = graphics;
    this.#batcher = new SpriteBatcher(graphics);
    this.world = new Camera2D(graphics, 10, 10, { scaling: 'expand' });
    this.#overlay = new Camera2D(graphics, 10, 10, { scaling: 'expand' });
    const cells = splitSheet(sprites, 192, 192);
    this.#bird = new Animation(0.06, cells.slice(0, 4), 'ping-pong');
    this.#star = new Animation(0.11, cells.slice(4, 8), 'ping-pong');
    this.#storm = new Animation([0.9, 0.08, 0.06, 0.1], [cells[8], cells[9], cells[8], cells[9]]);
    this.#glow = cells[10];
    this.#rock = new TextureRegion(rock);
    this.#rock.pivotY = 1;
    const [clouds, far, near, waves] = splitSheet(strips, 1536, 256);
    this.#water = new TextureRegion(strips, 0, strips.height - 4, 8, 4);
    this.#behind = new Parallax([
      { region: new TextureRegion(sky), depth: Infinity, width: 48, height: 24, x: 5, y: 9 },
      { region: clouds, depth: 12, width: 24, height: 4, y: 7.4 },
      { region: far, depth: 6, width: 24, height: 4, y: 2.9 },
      { region: near, depth: 3, width: 21, height: 3.5, y: 2.2 },
      { region: waves, depth: 1.5, width: 12, height: 2, y: 0.2, tint: 0xd8b8e0 },
    ]);
    this.#sea = new Parallax([
      { region: waves, depth: 0.85, width: 18, height: 3, y: -0.7 },
      { region: this.#water, depth: 0.8, width: 64, height: 32, y: -18 },
    ]);
  }

  /** Keeps the bird a quarter of the way across, however wide the screen is. */
  follow(x: number): void {
    const view = this.world.visibleBounds(this.#view);
    this.world.position.set(x + view.width / 4, 5);
  }

  /** Draws `flight`, `alpha` of the way through its last step. `time` drives the animations. */
  draw({ bird, previous, sections, climb, crashed }: Flight, time: number, alpha: number): void {
    const batcher = this.#batcher;
    this.#graphics.clear(0x1d1b4b);
    this.world.setViewportAndMatrices(alpha);
    batcher.beginBatch();
    this.#behind.draw(batcher, this.world);
    for (const { rock, storm, stars } of sections) {
      batcher.drawSprite(rock.a.x, 0, (rock.c.x - rock.b.x) * 1.15, rock.a.y + 0.1, this.#rock);
      batcher.drawSprite(storm.x, storm.y, 2.7, 2.7, this.#storm.getKeyFrame(time + storm.x));
      for (const { shape, state, age } of stars) {
        if (state === 'caught')
          batcher.drawSprite(shape.x, shape.y, 1 + age * 6, 1 + age * 6, this.#glow, age, 0xffffff, 1 - age * 2.5);
        else
          batcher.drawSprite(shape.x, shape.y, 1, 1, this.#star.getKeyFrame(time + shape.x), 0, 0xffffff, 1 - age * 2);
      }
    }
    batcher.flash = crashed ? 0.7 : 0;
    const wings = climb > -1 ? this.#bird.getKeyFrame(time) : this.#bird.frames[1];
    batcher.drawSprite(lerp(previous.x, bird.x, alpha), lerp(previous.y, bird.y, alpha), 1.6, 1.6, wings, climb * 0.13);
    batcher.flash = 0;
    this.#sea.draw(batcher, this.world);
    batcher.endBatch();
  }

  /** Darkens a band of the screen, for text to stand out on. */
  shade(y: number, height: number): void {
    this.#overlay.setViewportAndMatrices();
    this.#batcher.beginBatch();
    this.#batcher.drawSprite(5, y, 100, height, this.#water, 0, 0xffffff, 0.65);
    this.#batcher.endBatch();
  }

  /** Writes a centred line with a shadow, `y` units up the middle 10 of the screen. */
  write(text: string, y: number, size: number, tint = 0xffffff): void {
    const font = builtInFont(this.#graphics);
    this.#overlay.setViewportAndMatrices();
    this.#batcher.beginBatch();
    font.drawText(this.#batcher, text, 5 + size / 10, y - size / 10, size, 'center', 0x1d1b4b, 0.8);
    font.drawText(this.#batcher, text, 5, y, size, 'center', tint);
    this.#batcher.endBatch();
  }
}
