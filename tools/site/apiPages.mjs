// The API reference: a page for each entry point, made of the signatures and doc comments of what it exports.

import { apiOf } from './apiOf.mjs';
import { surveyFolder } from './folderPages.mjs';
import { highlight } from './highlight.mjs';
import { each, escapeHtml, firstSentence } from './html.mjs';
import { markdownRenderer } from './markdown.mjs';
import { anchor, sourceAddress } from './Sources.mjs';
import { menu } from './shell.mjs';
import { aboutFolder, inLanguage, LANGUAGES, say } from './words.mjs';

const TEXT = {
  en: {
    title: 'API reference',
    lead: 'Every public name, with the doc comment that it has in the source. Each folder is an entry point of its own.',
  },
  vi: {
    title: 'Tra cứu API',
    lead: 'Mọi tên public, kèm doc comment (tiếng Anh) lấy thẳng từ mã nguồn. Mỗi thư mục là một entry point riêng.',
  },
};

/**
 * @param {import('./Site.mjs').Site} site
 * @param {import('./Reference.mjs').Reference} reference
 */
export function addApiPages(site, reference) {
  const { sources } = site;
  const { entryPoints } = reference;
  const everything = sources.exportsOf(sources.get('engine/index.ts'));
  const pageOf = (/** @type {string} */ folder) => `/api/${folder}.html`;
  const sideBar = (current = '') =>
    menu(
      entryPoints.map(({ folder, names }) => ({
        address: pageOf(folder),
        html: `glgame/${folder}`,
        inner: folder === current ? menu(names.map(([name]) => ({ address: `#${anchor(name)}`, html: name }))) : '',
      })),
      pageOf(current),
    );

  /** @type {import('./Sources.mjs').SourceFile} */
  let file;
  const markdown = markdownRenderer({
    comment: true,
    // A word in lower case may well be an argument's name.
    link: (name, code) =>
      /[A-Z]/.test(name) ? (reference.linkFrom(file, name) ?? reference.link(name, code, 0)) : undefined,
  });
  /** A signature, and what its comment says. @param {import('./apiOf.mjs').Item} item */
  const describe = (item) => {
    file = item.file;
    const link = (/** @type {string} */ word) =>
      /^[A-Z]/.test(word) && word !== item.name ? reference.linkFrom(file, word) : undefined;
    const heading = item.signature === `${item.kind} ${item.name}`;
    return `${heading ? '' : highlight(item.signature, 'ts', link)}${item.doc && markdown(item.doc)}`;
  };
  const sourceLink = (/** @type {import('./apiOf.mjs').Item} */ item) =>
    `<a class="to-source" href="${sourceAddress(item.file.path, item.id)}">${say('source')}</a>`;

  for (const { folder, names } of entryPoints) {
    const { about } = surveyFolder(sources, `engine/${folder}`);
    const items = names.map(([name, definition]) => apiOf(sources, reference, name, definition));
    const sections = each(items, (item) => {
      const id = anchor(item.name);
      site.addToSearch(item.name, `${pageOf(folder)}#${id}`, firstSentence(item.doc));
      const members = each(item.members, (member) => {
        const name = `${item.name}.${member.name}`;
        site.addToSearch(name, `${pageOf(folder)}#${anchor(name)}`, firstSentence(member.doc));
        return `<div class="member" id="${anchor(name)}">${sourceLink(member)}${describe(member)}</div>`;
      });
      const inherited = each(item.inherited, ({ name, address, members }) => {
        const links = members.map((member) => `<a href="${address}.${anchor(member)}"><code>${member}</code></a>`);
        return `<p class="inherited">${say('inherited')} <a href="${address}">${name}</a>: ${links.join(' ')}</p>`;
      });
      return `<section class="symbol" id="${id}"><h2><a href="#${id}">${item.name}</a> <small>${item.kind}</small>${sourceLink(item)}</h2>
${describe(item)}${members}${inherited}</section>\n`;
    });
    const first =
      (items.find(({ kind }) => kind === 'class') ?? items.find(({ kind }) => kind === 'function'))?.name ?? '';
    const also = everything.has(first) ? ` // or from 'glgame'` : '';
    site.addPage({
      path: `api/${folder}.html`,
      title: `glgame/${folder}`,
      description: about,
      aside: sideBar(folder),
      body: `<h1>glgame/${folder}</h1><p class="lead">${inLanguage(undefined, (language) => escapeHtml(aboutFolder(folder, about, language)))}</p>
${highlight(`import { ${first} } from 'glgame/${folder}';${also}`, 'ts')}<div lang="en">${sections}</div>`,
    });
  }

  for (const language of LANGUAGES) {
    const { title, lead } = TEXT[language];
    const lists = each(entryPoints, ({ folder, names }) => {
      const about = aboutFolder(folder, surveyFolder(sources, `engine/${folder}`).about, language);
      const links = each(names, ([name]) => `<a href="${pageOf(folder)}#${anchor(name)}">${name}</a> `);
      return `<section class="entry-point"><h2><a href="${pageOf(folder)}">glgame/${folder}</a></h2><p>${escapeHtml(about)}</p><p class="names">${links}</p></section>`;
    });
    const body = `<h1>${title}</h1><p class="lead">${lead}</p>${lists}`;
    site.addPage({ path: 'api/index.html', language, title, description: lead, aside: sideBar(), body });
  }
}
