// What one source file declares, imports and exports, with the place and the doc comment of each declaration.

import { parseSync } from 'oxc-parser';

/**
 * @typedef {object} Declaration
 * @property {string} name
 * @property {string} kind 'class', 'interface', 'type', 'function' or 'const'; of a member, 'method' or 'property'
 * @property {number} start the offset of its doc comment, or of its code if it has none
 * @property {number} codeStart
 * @property {number} end
 * @property {string} doc its doc comment, as Markdown
 * @property {string} signature its code, less bodies and long values
 * @property {boolean} hidden whether it is private or `@internal`
 * @property {Declaration[]} members
 *
 * @typedef {{ from?: string, name: string }} Binding a name in this file or, with `from`, in another; '*' is all of it
 *
 * @typedef {object} Outline
 * @property {Declaration[]} declarations
 * @property {{ start: number, end: number }[]} comments
 * @property {Map<string, Binding>} imports by local name
 * @property {Map<string, Binding>} exports by exported name
 * @property {string[]} stars the files whose every export it passes on
 */

/**
 * A comment without its slashes and stars.
 * @param {string} comment
 */
export const commentText = (comment) =>
  comment.startsWith('//')
    ? comment.replace(/^ *\/\/ ?/gm, '')
    : comment
        .replace(/^\/\*+ *|\s*\*\/$/g, '')
        .replace(/^ *\*(?: |$)/gm, '')
        .trim();

/**
 * Each declaration of a file and then its members, under ids such as 'SpriteBatcher.drawSprite'.
 * @param {Outline} file
 */
export const allDeclarations = (file) =>
  file.declarations.flatMap((owner) => [
    { id: owner.name, found: owner },
    ...owner.members.map((found) => ({ id: `${owner.name}.${found.name}`, found })),
  ]);

const noOutline = () => ({ declarations: [], comments: [], imports: new Map(), exports: new Map(), stars: [] });

/**
 * @param {string} path
 * @param {string} text
 * @returns {Outline}
 */
export function outline(path, text) {
  if (/\.(ts|m?js)$/.test(path)) return outlineScript(path, text);
  return /\.(vert|frag|glsl)$/.test(path) ? outlineShader(text) : noOutline();
}

/** A shader's functions, which open and close at the left margin. @param {string} text */
function outlineShader(text) {
  /** @type {Outline} */
  const file = noOutline();
  for (const { 0: all, index } of text.matchAll(/\/\/.*|\/\*[\s\S]*?\*\//g)) {
    file.comments.push({ start: index, end: index + all.length });
  }
  const functions = text.matchAll(/^((?:\/\/.*\n)*)((?:\w+ )+(\w+)\([^)]*\)) \{(?:.*\}$|[\s\S]*?^\})/gm);
  for (const { 0: all, 1: doc, 2: signature, 3: name, index: start } of functions) {
    const place = { start, codeStart: start + doc.length, end: start + all.length };
    file.declarations.push({ name, kind: 'function', ...place, doc: '', signature, hidden: false, members: [] });
  }
  return file;
}

/**
 * @param {string} path
 * @param {string} text
 */
function outlineScript(path, text) {
  const { program, comments, errors } = parseSync(path, text);
  if (errors.length > 0) throw new Error(`${path} cannot be read: ${errors[0].message}`);
  /** @type {Outline} */
  const file = { ...noOutline(), comments };
  const docs = new Map(
    comments
      .filter(({ type, value }) => type === 'Block' && value.startsWith('*'))
      .map((comment) => [comment.end + text.slice(comment.end).search(/\S|$/), comment]),
  );
  const nameOf = (/** @type {{ start: number, end: number }} */ node) => text.slice(node.start, node.end);

  /**
   * @param {string} name
   * @param {string} kind
   * @param {{ start: number, end: number }} node
   * @param {number} [cut] where its signature ends
   * @param {Declaration[]} [members]
   * @returns {Declaration}
   */
  function declare(name, kind, { start, end }, cut = end, members = []) {
    const comment = docs.get(start);
    const doc = comment ? commentText(nameOf(comment)) : '';
    const signature = text.slice(start, cut).replace(/^(export |default |declare )+|[\s;,=]+$/g, '');
    const hidden = name.startsWith('#') || signature.startsWith('private ') || doc.includes('@internal');
    return { name, kind, start: comment?.start ?? start, codeStart: start, end, doc, signature, hidden, members };
  }

  /** A function's signature ends at its body. A value is worth showing only while it is short. */
  const cutAt = (/** @type {import('oxc-parser').Node | null | undefined} */ value) => {
    if (value?.type === 'FunctionExpression' || value?.type === 'ArrowFunctionExpression') return value.body?.start;
    return value && !/^.{0,60}$/.test(nameOf(value)) ? value.start : undefined;
  };

  const membersOf = (/** @type {import('oxc-parser').Node[]} */ nodes) =>
    nodes.flatMap((node) => {
      // A table's quoted keys are data, and not names.
      if (!('key' in node) || !/^[#\w$]+$/.test(nameOf(node.key))) return [];
      const called = /Method/.test(node.type) && !('kind' in node && /^[gs]et$/.test(node.kind));
      const cut = cutAt('value' in node ? node.value : null);
      return declare(nameOf(node.key), called ? 'method' : 'property', node, cut);
    });

  for (const statement of program.body) {
    const from = 'source' in statement ? statement.source?.value : undefined;
    if (statement.type === 'ImportDeclaration') {
      for (const item of statement.specifiers) {
        file.imports.set(item.local.name, { from, name: 'imported' in item ? nameOf(item.imported) : '*' });
      }
    } else if (statement.type === 'ExportAllDeclaration') {
      if (statement.exported) file.exports.set(nameOf(statement.exported), { from, name: '*' });
      else file.stars.push(statement.source.value);
    } else if (statement.type === 'ExportNamedDeclaration') {
      for (const item of statement.specifiers)
        file.exports.set(nameOf(item.exported), { from, name: nameOf(item.local) });
    }

    const node = ('declaration' in statement && statement.declaration) || statement;
    /** @type {Declaration[]} */
    const found = [];
    if (node.type === 'VariableDeclaration') {
      for (const { id, init } of node.declarations) {
        const value = init?.type === 'TSAsExpression' ? init.expression : init;
        const members = value?.type === 'ObjectExpression' ? membersOf(value.properties) : [];
        const kind = value?.type === 'ArrowFunctionExpression' ? 'function' : 'const';
        if (id.type === 'Identifier') found.push(declare(id.name, kind, statement, cutAt(init), members));
      }
    } else if ((node.type === 'ClassDeclaration' || node.type === 'TSInterfaceDeclaration') && node.id) {
      const kind = node.type === 'ClassDeclaration' ? 'class' : 'interface';
      found.push(declare(node.id.name, kind, statement, node.body.start, membersOf(node.body.body)));
    } else if ((node.type === 'FunctionDeclaration' || node.type === 'TSDeclareFunction') && node.id) {
      found.push(declare(node.id.name, 'function', statement, node.body?.start));
    } else if (node.type === 'TSTypeAliasDeclaration') {
      found.push(declare(node.id.name, 'type', statement));
    }
    file.declarations.push(...found);
    if (node !== statement) for (const { name } of found) file.exports.set(name, { name });
  }
  return file;
}
