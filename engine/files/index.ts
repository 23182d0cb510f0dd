// glgame/files: assets and saves.

export { browserSaves, browserSource } from './browserFiles.js';
export { FileIO, type FileSource, type SaveStore } from './FileIO.js';
export { type Asset, LoadCache } from './LoadCache.js';
