// The files that modelling tools write.

export { type ModelBounds, measureModel } from './bounds.js';
export type * from './ModelData.js';
export { parseModel } from './parseModel.js';
