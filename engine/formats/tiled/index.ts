// Maps from the Tiled editor, as plain data.

export type { Read } from '../references.js';
export { parseTiledMap } from './parseTiledMap.js';
export type * from './TiledMap.js';
