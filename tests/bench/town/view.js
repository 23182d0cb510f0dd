// The driving demo's town, repeated to any multiple of its size, and a camera that looks across its first block.

import { Camera3D } from 'glgame';
import { ROWS, Town } from '../../../demos/drive/Town.js';

export function repeatTown(size) {
  return new Town(Array.from({ length: size }, (_, row) => ROWS[row % 16].repeat(size / 16)));
}

/** It sees nothing beyond the first 16 rows and columns, so every size of town gives the same picture. */
export function cornerCamera(graphics) {
  return Object.assign(new Camera3D(graphics, 0.9, 0.8, 140), { position: [15, 6, 15], target: [35, 2, 35] });
}
