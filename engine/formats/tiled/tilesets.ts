// Tilesets. How many tiles one has is left open here: as in Tiled, that follows from the real size of its image.

import type { FileNode } from '../FileNode.js';
import { JsonNode } from '../JsonNode.js';
import { resolveReference } from '../references.js';
import { XmlNode } from '../XmlNode.js';
import { listOf, readLabel } from './properties.js';
import type { TiledFiles } from './TiledFiles.js';
import type { TiledObject, TiledTile, TiledTileset, TiledTilesetUse } from './TiledMap.js';

/** Reads the objects of a group. It is handed in, because objects name tilesets in their turn. */
export type ReadObjects = (files: TiledFiles, group: FileNode, tilesets: TiledTilesetUse[]) => Promise<TiledObject[]>;

const MAX_ID = 0x0fffffff;
const MAX_PIXELS = 65536;

/** The tilesets that `nodes` hold or name, in order of their first global ids. */
export async function readTilesetUses(
  files: TiledFiles,
  nodes: FileNode[],
  readObjects: ReadObjects,
): Promise<TiledTilesetUse[]> {
  const read = async (node: FileNode): Promise<TiledTileset> =>
    node.has('source') ? files.follow(node, 'source', 'tileset', read) : readTileset(files, node, readObjects);
  for (const node of nodes) if (node.has('source')) files.fetch(resolveReference(node.path, node.string('source')));
  const uses: TiledTilesetUse[] = [];
  for (const node of nodes) uses.push({ firstGid: node.integer('firstgid', 1, MAX_ID), tileset: await read(node) });
  return uses.sort((a, b) => a.firstGid - b.firstGid);
}

async function readTileset(files: TiledFiles, node: FileNode, readObjects: ReadObjects): Promise<TiledTileset> {
  const tiles = new Map<number, TiledTile>();
  for (const tile of tileNodes(node)) {
    const frames = tile instanceof XmlNode ? tile.child('animation')?.children('frame') : tile.children('animation');
    const shapes = tile.child('objectgroup');
    const pixels = (name: string): number => tile.integer(name, 0, MAX_PIXELS, 0);
    tiles.set(tile.integer('id', 0, MAX_ID), {
      ...readLabel(tile, true),
      image: files.image(tile),
      part: pixels('width') ? [pixels('x'), pixels('y'), pixels('width'), pixels('height')] : undefined,
      frames: (frames ?? []).map((frame) => ({
        id: frame.integer('tileid', 0, MAX_ID),
        seconds: frame.integer('duration', 0, 2 ** 31) / 1000,
      })),
      collision: shapes ? await readObjects(files, shapes, []) : [],
    });
  }
  const image = files.image(node);
  const offset = node.child('tileoffset');
  return {
    ...readLabel(node),
    path: node.path,
    image,
    tileWidth: node.integer('tilewidth', image ? 1 : 0, MAX_PIXELS),
    tileHeight: node.integer('tileheight', image ? 1 : 0, MAX_PIXELS),
    margin: node.integer('margin', 0, MAX_PIXELS, 0),
    spacing: node.integer('spacing', 0, MAX_PIXELS, 0),
    offsetX: offset?.number('x', 0) ?? 0,
    offsetY: offset?.number('y', 0) ?? 0,
    alignment: node.string('objectalignment', 'unspecified'),
    fitsGrid: node.oneOf('tilerendersize', ['tile', 'grid'], 'tile') === 'grid',
    keepsAspect: node.oneOf('fillmode', ['stretch', 'preserve-aspect-fit'], 'stretch') !== 'stretch',
    tiles,
  };
}

/** Before Tiled 1.2, JSON kept tiles, their properties and the types of those in three objects, each keyed by id. */
function tileNodes(node: FileNode): FileNode[] {
  if (node instanceof XmlNode || Array.isArray(node.raw('tiles'))) return listOf(node, 'tile');
  const [tiles, values, types] = ['tiles', 'tileproperties', 'tilepropertytypes'].map(
    (name) => node.child(name) as JsonNode | undefined,
  );
  return [...new Set([...(tiles?.names ?? []), ...(values?.names ?? [])])].map((id) => {
    const tile = { ...(tiles?.raw(id) as object), id, properties: values?.raw(id), propertytypes: types?.raw(id) };
    return new JsonNode(node.path, `tile ${id}`, tile);
  });
}
