// A map is a family of files, in any mix of XML and JSON:
//
//     map ─► tileset ─► image
//      └──► template ─► tileset
//
// Each is read once, however often it is named. They are parsed one at a time, so the files that are open form a
// chain, and a file that is already on the chain is a cycle.

import type { FileNode } from '../FileNode.js';
import { readJson } from '../JsonNode.js';
import { brokenFile, namedBy, type Read, resolveReference } from '../references.js';
import { decodeText } from '../webGlobals.js';
import { readXml, XmlNode } from '../XmlNode.js';
import { MAX_DEPTH, readColor } from './properties.js';
import type { TiledImage } from './TiledMap.js';

type Kind = 'map' | 'tileset' | 'template';

/** The files of one map, while it is being read. */
export class TiledFiles {
  /** Every image named so far. */
  readonly images: TiledImage[] = [];
  readonly #read: Read;
  readonly #bytes = new Map<string, Promise<Uint8Array>>();
  readonly #parsed = new Map<string, unknown>();
  readonly #chain: string[] = [];

  constructor(read: Read) {
    this.#read = read;
  }

  /** Starts to read a file that will soon be needed, so that several can be on their way at once. */
  fetch(path: string): Promise<Uint8Array> {
    const bytes = this.#bytes.get(path) ?? this.#read(path);
    this.#bytes.set(path, bytes);
    // A failure is reported when the file's turn comes.
    bytes.catch(() => {});
    return bytes;
  }

  /** What `parse` makes of the file at `path`, which must be of that `kind`. */
  async open<T>(path: string, kind: Kind, parse: (root: FileNode) => Promise<T>): Promise<T> {
    const key = `${kind} ${path}`;
    if (!this.#parsed.has(key)) {
      this.#chain.push(path);
      this.#parsed.set(key, await parse(readRoot(path, kind, decodeText(await this.fetch(path)))));
      this.#chain.pop();
    }
    return this.#parsed.get(key) as T;
  }

  /** Opens the file that `node` names by its value `name`. */
  follow<T>(node: FileNode, name: string, kind: Kind, parse: (root: FileNode) => Promise<T>): Promise<T> {
    const path = resolveReference(node.path, node.string(name));
    if (this.#chain.includes(path)) {
      throw node.error(`these files name each other in a cycle: ${[...this.#chain, path].join(' → ')}.`);
    }
    if (this.#chain.length > MAX_DEPTH) throw node.error(`files name files over ${MAX_DEPTH} deep.`);
    return namedBy(node.path, () => this.open(path, kind, parse));
  }

  /** The image of a tileset, a tile or an image layer, if it has one. */
  image(node: FileNode): TiledImage | undefined {
    const element = node instanceof XmlNode ? node.child('image') : undefined;
    const embedded = element?.child('data')?.text.replace(/\s/g, '');
    const source = embedded ? `data:;base64,${embedded}` : (element?.string('source', '') ?? node.string('image', ''));
    if (!source) return undefined;
    const colorKey = (element ? readColor(element, 'trans') : readColor(node, 'transparentcolor'))?.color;
    this.images.push({ path: resolveReference(node.path, source), namedBy: node.path, colorKey });
    return this.images.at(-1);
  }
}

/** Goes by what the file holds and not by its name, since Tiled's files have many endings. */
function readRoot(path: string, kind: Kind, text: string): FileNode {
  const start = /\S/.exec(text)?.[0];
  if (start !== '<' && start !== '{') {
    const found = start ? 'it is neither XML nor JSON in UTF-8' : 'it is empty';
    throw brokenFile(path, '', `${found}. Save the ${kind} from Tiled in one of those formats.`);
  }
  const root = start === '<' ? readXml(path, text) : readJson(path, text);
  const found = root instanceof XmlNode ? root.name : root.string('type', kind);
  if (found !== kind) throw root.error(`expected a Tiled ${kind}, but this is a "${found.slice(0, 40)}".`);
  return root;
}
