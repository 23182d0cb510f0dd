export { Atlas } from './Atlas.js';
export { AtlasRegion } from './AtlasRegion.js';
