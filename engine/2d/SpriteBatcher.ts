// Draws many sprites with few WebGL calls.
//
// A sprite is a picture on a rectangle. Each order to the GPU to draw, a draw call, passes through the browser and the
// driver, and costs about as much as a thousand sprites do. So `drawSprite` draws nothing. It writes a record of 32
// bytes into an array, and `endBatch` sends the whole array and draws it in one go. Corners, rotation and colour are
// left to the vertex shader, so script does as little for each sprite as it can.
//
//     drawSprite ─► records ─► SpriteRenderer ─► one upload, one draw call ─► sprite.vert ─► sprite.frag

import type { GLGraphics } from '../gl/GLGraphics.js';
import type { Shading } from '../gl/Program.js';
import type { TextureRegion } from '../gl/TextureRegion.js';
import { clamp } from '../math/interpolation.js';
import { Camera2D } from './Camera2D.js';
import { type Blend, SpriteRenderer } from './SpriteRenderer.js';
import { ADDITIVE_SHIFT, ENTRY_FLOATS, FLASH_SHIFT, MAX_ENTRIES, MAX_RECORDS, RECORD_WORDS } from './spriteRecords.js';

/** What is the same for all the sprites of a batch. */
export interface BatchOptions {
  /** How a sprite meets what is behind it: 'normal' covers it, 'additive' lights it, 'multiply' shades it. */
  blend?: Blend;
  /** A SpriteShader to colour them with. A texture that has a shader of its own keeps that. */
  shader?: Shading;
}

/** Collects sprites between `beginBatch` and `endBatch`, and draws them in the order that they were given. */
export class SpriteBatcher {
  /** Draw calls that this batcher's last batch took. `GLGraphics.drawCalls` is the running total of all. */
  drawCalls = 0;
  /** While true, sprites of a normal batch add their light to what is behind them. It does not end the batch. */
  additive = false;

  // `declare` skips the `undefined` that a field would first hold. The compiler then sees a constant, and need not
  // check the array again for every sprite.
  /** Two views of the same memory, the renderer's records: to write fractions, and whole numbers. @internal */
  declare readonly floats: Float32Array;
  /** @internal */
  declare readonly ints: Int32Array;
  /** The index of the next free word. @internal */
  nextWord = 0;

  readonly #graphics: GLGraphics;
  readonly #renderer: SpriteRenderer;
  /** The regions in this batch, by entry. Empty between batches, which is how `drawSprite` notices a closed one. */
  readonly #regions: (TextureRegion | null)[] = new Array(MAX_ENTRIES).fill(null);
  #entries = 1;
  /** The batch's shader, and that of the sprites collected so far. Undefined is the engine's own. */
  #batchShader?: Shading;
  #shader?: Shading;
  #originX = 0;
  #originY = 0;
  #blend: Blend = 'normal';
  #flashBits = 0;
  #flashed = false;

  /** A batcher owns nothing on the GPU, so it is cheap to make one for each screen. */
  constructor(graphics: GLGraphics) {
    this.#graphics = graphics;
    this.#renderer = graphics.shared(SpriteRenderer);
    this.floats = this.#renderer.floats;
    this.ints = new Int32Array(this.floats.buffer);
  }

  /** How far later sprites are whitened, from 0 to 1: the blink of something hit. It does not end the batch. */
  get flash(): number {
    return (this.#flashBits >> FLASH_SHIFT) / 255;
  }

  set flash(amount: number) {
    this.#flashBits = Math.round(clamp(amount, 0, 1) * 255) << FLASH_SHIFT;
    this.#flashed ||= this.#flashBits > 0;
  }

  /** Opens a batch, seen through the camera that was set last. */
  beginBatch(options?: BatchOptions): void {
    const graphics = this.#graphics;
    const { camera } = graphics;
    const blend = options?.blend ?? 'normal';
    graphics.checkNotBatching('beginBatch');
    if (!(camera instanceof Camera2D)) {
      throw new Error('beginBatch: no camera is set. Call setViewportAndMatrices() first.');
    }
    if (blend !== 'normal' && blend !== 'additive' && blend !== 'multiply') {
      throw new Error(`beginBatch: bad blend. Use normal, additive or multiply.`);
    }
    graphics.batch = this;
    this.#batchShader = options?.shader;
    this.#originX = camera.origin.x;
    this.#originY = camera.origin.y;
    this.#blend = blend;
    this.#flashed = this.#flashBits > 0;
    this.drawCalls = 0;
  }

  /**
   * Draws `region` with its pivot (by default its centre) at (x, y), in world units. A negative size flips it.
   * `angle` is in radians, counter-clockwise. `tint` (0xRRGGBB) multiplies its colour, and `opacity` runs from 0 to 1.
   */
  drawSprite(
    x: number,
    y: number,
    width: number,
    height: number,
    region: TextureRegion,
    angle = 0,
    tint = 0xffffff,
    opacity = 1,
  ): void {
    // Keep this method small. While the compiler can copy it into the caller's loop, the numbers stay in registers.
    // Past that size each one is boxed on the heap, which takes twice the time and makes garbage.
    const at = this.claim(region);
    const { floats, ints } = this;
    // Subtracting in doubles, before rounding to 32 bits, keeps a far-off world as steady as a near one.
    floats[at] = x - this.#originX;
    floats[at + 1] = y - this.#originY;
    floats[at + 2] = width;
    floats[at + 3] = height;
    // Times 2³² / 2π, a whole turn overflows the integer, so any angle wraps for free and loses no precision.
    ints[at + 4] = angle * 683565275.5764316;
    floats[at + 5] = opacity;
    ints[at + 6] = tint;
  }

  /** Draws what has been collected and closes the batch. */
  endBatch(): void {
    this.#checkOpen('endBatch');
    this.#graphics.batch = null;
    this.flush();
  }

  /** Draws what has been collected and leaves the batch open, so that WebGL calls of your own can come next. */
  flush(): void {
    const count = this.nextWord / RECORD_WORDS;
    const regions = this.#regions as TextureRegion[];
    try {
      this.drawCalls += this.#renderer.drawRecords(
        count,
        regions,
        this.#entries,
        this.#blend,
        this.#flashed,
        this.#shader,
      );
    } finally {
      this.nextWord = 0;
      while (this.#entries > 1) this.#regions[--this.#entries] = null;
    }
  }

  /** Takes the next record, and returns the index of its first word. @internal */
  claim(region: TextureRegion): number {
    // One test covers all that is unusual: a full buffer, a region new to the batch, and a closed batch.
    if (this.nextWord === MAX_RECORDS * RECORD_WORDS || this.#regions[region.tableEntry] !== region)
      this.#admit(region);
    const at = this.nextWord;
    this.nextWord = at + RECORD_WORDS;
    this.ints[at + 7] = region.tableEntry | this.#flashBits | (+this.additive << ADDITIVE_SHIFT);
    return at;
  }

  /** The slow path of `claim`: makes room, and lists the region. */
  #admit(region: TextureRegion): void {
    this.#checkOpen('drawSprite');
    if (!region.texture) throw new Error('drawSprite: expected a TextureRegion.');
    region.texture.checkUsable(this.#graphics);
    // A flush unlists every region. So all that are listed share a shader, and only here need it be looked at.
    const shader = region.texture.shader ?? this.#batchShader;
    const full = this.nextWord === MAX_RECORDS * RECORD_WORDS || this.#entries === MAX_ENTRIES;
    if (full || shader !== this.#shader) this.flush();
    this.#shader = shader;
    region.tableEntry = this.#entries++;
    this.#regions[region.tableEntry] = region;
    region.describe(this.#renderer.regionTable, region.tableEntry * ENTRY_FLOATS);
  }

  #checkOpen(call: string): void {
    if (this.#graphics.batch !== this) throw new Error(`${call}: no batch is open. Call beginBatch() first.`);
  }
}
