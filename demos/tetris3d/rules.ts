// The numbers of the game. Block, Shape, Cage and Round are the rest of its rules, and none of them draws.

/** Every cage is this many layers high. */
export const HEIGHT = 24;
/** The cages to choose from. Each is this many cells wide, and as many deep. */
export const WIDTHS = [4, 5, 6];
/** The level rises each time that this many more layers have been cleared. */
export const LAYERS_PER_LEVEL = 5;

/** The points for clearing 0 to 4 layers at once. */
export function scoreFor(layers: number, level: number): number {
  return [0, 100, 300, 500, 800][layers] * level;
}

/** The level, from 1. */
export function levelFor(layersCleared: number): number {
  return 1 + Math.floor(layersCleared / LAYERS_PER_LEVEL);
}

/** The seconds that a shape takes to fall one cell: 5, then 0.2 less each level, down to 0.6. */
export function dropInterval(level: number): number {
  // Counted in fifths of a second, so that no rounding error builds up.
  return Math.max(26 - level, 3) / 5;
}
