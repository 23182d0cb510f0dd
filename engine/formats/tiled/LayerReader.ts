// Layers, in two passes. The first reads the tree and adds up the cells that its layers claim to have. Only when the
// whole map is known to be within the limit does the second take memory for them.

import type { FileNode } from '../FileNode.js';
import { XmlNode } from '../XmlNode.js';
import { readCells } from './cells.js';
import { readObjects } from './objects.js';
import { listOf, MAX_DEPTH, readColor, readLabel } from './properties.js';
import type { TiledFiles } from './TiledFiles.js';
import {
  BLOCK_BITS,
  PLAIN_LOOK,
  type TiledChunk,
  type TiledLayer,
  type TiledLook,
  type TiledTilesetUse,
} from './TiledMap.js';

/** The most cells that all the tile layers of a map may have together: eight layers of 4096 by 4096. */
const MAX_CELLS = 2 ** 27;
/** The longest side of a map, and the farthest that a chunk may start from the origin, in cells. */
const MAX_SIDE = 250_000;

/** Reads the layers of one map. */
export class LayerReader {
  readonly #files: TiledFiles;
  readonly #tilesets: readonly TiledTilesetUse[];
  readonly #infinite: boolean;
  readonly #unread: { chunk: TiledChunk; node: FileNode; format: FileNode }[] = [];
  #cells = 0;
  #blocks = 0;

  constructor(files: TiledFiles, tilesets: readonly TiledTilesetUse[], infinite: boolean) {
    this.#files = files;
    this.#infinite = infinite;
    this.#tilesets = tilesets;
  }

  /** The layers of `map`, from back to front. */
  async read(map: FileNode): Promise<TiledLayer[]> {
    const layers = await this.#readLayers(map, PLAIN_LOOK, 0);
    // An infinite map has thousands of small chunks. Inflating one is mostly waiting, so a few go together.
    for (let first = 0; first < this.#unread.length; first += 32) {
      const reads = this.#unread.slice(first, first + 32).map(async ({ chunk, node, format }) => {
        chunk.gids = await readCells(node, format, chunk.width * chunk.height);
      });
      await Promise.all(reads);
    }
    return layers;
  }

  async #readLayers(parent: FileNode, outer: TiledLook, depth: number): Promise<TiledLayer[]> {
    if (depth > MAX_DEPTH) throw parent.error(`groups are nested over ${MAX_DEPTH} deep.`);
    const layers: TiledLayer[] = [];
    for (const node of parent instanceof XmlNode ? parent.children() : parent.children('layers')) {
      const kind = node instanceof XmlNode ? node.name : node.string('type');
      if (!/^(layer|tilelayer|objectgroup|imagelayer|group)$/.test(kind)) {
        // Among XML's children are also tilesets, properties and the editor's settings.
        if (node instanceof XmlNode) continue;
        throw node.error(`"${kind.slice(0, 40)}" is not a type of layer.`);
      }
      const layer = { ...readLabel(node), ...readLook(node, kind, outer), id: node.number('id', 0) };
      if (kind === 'group') {
        layers.push({ ...layer, kind, layers: await this.#readLayers(node, layer, depth + 1) });
      } else if (kind === 'objectgroup') {
        const topDown = node.string('draworder', 'topdown') === 'topdown';
        const objects = await readObjects(this.#files, node, this.#tilesets);
        layers.push({ ...layer, kind: 'objects', objects, topDown });
      } else if (kind === 'imagelayer') {
        const [repeatX, repeatY] = [node.boolean('repeatx', false), node.boolean('repeaty', false)];
        layers.push({ ...layer, kind: 'image', image: this.#files.image(node), repeatX, repeatY });
      } else layers.push({ ...layer, kind: 'tiles', chunks: this.#claimChunks(node) });
    }
    return layers;
  }

  #claimChunks(layer: FileNode): TiledChunk[] {
    const format = layer instanceof XmlNode ? layer.child('data') : layer;
    if (!format) throw layer.error('the layer has no <data>.');
    const chunks = listOf(format, 'chunk');
    // An empty layer of an infinite map has no chunks, and no data either.
    const blank = (): boolean =>
      format instanceof XmlNode ? !format.text.trim() && !format.child('tile') : !format.has('data');
    const chunked = chunks.length > 0 || (this.#infinite && blank());
    const blocks = new Set<string>();
    const place = (node: FileNode, name: string): number => node.integer(name, -MAX_SIDE, MAX_SIDE, 0);
    return (chunked ? chunks : [layer]).map((node) => {
      const [width, height] = readSize(node);
      const x = place(layer, 'x') + (chunked ? place(node, 'x') : 0);
      const y = place(layer, 'y') + (chunked ? place(node, 'y') : 0);
      this.#cells += width * height;
      if (this.#cells > MAX_CELLS) throw tooLarge(node);
      for (let row = y >> BLOCK_BITS; row << BLOCK_BITS < y + height; row++) {
        for (let column = x >> BLOCK_BITS; column << BLOCK_BITS < x + width; column++) {
          if (blocks.size < blocks.add(`${column},${row}`).size) this.#blocks++;
        }
      }
      if (this.#blocks > MAX_CELLS >> (2 * BLOCK_BITS)) throw tooLarge(node);
      const chunk = { x, y, width, height, gids: new Uint32Array() };
      this.#unread.push({ chunk, node: chunked ? node : format, format });
      return chunk;
    });
  }
}

/** The width and height of a map, a layer or a chunk, in cells. */
export function readSize(node: FileNode): [width: number, height: number] {
  const [width, height] = [node.number('width'), node.number('height')];
  if (width * height > MAX_CELLS) throw tooLarge(node);
  return [node.integer('width', 0, MAX_SIDE), node.integer('height', 0, MAX_SIDE)];
}

function tooLarge(node: FileNode): Error {
  return node.error(
    `the map is too large. The limit is ${MAX_CELLS} cells, over all its layers. Split it into several.`,
  );
}

/** A layer's look inside a group that looks like `outer`: offsets add, and the rest multiply. */
function readLook(node: FileNode, kind: string, outer: TiledLook): TiledLook {
  const { color, opacity } = readColor(node, 'tintcolor') ?? { color: 0xffffff, opacity: 1 };
  const channel = (shift: number): number =>
    Math.round((((color >> shift) & 255) * ((outer.tint >> shift) & 255)) / 255) << shift;
  // Before there were offsets, an image layer had an x and a y.
  const offset = (axis: string): number =>
    node.number(`offset${axis}`, kind === 'imagelayer' ? node.number(axis, 0) : 0);
  const mode = node.string('mode', '');
  return {
    visible: node.boolean('visible', true),
    opacity: outer.opacity * node.number('opacity', 1) * opacity,
    tint: channel(16) | channel(8) | channel(0),
    blend: mode === 'add' ? 'additive' : mode === 'multiply' ? mode : outer.blend,
    offsetX: outer.offsetX + offset('x'),
    offsetY: outer.offsetY + offset('y'),
    parallaxX: outer.parallaxX * node.number('parallaxx', 1),
    parallaxY: outer.parallaxY * node.number('parallaxy', 1),
  };
}
