// glgame/assets: from files to things that can be drawn and played.

export { loadMusic, loadSound } from './loadAudio.js';
export { loadTexture } from './loadTexture.js';
export type { AssetOwner } from './owner.js';
