// What the three formats' materials have in common.

import { clamp } from '../../math/interpolation.js';
import { resolveReference } from '../references.js';
import type { MaterialData, ModelTextureData } from './ModelData.js';

/** A new material that is white and matt, so that a tint gives it any colour. */
export function plainMaterial(name = ''): MaterialData {
  return {
    name,
    color: 0xffffff,
    specular: 0,
    shininess: 32,
    emissive: 0,
    unlit: false,
    opacity: 1,
    alphaMode: 'opaque',
    alphaCutoff: 0.5,
    doubleSided: false,
  };
}

/** Red, green and blue in 0..1 as 0xRRGGBB. One number alone is a grey. */
export function packColor([red, green = red, blue = red]: Iterable<number>): number {
  return [red, green, blue].reduce((color, part) => (color << 8) | Math.round(255 * clamp(part, 0, 1)), 0);
}

/** Puts right what exporters of OBJ and COLLADA write but do not mean. */
export function mendMaterial(material: MaterialData): MaterialData {
  // Some count opacity the other way, and nobody exports what cannot be seen.
  material.opacity = material.opacity > 0 ? Math.min(material.opacity, 1) : 1;
  if (material.opacity < 1) material.alphaMode = 'blend';
  // Maya writes black where a texture gives the colour.
  if (material.texture && material.color === 0) material.color = 0xffffff;
  // A highlight this wide would whiten the whole surface.
  if (!(material.shininess > 1)) Object.assign(material, { specular: 0, shininess: 1 });
  return material;
}

/** Undoes the escapes of a URI. Some exporters write plain file names instead, in which a % is only a %. */
export function unescapeUri(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

/**
 * Where to look for what the file `from` calls `name`: there, and then beside `from`, since folders are often lost on
 * the way from the artist. A path from the top of the artist's disk is not tried at all.
 */
export function placesOf(from: string, name: string): string[] {
  const beside = resolveReference(from, name.replace(/.*[\\/]/s, ''));
  const onDisk = /^([a-z]:|file:|[\\/])/i.test(name);
  return [...new Set(onDisk ? [beside] : [resolveReference(from, name), beside])];
}

/** A texture that is sampled as modelling tools do unless they are told otherwise. */
export function plainTexture(paths: readonly string[], bytes?: Uint8Array): ModelTextureData {
  return { paths, bytes, filter: 'linear', mipmaps: true, wrapU: 'repeat', wrapV: 'repeat' };
}
