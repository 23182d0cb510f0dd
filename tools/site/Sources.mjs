// Every file of engine/, shaders/ and demos/, and the way from a name in one of them to where it is defined.

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { allDeclarations, outline } from './declarations.mjs';
import { codeBlock, highlightLines } from './highlight.mjs';
import { escapeHtml } from './html.mjs';

/**
 * @typedef {import('./declarations.mjs').Outline & { path: string, text: string }} SourceFile
 * @typedef {{ file: SourceFile, name: string }} Definition its name is '*' for the whole file
 */

/** A text file, however its editor saved it. @param {string} path */
export const readText = (path) =>
  readFileSync(path, 'utf8')
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n');

/** The address of a file's page, or of a name on it. */
export const sourceAddress = (/** @type {string} */ path, name = '*') =>
  `/source/${encodeURI(path)}.html${name === '*' ? '' : `#${anchor(name)}`}`;

/** The id of a declaration. A private member's `#` cannot stand in an address. @param {string} name */
export const anchor = (name) => name.replace(/[^\w$.]/g, '-');

/** The number of the line that holds `offset`, from 0. */
export const lineAt = (/** @type {string} */ text, /** @type {number} */ offset) => {
  let line = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
};

export class Sources {
  /** By path from the project's folder, the engine's first. @type {Map<string, SourceFile>} */
  files = new Map();

  /** @param {string} root the project's folder */
  constructor(root) {
    const paths = ['engine', 'shaders', 'demos']
      .flatMap((top) =>
        readdirSync(`${root}/${top}`, { recursive: true })
          .map((path) => `${top}/${path}`)
          .sort(new Intl.Collator('en').compare),
      )
      .map((path) => path.replaceAll('\\', '/'))
      .filter((path) => /\.(ts|m?js|vert|frag|glsl|html|css)$/.test(path))
      .filter((path) => !/\.generated\.|\/(node_modules|dist)\/|\/\./.test(path));
    for (const path of paths) {
      const text = readText(`${root}/${path}`);
      this.files.set(path, { path, text, ...outline(path, text) });
    }
  }

  /** The file at `path`. It throws if there is none, so that a page never names a file that has gone. */
  get(/** @type {string} */ path) {
    const file = this.files.get(path);
    if (!file) throw new Error(`The site names ${path}, and there is no such source file.`);
    return file;
  }

  /** The file that `path` means by importing `specifier`, unless that is outside the project. */
  resolve(/** @type {string} */ path, /** @type {string} */ specifier) {
    const target = specifier.startsWith('.')
      ? posix.join(path, '..', specifier)
      : specifier.replace(/^glgame(\/\w+)?$/, 'engine$1/index.ts');
    return this.files.get(target.replace(/\.js$/, '.ts')) ?? this.files.get(target);
  }

  /**
   * Where a name that `file` imports or exports is defined, through any number of index files.
   * @param {SourceFile} file
   * @param {import('./declarations.mjs').Binding} binding
   * @returns {Definition | undefined}
   */
  follow(file, { from, name }) {
    if (!from) {
      const imported = file.imports.get(name);
      return imported ? this.follow(file, imported) : { file, name };
    }
    if (from.endsWith('shaders.generated.js')) {
      const shader = this.files.get(
        `shaders/${name.replace('Stages', 'Vert').replace(/(Vert|Frag|Glsl)$/, (end) => `.${end.toLowerCase()}`)}`,
      );
      return shader && { file: shader, name: '*' };
    }
    const target = this.resolve(file.path, from);
    return target && (name === '*' ? { file: target, name } : this.exportsOf(target).get(name));
  }

  /** @type {Map<SourceFile, Map<string, Definition>>} */
  #exports = new Map();

  /**
   * All that `file` exports, by name.
   * @param {SourceFile} file
   * @returns {Map<string, Definition>}
   */
  exportsOf(file) {
    let all = this.#exports.get(file);
    if (all) return all;
    all = new Map();
    this.#exports.set(file, all);
    for (const from of file.stars) {
      const target = this.resolve(file.path, from);
      for (const [name, definition] of target ? this.exportsOf(target) : []) all.set(name, definition);
    }
    for (const [name, binding] of file.exports) {
      const definition = this.follow(file, binding);
      if (definition) all.set(name, definition);
    }
    return all;
  }

  /** @type {Map<SourceFile, string[]>} */
  #lines = new Map();

  /** The coloured lines of `file`, in which imported names and paths are links. @param {SourceFile} file */
  lines(file) {
    const { path, text } = file;
    const passedOn = [...file.exports].filter(([, { from }]) => from);
    const bindings = new Map([...passedOn, ...file.imports]);
    const lines =
      this.#lines.get(file) ??
      highlightLines(text.trimEnd(), posix.extname(path).slice(1), (word, offset) => {
        if (word.startsWith("'") && text.endsWith('from ', offset)) {
          const target = this.resolve(path, word.slice(1, -1));
          return target && sourceAddress(target.path);
        }
        const binding = bindings.get(word);
        if (!binding || isProperty(text, offset)) return;
        const definition = this.follow(file, binding);
        return definition && this.addressOf(definition);
      });
    this.#lines.set(file, lines);
    return lines;
  }

  /** Where `name`, as `file` uses it, is defined. @param {SourceFile} file @param {string} name */
  lookUp(file, name) {
    const known = file.imports.has(name) || file.declarations.some((found) => found.name === name);
    return known ? this.follow(file, { name }) : undefined;
  }

  /** @param {Definition} definition */
  addressOf({ file, name }) {
    return sourceAddress(file.path, file.declarations.some((found) => found.name === name) ? name : '*');
  }

  /**
   * The lines that declare `name` in the file at `path`, doc comment and all: `first` counts from 0, and `end` is past
   * the last. It throws if there is no such name.
   * @param {string} path from the project's folder
   * @param {string} [name] 'clamp', 'SpriteBatcher.drawSprite' or only 'drawSprite'; without it, the whole file
   */
  find(path, name) {
    const file = this.get(path);
    if (!name) return { file, id: '*', first: 0, end: this.lines(file).length };
    const all = allDeclarations(file);
    const id = (all.find((entry) => entry.id === name) ?? all.find(({ found }) => found.name === name))?.id;
    if (!id) throw new Error(`${path} has no "${name}". It declares ${all.map(({ id }) => id).join(', ')}.`);
    // A getter and its setter share a name, as do overloads.
    const parts = all.filter((entry) => entry.id === id).map(({ found }) => found);
    const end = lineAt(file.text, parts[parts.length - 1].end) + 1;
    return { file, id, first: lineAt(file.text, parts[0].start), end };
  }

  /**
   * A declaration or member from the real source as a figure, which links to its place. See `find`.
   * @param {string} path
   * @param {string} [name]
   */
  excerpt(path, name) {
    const { file, id, first, end } = this.find(path, name);
    const lines = this.lines(file).slice(first, end);
    const margin = new RegExp(`^(<[^>]+>)? {0,${lines[0].search(/\S/)}}`);
    const code = codeBlock(
      lines.map((line) => line.replace(margin, '$1')),
      first + 1,
    );
    const caption = `${escapeHtml(path)}${name ? ` <b>${escapeHtml(id)}</b>` : ''}`;
    return `<figure class="excerpt"><figcaption><a href="${sourceAddress(path, id)}">${caption}</a></figcaption>${code}</figure>`;
  }
}

/** Whether the word at `offset` follows a single dot. */
export const isProperty = (/** @type {string} */ code, /** @type {number} */ offset) =>
  code[offset - 1] === '.' && code[offset - 2] !== '.';
