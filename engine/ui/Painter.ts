// What widgets draw with: rounded boxes and text, in UI units from the top left.
//
// Triangles have jagged edges without multisampling, so every curve is cut from one picture of a smooth disc. A rounded
// box is that disc's four quarters with three plain boxes between them, all of it in the one batch:
//
//     ╭┬─────┬╮
//     ├┴─────┴┤       Edges are moved to whole device pixels, so the pieces meet with no seam,
//     ├┬─────┬┤       even when they are translucent.
//     ╰┴─────┴╯

import { Camera2D } from '../2d/Camera2D.js';
import { SpriteBatcher } from '../2d/SpriteBatcher.js';
import { CssFont } from '../2d/text/CssFont.js';
import type { Align, Font } from '../2d/text/Font.js';
import type { GLGraphics } from '../gl/GLGraphics.js';
import { Texture } from '../gl/Texture.js';
import { splitSheet, TextureRegion } from '../gl/TextureRegion.js';
import { clamp } from '../math/interpolation.js';
import type { Theme } from './theme.js';
import { type Box, type Caption, wordsOf } from './Widget.js';

/** The disc's radius, in pixels of its picture. */
const RADIUS = 128;

const FAMILY = 'system-ui, sans-serif';

/** The device's own font has every letter that its keyboard can type. All the UIs of a surface share one. */
class SystemFont extends CssFont {}

/** The one white disc of a surface, in pieces. */
class Disc {
  /** In reading order. */
  readonly quarters: TextureRegion[];
  readonly middle: TextureRegion;

  constructor(graphics: GLGraphics) {
    const width = 2 * RADIUS;
    const data = new Uint8Array(width * width * 4).fill(255);
    for (let pixel = 0; pixel < width * width; pixel++) {
      const distance = Math.hypot((pixel % width) + 0.5 - RADIUS, Math.floor(pixel / width) + 0.5 - RADIUS);
      data[pixel * 4 + 3] = 255 * clamp(RADIUS + 0.5 - distance, 0, 1);
    }
    const texture = new Texture(graphics, { width, height: width, data }, { mipmaps: true });
    this.quarters = splitSheet(texture, RADIUS, RADIUS);
    this.middle = new TextureRegion(texture, RADIUS - 1, RADIUS - 1, 2, 2);
  }
}

/** Draws for the widgets of one UI. Lengths are in UI units, colours 0xRRGGBB, and opacity 0 to 1. */
export class Painter {
  readonly theme: Theme;
  /** Multiplies the opacity of all that follows. */
  opacity = 1;
  /** @internal */
  readonly graphics: GLGraphics;
  readonly #camera: Camera2D;
  readonly #batcher: SpriteBatcher;
  readonly #disc: Disc;
  readonly #systemFont: CssFont;
  /** Device pixels to a UI unit. The batch is in device pixels, with y negated so that it counts down. @internal */
  pixelsPerUnit = 1;

  constructor(graphics: GLGraphics, theme: Theme) {
    this.theme = theme;
    this.graphics = graphics;
    this.#camera = new Camera2D(graphics, 1, 1, { scaling: 'stretch' });
    this.#batcher = new SpriteBatcher(graphics);
    this.#disc = graphics.shared(Disc);
    this.#systemFont = graphics.shared(SystemFont, () => new SystemFont(graphics, FAMILY, { weight: 600 }));
  }

  /** What `text` draws with. */
  get font(): Font {
    return this.theme.font ?? this.#systemFont;
  }

  /** Opens a batch over the whole surface, with `scale` CSS pixels to a UI unit. @internal */
  beginPainting(scale: number): void {
    const { width, pixelWidth, pixelHeight } = this.graphics;
    const camera = this.#camera;
    this.pixelsPerUnit = (scale * pixelWidth) / width;
    camera.frustumWidth = pixelWidth;
    camera.frustumHeight = pixelHeight;
    camera.position.set(pixelWidth / 2, -pixelHeight / 2);
    camera.setViewportAndMatrices();
    this.#batcher.beginBatch();
  }

  /** @internal */
  endPainting(): void {
    this.#batcher.endBatch();
  }

  /** A box with round corners, from its top left. */
  fill(x: number, y: number, width: number, height: number, radius: number, color: number, opacity = 1): void {
    const scale = this.pixelsPerUnit;
    const { quarters, middle } = this.#disc;
    const left = Math.round(x * scale);
    const top = Math.round(y * scale);
    const wide = Math.round((x + width) * scale) - left;
    const high = Math.round((y + height) * scale) - top;
    const r = Math.min(Math.round(radius * scale), wide >> 1, high >> 1);
    for (let corner = 0; corner < 4; corner++) {
      const cornerX = left + (corner & 1) * (wide - r);
      this.#piece(quarters[corner], cornerX, top + (corner >> 1) * (high - r), r, r, color, opacity);
    }
    this.#piece(middle, left + r, top, wide - 2 * r, r, color, opacity);
    this.#piece(middle, left, top + r, wide, high - 2 * r, color, opacity);
    this.#piece(middle, left + r, top + high - r, wide - 2 * r, r, color, opacity);
  }

  /** A widget's box with the theme's corners, made `grow` larger on every side. */
  fillBox({ x, y, width, height }: Box, grow: number, color: number, opacity = 1): void {
    const radius = Math.max(this.theme.radius + grow, 0);
    this.fill(x - grow, y - grow, width + 2 * grow, height + 2 * grow, radius, color, opacity);
  }

  /** A disc about its centre. */
  disc(x: number, y: number, radius: number, color: number, opacity = 1): void {
    // Rounded first, so that the disc is as wide as it is high wherever it falls between pixels.
    const r = Math.round(radius * this.pixelsPerUnit) / this.pixelsPerUnit;
    this.fill(x - r, y - r, 2 * r, 2 * r, r, color, opacity);
  }

  /** A picture about its pivot, with its longer side `size` long. */
  icon(region: TextureRegion, x: number, y: number, size: number, tint: number): void {
    const scale = this.pixelsPerUnit;
    const zoom = (size * scale) / Math.max(region.width, region.height);
    const { width, height } = region;
    this.#batcher.drawSprite(x * scale, -y * scale, width * zoom, height * zoom, region, 0, tint, this.opacity);
  }

  /** Text whose lines are centred on `y` together. It is made smaller if it would be wider than `room`. */
  text(
    text: Caption,
    x: number,
    y: number,
    room: number,
    align: Align,
    color: number,
    size = this.theme.textSize,
  ): void {
    const { font } = this;
    const words = wordsOf(text);
    const scale = this.pixelsPerUnit;
    const height = size * Math.min(1, room / font.measure(words, size)) * scale;
    let top = -y * scale;
    for (let at = words.indexOf('\n'); at >= 0; at = words.indexOf('\n', at + 1)) top += height / 2;
    if (!(height > 0)) return;
    font.drawText(this.#batcher, words, Math.round(x * scale), Math.round(top), height, align, color, this.opacity);
  }

  #piece(region: TextureRegion, x: number, y: number, wide: number, high: number, tint: number, opacity: number): void {
    if (wide <= 0 || high <= 0) return;
    this.#batcher.drawSprite(x + wide / 2, -y - high / 2, wide, high, region, 0, tint, opacity * this.opacity);
  }
}
