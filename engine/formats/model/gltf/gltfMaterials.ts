// glTF's materials describe real surfaces, by how metallic and how rough they are. Ours are simpler: the base colour
// and its texture carry over, and a smooth surface gets a highlight.

import { clamp } from '../../../math/interpolation.js';
import { cos, sin } from '../../../math/trigonometry.js';
import type { JsonNode } from '../../JsonNode.js';
import { once } from '../ModelBuilder.js';
import type { MaterialData, ModelTextureData, ModelTextureWrap } from '../ModelData.js';
import { packColor, placesOf, plainMaterial, plainTexture, unescapeUri } from '../materials.js';
import { embedded, extension, type GltfFile, vector } from './GltfFile.js';

/** A material, and what it needs of the primitives that use it. */
export interface GltfMaterial {
  readonly material: MaterialData;
  /** Which TEXCOORD attribute its texture goes by. */
  readonly uvSet: number;
  /** A 2×3 matrix for those coordinates. */
  readonly uvMatrix?: readonly number[];
}

/** WebGL's numbers, which glTF uses. */
const [NEAREST, LINEAR] = [9728, 9729];
const WRAPS: Readonly<Record<number, ModelTextureWrap>> = { 33071: 'clamp', 33648: 'mirror' };

/** From an amount of light, as glTF gives colours, to the sRGB value that shows it. Both are in 0..1. */
export function toSrgb(linear: number): number {
  return linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055;
}

/** Reads the materials of one file, each once. */
export class GltfMaterials {
  readonly #file: GltfFile;
  readonly #materials = new Map<JsonNode | undefined, GltfMaterial>();
  readonly #images = new Map<JsonNode, ModelTextureData>();

  constructor(file: GltfFile) {
    this.#file = file;
  }

  /** The material of a primitive. */
  of(primitive: JsonNode): GltfMaterial {
    const node = this.#file.optional(primitive, 'material', 'materials');
    return once(this.#materials, node, () => (node ? this.#read(node) : { material: plainMaterial(), uvSet: 0 }));
  }

  #read(node: JsonNode): GltfMaterial {
    const glossy = extension(node, 'KHR_materials_pbrSpecularGlossiness');
    const surface = glossy ?? node.child('pbrMetallicRoughness');
    const base = vector(surface, glossy ? 'diffuseFactor' : 'baseColorFactor', [1, 1, 1, 1]);
    const use = surface?.child(glossy ? 'diffuseTexture' : 'baseColorTexture');
    const roughness = glossy ? 1 - glossy.number('glossinessFactor', 1) : (surface?.number('roughnessFactor', 1) ?? 1);
    // A glow that a texture confines to a few places must not spread over the whole surface.
    const glow = node.has('emissiveTexture') ? [0] : vector(node, 'emissiveFactor', [0, 0, 0]);
    const strength = extension(node, 'KHR_materials_emissive_strength')?.number('emissiveStrength', 1) ?? 1;
    const alphaMode = node.oneOf('alphaMode', ['opaque', 'mask', 'blend'], 'opaque');
    const material: MaterialData = {
      name: node.string('name', ''),
      color: packColor(base.map(toSrgb)),
      specular: packColor([0.5 * (1 - roughness)]),
      // The exponent whose highlight is as wide as that of the rough surface (Walter and others, 2007).
      shininess: clamp(2 / roughness ** 4 - 2, 4, 256),
      emissive: packColor(glow.map((part) => toSrgb(part * strength))),
      unlit: extension(node, 'KHR_materials_unlit') !== undefined,
      opacity: alphaMode === 'opaque' ? 1 : clamp(base[3], 0, 1),
      alphaMode,
      alphaCutoff: node.number('alphaCutoff', 0.5),
      doubleSided: node.boolean('doubleSided', false),
      texture: use && this.#texture(this.#file.follow(use, 'index', 'textures')),
    };
    const uvSet = use?.number('texCoord', 0) ?? 0;
    const transform = extension(use, 'KHR_texture_transform');
    if (!transform) return { material, uvSet };
    const angle = transform.number('rotation', 0);
    const [u, v] = vector(transform, 'scale', [1, 1]);
    const uvMatrix = [
      u * cos(angle),
      -u * sin(angle),
      v * sin(angle),
      v * cos(angle),
      ...vector(transform, 'offset', [0, 0]),
    ];
    return { material, uvSet: transform.number('texCoord', uvSet), uvMatrix };
  }

  #texture(texture: JsonNode): ModelTextureData | undefined {
    const file = this.#file;
    const holders = [texture, extension(texture, 'EXT_texture_webp'), extension(texture, 'EXT_texture_avif')];
    const holder = holders.find((node) => node?.has('source'));
    if (!holder) {
      file.model.warn(`${file.model.path} is shown without ${texture.place}, which has no image that browsers decode.`);
      return undefined;
    }
    const image = file.follow(holder, 'source', 'images');
    const sampler = file.optional(texture, 'sampler', 'samplers');
    const setting = (name: string): number => sampler?.number(name, 0) ?? 0;
    return {
      ...once(this.#images, image, () => this.#image(image)),
      filter: setting('magFilter') === NEAREST ? 'nearest' : 'linear',
      mipmaps: setting('minFilter') !== NEAREST && setting('minFilter') !== LINEAR,
      wrapU: WRAPS[setting('wrapS')] ?? 'repeat',
      wrapV: WRAPS[setting('wrapT')] ?? 'repeat',
    };
  }

  #image(image: JsonNode): ModelTextureData {
    const file = this.#file;
    const { path } = file.model;
    const view = file.optional(image, 'bufferView', 'bufferViews');
    const name = [`${image.place} in ${path}`];
    if (view) return plainTexture(name, file.view(view));
    try {
      const bytes = embedded(image);
      return bytes ? plainTexture(name, bytes) : plainTexture(placesOf(path, unescapeUri(image.string('uri'))));
    } catch {
      // A damaged image is one that cannot be decoded, which is a warning when its turn comes.
      return plainTexture(name, new Uint8Array());
    }
  }
}
