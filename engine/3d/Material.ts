// What a surface is like. A material is a plain object, and `drawMesh` reads it there and then.

import type { Texture } from '../gl/Texture.js';

/** How a mesh looks. Colours are 0xRRGGBB. */
export interface Material {
  /** Its colour in ambient and diffuse light, times the tint, vertex colours and texture. White by default. */
  color?: number;
  /** The colour of its highlights. Black, for none, by default. */
  specular?: number;
  /** The larger, the smaller and sharper the highlights. 32 by default. */
  shininess?: number;
  /** Light of its own, added to what falls on it. It lights nothing else. Black by default. */
  emissive?: number;
  /** Shows its colour whatever the lights, as lines always do. Fog still covers it. */
  unlit?: boolean;
  /** Laid on by the mesh's `uvs`. */
  texture?: Texture | null;
  /** From 0 to 1, the default. Under 1 it is blended. */
  opacity?: number;
  /** Blends it even at opacity 1, by the alpha of its texture and vertex colours. 'additive' makes it a glow. */
  blend?: 'normal' | 'additive';
  /** Leaves holes where alpha is under this, from 0 to 1: leaves and fences, with no need of blending. */
  alphaCutoff?: number;
  /** Draws the backs of triangles too, lit as their own side. */
  doubleSided?: boolean;
}
