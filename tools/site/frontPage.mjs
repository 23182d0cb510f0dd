// The front page. Its example and its figures are the README's, so that each stands in one place.

import { demoCards, FILE_NOTICE } from './demoList.mjs';
import { highlight } from './highlight.mjs';
import { each } from './html.mjs';
import { projectMarkdown } from './manual.mjs';
import { readText } from './Sources.mjs';
import { LANGUAGES, localAddress, say } from './words.mjs';

const TEXT = {
  en: {
    title: 'glgame: a game engine that you can read',
    headline: 'A game engine that you can <em>read</em>.',
    lead: 'glgame is a TypeScript game engine on raw WebGL2. Ship a phone game with it, or open it up and learn how an engine works.',
    start: 'Start the course',
    read: 'Read the source',
    points: [
      [
        'Small enough to read',
        'A file has one job and opens with its idea. Nothing that draws is a dependency, so there is no layer that you cannot see into.',
      ],
      [
        'Built for speed',
        'Thousands of sprites go to the GPU in one call, and a steady frame makes next to no garbage.',
      ],
      [
        'Runs with no browser',
        'A game is its seed and its input. The same class plays in a test, and replays bit for bit.',
      ],
    ],
    demos: 'Play the demos',
    game: 'A whole game',
    gameLead: 'This, a page with a <code>&lt;canvas&gt;</code> and a <code>hero.png</code> are all that it takes.',
    gameNotes: [
      ['update', 'moves the world by one fixed step, so the game runs at the same speed on every display.'],
      ['present', 'draws it, smoothly, between the last two steps.'],
      ['GLGame', 'owns the loop, the input, the sound and the files.'],
      ['GLSurfaceView', 'ties it to a canvas. Give it a <code>HeadlessView</code> instead, and it runs in Node.'],
    ],
    figures: 'Figures and limits',
    figuresLead: '',
    ways: 'Ways in',
    sections: {
      course: 'From the game loop to a finished game, with examples that you can edit, and break.',
      source: 'Every file, with its comments beside its code, a reading order and a map.',
      docs: 'How to use it, one topic a page, with one for those who come from Android or libGDX.',
      api: 'Every public name, with its signature and its units.',
    },
  },
  vi: {
    title: 'glgame: game engine mà bạn đọc hiểu được',
    headline: 'Game engine mà bạn <em>đọc hiểu</em> được.',
    lead: 'glgame là game engine viết bằng TypeScript, chạy thẳng trên WebGL2. Bạn có thể dùng nó để làm game cho điện thoại, hoặc mở mã nguồn ra để học xem một engine hoạt động thế nào.',
    start: 'Bắt đầu học',
    read: 'Đọc mã nguồn',
    points: [
      [
        'Đủ nhỏ để đọc hết',
        'Mỗi tệp làm đúng một việc và mở đầu bằng ý tưởng của nó. Phần vẽ không dùng thư viện ngoài, nên không có hộp đen nào cả.',
      ],
      [
        'Viết để chạy nhanh',
        'Hàng nghìn sprite được gửi lên GPU trong một lần gọi, và khi game chạy ổn định thì hầu như không sinh rác cho GC.',
      ],
      [
        'Không cần trình duyệt',
        'Một ván game chỉ phụ thuộc vào seed và input. Cùng một class chạy được trong test, và phát lại đúng đến từng bit.',
      ],
    ],
    demos: 'Chơi thử các demo',
    game: 'Một game hoàn chỉnh',
    gameLead: 'Chỉ cần đoạn mã này, một trang có <code>&lt;canvas&gt;</code> và tệp <code>hero.png</code>.',
    gameNotes: [
      ['update', 'cho thế giới tiến một bước cố định, nhờ vậy game chạy cùng tốc độ trên mọi màn hình.'],
      ['present', 'vẽ thế giới, nội suy giữa hai bước gần nhất để chuyển động được mượt.'],
      ['GLGame', 'lo vòng lặp, input, âm thanh và tệp.'],
      ['GLSurfaceView', 'gắn game vào canvas. Thay nó bằng <code>HeadlessView</code> là game chạy được trong Node.'],
    ],
    figures: 'Số liệu và giới hạn',
    figuresLead: 'Phần này lấy nguyên văn từ README, để số liệu luôn khớp với lần đo mới nhất.',
    ways: 'Bắt đầu từ đâu',
    sections: {
      course: 'Từ vòng lặp game đến một game hoàn chỉnh, với các ví dụ bạn có thể sửa và cố tình làm hỏng.',
      source: 'Từng tệp một, chú thích nằm cạnh mã, kèm thứ tự đọc và sơ đồ các tầng.',
      docs: 'Cách dùng, mỗi trang một chủ đề, có riêng một trang cho người quen Android hoặc libGDX.',
      api: 'Mọi tên public, kèm chữ ký hàm và đơn vị đo.',
    },
  },
};

/**
 * @param {import('./Site.mjs').Site} site
 * @param {import('./Reference.mjs').Reference} reference
 */
export function addFrontPage(site, reference) {
  const readme = readText(`${site.root}/README.md`);
  const game = Array.from(readme.matchAll(/^```ts\n(.*?)^```/gms), ([, code]) => code).find((code) =>
    code.includes('extends GLGame'),
  );
  const figures = /^## [^\n]*figures[^\n]*\n([\s\S]*?)(?=^## |(?![\s\S]))/im.exec(readme)?.[1];
  if (!game)
    throw new Error('The front page shows the whole game in README.md, and no ```ts block there extends GLGame.');
  if (!figures)
    throw new Error(
      'The front page shows the figures in README.md, and no "## " heading there has the word "figures".',
    );
  const code = highlight(game, 'ts', (word, offset) => reference.link(word, game, offset));
  const figuresHtml = projectMarkdown(site, reference, '.')(figures);

  for (const language of LANGUAGES) {
    const text = TEXT[language];
    const to = (/** @type {string} */ section) => localAddress(language, `${section}/index.html`);
    const ways = each(
      /** @type {const} */ (['course', 'source', 'docs', 'api']),
      (name) =>
        `<li class="card"><a href="${to(name)}"><h3>${say(name, language)}</h3></a><p>${text.sections[name]}</p></li>`,
    );
    const body = `<section class="hero"><div><h1>${text.headline}</h1><p class="lead">${text.lead}</p>
<p class="buttons"><a class="button primary" href="${to('course')}">${text.start}</a><a class="button" href="${to('source')}">${text.read}</a></p></div>
<div class="showcase"><a href="/demos/glider/index.html"><img src="/demos/glider/picture.jpg" alt="Glider" width="640" height="360"><span>${say('play', language)}</span></a>
${site.excerpt('engine/math/interpolation.ts', 'lerp')}</div></section>
<section class="points">${each(text.points, ([title, point]) => `<div><h2>${title}</h2><p>${point}</p></div>`)}</section>
<h2 id="demos">${text.demos}</h2>${demoCards(site, language)}
<section class="whole-game"><div><h2 id="game">${text.game}</h2><p>${text.gameLead}</p>
${each(text.gameNotes, ([name, note]) => `<p><code>${name}</code> ${note}</p>`)}</div>${code}</section>
<h2 id="figures">${text.figures}</h2>${text.figuresLead && `<p>${text.figuresLead}</p>`}<div class="figures" lang="en">${figuresHtml}</div>
<h2>${text.ways}</h2><ul class="cards ways">${ways}</ul>${FILE_NOTICE}`;
    site.addPage({ path: 'index.html', language, title: text.title, description: text.lead, layout: 'wide', body });
  }
}
