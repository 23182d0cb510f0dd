// A bitmap font as plain data, whichever tool wrote it. Lengths are in the pixels of its images.
//
//     top of the line ─┬──────────────────┬─
//                      │      top         │
//                      │ left ┌─────┐     │ lineHeight
//                      │      │  A  │     │
//                      │      └─────┘     │
//                     pen ──── advance ──►┴─

/** One character: where its picture is, and where that goes. */
export interface GlyphData {
  /** The code point, or −1 for the picture that stands in for missing characters. */
  code: number;
  /** An index into `pages`. */
  page: number;
  /** The picture, from the page's top left. A space has no size. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** From the pen, right to the picture's left edge. */
  left: number;
  /** From the top of the line, down to the picture's top edge. */
  top: number;
  /** How far the pen then moves. */
  advance: number;
}

/** When the code point `second` follows `first`, the pen moves `amount` pixels more. */
export interface KerningData {
  first: number;
  second: number;
  amount: number;
}

/** What a font file says. */
export interface FontData {
  /** From one line to the next. */
  lineHeight: number;
  /** The paths of its images. A path is empty if the file does not name one. */
  pages: string[];
  /** The glyphs by code point. */
  glyphs: Map<number, GlyphData>;
  kernings: KerningData[];
  /** False if it was drawn with hard edges, as pixel art. */
  smooth: boolean;
  /** If the file says that its images hold distances: how many pixels lie between the values 0 and 1. Otherwise 0. */
  distanceRange: number;
}

/** The most images that a font may have. */
export const MAX_FONT_PAGES = 256;
/** The last code point of Unicode. */
export const MAX_CODE = 0x10ffff;
