// A CSS font that came from the game's own files. It lends its faces to the page for as long as it is in use.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { GpuObject } from '../../gl/GpuObject.js';
import { CssFont } from './CssFont.js';
import type { Glyph } from './Glyph.js';
import type { TextGlyph } from './GlyphPainter.js';

/** What `loadFont` makes of WOFF2, WOFF, TrueType and OpenType files. */
export class WebFont extends CssFont {
  readonly #loan: GpuObject<unknown> | null;
  readonly #takeBack: () => unknown;

  /** A character that none of `faces` has comes from the system's sans-serif. Headless, there are no faces. */
  constructor(graphics: GLGraphics, faces: readonly FontFace[]) {
    super(graphics, [...faces.map(({ family }) => family), 'sans-serif'].join());
    const lend = (): unknown => faces.map((face) => document.fonts.add(face));
    this.#takeBack = () => faces.map((face) => document.fonts.delete(face));
    // This is not on the GPU, but it wants the same life: begun on first use, and ended with the surface at the latest.
    this.#loan = graphics.canvas && new GpuObject(graphics, lend, this.#takeBack);
  }

  override dispose(): void {
    super.dispose();
    this.#loan?.release();
    // A lost context may have made the surface forget the loan.
    this.#takeBack();
  }

  /** @internal */
  protected override glyphsOf(cluster: string): Glyph[] {
    void this.#loan?.handle;
    return super.glyphsOf(cluster);
  }

  /** @internal */
  protected override pictureOf(glyph: TextGlyph): Glyph {
    // A lost context makes the surface forget its objects, so the loan is renewed.
    void this.#loan?.handle;
    return super.pictureOf(glyph);
  }
}
