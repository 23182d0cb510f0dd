// Meshes that one draw call can serve: the same shape, with the same texture, shader and WebGL state.
//
// Place, colour and opacity travel in each mesh's record, so they never split a group. The rest of a material is
// compared by value. So equal materials merge, and one material may be changed between two `drawMesh` calls.

import type { Texture } from '../gl/Texture.js';
import type { Material } from './Material.js';
import type { Mesh } from './Mesh.js';

/** A mesh, and a copy of a material as it was when the mesh was drawn. Groups are reused from batch to batch. */
export class Group {
  /** Its place in the batch's list. */
  readonly id: number;
  mesh: Mesh | null = null;
  /** The mesh's previous group in this batch. */
  older: Group | null = null;
  /** Whether the matrix turns the mesh inside out, so that its triangles wind the other way. */
  mirrored = false;
  blend: Material['blend'];
  texture: Texture | null = null;
  specular = 0;
  shininess = 32;
  emissive = 0;
  alphaCutoff = 0;
  unlit = false;
  doubleSided = false;

  constructor(id: number) {
    this.id = id;
  }

  /** Takes on a look. */
  set(material: Material, blend: Material['blend'], mirrored: boolean): void {
    this.mirrored = mirrored;
    this.blend = blend;
    this.texture = material.texture ?? null;
    this.specular = material.specular ?? 0;
    this.shininess = material.shininess ?? 32;
    this.emissive = material.emissive ?? 0;
    this.alphaCutoff = material.alphaCutoff ?? 0;
    this.unlit = !!material.unlit;
    this.doubleSided = !!material.doubleSided;
  }

  /** Whether `set` would change nothing. */
  matches(material: Material, blend: Material['blend'], mirrored: boolean): boolean {
    return (
      this.mirrored === mirrored &&
      this.blend === blend &&
      this.texture === (material.texture ?? null) &&
      this.specular === (material.specular ?? 0) &&
      this.shininess === (material.shininess ?? 32) &&
      this.emissive === (material.emissive ?? 0) &&
      this.alphaCutoff === (material.alphaCutoff ?? 0) &&
      this.unlit === !!material.unlit &&
      this.doubleSided === !!material.doubleSided
    );
  }
}
