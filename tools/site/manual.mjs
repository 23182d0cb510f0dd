// The pages of docs/, in the order that the README lists them.

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { folderAddress } from './folderPages.mjs';
import { each, escapeHtml, firstSentence, plainText } from './html.mjs';
import { markdownRenderer } from './markdown.mjs';
import { readText, sourceAddress } from './Sources.mjs';
import { menu, pager } from './shell.mjs';
import { LANGUAGES } from './words.mjs';

const TEXT = {
  en: { title: 'The manual', lead: 'How to use the engine, one topic a page.' },
  vi: {
    title: 'Tài liệu hướng dẫn',
    lead: 'Cách dùng engine, mỗi trang một chủ đề. Phần này viết bằng tiếng Anh; nếu mới bắt đầu, bạn nên học khoá học tiếng Việt trước.',
  },
};

/**
 * Returns a function that renders the Markdown of the project's files in `folder`, whose links are written for the
 * repository. One to a file that the site does not show is left as its text.
 * @param {import('./Site.mjs').Site} site
 * @param {import('./Reference.mjs').Reference} reference
 * @param {string} folder
 */
export function projectMarkdown({ sources }, reference, folder) {
  return markdownRenderer({
    link: reference.link,
    address(href) {
      if (/^(#|\w+:)/.test(href)) return href;
      const [, file, hash] = /^([^#]*?)\/?(#.*|)$/.exec(href) ?? [];
      const path = posix.join(folder, file);
      if (path === 'README.md') return '/index.html';
      if (path.startsWith('docs/')) return `/${path.replace(/\.md$/, '.html')}${hash}`;
      if (sources.files.has(path)) return sourceAddress(path);
      return [...sources.files.keys()].some((inner) => inner.startsWith(`${path}/`)) ? folderAddress(path) : undefined;
    },
  });
}

/**
 * @param {import('./Site.mjs').Site} site
 * @param {import('./Reference.mjs').Reference} reference
 */
export function addManual(site, reference) {
  const markdown = projectMarkdown(site, reference, 'docs');
  const readme = readText(`${site.root}/README.md`);
  const rank = (/** @type {string} */ name) => readme.lastIndexOf(`(docs/${name})`) + 1 || readme.length;
  const names = readdirSync(`${site.root}/docs`).sort();
  for (const name of names.filter((file) => /\.(png|jpg|svg|webp)$/.test(file))) {
    site.addFile(`docs/${name}`, readFileSync(`${site.root}/docs/${name}`));
  }
  const pages = names
    .filter((name) => name.endsWith('.md'))
    .sort((a, b) => rank(a) - rank(b))
    .map((name) => {
      const body = markdown(readText(`${site.root}/docs/${name}`));
      const sections = Array.from(
        body.matchAll(/<h([12]) id="([^"]*)">(.*?)<\/h\1>([\s\S]*?)(?=<h2 |$)/g),
        ([, , id, heading, text]) => ({
          id,
          title: plainText(heading),
          text,
        }),
      );
      if (!body.startsWith('<h1')) throw new Error(`docs/${name} must open with its title, as "# Title".`);
      const { title } = sections[0];
      const about = firstSentence(plainText(/<p>([\s\S]*?)<\/p>/.exec(sections[0].text)?.[1] ?? ''));
      return { address: `/docs/${name.replace(/md$/, 'html')}`, html: escapeHtml(title), title, about, body, sections };
    });

  for (const page of pages) {
    const { address, title, about, body, sections } = page;
    const inner = menu(sections.slice(1).map(({ id, title }) => ({ address: `#${id}`, html: escapeHtml(title) })));
    site.addPage({
      path: address.slice(1),
      title,
      description: about,
      aside: menu(
        pages.map((other) => (other === page ? { ...page, inner } : other)),
        address,
      ),
      body: `<article lang="en">${body}</article>${pager(pages, address)}`,
    });
    for (const section of sections) {
      const text = plainText(section.text.replace(/<pre[\s\S]*?<\/pre>/g, ''));
      if (section === sections[0]) site.addToSearch(title, address, text);
      else site.addToSearch(`${title}: ${section.title}`, `${address}#${section.id}`, text);
    }
  }

  const cards = each(pages, ({ address, html, about, sections }) => {
    const topics = sections.slice(1).map(({ title }) => title);
    return `<li class="card"><a href="${address}"><h3>${html}</h3></a><p>${escapeHtml(topics.join(' · ') || about)}</p></li>`;
  });
  for (const language of LANGUAGES) {
    const { title, lead } = TEXT[language];
    const body = `<h1>${title}</h1><p class="lead">${lead}</p><ul class="cards" lang="en">${cards}</ul>`;
    site.addPage({ path: 'docs/index.html', language, title, description: lead, layout: 'wide', body });
  }
}
