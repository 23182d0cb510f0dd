// Turns a batch of records into WebGL calls. Only one batch is open at a time, so one renderer serves a whole surface.
//
//     1. Find each region's texture, on a shared page where that helps, and finish the table.
//     2. Split the records into runs that need at most 16 textures. Nearly always there is just one run.
//     3. Upload records and table together, once. Then bind and draw each run.

import type { GLGraphics } from '../gl/GLGraphics.js';
import { bindTexture, type GpuObject } from '../gl/GpuObject.js';
import { Program, type Shading } from '../gl/Program.js';
import { RecordStream, ROW_TEXELS } from '../gl/RecordStream.js';
import { spriteStages } from '../gl/shaders.generated.js';
import type { TextureRegion } from '../gl/TextureRegion.js';
import type { Camera2D } from './Camera2D.js';
import { createQuads } from './quads.js';
import {
  ENTRY_FLOATS,
  MAX_ENTRIES,
  MAX_RECORDS,
  RECORD_WORDS,
  SHADED_UNITS,
  UNIT_SHIFT,
  UNITS,
} from './spriteRecords.js';
import { PAGE_SIZE, TexturePages } from './TexturePages.js';

/** How a sprite's colour is combined with the colour behind it. */
export type Blend = 'normal' | 'additive' | 'multiply';

/** A WebGL texture to draw from: a page, or a texture by itself. */
type Sheet = GpuObject<WebGLTexture>;

/** The GPU side of SpriteBatcher. */
export class SpriteRenderer {
  /** The records, with room behind them for the table. @internal */
  readonly floats = new Float32Array(MAX_RECORDS * RECORD_WORDS + MAX_ENTRIES * ENTRY_FLOATS + ROW_TEXELS * 4);
  /** The table as regions describe themselves, in pixels. @internal */
  readonly regionTable = new Float32Array(MAX_ENTRIES * ENTRY_FLOATS);

  readonly #graphics: GLGraphics;
  readonly #words = new Uint32Array(this.floats.buffer);
  readonly #stream: RecordStream;
  readonly #pages: TexturePages;
  readonly #quads: GpuObject<WebGLVertexArrayObject[]>;
  readonly #programs: Program[] = [];
  readonly #unitNumbers = new Int32Array(UNITS).map((_, unit) => unit);
  /** Where each entry's picture is. */
  readonly #sheets: Sheet[] = [];
  /** The sheets to bind, run after run, and the record at which each run ends. */
  readonly #bindings: Sheet[] = [];
  readonly #runEnds: number[] = [];
  #bindingCount = 0;

  constructor(graphics: GLGraphics) {
    this.#graphics = graphics;
    this.#stream = new RecordStream(graphics);
    this.#pages = new TexturePages(graphics);
    this.#quads = createQuads(graphics, MAX_RECORDS);
  }

  /** Draws the first `count` records, whose regions are `regions[1]` up to `regions[entries - 1]`. Returns the calls made. @internal */
  drawRecords(
    count: number,
    regions: TextureRegion[],
    entries: number,
    blend: Blend,
    flashed: boolean,
    shading?: Shading,
  ): number {
    const graphics = this.#graphics;
    const { gl } = graphics;
    const camera = graphics.camera as Camera2D;
    if (!count || gl.isContextLost()) return 0;
    const view = camera.transforms?.beforeSending(count) ?? camera.matrix;
    const plain = this.#finishTable(count * RECORD_WORDS, regions, entries) && !flashed;
    const most = shading ? SHADED_UNITS : UNITS;
    this.#splitIntoRuns(count, entries, most);
    this.#stream.uploadRecords(UNITS, this.#words, (count * RECORD_WORDS + entries * ENTRY_FLOATS) / 4);

    // Rounding up to a power of two keeps the number of programs small.
    const units = Math.min(most, 1 << (32 - Math.clz32(this.#bindingCount - 1)));
    const shader = shading?.prepare(graphics, units) ?? this.#program(units, plain);
    shader.use();
    // A shader is not given textures, but the numbers of the units that they are bound to.
    gl.uniform1i(shader.uniform('records'), UNITS);
    gl.uniform1i(shader.uniform('table'), (count * RECORD_WORDS) / 4);
    gl.uniform1iv(shader.uniform('textures'), this.#unitNumbers, 0, units);
    gl.uniformMatrix3x2fv(shader.uniform('view'), false, view);

    // Every piece of state is set every time, so nothing that other drawing code leaves behind can leak in.
    graphics.setCamera(camera);
    // Two tests that are for 3D. Here later simply covers earlier, and a flipped sprite shows its back.
    gl.disable(gl.DEPTH_TEST);
    gl.disable(gl.CULL_FACE);
    gl.enable(gl.BLEND);
    // Blending multiplies the sprite's colour s by one factor and the colour d behind it by another, and adds them.
    // With s premultiplied by its alpha a:
    //
    //     normal     s + d(1 − a)
    //     additive   s + d
    //     multiply   s·d + d(1 − a)
    const kept = gl.ONE_MINUS_SRC_ALPHA;
    gl.blendFuncSeparate(
      blend === 'multiply' ? gl.DST_COLOR : gl.ONE,
      blend === 'additive' ? gl.ONE : kept,
      gl.ONE,
      kept,
    );
    gl.bindVertexArray(this.#quads.handle[0]);

    let run = 0;
    for (let start = 0; start < count; start = this.#runEnds[run++]) {
      // Units that the last run does not need still want a texture: any will do.
      for (let unit = 0; unit < units; unit++) {
        bindTexture(gl, unit, this.#bindings[Math.min(run * most + unit, this.#bindingCount - 1)]);
      }
      // Six indices of two bytes make a quad.
      gl.drawElements(gl.TRIANGLES, (this.#runEnds[run] - start) * 6, gl.UNSIGNED_SHORT, start * 12);
    }
    gl.bindVertexArray(null);
    graphics.drawCalls += run;
    return run;
  }

  /**
   * Copies the table to word `start`, changing pixels of a texture into 0..1 across the sheet that holds it.
   * Returns true if every region is a whole sheet, with no neighbours to keep away from.
   */
  #finishTable(start: number, regions: TextureRegion[], entries: number): boolean {
    const { floats, regionTable: table } = this;
    let mixed = false;
    for (let entry = 2; entry < entries; entry++) mixed ||= regions[entry].texture !== regions[1].texture;
    this.#pages.tidy();
    let plain = true;
    for (let entry = 1; entry < entries; entry++) {
      const { texture } = regions[entry];
      texture.checkUsable(this.#graphics);
      const place = mixed ? this.#pages.locateTexture(texture) : null;
      const sheet = (place ?? texture).gpu;
      const from = entry * ENTRY_FLOATS;
      const to = start + from;
      for (let i = 0; i < ENTRY_FLOATS; i++) floats[to + i] = table[from + i];
      floats[to + 4] += place?.x ?? 0;
      floats[to + 5] += place?.y ?? 0;
      // How far inside its edges the region is sampled: half a texel, or no limit where the texture wraps.
      floats[to + 6] = floats[to + 7] = texture.wrap === 'clamp' ? 0.5 : -1e9;
      for (let i = 4; i < ENTRY_FLOATS; i++)
        floats[to + i] /= place ? PAGE_SIZE : i & 1 ? texture.height : texture.width;
      plain &&= floats[to + 8] === 1 && floats[to + 11] === -1;
      sheet.bindingIndex = -1;
      this.#sheets[entry] = sheet;
    }
    return plain;
  }

  /** Gives each record a texture unit, starting a new run whenever `most` are in use. */
  #splitIntoRuns(count: number, entries: number, most: number): void {
    const words = this.#words;
    const sheets = this.#sheets;
    let mixed = false;
    for (let entry = 2; entry < entries; entry++) mixed ||= sheets[entry] !== sheets[1];
    let run = 0;
    let bindings = 0;
    // Records start out on unit 0, so with a single sheet only the first needs a look.
    for (let record = 0, end = mixed ? count : 1; record < end; record++) {
      const flags = record * RECORD_WORDS + 7;
      const sheet = sheets[words[flags] & (MAX_ENTRIES - 1)];
      if (sheet.bindingIndex < run * most) {
        if (bindings === (run + 1) * most) this.#runEnds[run++] = record;
        sheet.bindingIndex = bindings;
        this.#bindings[bindings++] = sheet;
      }
      words[flags] |= (sheet.bindingIndex - run * most) << UNIT_SHIFT;
    }
    this.#runEnds[run] = count;
    this.#bindingCount = bindings;
  }

  #program(units: number, plain: boolean): Program {
    const key = units * 2 + +plain;
    this.#programs[key] ??= new Program(this.#graphics, ...spriteStages, {
      TEXTURES: units,
      PLAIN: +plain,
      ROW: ROW_TEXELS,
    });
    return this.#programs[key];
  }
}
