// The way into the source: a reading order, and a map of the layers.

import { posix } from 'node:path';
import { engineFolders, folderAddress, folderTree, surveyFolder } from './folderPages.mjs';
import { each, escapeHtml } from './html.mjs';
import { READING_ORDER } from './readingOrder.mjs';
import { sourceAddress } from './Sources.mjs';
import { aboutFolder, LANGUAGES, say } from './words.mjs';

const TEXT = {
  en: {
    title: 'The annotated source',
    lead: 'Every file of the engine, its shaders and the demos, with each comment beside its code. An imported name is a link to where it is defined.',
    order:
      'You need some TypeScript, and no graphics. These files are the main path; the rest can be read as you need them. There is a <a href="/docs/source.html#words-that-the-comments-use">list of the words</a> that they use.',
    map: 'The layers',
    layers:
      'A folder imports only from those that come before it, so the top can be read knowing nothing else. Point at a folder to see what it imports.',
  },
  vi: {
    title: 'Mã nguồn có chú giải',
    lead: 'Toàn bộ mã của engine, shader và các demo, chú thích nằm ngay cạnh đoạn mã mà nó giải thích. Bấm vào một tên được import để nhảy tới nơi định nghĩa. Chú thích viết bằng tiếng Anh.',
    order:
      'Bạn chỉ cần biết chút TypeScript, chưa cần biết gì về đồ hoạ. Các tệp dưới đây là mạch chính; phần còn lại cần đến đâu đọc đến đó. Gặp từ lạ, bạn xem <a href="/docs/source.html#words-that-the-comments-use">bảng thuật ngữ</a>.',
    map: 'Các tầng',
    layers:
      'Mỗi thư mục chỉ import từ các thư mục đứng trước nó, nên phần trên cùng có thể đọc ngay mà không cần biết gì thêm. Rê chuột vào một thư mục để xem nó import những gì.',
  },
};

/** A folder that is not named here joins the last row. */
const LAYERS = [
  {
    en: 'The core, which needs no browser',
    vi: 'Phần lõi, không cần trình duyệt',
    names: ['math', 'collision', 'world', 'formats'],
  },
  { en: 'One device each', vi: 'Mỗi thư mục lo một thiết bị', names: ['input', 'audio', 'files', 'gl'] },
  { en: 'Drawing', vi: 'Vẽ', names: ['2d', '3d'] },
  { en: 'The game that ties them together', vi: 'Ghép tất cả lại thành game', names: ['game', 'assets', 'ui'] },
  { en: 'Imported only when wanted', vi: 'Chỉ import khi cần', names: [] },
];

/**
 * The other folders that a folder of engine/ imports from.
 * @param {import('./Sources.mjs').Sources} sources
 * @param {string} name
 */
function foldersUsedBy(sources, name) {
  const used = surveyFolder(sources, `engine/${name}`).files.flatMap(({ path, imports }) =>
    Array.from(imports.values(), ({ from = '' }) => sources.resolve(path, from)?.path.split('/')[1] ?? name),
  );
  return [...new Set(used)].filter((other) => other !== name);
}

/** @param {import('./Site.mjs').Site} site */
export function addSourceGuide(site) {
  const { sources } = site;
  const folders = engineFolders(sources);
  const unnamed = folders.filter((name) => !LAYERS.some(({ names }) => names.includes(name)));
  const pointing = folders.map((name) => `.layers:has([data-uses~="${name}"]:is(:hover,:focus)) [data-name="${name}"]`);

  for (const language of LANGUAGES) {
    const text = TEXT[language];
    let count = 0;
    const order = each(READING_ORDER, (part) => {
      const steps = each(part.steps, (step) => {
        const { path } = sources.get(step.path);
        return `<li><a href="${sourceAddress(path)}"><i>${++count}</i><b>${posix.basename(path)}</b><span>${step[language]}</span></a></li>`;
      });
      return `<section><h3>${part[language]}</h3><ol>${steps}</ol></section>`;
    });
    const map = each(LAYERS, (row) => {
      const boxes = each(row === LAYERS.at(-1) ? unnamed : row.names, (name) => {
        const uses = foldersUsedBy(sources, name);
        const { lines, about } = surveyFolder(sources, `engine/${name}`);
        return `<a href="${folderAddress(`engine/${name}`)}" data-name="${name}" data-uses="${uses.join(' ')}"><b>${name}</b>
<small>${lines.toLocaleString(language)} ${say('lines', language)}</small><span>${escapeHtml(aboutFolder(name, about, language))}</span></a>`;
      });
      return `<div><h3>${row[language]}</h3>${boxes}</div>`;
    });
    site.addPage({
      path: 'source/index.html',
      language,
      title: text.title,
      description: text.lead,
      head: `<style>${pointing}{border-color:var(--accent);background:var(--accent-wash)}</style>`,
      aside: folderTree(sources),
      body: `<h1>${text.title}</h1><p class="lead">${text.lead}</p>
<h2 id="order">${say('readingOrder', language)}</h2><p>${text.order}</p><div class="order">${order}</div>
<h2 id="layers">${text.map}</h2><p>${text.layers}</p><div class="layers">${map}</div>`,
    });
  }
}
