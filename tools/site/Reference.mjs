// The public names: what each entry point exports, found by following its index.ts.

import { engineFolders } from './folderPages.mjs';
import { anchor, isProperty } from './Sources.mjs';

/** @typedef {import('./Sources.mjs').Definition} Definition */

const keyOf = (/** @type {Definition} */ { file, name }) => `${file.path} ${name}`;

export class Reference {
  /** @type {{ folder: string, names: [string, Definition][] }[]} */
  entryPoints = [];
  /** Addresses by public name, and by definition. @type {Map<string, string>} */
  #addresses = new Map();
  #sources;

  /** @param {import('./Sources.mjs').Sources} sources */
  constructor(sources) {
    this.#sources = sources;
    for (const folder of engineFolders(sources)) {
      const index = sources.files.get(`engine/${folder}/index.ts`);
      if (!index) continue;
      const names = [...sources.exportsOf(index)].sort(([a], [b]) => a.localeCompare(b, 'en'));
      this.entryPoints.push({ folder, names });
      for (const [name, definition] of names) {
        const address = `/api/${folder}.html#${anchor(name)}`;
        this.#addresses.set(name, address).set(keyOf(definition), address);
      }
    }
  }

  /** Where `definition` is described, if it is public. @param {Definition} definition */
  addressOf(definition) {
    return this.#addresses.get(keyOf(definition));
  }

  /**
   * Where a word in an example leads. In a block, it must be one that the block imports. In a sentence, it must not be
   * one that a local variable might be called.
   * @type {(word: string, code: string, offset: number) => string | undefined}
   */
  link = (word, code, offset) => {
    const address = this.#addresses.get(word.split('.')[0]);
    if (!address || isProperty(code, offset)) return;
    const meant = code.includes('\n')
      ? new RegExp(`import \\{[^}]*\\b${word}\\b`).test(code)
      : /^[^.]*[A-Z]/.test(word) && !KEYS.test(word);
    return meant ? address : undefined;
  };

  /** Where `name` leads from the code of `file`: to the reference, or else to the source. */
  linkFrom(/** @type {import('./Sources.mjs').SourceFile} */ file, /** @type {string} */ name) {
    const definition = this.#sources.lookUp(file, name);
    return definition && (this.addressOf(definition) ?? this.#sources.addressOf(definition));
  }
}

/** Names of controls that are also names of types. */
const KEYS = /^Touch$/;
