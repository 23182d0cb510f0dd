// Moves, turns and scales many things as one: a card with its frame and its words, or a speech bubble that pops up.
//
// Nothing that draws has to know. Records are written as usual, and those written under a transform are corrected in
// place when it ends or when the batch is sent. A turned and scaled sprite is still a sprite, so that costs no draw call.
//
// A transform that stretches one way more than the other could slant a sprite, which no record can say. So it goes into
// the matrix that the batch is drawn with, and the batch is sent before and after.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { Camera2D } from '../Camera2D.js';
import { SpriteBatcher } from '../SpriteBatcher.js';
import { RECORD_WORDS, TRIANGLE } from '../spriteRecords.js';

/** Nobody nests this deep on purpose, so it shows a push that is never popped. */
const MAX_DEPTH = 32;

/** All the transforms down to one depth, as one: scale, turn, then move. Like records, it counts from the camera's origin. */
class Level {
  scaleX = 1;
  scaleY = 1;
  angle = 0;
  cos = 1;
  sin = 0;
  x = 0;
  y = 0;
  /** From there to clip space. Levels share one, until a stretch gives its level its own. */
  readonly ownView = new Float32Array(6);
  view = this.ownView;

  /** Whether it shows things as in a mirror, where turns run the other way: −1 if so, and else 1. */
  get hand(): number {
    return this.scaleX * this.scaleY < 0 ? -1 : 1;
  }

  /** Writes the matrix that does this and then `view`. */
  writeMatrix(out: Float32Array): void {
    const { view } = this;
    for (let axis = 0; axis < 2; axis++) {
      out[axis] = (view[axis] * this.cos + view[2 + axis] * this.sin) * this.scaleX;
      out[2 + axis] = (view[2 + axis] * this.cos - view[axis] * this.sin) * this.scaleY;
      out[4 + axis] = view[axis] * this.x + view[2 + axis] * this.y + view[4 + axis];
    }
  }

  /** Goes into a view of its own, which leaves it nothing to do to records. */
  fold(): void {
    this.writeMatrix(this.ownView);
    this.view = this.ownView;
    this.scaleX = this.scaleY = this.cos = 1;
    this.angle = this.sin = this.x = this.y = 0;
  }

  /** Corrects the records from word `start` up to `end`. */
  apply({ floats, ints }: SpriteBatcher, start: number, end: number): void {
    const { scaleX, scaleY, cos, sin, hand } = this;
    const turn = ((this.angle / Math.PI) * 2 ** 31) | 0;
    for (let at = start; at < end; at += RECORD_WORDS) {
      const isTriangle = ints[at + 7] & TRIANGLE;
      for (let point = at; point < at + (isTriangle ? 6 : 2); point += 2) {
        const x = floats[point] * scaleX;
        const y = floats[point + 1] * scaleY;
        floats[point] = this.x + x * cos - y * sin;
        floats[point + 1] = this.y + x * sin + y * cos;
      }
      if (isTriangle) continue;
      floats[at + 2] *= scaleX;
      floats[at + 3] *= scaleY;
      ints[at + 4] = turn + hand * ints[at + 4];
    }
  }
}

/** The transforms in force on one camera. Its `matrix` includes them, for clips, maps and all that sizes itself by it. */
class TransformStack {
  depth = 0;
  readonly #camera: Camera2D;
  /** All batchers of a surface share their records, so any will do. */
  readonly #records: SpriteBatcher;
  readonly #levels = [new Level()];
  /** The records before this word have been corrected. */
  #done = 0;

  constructor(graphics: GLGraphics, camera: Camera2D) {
    this.#camera = camera;
    this.#records = new SpriteBatcher(graphics);
  }

  /** The level that the next push makes, to be filled in as the game gives it. */
  get coming(): Level {
    this.#levels[this.depth + 1] ??= new Level();
    return this.#levels[this.depth + 1];
  }

  push(batch: SpriteBatcher | null): void {
    const { matrix, origin } = this.#camera;
    const outer = this.#levels[this.depth];
    const level = this.coming;
    const stretches = Math.abs(level.scaleX) !== Math.abs(level.scaleY);
    this.#settle(batch, stretches);
    if (this.depth++ === 0) outer.view.set(matrix);

    const x = (level.x - origin.x) * outer.scaleX;
    const y = (level.y - origin.y) * outer.scaleY;
    level.view = outer.view;
    level.scaleX *= outer.scaleX;
    level.scaleY *= outer.scaleY;
    level.angle = outer.angle + outer.hand * level.angle;
    level.cos = Math.cos(level.angle);
    level.sin = Math.sin(level.angle);
    // Records still arrive with the camera's origin taken off, so it is added back in the new directions.
    const backX = origin.x * level.scaleX;
    const backY = origin.y * level.scaleY;
    level.x = outer.x + x * outer.cos - y * outer.sin + backX * level.cos - backY * level.sin;
    level.y = outer.y + x * outer.sin + y * outer.cos + backX * level.sin + backY * level.cos;
    level.writeMatrix(matrix);
    if (stretches) level.fold();
  }

  pop(batch: SpriteBatcher | null): void {
    const outer = this.#levels[this.depth - 1];
    this.#settle(batch, this.#levels[this.depth].view !== outer.view);
    this.depth--;
    outer.writeMatrix(this.#camera.matrix);
  }

  /** @internal */
  beforeSending(count: number): Float32Array | undefined {
    this.#correctUpTo(count * RECORD_WORDS);
    this.#done = 0;
    return this.depth ? this.#levels[this.depth].view : undefined;
  }

  /** Finishes with the records so far, before the transform changes. */
  #settle(batch: SpriteBatcher | null, viewChanges: boolean): void {
    if (viewChanges) batch?.flush();
    this.#correctUpTo(batch?.nextWord ?? 0);
  }

  #correctUpTo(end: number): void {
    if (this.depth) this.#levels[this.depth].apply(this.#records, this.#done, end);
    this.#done = end;
  }
}

function stackOf(call: string, graphics: GLGraphics): TransformStack {
  const { camera } = graphics;
  if (!(camera instanceof Camera2D)) throw new Error(`${call}: no camera is set. Call setViewportAndMatrices() first.`);
  camera.transforms ??= new TransformStack(graphics, camera);
  return camera.transforms as TransformStack;
}

/**
 * Until `popTransform`, sprites, text and shapes are drawn with their (0, 0) at (x, y) in world units, turned about it by
 * `angle` radians counter-clockwise, and scaled. Transforms nest, and work inside a batch or around several.
 */
export function pushTransform(
  graphics: GLGraphics,
  x: number,
  y: number,
  angle = 0,
  scaleX = 1,
  scaleY = scaleX,
): void {
  const stack = stackOf('pushTransform', graphics);
  if (stack.depth === MAX_DEPTH) {
    throw new Error(`pushTransform: ${MAX_DEPTH} are in force. Match each pushTransform() with a popTransform().`);
  }
  // As arguments of so long a method, the numbers would be boxed.
  const level = stack.coming;
  level.x = x;
  level.y = y;
  level.angle = angle;
  level.scaleX = scaleX;
  level.scaleY = scaleY;
  stack.push(graphics.batch as SpriteBatcher | null);
}

/** Ends the current camera's latest transform. */
export function popTransform(graphics: GLGraphics): void {
  const stack = stackOf('popTransform', graphics);
  if (!stack.depth) throw new Error('popTransform: there is no transform on this camera. Call pushTransform() first.');
  stack.pop(graphics.batch as SpriteBatcher | null);
}
