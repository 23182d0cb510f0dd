// COLLADA's materials. It is a long way from a material to its image, and exporters take every short cut on it:
//
//     material ─► effect ─► <diffuse><texture> ─► sampler2D ─► surface (1.4 only) ─► image ─► file

import type { XmlNode } from '../../XmlNode.js';
import type { MaterialData, ModelTextureData, ModelTextureWrap } from '../ModelData.js';
import { mendMaterial, packColor, placesOf, plainMaterial, plainTexture, unescapeUri } from '../materials.js';
import { type ColladaFile, descend } from './ColladaFile.js';

/** A material, and its own name for the texture coordinates that it wants. */
export interface ColladaMaterial {
  readonly material: MaterialData;
  readonly uvName?: string;
}

/** Reads a <material>. With none, or one that is only a shader program, it is plain white. */
export function readMaterial(file: ColladaFile, element: XmlNode | undefined): ColladaMaterial {
  const material = plainMaterial(element?.raw('name') ?? element?.raw('id'));
  const instance = element?.child('instance_effect');
  const effect = file.find('effect', instance?.raw('url'));
  const profile = effect?.child('profile_COMMON');
  const technique = profile?.child('technique');
  const shader = technique?.children().find(({ name }) => /^(constant|lambert|phong|blinn)$/.test(name));
  if (!instance || !effect || !profile || !technique || !shader) return { material };

  // A value may be given in place or by a parameter's name, and the material may set the effect's parameters anew.
  const scopes = [effect, profile, technique];
  const params = new Map(
    scopes.flatMap((scope) => scope.children('newparam')).map((param) => [param.raw('sid'), param]),
  );
  for (const param of instance.children('setparam')) params.set(param.raw('ref'), param);
  const numbers = (name: string): Float32Array | undefined => {
    const holder = params.get(descend(shader, name, 'param')?.raw('ref') ?? '') ?? shader.child(name);
    const value = holder?.children().find((child) => /^(color|float[34]?)$/.test(child.name));
    return value?.text.trim() ? file.decimals(value) : undefined;
  };

  // A constant shader has no diffuse colour, only what it gives off.
  material.unlit = shader.name === 'constant';
  const main = material.unlit ? 'emission' : 'diffuse';
  const texture = descend(shader, main, 'texture');
  material.color = packColor(numbers(main) ?? [1]);
  material.emissive = material.unlit ? 0 : packColor(numbers('emission') ?? [0]);
  material.specular = packColor(numbers('specular') ?? [0]);
  material.shininess = numbers('shininess')?.[0] ?? material.shininess;
  material.texture = texture && readTexture(file, texture, params);
  material.doubleSided = scopes.some(isDoubleSided);

  const mode = shader.child('transparent')?.string('opaque', 'A_ONE').toUpperCase() ?? 'A_ONE';
  if (descend(shader, 'transparent', 'texture')) material.alphaMode = 'blend';
  else {
    const [red, green = red, blue = red, alpha = 1] = numbers('transparent') ?? [1];
    const filter = mode.startsWith('RGB') ? 0.212671 * red + 0.71516 * green + 0.072169 * blue : alpha;
    const amount = filter * (numbers('transparency')?.[0] ?? 1);
    // The mode names the amount that is opaque.
    material.opacity = mode.endsWith('ZERO') ? 1 - amount : amount;
  }
  return { material: mendMaterial(material), uvName: texture?.raw('texcoord') };
}

/** COLLADA has no word for this, but SketchUp, 3ds Max, Maya and Blender all add the same one, to effect or geometry. */
export function isDoubleSided(element: XmlNode): boolean {
  const techniques = element.children('extra').flatMap((extra) => extra.children('technique'));
  return techniques.some((technique) => /^\s*(1|true)\s*$/i.test(technique.child('double_sided')?.text ?? ''));
}

function readTexture(
  file: ColladaFile,
  texture: XmlNode,
  params: ReadonlyMap<string | undefined, XmlNode>,
): ModelTextureData | undefined {
  const { path } = file.model;
  const name = texture.string('texture', '');
  const sampler = params.get(name)?.child('sampler2D');
  const surface = params.get(sampler?.child('source')?.text.trim() ?? name);
  const id = sampler?.child('instance_image')?.raw('url') ?? descend(surface, 'surface', 'init_from')?.text ?? name;
  const image = file.find('image', id);
  const from = image?.child('init_from');
  const hex = (from?.child('hex') ?? image?.child('data'))?.text;
  const uri = (from?.child('ref') ?? from)?.text.trim();
  let found: ModelTextureData;
  if (hex) {
    const bytes = Uint8Array.from(hex.match(/\S\S/g) ?? [], (pair) => Number.parseInt(pair, 16));
    found = plainTexture([`the image "${id}" in ${path}`], bytes);
  } else if (uri) found = plainTexture(placesOf(path, unescapeUri(uri.replace(/^file:\/\/(?=\.)/i, ''))));
  else {
    file.model.warn(`${path} is shown without the texture "${name}", which leads to no image.`);
    return undefined;
  }
  const setting = (tag: string): string => sampler?.child(tag)?.text.trim().toUpperCase() ?? '';
  const wrap = (tag: string): ModelTextureWrap =>
    setting(tag).startsWith('MIRROR') ? 'mirror' : /CLAMP|BORDER/.test(setting(tag)) ? 'clamp' : 'repeat';
  const filter = setting('magfilter') === 'NEAREST' ? 'nearest' : 'linear';
  return { ...found, filter, wrapU: wrap('wrap_s'), wrapV: wrap('wrap_t') };
}
