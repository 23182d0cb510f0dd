// How widgets look. A theme is read only while drawing, so changing it never changes what a click hits.

import type { Font } from '../2d/text/Font.js';

/** Colours are 0xRRGGBB, and lengths are in UI units. */
export interface Theme {
  /** With null, the device's own sans-serif. */
  font: Font | null;
  /** The height of a line of text. */
  textSize: number;
  /** The radius of a widget's corners. */
  radius: number;
  text: number;
  /** Behind a menu, and inside a text field or a track. */
  panel: number;
  /** From 0 to 1. */
  panelOpacity: number;
  /** A widget's face. */
  face: number;
  /** What is selected, switched on or filled. */
  accent: number;
  /** Text on the accent colour. */
  accentText: number;
}

/** Light on slate, with amber for what is selected. */
export const DEFAULT_THEME: Readonly<Theme> = {
  font: null,
  textSize: 22,
  radius: 10,
  text: 0xf2f4fa,
  panel: 0x161a2b,
  panelOpacity: 0.92,
  face: 0x333b5c,
  accent: 0xffc857,
  accentText: 0x231a05,
};
