// glgame: everything but glgame/debug and glgame/node. Importing it does nothing by itself, and a bundler keeps only
// what a game uses.

export * from './2d/index.js';
export * from './3d/index.js';
export * from './assets/index.js';
export * from './audio/index.js';
export * from './collision/index.js';
export * from './files/index.js';
export * from './formats/index.js';
export * from './game/index.js';
export * from './gl/index.js';
export * from './input/index.js';
export * from './math/index.js';
export * from './ui/index.js';
export * from './world/index.js';
