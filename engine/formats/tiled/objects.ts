// Objects, and the templates that they may be made from. A template is an object in a file of its own, and an
// instance of it writes down only what differs. So every value is read with the template's as its fallback.

import type { FileNode } from '../FileNode.js';
import { XmlNode } from '../XmlNode.js';
import { listOf, readColor, readLabel } from './properties.js';
import type { TiledFiles } from './TiledFiles.js';
import { findTile, type TiledObject, type TiledText, type TiledTilesetUse } from './TiledMap.js';
import { readTilesetUses } from './tilesets.js';

const SHAPES = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const;

/** The objects of `group`, whose global ids count in `tilesets`. */
export async function readObjects(
  files: TiledFiles,
  group: FileNode,
  tilesets: readonly TiledTilesetUse[],
): Promise<TiledObject[]> {
  const objects: TiledObject[] = [];
  for (const node of listOf(group, 'object')) objects.push(await readObject(files, node, tilesets));
  return objects;
}

async function readTemplate(files: TiledFiles, root: FileNode): Promise<TiledObject> {
  const tileset = root.child('tileset');
  const object = root.child('object');
  if (!object) throw root.error('the template holds no object.');
  return readObject(files, object, await readTilesetUses(files, tileset ? [tileset] : [], readObjects));
}

async function readObject(
  files: TiledFiles,
  node: FileNode,
  tilesets: readonly TiledTilesetUse[],
): Promise<TiledObject> {
  const template = node.has('template')
    ? await files.follow(node, 'template', 'template', (root) => readTemplate(files, root))
    : undefined;
  const gid = node.integer('gid', 0, 0xffffffff, 0);
  const tile = gid ? findTile(tilesets, gid) : template?.tile;
  if (gid && !tile) throw node.error(`no tileset has the tile ${gid & 0x0fffffff}.`);
  const shape = SHAPES.find((name) => (node instanceof XmlNode ? node.child(name) : node.raw(name)));
  const text = node.child('text');
  return {
    ...readLabel(node, true, template),
    id: node.number('id', 0),
    shape: tile ? 'tile' : (shape ?? template?.shape ?? 'rectangle'),
    x: node.number('x', 0),
    y: node.number('y', 0),
    width: node.number('width', template?.width ?? 0),
    height: node.number('height', template?.height ?? 0),
    rotation: node.number('rotation', template?.rotation ?? 0),
    visible: node.boolean('visible', template?.visible ?? true),
    opacity: node.number('opacity', template?.opacity ?? 1),
    points: shape === 'polygon' || shape === 'polyline' ? readPoints(node, shape) : (template?.points ?? []),
    tile,
    text: text ? readText(text, template?.text) : template?.text,
  };
}

function readPoints(node: FileNode, name: string): TiledObject['points'] {
  if (!(node instanceof XmlNode)) {
    return node.children(name).map((point) => ({ x: point.number('x'), y: point.number('y') }));
  }
  const outline = node.child(name) as XmlNode;
  return (outline.string('points').match(/\S+/g) ?? []).map((pair) => {
    const [x, y, ...more] = pair.split(',').map((number) => Number(number || Number.NaN));
    if (Number.isFinite(x + y) && more.length === 0) return { x, y };
    throw outline.error(`"${pair.slice(0, 40)}" is not a point, which is written as x,y.`);
  });
}

function readText(node: FileNode, template: TiledText | undefined): TiledText {
  return {
    text: node instanceof XmlNode ? node.text : node.string('text', template?.text ?? ''),
    ...(readColor(node, 'color') ?? { color: 0, opacity: 1 }),
    fontFamily: node.string('fontfamily', 'sans-serif'),
    size: node.number('pixelsize', 16),
    bold: node.boolean('bold', false),
    italic: node.boolean('italic', false),
    wrap: node.boolean('wrap', false),
    align: node.string('halign', 'left'),
    verticalAlign: node.string('valign', 'top'),
  };
}
