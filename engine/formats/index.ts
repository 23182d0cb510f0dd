// glgame/formats: other tools' files, read into plain data. It needs neither a browser nor Node.

export * from './atlas/index.js';
export * from './font/index.js';
export * from './model/index.js';
export * from './tiled/index.js';
