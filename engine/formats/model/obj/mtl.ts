// An OBJ file's materials, which are in MTL files of their own:
//
//     newmtl paint                          Kd, Ks, Ke   the colour, the highlight's colour, and the glow
//     Kd 0.8 0.1 0.1                        Ns           the highlight's exponent
//     map_Kd -s 2 2 1 old paint.png         d, Tr        opacity, and its opposite
//
// A model is worth showing without them, so nothing here is an error.

import { firstThatLoads, type Read } from '../../references.js';
import { decodeText } from '../../webGlobals.js';
import { type ModelBuilder, once } from '../ModelBuilder.js';
import type { MaterialData } from '../ModelData.js';
import { mendMaterial, packColor, placesOf, plainMaterial, plainTexture } from '../materials.js';
import { FLIP_V } from '../transforms.js';

/** A material, and the 2×3 matrix for the texture coordinates of the faces that use it. */
export interface ObjMaterial {
  readonly material: MaterialData;
  readonly uvMatrix: readonly number[];
}

/** The statements of one material: what follows each keyword. */
interface Definition {
  readonly path: string;
  readonly name: string;
  readonly words: Map<string, string>;
}

const MAX_LIBRARIES = 256;
/** One option before a texture's name. Only -o, -s and -t vary in how many values they take. */
const OPTION = /^-(?:([ost])((?:\s+[-+]?[\d.,]+(?:e[-+]?\d+)?(?=\s)){1,3})|(mm\s+\S+|[a-z]+)\s+(\S+))\s+/i;

/** Reads the files that `mtllib` statements name, and returns a way to get a material by its name. */
export async function readMaterials(
  model: ModelBuilder,
  statements: readonly string[],
  read: Read,
): Promise<(name: string) => ObjMaterial> {
  // One statement may name several files, but a name may also hold spaces.
  const names = new Set(statements.flatMap((words) => words.split(/(?<=\.mtl"?)\s+/i)).filter(Boolean));
  const files = await Promise.all([...names].slice(0, MAX_LIBRARIES).map((name) => readLibrary(model, name, read)));
  const definitions = new Map(files.flatMap((file) => file ?? []).map((found) => [found.name, found]));
  const materials = new Map<string, ObjMaterial>();
  return (name) =>
    once(materials, name, () => {
      const definition = definitions.get(name);
      if (definition) return toMaterial(model, definition);
      // A file that is missing has had its warning, and Blender writes these two names for no material.
      if (!files.includes(undefined) && !/^(|None|\(null\))$/.test(name)) {
        model.warn(
          `${model.path} uses the material "${name}", which no MTL file of its own defines. It is left white.`,
        );
      }
      return { material: plainMaterial(name), uvMatrix: FLIP_V };
    });
}

async function readLibrary(model: ModelBuilder, name: string, read: Read): Promise<Definition[] | undefined> {
  const load = async (path: string): Promise<Definition[]> => parseLibrary(path, decodeText(await read(path)));
  try {
    return await firstThatLoads(placesOf(model.path, unquote(name)), load, ([first = '']) => first);
  } catch (error) {
    model.warn(`${model.path} is shown without the materials of ${name}. ${(error as Error).message}`);
    return undefined;
  }
}

function parseLibrary(path: string, text: string): Definition[] {
  if (text.slice(0, 16).includes('\0')) throw new Error(`${path} is not text in UTF-8.`);
  const definitions: Definition[] = [];
  for (const [, word, rest] of text.matchAll(/^[ \t]*(\w+)(.*)/gm)) {
    const keyword = word.toLowerCase();
    const words = rest.replace(/\s#\s.*/, '').trim();
    if (keyword === 'newmtl') definitions.push({ path, name: words, words: new Map() });
    else definitions.at(-1)?.words.set(keyword, words);
  }
  return definitions;
}

function toMaterial(model: ModelBuilder, { path, name, words }: Definition): ObjMaterial {
  const numbers = (keyword: string): number[] | undefined => {
    const found = words.has(keyword)
      ? numbersIn((words.get(keyword) as string).replace(/^(xyz|-halo)\s|#.*/gi, ''))
      : undefined;
    if (!found?.some(Number.isNaN)) return found;
    model.warn(`${path}: "${keyword} ${words.get(keyword)}" of the material "${name}" is not numbers, and is ignored.`);
    return undefined;
  };
  const material = plainMaterial(name);
  material.color = packColor(numbers('kd') ?? [1]);
  material.emissive = words.has('map_ke') ? 0 : packColor(numbers('ke') ?? [0]);
  // Illumination models 0 and 1 have no highlight.
  material.specular = (numbers('illum')?.[0] ?? 2) < 2 ? 0 : packColor(numbers('ks') ?? [0]);
  material.shininess = numbers('ns')?.[0] ?? material.shininess;
  material.opacity = numbers('d')?.[0] ?? 1 - (numbers('tr')?.[0] ?? 0);

  const { file, options } = splitOptions(words.get('map_kd') ?? '');
  if (file) {
    const wrap = options.get('clamp')?.toLowerCase() === 'on' ? 'clamp' : 'repeat';
    material.texture = { ...plainTexture(placesOf(path, file)), wrapU: wrap, wrapV: wrap };
    if (words.has('map_d')) material.alphaMode = 'mask';
  }
  const [scaleU, scaleV = 1] = numbersIn(options.get('s') ?? '1');
  const [offsetU, offsetV = 0] = numbersIn(options.get('o') ?? '0');
  return { material: mendMaterial(material), uvMatrix: [scaleU, 0, 0, -scaleV, offsetU, 1 - offsetV] };
}

/** Parts the options of a texture from its file's name, which is all the rest, spaces too. */
function splitOptions(words: string): { file: string; options: Map<string, string> } {
  const options = new Map<string, string>();
  let rest = words;
  for (let match = OPTION.exec(rest); match; match = OPTION.exec(rest)) {
    options.set((match[1] ?? match[3]).toLowerCase(), match[2] ?? match[4]);
    rest = rest.slice(match[0].length);
  }
  return { file: unquote(rest), options };
}

function numbersIn(words: string): number[] {
  return words
    .trim()
    .split(/\s+/)
    .map((word) => (word ? Number(word.replace(',', '.')) : Number.NaN));
}

function unquote(name: string): string {
  return name.replace(/^"(.*)"$/, '$1');
}
