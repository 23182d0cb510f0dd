// What the player can choose in the menus.

import { clamp } from 'glgame';

/** The choices of the fog menu. */
export const FOG_MODES = ['off', 'linear', 'exp', 'exp2'] as const;

/** The player's choices, as they are at first. */
export class Options {
  night = false;
  fog: (typeof FOG_MODES)[number] = 'linear';
  /** How thick the fog is, from 0 to 1. */
  thickness = 0.2;
  tilt = false;
  sound = true;
  vietnamese = false;
}

/** The options in a save, or null if any of them makes no sense. */
export function readOptions(fields: Record<string, unknown>): Options | null {
  const options = new Options();
  for (const [name, usual] of Object.entries(options)) {
    if (typeof fields[name] !== typeof usual) return null;
    Object.assign(options, { [name]: fields[name] });
  }
  return FOG_MODES.includes(options.fog) && options.thickness === clamp(options.thickness, 0, 1) ? options : null;
}
