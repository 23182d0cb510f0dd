// glgame/assets: from files to things that can be drawn and played.

export * from './loadAtlas.js';
export { loadMusic, loadSound } from './loadAudio.js';
export * from './loadFont.js';
export { loadModel } from './loadModel.js';
export { loadTexture } from './loadTexture.js';
export * from './loadTileMap.js';
export type { AssetOwner } from './owner.js';
