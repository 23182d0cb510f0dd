// A glTF file is JSON that points into buffers of bytes. A GLB is the same in one piece:
//
//     "glTF"  2  length │ length  "JSON"  { … } │ length  "BIN\0"  the first buffer
//
// Things point at each other by their index in the lists at the top, and every such index is checked here.

import { type JsonNode, readJson } from '../../JsonNode.js';
import { brokenFile, namedBy, type Read, resolveReference } from '../../references.js';
import { decodeBase64, decodeText } from '../../webGlobals.js';
import { type ModelBuilder, once } from '../ModelBuilder.js';
import { unescapeUri } from '../materials.js';

/** What a file may require. Lights are among them because a model's own lights are never used. */
const EXTENSIONS = [
  'EXT_mesh_gpu_instancing',
  'EXT_texture_avif',
  'EXT_texture_webp',
  'KHR_lights_punctual',
  'KHR_materials_emissive_strength',
  'KHR_materials_pbrSpecularGlossiness',
  'KHR_materials_unlit',
  'KHR_mesh_quantization',
  'KHR_texture_transform',
];
const CURES: readonly [RegExp, string][] = [
  [/draco/, 'Draco compression'],
  [/meshopt/, 'meshopt compression'],
  [/basisu/, 'KTX2 textures'],
];
const [GLB, JSON_CHUNK, BINARY_CHUNK] = [0x46546c67, 0x4e4f534a, 0x004e4942];

/** An open glTF or GLB file. */
export class GltfFile {
  readonly model: ModelBuilder;
  readonly root: JsonNode;
  readonly #binary: Uint8Array | undefined;
  readonly #lists = new Map<string, JsonNode[]>();
  #buffers = new Map<JsonNode, Uint8Array>();

  constructor(model: ModelBuilder, bytes: Uint8Array) {
    const chunks = splitChunks(model.path, bytes);
    const root = readJson(model.path, decodeText(chunks.get(JSON_CHUNK) ?? new Uint8Array()));
    const version = root.child('asset')?.string('version', '');
    if (!version) throw root.error('expected a model, but this JSON is not glTF: it has no asset.version.');
    if (!/^2(\.|$)/.test(version)) throw root.error(`it is glTF ${version}. Export it as glTF 2.0.`);
    for (const name of root.list('extensionsRequired').map(String)) {
      if (EXTENSIONS.includes(name)) continue;
      const what = CURES.find(([pattern]) => pattern.test(name))?.[1] ?? 'that';
      throw root.error(`it requires the extension ${name}, which is not supported. Export it without ${what}.`);
    }
    this.model = model;
    this.root = root;
    this.#binary = chunks.get(BINARY_CHUNK);
  }

  /** Fetches the buffers. Call it before `view`. */
  async readBuffers(read: Read): Promise<void> {
    const { path } = this.model;
    const files = new Map<string, Promise<Uint8Array>>();
    const loads = this.all('buffers').map(async (buffer): Promise<[JsonNode, Uint8Array]> => {
      const uri = buffer.string('uri', '');
      const fetch = () => namedBy(path, () => read(resolveReference(path, unescapeUri(uri))));
      const bytes = uri ? (embedded(buffer) ?? (await once(files, uri, fetch))) : (this.#binary ?? new Uint8Array());
      return [buffer, bytes];
    });
    this.#buffers = new Map(await Promise.all(loads));
  }

  /** One of the lists at the top of the file. */
  all(list: string): JsonNode[] {
    return once(this.#lists, list, () => this.root.children(list));
  }

  /** The entry of `list` whose index is the value `name` of `from`; or is `index`, which came from there. */
  follow(from: JsonNode, name: string, list: string, index: unknown = from.number(name)): JsonNode {
    const all = this.all(list);
    if (typeof index === 'number' && all[index]) return all[index];
    throw from.error(
      `the index ${JSON.stringify(index)} in "${name}" is out of range: there are ${all.length} ${list}.`,
    );
  }

  /** The same, for an index that may be left out. */
  optional(from: JsonNode, name: string, list: string): JsonNode | undefined {
    return from.has(name) ? this.follow(from, name, list) : undefined;
  }

  /** The bytes of a buffer view. */
  view(view: JsonNode): Uint8Array {
    const buffer = this.follow(view, 'buffer', 'buffers');
    const bytes = this.#buffers.get(buffer) as Uint8Array;
    const start = view.integer('byteOffset', 0, 2 ** 53, 0);
    const end = start + view.integer('byteLength', 0, 2 ** 53);
    if (end <= bytes.length) return bytes.subarray(start, end);
    const name = buffer.string('uri', 'data:').replace(/^data:.*/is, 'its buffer');
    throw view.error(`it ends at byte ${end}, but ${name} has only ${bytes.length}. Is the file cut short?`);
  }
}

/** The bytes of a buffer or an image whose `uri` is the data itself. */
export function embedded(node: JsonNode): Uint8Array | undefined {
  const uri = node.string('uri', '');
  if (!/^data:/i.test(uri)) return undefined;
  try {
    return decodeBase64(unescapeUri(uri.slice(uri.indexOf(',') + 1)));
  } catch {
    throw node.error('its data is damaged: it is not valid base64.');
  }
}

/** The list of numbers called `name`, which must be as long as `fallback`. */
export function vector(node: JsonNode | undefined, name: string, fallback: number[]): number[] {
  if (!node?.has(name)) return fallback;
  const list = node.list(name);
  if (list.length === fallback.length && list.every(Number.isFinite)) return list as number[];
  throw node.error(`"${name}" should be ${fallback.length} numbers.`);
}

/** What an extension adds to `node`. */
export function extension(node: JsonNode | undefined, name: string): JsonNode | undefined {
  return node?.child('extensions')?.child(name);
}

/** The chunks of a GLB by their type. A file that is not GLB is all JSON. */
function splitChunks(path: string, bytes: Uint8Array): Map<number, Uint8Array> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const need = (end: number): number => {
    if (end <= bytes.length) return end;
    throw brokenFile(path, '', `it is cut short (truncated): it has ${bytes.length} bytes, but needs ${end}.`);
  };
  const word = (at: number): number => view.getUint32(need(at + 4) - 4, true);
  if (bytes.length < 4 || word(0) !== GLB) return new Map([[JSON_CHUNK, bytes]]);
  if (word(4) !== 2) throw brokenFile(path, '', `it is GLB version ${word(4)}. Export it as glTF 2.0.`);
  const chunks = new Map<number, Uint8Array>();
  for (let at = 12, end = need(word(8)); at < end && chunks.size < 2; at += 8 + word(at)) {
    chunks.set(word(at + 4), bytes.subarray(at + 8, need(at + 8 + word(at))));
  }
  return chunks;
}
