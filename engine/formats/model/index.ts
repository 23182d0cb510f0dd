export { type ModelBounds, measureModel } from './bounds.js';
export type * from './ModelData.js';
export { parseModel } from './parseModel.js';
