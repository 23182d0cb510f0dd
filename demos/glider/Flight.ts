// The rules of Glider. A trail of stars winds between rocks and storms, and each star caught in a row is worth more.
// The course is endless but small: a section that has been left behind is moved to the front and laid out again.

import { CheckCollision, Circle, clamp, damp, lerp, type Random, Triangle, Vector2 } from 'glgame';

const SECTIONS = 10;
const SECTION_LENGTH = 7;
const STARS = 4;
/** Heights, in world units. */
const SEA = 0.7;
const CEILING = 9.5;

/** A stretch of the course: its stars lead to a gap between a rock and a storm. */
export class Section {
  readonly rock = new Triangle(new Vector2(), new Vector2(), new Vector2());
  readonly storm = new Circle(0, 0, 1);
  /** A star is 'open' until it is caught or passed. `age` is the seconds since then. */
  readonly stars = Array.from({ length: STARS }, () => ({ shape: new Circle(0, 0, 0.5), state: 'open', age: 0 }));
}

/** One flight, from launch to crash. */
export class Flight {
  readonly bird = new Circle(0, 5, 0.24);
  readonly previous = new Vector2(0, 5);
  readonly sections = Array.from({ length: SECTIONS }, () => new Section());
  /** Upward speed, in units a second. */
  climb = 0;
  score = 0;
  /** Stars caught since the last one was missed. */
  streak = 0;
  crashed = false;
  readonly #random: Random;
  /** The middle of the last gap. */
  readonly #end = new Vector2(3, 5);

  constructor(random: Random) {
    this.#random = random;
    for (const section of this.sections) this.#layOut(section);
  }

  /** What the next star is worth. */
  get multiplier(): number {
    return Math.min(1 + Math.floor(this.streak / 5), 5);
  }

  /** Flies one step, climbing while `held` and diving otherwise. */
  update(deltaTime: number, held: boolean): void {
    const { bird } = this;
    this.previous.copy(bird);
    // The launch carries the bird for a moment, the air thins toward the ceiling, and a dive is faster than a climb.
    const dive = Math.min(bird.x * bird.x * 0.04, 5);
    this.climb = damp(this.climb, held ? Math.min(5, (CEILING - bird.y) * 3) : -dive, 0.2, deltaTime);
    bird.x += (Math.min(4 + bird.x / 90, 8.5) - this.climb * 0.1) * deltaTime;
    bird.y += this.climb * deltaTime;
    this.crashed = bird.y < SEA;

    for (const section of this.sections) {
      this.crashed ||= CheckCollision.overlap(bird, section.rock) || CheckCollision.overlap(bird, section.storm);
      for (const star of section.stars) {
        if (star.state !== 'open') {
          star.age += deltaTime;
        } else if (CheckCollision.overlap(bird, star.shape)) {
          star.state = 'caught';
          this.score += this.multiplier;
          this.streak++;
        } else if (star.shape.x < bird.x - 1) {
          star.state = 'missed';
          this.streak = 0;
        }
      }
      if (section.storm.x < bird.x - 2 * SECTION_LENGTH) this.#layOut(section);
    }
  }

  #layOut({ rock, storm, stars }: Section): void {
    const { x, y } = this.#end;
    // The trail swings more widely as it goes, and more often toward the side that has room.
    const upward = this.#random.range(2.8, 7.6) > y;
    const swing = Math.min(1.6 + x / 80, 3) * this.#random.range(0.4, 1) * (upward ? 1 : -1);
    const gap = Math.max(2.3 - x / 280, 1.05);
    const end = this.#end.set(x + SECTION_LENGTH, clamp(y + swing, 2.8, 7.6));
    for (const [index, star] of stars.entries()) {
      const t = (index + 1) / STARS;
      star.shape.set(lerp(x, end.x, t), lerp(y, end.y, t * t * (3 - 2 * t)), 0.5);
      star.state = 'open';
      star.age = 0;
    }
    const peak = end.y - gap;
    rock.a.set(end.x, peak);
    rock.b.set(end.x - 0.5 - peak * 0.2, 0);
    rock.c.set(end.x + 0.5 + peak * 0.2, 0);
    storm.set(end.x, end.y + gap + 0.8, 0.8);
  }
}
