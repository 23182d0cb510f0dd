// Models: meshes and materials from a file, drawn as one thing.

export { Model, type ModelMaterial } from './Model.js';
export { ModelNode } from './ModelNode.js';
