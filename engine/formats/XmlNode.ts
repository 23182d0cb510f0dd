// XML as FileNodes: an element's values are its attributes, and its place is its line.

import { parseXml, type XmlElement, type XmlError } from '@rgrove/parse-xml';
import { FileNode } from './FileNode.js';
import { brokenFile, lineAt } from './references.js';

/** An element of an XML file. */
export class XmlNode extends FileNode {
  readonly #element: XmlElement;
  readonly #source: string;

  /** `source` is the text of the whole file. */
  constructor(path: string, source: string, element: XmlElement) {
    super(path);
    this.#source = source;
    this.#element = element;
  }

  /** The tag's name. */
  get name(): string {
    return this.#element.name;
  }

  /** All the text between the tags. */
  get text(): string {
    return this.#element.text;
  }

  get place(): string {
    return `${lineAt(this.#source, this.#element.start)}, <${this.name}>`;
  }

  raw(name: string): string | undefined {
    return this.#element.attributes[name];
  }

  /** With no `name`, all child elements. */
  children(name?: string): XmlNode[] {
    const found: XmlNode[] = [];
    for (const child of this.#element.children as XmlElement[]) {
      if (child.type !== 'element' || (name !== undefined && child.name !== name)) continue;
      found.push(new XmlNode(this.path, this.#source, child));
    }
    return found;
  }

  child(name: string): XmlNode | undefined {
    return this.children(name)[0];
  }
}

/** The root element of the XML file at `path`, whose text is `text`. Entities of the file's own are never expanded. */
export function readXml(path: string, text: string): XmlNode {
  // XML forbids even a blank line above the declaration. Nothing in that is needed, so it is blanked.
  const declared = text.replace(/^\s*<\?xml\s[^>]*>/, (declaration) => declaration.replace(/./g, ' '));
  // The parser would do this too, but by copying an element's whole text for each of its lines.
  const source = declared.replace(/\r\n?/g, '\n');
  try {
    return new XmlNode(path, source, parseXml(source, { includeOffsets: true }).root as XmlElement);
  } catch (error) {
    const { line, column, message } = error as XmlError;
    // The parser calls itself for each level, and the only error that has no line is running out of stack.
    if (!line) throw brokenFile(path, '', 'its elements are nested too deeply.');
    throw brokenFile(path, `line ${line}, column ${column}`, `this is not valid XML. ${message.split(' (line ')[0]}.`);
  }
}
