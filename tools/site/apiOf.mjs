// What a user can see of one public name: its signature, its comment, and its members, its own and inherited.

import { openingOf } from './passages.mjs';

/**
 * @typedef {object} Item
 * @property {string} name as users write it
 * @property {import('./Sources.mjs').SourceFile} file
 * @property {string} id its name in that file
 * @property {string} kind
 * @property {string} signature
 * @property {string} doc
 *
 * @typedef {{ name: string, address: string, members: string[] }} Inheritance
 * @typedef {import('./declarations.mjs').Declaration} Declaration
 */

/** A signature that the formatter broke over lines, on one, since the page wraps it to its own width. */
const oneLine = (/** @type {string} */ code) =>
  code.includes('/*') ? code : code.replace(/,?\n\s*(?=[)>])|(?<=[(<])\n\s*/g, '').replace(/\n\s*/g, ' ');

/**
 * The declarations of one name as one item: a getter with its setter, a constant with its type, or overloads.
 * @param {import('./Sources.mjs').SourceFile} file
 * @param {Declaration[]} parts
 * @returns {Item}
 */
function merge(file, parts, id = parts[0].name, name = parts[0].name) {
  const signatures = parts.map((part) => oneLine(part.signature).replace(part.name, () => name));
  const doc = parts.map((part) => part.doc).filter(Boolean);
  return { name, file, id, kind: parts[0].kind, signature: signatures.join('\n'), doc: doc.join('\n\n') };
}

/**
 * @param {import('./Sources.mjs').Sources} sources
 * @param {import('./Reference.mjs').Reference} reference
 * @param {string} name
 * @param {import('./Sources.mjs').Definition} definition
 * @returns {Item & { members: Item[], inherited: Inheritance[] }}
 */
export function apiOf(sources, reference, name, { file, name: id }) {
  if (id === '*') {
    const members = [...sources.exportsOf(file)].map(([member, found]) => apiOf(sources, reference, member, found));
    return {
      name,
      file,
      id,
      kind: 'namespace',
      signature: `namespace ${name}`,
      doc: openingOf(file),
      members,
      inherited: [],
    };
  }
  const parts = file.declarations.filter((found) => found.name === id);
  if (parts.length === 0) throw new Error(`${file.path} exports ${id} in a way that the API reference cannot read.`);
  const item = merge(file, parts, id, name);
  const all = parts.flatMap((part) => part.members);
  const visible = all.filter(({ hidden }) => !hidden);
  const members = [...new Set(visible.map((member) => member.name))].map((member) =>
    merge(
      file,
      visible.filter((found) => found.name === member),
      `${id}.${member}`,
    ),
  );

  /** @type {Inheritance[]} */
  const inherited = [];
  const isNew = (/** @type {string} */ member) => member !== 'constructor' && !all.some((own) => own.name === member);
  const heritage = item.kind === 'type' ? '' : parts[0].signature.replace(/<[^<>]*(<[^<>]*>[^<>]*)*>/g, '');
  for (const [, relation, list] of heritage.matchAll(/\b(extends|implements) (\w+(?:, \w+)*)/g)) {
    for (const baseName of list.split(', ')) {
      const definition = sources.lookUp(file, baseName);
      if (!definition) continue;
      const base = apiOf(sources, reference, baseName, definition);
      // A member with no comment of its own means what it meant in the base.
      for (const member of members)
        member.doc ||=
          base.members.find((found) => found.name === member.name && found.name !== 'constructor')?.doc ?? '';
      if (relation === 'implements') continue;
      // A base that users cannot import has no entry to send them to, so its members are shown here.
      const address = reference.addressOf(definition);
      const added = base.members.filter((member) => isNew(member.name));
      if (address) inherited.push({ name: baseName, address, members: added.map((member) => member.name) });
      else members.push(...added);
      inherited.push(...base.inherited.map((older) => ({ ...older, members: older.members.filter(isNew) })));
    }
  }
  return { ...item, members, inherited: inherited.filter((base) => base.members.length > 0) };
}
