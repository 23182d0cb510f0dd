// The list of demos, made from the title, description and picture in each one's folder.

import { existsSync, readdirSync } from 'node:fs';
import { each } from './html.mjs';
import { LANGUAGES } from './words.mjs';

const TEXT = {
  en: {
    title: 'Demos',
    lead: 'Each is a short folder of TypeScript that imports the engine as your game would.',
    source: 'Read its source',
  },
  vi: {
    title: 'Demo',
    lead: 'Mỗi demo là một thư mục TypeScript ngắn, import engine y như game của bạn sẽ làm.',
    source: 'Đọc mã nguồn',
  },
};

/**
 * A card for each folder of demos/ that has a picture.jpg.
 * @param {import('./Site.mjs').Site} site
 * @param {import('./words.mjs').Language} language
 */
export function demoCards(site, language) {
  const names = readdirSync(`${site.root}/demos`).filter((name) =>
    existsSync(`${site.root}/demos/${name}/picture.jpg`),
  );
  const cards = each(names.sort(), (name) => {
    const { path, text } = site.sources.get(`demos/${name}/index.html`);
    const title = /<title>(.+?)<\/title>/s.exec(text)?.[1];
    const description = /<meta\s+name="description"\s+content="([^"]+)"/.exec(text)?.[1];
    if (!title || !description) throw new Error(`${path} needs a <title> and a <meta name="description" content="…">.`);
    return `<li class="card"><a class="play" href="/${path}"><img src="/demos/${name}/picture.jpg" alt="" width="640" height="360"><h3>${title}</h3></a>
<p>${description}</p><a class="more" href="/source/demos/${name}/index.html">${TEXT[language].source}</a></li>`;
  });
  return `<ul class="cards">${cards}</ul>`;
}

/** @param {import('./Site.mjs').Site} site */
export function addDemoList(site) {
  for (const language of LANGUAGES) {
    const { title, lead } = TEXT[language];
    const body = `<h1>${title}</h1><p class="lead">${lead}</p>${demoCards(site, language)}<script src="/demos/fileNotice.js"></script>`;
    for (const path of ['index.html', 'demos/index.html'])
      site.addPage({ path, language, title, description: lead, layout: 'wide', body });
  }
}
