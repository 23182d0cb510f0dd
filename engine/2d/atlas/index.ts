// Atlases: many pictures packed onto a few textures.

export { Atlas } from './Atlas.js';
export { AtlasRegion } from './AtlasRegion.js';
