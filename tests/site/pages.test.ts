// The built site as a whole. It is served from /site/, so all of this also shows that it works under a sub-path.

import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { phone, root, useBrowser } from '../browser/harness.js';

const open = useBrowser();
const files = readdirSync(`${root}/site`, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => relative(`${root}/site`, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
const pages = new Map(
  files.filter((path) => path.endsWith('.html')).map((path) => [path, readFileSync(`${root}/site/${path}`, 'utf8')]),
);
const all = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);
const markup = (html) => html.replace(/(<(script|textarea)\b[^>]*>)[\s\S]*?<\/\2>/g, '$1');
const ids = new Map([...pages].map(([path, html]) => [path, all(markup(html), /<[^<>]* id="([^"]*)"/g)]));

/** Opens a page, and counts what it logs as an error, or fails to fetch, among its errors. */
async function visit(path, options = {}) {
  const page = await open({ files: { 'test.html': '<link rel="icon" href="data:,">' }, ...options });
  page.on(
    'console',
    (message) => message.type() === 'error' && page.errors.push(`${message.location().url}: ${message.text()}`),
  );
  await page.goto(new URL(`site/${path}`, page.url()).href);
  return page;
}

test('every link is relative, and leads to a file of the site and a place in it', () => {
  const known = new Set(files);
  // One page for each dead address is enough to go on.
  const dead = {};
  let count = 0;
  for (const [path, html] of pages) {
    for (const link of new Set(all(markup(html), /<(?:a|img|link|script|iframe)\b[^<>]* (?:href|src)="([^"]*)"/g))) {
      // Another site may be linked to, but nothing may be loaded from one.
      if (link.startsWith('data:') || (link.startsWith('https://') && html.includes(`<a href="${link}"`))) continue;
      const url = new URL(link, `http://host/sub/path/${path}`);
      const target = decodeURIComponent(
        url.href
          .replace(/[?#].*/, '')
          .replace('http://host/sub/path/', '')
          .replace(/\/$/, '/index.html'),
      );
      const place = decodeURIComponent(url.hash.slice(1));
      if (!known.has(target) || (place && !ids.get(target).includes(place))) dead[target + url.hash] ??= path;
      count++;
    }
  }
  expect(dead).toEqual({});
  expect(count).toBeGreaterThan(5000);
});

test('every result of search leads somewhere', () => {
  const entries = JSON.parse(readFileSync(`${root}/site/static/search.json`, 'utf8'));
  const dead = entries.filter(([, link]) => {
    const [path, place] = decodeURIComponent(link).slice(1).split('#');
    return !pages.has(path) || (place && !ids.get(path).includes(place));
  });
  expect([entries.length > 1000, dead]).toEqual([true, []]);
});

test('no page uses an id twice, and no two files differ only in letter case', () => {
  const twice = (names) => names.filter((name, index) => names.indexOf(name) < index);
  expect([...ids].flatMap(([path, names]) => twice(names).map((name) => `${path}#${name}`))).toEqual([]);
  expect(twice(files.map((path) => path.toLowerCase()))).toEqual([]);
});

test('every source file and every page of the manual has a page', () => {
  const sources = ['engine', 'shaders', 'demos']
    .flatMap((top) =>
      readdirSync(`${root}/${top}`, { recursive: true }).map((path) => `${top}/${path.replaceAll('\\', '/')}`),
    )
    .filter((path) => /(?<!generated)\.(ts|m?js|vert|frag|glsl|html|css)$/.test(path))
    .map((path) => `source/${path}.html`);
  const manual = readdirSync(`${root}/docs`)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name.replace(/md$/, 'html')}`);
  expect([...sources, ...manual].filter((path) => !pages.has(path))).toEqual([]);
});

test('the reference has every name that an entry point exports at run time, and nothing internal', async () => {
  const folders = readdirSync(`${root}/engine`).filter((name) => !name.endsWith('.ts'));
  for (const folder of folders) {
    const names = Object.keys(await import(`${root}/dist/${folder}/index.js`));
    expect(ids.get(`api/${folder}.html`)).toEqual(expect.arrayContaining(names));
    expect(pages.get(`api/${folder}.html`)).not.toContain('@internal');
  }
  expect(ids.get('api/2d.html')).toContain('SpriteBatcher.drawSprite');
  expect(ids.get('api/2d.html')).not.toContain('SpriteBatcher.claim');
  expect(ids.get('api/collision.html')).toContain('CheckCollision.overlapTriangles');
});

test('each Vietnamese page has an English one, and says that it is model-written', () => {
  const vietnamese = [...pages].filter(([path]) => path.startsWith('vi/'));
  expect(vietnamese.length).toBeGreaterThan(4);
  for (const [path, html] of vietnamese) {
    expect([
      path,
      pages.has(path.slice(3)),
      html.includes('<html lang="vi"'),
      html.includes('do mô hình AI viết'),
    ]).toEqual([path, true, true, true]);
  }
});

// A frame costs far less than a navigation. The demos and lessons draw, and their own tests open them.
const still = [...pages.keys()].filter((path) => !/^(vi\/)?(demos\/.+\/|course\/(?!index))/.test(path));
const batches = Array.from({ length: Math.ceil(still.length / 100) }, (_, index) =>
  still.slice(index * 100, index * 100 + 100),
);
test.each(batches.map((paths) => [paths[0], paths]))(
  'from %s on, pages open with no error and fit a small phone',
  async (_, paths) => {
    const page = await visit('api/index.html');
    const tooWide = await page.evaluate(async (queue) => {
      const found = [];
      const work = async () => {
        for (let path = queue.pop(); path; path = queue.pop()) {
          const frame = Object.assign(document.createElement('iframe'), { src: `../${path}`, width: 360 });
          await new Promise((loaded) => document.body.appendChild(frame).addEventListener('load', loaded));
          const { scrollWidth, clientWidth } = frame.contentDocument.documentElement;
          if (scrollWidth > clientWidth || !frame.contentDocument.querySelector('main h1')) found.push(path);
          frame.remove();
        }
      };
      document.body.replaceChildren();
      await Promise.all([work(), work(), work()]);
      return found;
    }, paths);
    expect(tooWide).toEqual([]);
  },
  120_000,
);

test.each([...pages.keys()].filter((path) => /^demos\/[^/]+\/index/.test(path)))(
  '%s starts with no error',
  async (path) => {
    const page = await visit(path, { viewport: { width: 320, height: 200 } });
    await page.waitForFunction(
      () => document.querySelector('canvas').tabIndex === 0 && !document.querySelector('progress'),
    );
    expect(await page.locator('[role=alert]:not(:empty)').count()).toBe(0);
  },
);

test('a reader follows an imported name to its definition, with the comment beside the code', async () => {
  const page = await visit('source/demos/glider/Flight.ts.html');
  await page
    .locator('pre a', { hasText: /^damp$/ })
    .last()
    .click();
  await page.waitForURL(/source\/engine\/math\/interpolation\.ts\.html#damp$/);
  const [comment, code] = [page.locator(':target > div'), page.locator(':target > pre')];
  expect(await code.innerText()).toMatch(/^export function damp\(/);
  expect(await comment.innerText()).toContain('halfLife');
  const [left, right] = [await comment.boundingBox(), await code.boundingBox()];
  expect([left.y, left.x < right.x, right.y < 720]).toEqual([right.y, true, true]);
});

test('search finds a name, a phrase of a comment, and Vietnamese typed without accents', async () => {
  const page = await visit('vi/index.html');
  const results = async (query) => {
    await page.fill('dialog input', query);
    return page.locator('dialog a b').allInnerTexts();
  };
  await page.keyboard.press('/');
  await expect.poll(() => results('ma nguon chu giai'), { timeout: 20_000 }).toContain('Mã nguồn có chú giải');
  await expect.poll(() => results('vertex pulling')).toContain('shaders/sprite.vert');
  await expect.poll(async () => (await results('camera')).slice(0, 6)).toContain('Camera2D');
  await expect.poll(() => results('<img src=x>qq')).toEqual([]);
  await expect.poll(async () => (await results('drawsprite'))[0]).toBe('SpriteBatcher.drawSprite');
  await page.keyboard.press('Enter');
  await page.waitForURL(/site\/api\/2d\.html#SpriteBatcher\.drawSprite$/);
});

test('the language and the colours that a reader picks follow them from page to page', async () => {
  const page = await visit('index.html', { ...phone, deviceScaleFactor: 1, colorScheme: 'dark' });
  const red = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  expect(await red()).toBeLessThan(50);
  await page.getByRole('button', { name: 'Light or dark' }).tap();
  await page.getByRole('link', { name: 'VI', exact: true }).tap();
  await page.getByRole('link', { name: 'Mã nguồn', exact: true }).first().tap();
  await page.getByRole('link', { name: /Screen\.ts/ }).tap();
  await page.waitForURL(/site\/source\/engine\/game\/Screen\.ts\.html$/);
  expect([await page.innerText('header.top'), (await red()) > 240]).toEqual([
    expect.stringContaining('Khoá học'),
    true,
  ]);
  await page.getByRole('button', { name: 'EN', exact: true }).tap();
  expect(await page.innerText('header.top')).toMatch(/^(?![\s\S]*Khoá học)[\s\S]*Course/);
});

test('the way back from a demo keeps to Vietnamese', async () => {
  const page = await visit('vi/demos/index.html', { viewport: { width: 320, height: 200 } });
  await page.click('a.play[href*=glider]');
  await page.click('a.back');
  await page.waitForFunction(() => location.pathname === '/site/vi/demos/index.html');
});
