// JSON as FileNodes: an object's place is the way to it from the top, such as layers[2].objects[0].

import { FileNode } from './FileNode.js';
import { brokenFile, lineAt } from './references.js';

/** An object of a JSON file. */
export class JsonNode extends FileNode {
  readonly #values: Readonly<Record<string, unknown>>;
  readonly #place: string;

  /** Throws unless `value` is an object. */
  constructor(path: string, place: string, value: unknown) {
    super(path);
    this.#place = place;
    this.#values = value as Record<string, unknown>;
    if (typeof value !== 'object' || !value || Array.isArray(value)) throw this.error('expected an object in { }.');
  }

  get place(): string {
    return this.#place;
  }

  /** The names of all its values. */
  get names(): string[] {
    return Object.keys(this.#values);
  }

  /** A null counts as no value. */
  raw(name: string): unknown {
    return Object.hasOwn(this.#values, name) ? (this.#values[name] ?? undefined) : undefined;
  }

  /** The list called `name`, as it is. Empty if there is none. */
  list(name: string): readonly unknown[] {
    const value = this.raw(name) ?? [];
    if (!Array.isArray(value)) throw this.error(`"${name}" should be a list in [ ].`);
    return value;
  }

  children(name: string): JsonNode[] {
    return this.list(name).map((value, index) => new JsonNode(this.path, `${this.#placeOf(name)}[${index}]`, value));
  }

  child(name: string): JsonNode | undefined {
    return this.has(name) ? new JsonNode(this.path, this.#placeOf(name), this.raw(name)) : undefined;
  }

  #placeOf(name: string): string {
    return this.#place ? `${this.#place}.${name}` : name;
  }
}

/** The object at the top of the JSON file at `path`, whose text is `text`. */
export function readJson(path: string, text: string): JsonNode {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    throw brokenFile(path, faultyLine(text, message), `this is not valid JSON. ${message}.`);
  }
  return new JsonNode(path, '', value);
}

/** The line that a message from JSON.parse is about. It may give a position, or quote ten characters either side. */
function faultyLine(text: string, message: string): string {
  const position = /position (\d+)/.exec(message);
  const quoted = /, (\.\.\.)?"(.*)"(\.\.\.)? is not/s.exec(message);
  if (position) return lineAt(text, Number(position[1]));
  if (quoted) return lineAt(text, text.indexOf(quoted[2]) + (quoted[1] ? 10 : 0));
  return /\bend\b|EOF/.test(message) ? lineAt(text, text.length) : '';
}
