// A page for each source file: its opening comment on top, and then every other comment beside its code.

import { posix } from 'node:path';
import { breadcrumbs } from './folderPages.mjs';
import { codeBlock } from './highlight.mjs';
import { each, escapeHtml, firstSentence } from './html.mjs';
import { markdownRenderer } from './markdown.mjs';
import { openingOf, passagesOf } from './passages.mjs';
import { READING_ORDER } from './readingOrder.mjs';
import { anchor, sourceAddress } from './Sources.mjs';
import { pager } from './shell.mjs';
import { inLanguage, localAddress, say } from './words.mjs';

/** @typedef {import('./Sources.mjs').SourceFile} SourceFile */

/**
 * Returns a function that says where a name in one of a file's comments leads: to what the file declares or imports,
 * or else to the one file of the engine that has that name.
 * @param {import('./Sources.mjs').Sources} sources
 */
function nameFinder(sources) {
  /** @type {Map<string, string | undefined>} */
  const files = new Map();
  for (const path of sources.files.keys()) {
    if (path.startsWith('demos/')) continue;
    const name = posix.basename(path);
    for (const key of /^[A-Z]/.test(name) ? [name, name.replace(/\.ts$/, '')] : [name]) {
      files.set(key, files.has(key) ? undefined : sourceAddress(path));
    }
  }
  return (/** @type {SourceFile} */ file, /** @type {string} */ name) => {
    const definition = sources.lookUp(file, name);
    if (definition) return sources.addressOf(definition);
    const owner = file.declarations.find(({ members }) =>
      members.some((one) => one.name === name && one.kind === 'method'),
    );
    if (owner) return `#${anchor(`${owner.name}.${name}`)}`;
    const beside = sources.files.get(posix.join(file.path, '..', name));
    return beside ? sourceAddress(beside.path) : files.get(name);
  };
}

/** For each file, those that use something that it defines. @param {import('./Sources.mjs').Sources} sources */
function importers(sources) {
  /** @type {Map<SourceFile, Set<string>>} */
  const users = new Map();
  for (const file of sources.files.values()) {
    for (const binding of file.imports.values()) {
      const target = sources.follow(file, binding)?.file;
      if (target) users.set(target, (users.get(target) ?? new Set()).add(file.path));
    }
  }
  return users;
}

const linkTo = (/** @type {string} */ path) => ({
  address: sourceAddress(path),
  html: escapeHtml(posix.basename(path)),
});

/** @param {import('./Site.mjs').Site} site */
export function addSourcePages(site) {
  const { sources } = site;
  const files = [...sources.files.values()];
  const users = importers(sources);
  const find = nameFinder(sources);
  const order = READING_ORDER.flatMap(({ steps }) => steps.map(({ path }) => path));

  for (const file of files) {
    const { path } = file;
    const address = sourceAddress(path);
    const markdown = markdownRenderer({ comment: true, link: (name) => find(file, name) });
    const lines = sources.lines(file);
    const opening = openingOf(file);
    const passages = passagesOf(file);

    const rows = each(passages, ({ comment, first, end, ids }) => {
      const [id, ...others] = ids.map(anchor);
      const note =
        comment && markdown(comment.replace(/@internal\b/, '`@internal`').replace(/\s(?=@param|@returns)/g, '\n\n'));
      const marks = each(others, (other) => `<i id="${other}"></i>`);
      return `<section${id ? ` id="${id}"` : ''}><div>${marks}${note}</div>${codeBlock(lines.slice(first, end), first + 1)}</section>\n`;
    });

    const step = order.indexOf(path);
    const facts = [`${lines.length} ${say('lines')}`];
    if (step >= 0) {
      const place = (/** @type {import('./words.mjs').Language} */ language) =>
        `<a href="${localAddress(language, 'source/index.html')}#order">${say('readingOrder', language)}</a>`;
      facts.push(`${inLanguage(undefined, place)} ${step + 1} / ${order.length}`);
    }
    const names = each(
      new Set(file.declarations.map(({ name }) => name)),
      (name) => `<a href="#${anchor(name)}">${name}</a> `,
    );
    const usedBy = [...(users.get(file) ?? [])];
    const usedLinks = each(usedBy, (user) => `<a href="${sourceAddress(user)}">${escapeHtml(user)}</a> `);
    const neighbours =
      step >= 0
        ? order
        : files.map((other) => other.path).filter((other) => posix.dirname(other) === posix.dirname(path));

    site.addPage({
      path: `source/${path}.html`,
      title: path,
      description: firstSentence(opening).replaceAll('`', ''),
      layout: 'full',
      body: `<header class="opening"><div>${breadcrumbs(path)}<h1>${escapeHtml(posix.basename(path))}</h1>
<div lang="en">${markdown(opening)}</div></div>
<div class="facts"><p>${facts.join(' · ')}</p>${names && `<h2>${say('declares')}</h2><p class="names">${names}</p>`}
${usedLinks && `<details><summary>${say('importedBy')} ${usedBy.length} ${usedBy.length > 1 ? say('files') : say('file')}</summary><p class="names">${usedLinks}</p></details>`}</div></header>
<div class="annotated" lang="en">${rows}</div>${pager(neighbours.map(linkTo), address)}`,
    });

    // A comment is found under the declaration that it is in.
    /** @type {Map<string, string>} */
    const texts = new Map([['', opening]]);
    let id = '';
    for (const passage of passages) {
      id = passage.ids[0] ?? id;
      texts.set(id, `${texts.get(id) ?? ''} ${passage.comment}`);
    }
    for (const [name, text] of texts) {
      if (name && (text.trim() || !name.includes('.'))) site.addToSearch(name, sourceAddress(path, name), text);
      else if (!name) site.addToSearch(path, address, text);
    }
  }
}
