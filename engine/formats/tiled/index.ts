// Maps from the Tiled editor, as plain data.

export type { Read } from '../references.js';
export { readTiledMap } from './readTiledMap.js';
export type * from './TiledMap.js';
