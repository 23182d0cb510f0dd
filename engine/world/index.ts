// The things in a game, and how they move among tiles and platforms.

export { Body } from './Body.js';
export { CharacterGrid, type CharacterGridOptions } from './CharacterGrid.js';
export { castRayAtTiles, TileHit } from './castRayAtTiles.js';
export { DynamicGameObject } from './DynamicGameObject.js';
export { GameObject } from './GameObject.js';
export { type Listed, ObjectList } from './ObjectList.js';
export { PathFinder, type PathFinderOptions } from './PathFinder.js';
export { Platform } from './Platform.js';
export type { Terrain } from './Surroundings.js';
export { type Timer, Timers } from './Timers.js';
export { type Tween, type TweenOptions, Tweens } from './Tweens.js';
export { type TileGrid, TileShape } from './tiles.js';
