// The list of demos, made from the title, description and picture in each one's folder.

import { existsSync, readdirSync } from 'node:fs';
import { folderAddress, surveyFolder } from './folderPages.mjs';
import { each } from './html.mjs';
import { LANGUAGES } from './words.mjs';

/** Tells a visitor who opened the page from the disk that the demos need a server. */
export const FILE_NOTICE = '<script src="/demos/fileNotice.js"></script>';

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

/** A demo that is not here is described in its own English. @type {Record<string, string | undefined>} */
const IN_VIETNAMESE = {
  castle: 'Chú cáo chạy nhảy qua ba màn vẽ bằng Tiled để tới lâu đài; chơi bằng phím, tay cầm hoặc cảm ứng.',
  collisions: 'Kéo và xoay các hình giữa 3.000 quả bóng để xem điểm va chạm, phép quét, tia và lưới.',
  drive:
    'Đua với chính vòng chạy nhanh nhất của bạn quanh một thị trấn nhỏ, ngày hoặc đêm; lái bằng phím, tay cầm, cảm ứng hoặc nghiêng máy.',
  fog: 'Các khối được chiếu sáng trong sương mù; mỗi số hạng của phương trình có một thanh trượt riêng.',
  starter: 'Game nhỏ mà lệnh glgame create tạo sẵn cho bạn: bắt sao trước khi hết giờ.',
  glider: 'Chỉ một nút: giữ để bay lên, thả để lao xuống, và ăn hết các ngôi sao.',
  sprites: 'Máy của bạn vẽ được bao nhiêu sprite? Demo cứ thêm dần cho tới khi tụt FPS.',
  tetris3d: 'Xoay các khối đang rơi quanh ba trục để lấp đầy từng tầng; chơi bằng phím, cảm ứng hoặc tay cầm.',
  viewer: 'Kéo thả bản đồ Tiled, atlas, font hoặc mô hình 3D của bạn vào để xem thử.',
};

/**
 * A card for each folder of demos/ that has a picture.jpg, the largest first.
 * @param {import('./Site.mjs').Site} site
 * @param {import('./words.mjs').Language} language
 */
export function demoCards(site, language) {
  const names = readdirSync(`${site.root}/demos`).filter((name) =>
    existsSync(`${site.root}/demos/${name}/picture.jpg`),
  );
  const size = (/** @type {string} */ name) => surveyFolder(site.sources, `demos/${name}`).lines;
  const cards = each(
    names.sort((a, b) => size(b) - size(a)),
    (name) => {
      const { path, text } = site.sources.get(`demos/${name}/index.html`);
      const title = /<title>(.+?)<\/title>/s.exec(text)?.[1];
      const description = /<meta\s+name="description"\s+content="([^"]+)"/.exec(text)?.[1];
      if (!title || !description)
        throw new Error(`${path} needs a <title> and a <meta name="description" content="…">.`);
      return `<li class="card"><a class="play" href="/${path}"><img src="/demos/${name}/picture.jpg" alt="" width="640" height="360"><h3>${title}</h3></a>
<p>${(language === 'vi' && IN_VIETNAMESE[name]) || description}</p><a class="more" href="${folderAddress(`demos/${name}`)}">${TEXT[language].source}</a></li>`;
    },
  );
  return `<ul class="cards">${cards}</ul>`;
}

/** @param {import('./Site.mjs').Site} site */
export function addDemoList(site) {
  for (const language of LANGUAGES) {
    const { title, lead } = TEXT[language];
    const body = `<h1>${title}</h1><p class="lead">${lead}</p>${demoCards(site, language)}${FILE_NOTICE}`;
    site.addPage({ path: 'demos/index.html', language, title, description: lead, layout: 'wide', body });
  }
}
