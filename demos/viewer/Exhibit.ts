// What the viewer needs from a thing that it shows. For a flat thing, one world unit is one of its pixels.

import { type Camera2D, CssFont, type GLGraphics, Rectangle, Shapes, SpriteBatcher } from 'glgame';
import type { Orbit } from './Orbit.js';

/** Something that can be shown or hidden. A map's layers and groups are their own. */
export interface Layer {
  readonly name: string;
  readonly group?: Layer | null;
  visible: boolean;
}

/** A map, an atlas, a font or a model on show. */
export interface Exhibit {
  /** A few facts. */
  readonly summary: string;
  /** What was missing, though it can be shown. */
  readonly warnings?: readonly string[];
  /** What to fit the view to, if it is flat. */
  readonly bounds?: Rectangle;
  /** Its own camera, if it is not. */
  readonly orbit?: Orbit;
  /** The names of the animations to choose from, and the one that plays. */
  readonly animations?: readonly string[];
  animation?: string | null;
  readonly layers: readonly Layer[];
  /** Text of the user's own, if it can show any. */
  sample?: string;
  /** Clears the surface and draws it as it is `time` seconds after it was opened. */
  draw(easel: Easel, time: number): void;
  dispose(): void;
}

/** Neither dark nor light, so that both black and white art can be seen on it. */
export const BACKDROP = 0x566178;

/** What all exhibits draw with. */
export class Easel {
  readonly graphics: GLGraphics;
  readonly camera: Camera2D;
  readonly batcher: SpriteBatcher;
  readonly shapes: Shapes;
  /** For names, which may be in any script. */
  readonly font: CssFont;
  readonly #view = new Rectangle();

  constructor(graphics: GLGraphics, camera: Camera2D) {
    this.graphics = graphics;
    this.camera = camera;
    this.batcher = new SpriteBatcher(graphics);
    this.shapes = new Shapes(graphics, this.batcher);
    this.font = new CssFont(graphics, 'system-ui, sans-serif');
  }

  /** World units in one CSS pixel. */
  get pixel(): number {
    return 1 / this.camera.drawn.zoom;
  }

  /** Clears the surface, and notes what is in view. */
  clear(color: number): void {
    this.graphics.clear(color);
    this.camera.visibleBounds(this.#view, this.camera.drawn);
  }

  /** Whether any of a box, from its lower left corner, is in view. */
  sees(x: number, y: number, width: number, height: number): boolean {
    const view = this.#view;
    return x < view.x + view.width && x + width > view.x && y < view.y + view.height && y + height > view.y;
  }

  /** Draws a name centred on a point, unless it would be too small to read. */
  label(text: string, x: number, y: number, size: number, color = 0xffffff): void {
    if (size > 3 * this.pixel) this.font.drawText(this.batcher, text, x, y, size, 'center', color);
  }
}

/** Such as "1 page" or "2,048 glyphs". */
export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}
