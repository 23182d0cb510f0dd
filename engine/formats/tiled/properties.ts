// Names, classes, colours and custom properties: what Tiled lets a designer attach to nearly anything.

import type { FileNode } from '../FileNode.js';
import { JsonNode } from '../JsonNode.js';
import { resolveReference } from '../references.js';
import { XmlNode } from '../XmlNode.js';
import type { TiledColor, TiledLabel, TiledProperties, TiledValue } from './TiledMap.js';

/** How deep groups may lie in groups, classes in classes, and files in files. */
export const MAX_DEPTH = 100;

/** The children that XML calls `name`, and JSON keeps in a list called `name` with an s. */
export function listOf(node: FileNode, name: string): FileNode[] {
  return node.children(node instanceof XmlNode ? name : `${name}s`);
}

/** A colour written as #RRGGBB or #AARRGGBB, or null if there is none. */
export function readColor(node: FileNode, name: string): TiledColor | null {
  const written = node.string(name, '').trim();
  if (!written) return null;
  const parts = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(written);
  if (!parts) throw node.error(`"${name}" is "${written.slice(0, 40)}", but should be a colour such as #ff8800.`);
  return { color: Number.parseInt(parts[2], 16), opacity: Number.parseInt(parts[1] ?? 'ff', 16) / 255 };
}

/**
 * A node's name, class and properties, over those that it `inherits`. Objects and tiles call their class "type",
 * except in Tiled 1.9; for the rest that word is the kind of node, so they are not `typed`.
 */
export function readLabel(node: FileNode, typed = false, inherits?: TiledLabel): TiledLabel {
  return {
    name: node.string('name', inherits?.name ?? ''),
    type: node.string('class', '') || (typed && node.string('type', '')) || (inherits?.type ?? ''),
    properties: mergeProperties(inherits?.properties ?? {}, readProperties(node, 0)),
  };
}

/** `own` over `inherited`. A class keeps the inherited members that it does not set itself. */
export function mergeProperties(inherited: TiledProperties, own: TiledProperties): TiledProperties {
  const isClass = (value: unknown): value is TiledProperties =>
    Object.prototype.toString.call(value) === '[object Object]';
  const merged = Object.entries(own).map(([name, value]) => {
    const under = Object.hasOwn(inherited, name) ? inherited[name] : undefined;
    return [name, isClass(value) && isClass(under) ? mergeProperties(under, value) : value];
  });
  return { ...inherited, ...Object.fromEntries(merged) };
}

function readProperties(node: FileNode, depth: number): TiledProperties {
  let entries: FileNode[];
  if (node instanceof XmlNode) entries = node.child('properties')?.children('property') ?? [];
  else if (Array.isArray(node.raw('properties'))) entries = node.children('properties');
  else {
    // Before Tiled 1.2, JSON had an object of values, and beside it one of their types.
    const values = node.child('properties') as JsonNode | undefined;
    const types = node.child('propertytypes');
    entries = (values?.names ?? []).map(
      (name) => new JsonNode(node.path, node.place, { name, value: values?.raw(name), type: types?.raw(name) }),
    );
  }
  return Object.fromEntries(entries.map((entry) => [entry.string('name'), readValue(entry, depth)]));
}

function readValue(node: FileNode, depth: number): TiledValue {
  if (depth > MAX_DEPTH) throw node.error(`properties are nested over ${MAX_DEPTH} deep.`);
  const xml = node instanceof XmlNode;
  switch (node.string('type', 'string')) {
    case 'int':
    case 'float':
    case 'object':
      return node.number('value', 0);
    case 'bool':
      return node.boolean('value', false);
    case 'color':
      return readColor(node, 'value');
    case 'file':
      return node.string('value', '') && resolveReference(node.path, node.string('value'));
    case 'list':
      return node.children(xml ? 'item' : 'value').map((item) => readValue(item, depth + 1));
    case 'class':
      // JSON does not give the types of a class's members, so they stay as they are written.
      return xml ? readProperties(node, depth + 1) : ((node.raw('value') ?? {}) as TiledProperties);
    default:
      // XML keeps text of several lines between the tags.
      return (node.raw('value') ?? (xml ? node.text : '')) as TiledValue;
  }
}
