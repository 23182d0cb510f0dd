// From a model's files to a Model. Only the shape is essential: an image that cannot be had costs one warning, and its
// materials show their plain colours.

import { Model } from '../3d/models/Model.js';
import { ModelTexture } from '../3d/models/ModelTexture.js';
import { withPath } from '../files/FileIO.js';
import type { MaterialData, ModelTextureData } from '../formats/model/ModelData.js';
import { parseModel } from '../formats/model/parseModel.js';
import { firstThatLoads } from '../formats/references.js';
import type { Texture } from '../gl/Texture.js';
import { type AssetOwner, filesOf, graphicsOf } from './owner.js';
import { buildFrom } from './severalLoads.js';

/** Loads an OBJ, glTF, GLB or COLLADA model with its materials and images. Loads of one file share one model. */
export async function loadModel(owner: AssetOwner, path: string): Promise<Model> {
  const files = filesOf(owner);
  return files.loads.share(`model ${files.resolve(path)}`, async () => {
    const data = await parseModel(path, (file) => files.readAsset(file));
    const materials = new Set(data.nodes.flatMap(({ parts }) => parts.map(({ material }) => material)));
    const textures = new Map<MaterialData, Texture>();
    const failures = new Set<string>();
    const loads = Array.from(materials, async (material) => {
      if (!material.texture) return;
      await loadModelTexture(owner, material.texture, material.alphaMode === 'opaque').then(
        (texture) => textures.set(material, texture),
        ({ message }: Error) => failures.add(`${path} is shown without a texture. ${message}`),
      );
    });
    await Promise.all(loads);
    const warnings = [...data.warnings, ...[...failures].sort()];
    for (const warning of warnings) console.warn(warning);
    return buildFrom([...textures.values()], () => new Model(graphicsOf(owner), { ...data, warnings }, textures));
  });
}

/** The texture from the first of its places that has it. Models share their images. */
function loadModelTexture(owner: AssetOwner, data: ModelTextureData, opaque: boolean): Promise<Texture> {
  const files = filesOf(owner);
  const load = (path: string): Promise<Texture> => {
    const key = ['model texture', data.filter, data.mipmaps, data.wrapU, data.wrapV, opaque, path].join();
    return files.loads.share(key, async () => {
      const file = data.bytes as Uint8Array<ArrayBuffer> | undefined;
      // Headless, this is only a size, and a headless texture asks for no more.
      const image = (await files.readImage(path, opaque ? 'none' : 'premultiply', file)) as ImageBitmap;
      return withPath(path, () => new ModelTexture(graphicsOf(owner), image, data, opaque));
    });
  };
  return firstThatLoads(data.paths, load, ([first]) => first);
}
