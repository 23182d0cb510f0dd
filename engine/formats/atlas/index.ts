// The files that sprite packers write.

export type { AnimationData, AtlasData, AtlasPageData, Borders, FrameData, Packing } from './AtlasData.js';
export { parseAtlas } from './parseAtlas.js';
