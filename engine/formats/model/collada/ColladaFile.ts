// A COLLADA file is libraries of things with ids, which point at each other by "#id". This finds them, reads the lists
// of numbers between their tags, and knows how the file's axes and unit differ from ours.

import { web } from '../../webGlobals.js';
import { readXml, type XmlNode } from '../../XmlNode.js';
import type { ModelBuilder } from '../ModelBuilder.js';
import { unescapeUri } from '../materials.js';
import { NumberList, NumberScanner } from '../NumberScanner.js';
import { compose, identity, invert, multiply } from '../transforms.js';
import { liftLongLists } from './longLists.js';

/** The turns that bring each up axis to y. With z up, y points away; with x up, y points left. */
const UPRIGHT: Readonly<Record<string, readonly number[]>> = {
  X_UP: [0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
  Z_UP: [1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1],
};

/** An open COLLADA file. */
export class ColladaFile {
  readonly model: ModelBuilder;
  readonly root: XmlNode;
  /** From the file's directions to ours. */
  readonly upright: readonly number[];
  /** From the file's positions to ours: `upright`, and in metres. */
  readonly toMetres: readonly number[];
  /** The way back. */
  readonly fromMetres: readonly number[];
  /** By tag and id, since some exporters give one id to things of different kinds. */
  readonly #elements = new Map<string, XmlNode>();
  readonly #lists: readonly Uint8Array[];
  readonly #encoder = new web.TextEncoder();

  constructor(model: ModelBuilder, bytes: Uint8Array) {
    const { text, lists } = liftLongLists(bytes);
    const root = readXml(model.path, text);
    if (root.name.toUpperCase() !== 'COLLADA') throw root.error('expected a model, but this XML is not COLLADA.');
    this.model = model;
    this.root = root;
    this.#lists = lists;
    const all = [root];
    for (const element of all) {
      const key = `${element.name}#${element.raw('id')}`;
      if (element.has('id') && !this.#elements.has(key)) this.#elements.set(key, element);
      for (const child of element.children()) all.push(child);
    }

    const up = descend(root, 'asset', 'up_axis');
    const axis = up?.text.trim().toUpperCase() || 'Y_UP';
    if (up && !/^[XYZ]_UP$/.test(axis)) throw up.error('expected X_UP, Y_UP or Z_UP.');
    const unit = descend(root, 'asset', 'unit');
    const metres = Number(unit?.string('meter', '1').replace(',', '.') ?? 1);
    if (unit && !(metres > 1e-30 && metres < 1e30)) throw unit.error('"meter" should be a number above 0.');
    this.upright = UPRIGHT[axis] ?? identity();
    this.toMetres = multiply(this.upright, compose([0, 0, 0], undefined, [metres, metres, metres]));
    this.fromMetres = invert(this.toMetres) as number[];
  }

  /** The element with the tag `tag` that a URL or a bare id stands for, if there is one. */
  find(tag: string, url = ''): XmlNode | undefined {
    const id = url.trim().replace(/^#/, '');
    return this.#elements.get(`${tag}#${id}`) ?? this.#elements.get(`${tag}#${unescapeUri(id)}`);
  }

  /** The element with the tag `tag` that the attribute `name` of `from` points at. Throws if there is none. */
  follow(from: XmlNode, name: string, tag: string): XmlNode {
    const found = this.find(tag, from.string(name));
    if (!found) throw from.error(`"${name}" is "${from.string(name)}", but this file has no such <${tag}>.`);
    return found;
  }

  /** The numbers in an element, which must be at least `least`. */
  decimals(element: XmlNode, least = 0): Float32Array {
    const scanner = this.#scan(element);
    // A number and the blank after it take at least two bytes.
    const list = new NumberList(new Float32Array(scanner.bytes.length >> 1));
    scanner.decimals(list);
    if (scanner.skipBlanks() > 32) throw element.error(`expected a number, but found "${scanner.word}".`);
    if (list.length < least) throw element.error(`expected ${least} numbers, but found ${list.length}.`);
    return list.view();
  }

  /** Adds the indices or counts in an element to `list`. */
  integers(element: XmlNode, list: NumberList<Int32Array>): void {
    const scanner = this.#scan(element);
    list.reserve(scanner.bytes.length >> 1);
    scanner.integers(list, 1);
    if (scanner.skipBlanks() > 32) throw element.error(`expected a whole number, but found "${scanner.word}".`);
  }

  #scan({ text }: XmlNode): NumberScanner {
    const lifted = text.startsWith('@') && this.#lists[Number.parseInt(text.slice(1, 12), 10)];
    return new NumberScanner(lifted || this.#encoder.encode(`${text}\n`), false);
  }
}

/** The first element at the end of a way down from `from`, by tags. */
export function descend(from: XmlNode | undefined, ...tags: string[]): XmlNode | undefined {
  return tags.reduce((element, tag) => element?.child(tag), from);
}
