// Tile maps: large worlds made of a few small pictures on a grid.

export { type CharacterMapOptions, createTileMap, type LegendTile } from './createTileMap.js';
export { ImageLayer } from './ImageLayer.js';
export { IsometricGrid } from './IsometricGrid.js';
export { LayerGroup, MapLayer } from './MapLayer.js';
export type { MapObject } from './mapObjects.js';
export { ObjectLayer } from './ObjectLayer.js';
export type { Tile } from './Tile.js';
export { TileLayer } from './TileLayer.js';
export { type TileChoice, TileMap, type TileMapOptions } from './TileMap.js';
export type { ShapeRule } from './TilePalette.js';
