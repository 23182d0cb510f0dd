// glgame/3d: a camera, meshes, and a batcher that lights and fogs them.

export { Camera3D } from './Camera3D.js';
export type { Fog, Light, Lighting } from './lighting.js';
export type { Material } from './Material.js';
export { Mesh, type MeshArrays } from './Mesh.js';
export { MeshBatcher, type MeshBatchOptions, type MeshPart, type MeshParts } from './MeshBatcher.js';
export * from './models/index.js';
export { OpaqueTexture } from './OpaqueTexture.js';
export { OrbitControl } from './OrbitControl.js';
export { createBox, createCylinder, createLines, createPlane, createSphere } from './primitives.js';
