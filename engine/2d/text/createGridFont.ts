// The simplest font: a sprite sheet of equal cells, and a string that says which character each one shows.

import type { Texture } from '../../gl/Texture.js';
import { splitSheet, type TextureRegion } from '../../gl/TextureRegion.js';
import { Font } from './Font.js';
import { createGlyph } from './Glyph.js';

/** The 95 printable ASCII characters in order, from the space to the tilde. */
export const ASCII =
  ' !"#$%&\'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~';

/** A font from a sheet of equal cells (sizes in pixels) that show `characters` in reading order. The sheet stays yours. */
export function createGridFont(
  sheet: Texture | TextureRegion,
  cellWidth: number,
  cellHeight: number,
  characters: string = ASCII,
): Font {
  const cells = splitSheet(sheet, cellWidth, cellHeight);
  const codes = Array.from(characters.normalize(), (character) => character.codePointAt(0) as number);
  if (codes.length > cells.length) {
    throw new Error(`createGridFont: ${codes.length} characters are named, but the sheet has ${cells.length} cells.`);
  }
  return new Font(new Map(codes.map((code, i) => [code, createGlyph(cells[i], cellWidth)])), cellHeight);
}
