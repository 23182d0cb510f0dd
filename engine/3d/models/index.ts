export { Model, type ModelMaterial } from './Model.js';
export { ModelNode } from './ModelNode.js';
