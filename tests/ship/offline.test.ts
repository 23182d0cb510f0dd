// The service worker, against a host that goes down, is slow, or is caught halfway through an upload.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { makeOffline } from '../../tools/ship/offline.mjs';
import { byteRange } from '../../tools/ship/page/byteRange.js';
import { root, useBrowser } from '../browser/harness.js';
import { scratchFolder, startHost } from './kit.mjs';

const open = useBrowser();
const ODD = 'màn 1/100% (a+b) #1.txt';
const ODD_ADDRESS = 'màn 1/100%25 (a+b) %231.txt?v=1';

async function visit(folder, path = '', options = {}) {
  const host = await startHost(folder);
  onTestFinished(host.stop);
  Object.assign(host, options);
  const viewport = { width: 320, height: 180 };
  const page = await open({ path: host.url + path, serviceWorkers: 'allow', viewport });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    timeout: 90_000,
  });
  return { host, page };
}

/** A small site at version "1", already visited. `publish` replaces it with another version. */
async function visitSite(options) {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'màn 1'));
  const publish = (version) => {
    const files = {
      'index.html': `<!doctype html><title>${version}</title>`,
      'a.txt': version,
      [ODD]: version,
      'same.txt': 'same',
    };
    for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
    return makeOffline(folder);
  };
  await publish('1');
  return { folder, publish, ...(await visit(folder, '', options)) };
}

/** The versions of a page and of two files that it asks for now. */
const versions = (page) =>
  page.evaluate(
    async (paths) =>
      document.title + (await Promise.all(paths.map(async (path) => (await fetch(path)).text()))).join(''),
    ['a.txt', ODD_ADDRESS],
  );
const launch = (page) => page.reload().then(() => versions(page));
const slowly = { timeout: 30_000 };

test('a new version is there at the next launch, costs only what changed, and leaves an open tab its own', async () => {
  const { host, page, publish } = await visitSite();
  await publish('2');
  host.requests.length = 0;
  const second = await page.context().newPage();
  await second.goto(`${host.url}?from=home`);
  await expect.poll(() => launch(second), slowly).toBe('222');
  expect(host.requests).not.toContain('/same.txt');

  // Old versions are swept away, but never one that is in use, even by a worker that has been stopped and has forgotten.
  for (const version of '34567') {
    await publish(version);
    await expect.poll(() => launch(second), slowly).toBe(version.repeat(3));
  }
  const session = await page.context().newCDPSession(page);
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  host.down = true;
  expect([await versions(page), await launch(second)]).toEqual(['111', '777']);
  await page.close();
  host.down = false;
  await expect
    .poll(() => launch(second).then(() => second.evaluate(async () => (await caches.keys()).length)), slowly)
    .toBe(2);
});

test.each(['a.txt', 'index.html'])('while %s is still the old one, so is all the rest', async (late) => {
  const { folder, page, publish } = await visitSite();
  const old = readFileSync(join(folder, late));
  await publish('2');
  const next = readFileSync(join(folder, late));
  writeFileSync(join(folder, late), old);
  expect([await launch(page), await launch(page)]).toEqual(['111', '111']);
  writeFileSync(join(folder, late), next);
  await expect.poll(() => launch(page), slowly).toBe('222');
});

test('a slow update does not hold up a launch, and is there for the next', async () => {
  const { host, page, publish } = await visitSite();
  await publish('2');
  let release = null;
  const held = new Promise((resolve) => (release = resolve));
  host.intercept = ({ url }) => url === '/a.txt' && held;
  expect(await launch(page)).toBe('111');
  release();
  await expect.poll(() => launch(page), slowly).toBe('222');
});

test('a host may redirect index.html, and add to it', async () => {
  const { folder, host, page, publish } = await visitSite();
  await publish('2');
  host.intercept = ({ url }, response) =>
    url === '/index.html'
      ? response.writeHead(308, { location: './' }).end()
      : url === '/' &&
        response
          .writeHead(200, { 'content-type': 'text/html' })
          .end(`${readFileSync(join(folder, 'index.html'))}<p>Hosted`);
  await expect.poll(() => launch(page), slowly).toBe('222');
  host.down = true;
  expect(await launch(page)).toBe('222');
});

test('when something else takes the address, as the dev server may, the worker steps aside', async () => {
  const { folder, page } = await visitSite();
  rmSync(join(folder, 'offline.json'));
  writeFileSync(join(folder, 'index.html'), '<title>other</title>');
  await expect.poll(() => launch(page), slowly).toBe('other11');
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test('Glider installs by itself, and plays offline with its music, in byte ranges', async () => {
  const { host, page } = await visit(`${root}/site`, 'demos/glider/');
  expect(host.requests.filter((path) => !path.startsWith('/demos/glider/'))).toEqual([]);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  host.down = true;
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      window.music = this;
      return play.call(this);
    };
  });
  await page.reload();
  await page.waitForFunction(
    () => document.querySelector('canvas').tabIndex === 0 && !document.querySelector('progress'),
  );
  await page.keyboard.press('KeyX');
  await page.waitForFunction(() => window.music?.currentTime > 0);
  await page.evaluate(() => (music.currentTime = 15));
  await page.waitForFunction(() => music.currentTime > 15);
  const part = await page.evaluate(async () => {
    const response = await fetch('assets/music.ogg', { headers: { range: 'bytes=1-3' } });
    return [response.status, response.headers.get('content-range'), await response.text()];
  });
  expect(part).toEqual([206, expect.stringMatching(/^bytes 1-3\/\d+$/), 'ggS']);
});

test('after one visit to the front page, the whole site works offline', async () => {
  const { host, page } = await visit(`${root}/site`);
  host.down = true;
  const failed = [];
  page.on('requestfailed', (request) => /ABORTED/.test(request.failure().errorText) || failed.push(request.url()));
  for (const path of ['vi/', 'source/engine/game/GLGame.ts.html', 'demos/starter/']) {
    expect((await page.goto(host.url + path)).status()).toBe(200);
  }
  await page.waitForFunction(
    () => document.querySelector('canvas').tabIndex === 0 && !document.querySelector('progress'),
  );
  expect(failed).toEqual([]);
}, 120_000);

test('byte ranges are those of HTTP', () => {
  const answer = (header) => {
    const { status, headers, start, end } = byteRange(header, 10);
    return [status, headers['content-range'], '0123456789'.slice(start, end)].join(' ');
  };
  expect(
    ['bytes=2-4', 'bytes=7-', 'bytes=-2', 'bytes=8-99', 'bytes=10-', 'bytes=4-2', 'pages=1', null].map(answer),
  ).toEqual([
    '206 bytes 2-4/10 234',
    '206 bytes 7-9/10 789',
    '206 bytes 8-9/10 89',
    '206 bytes 8-9/10 89',
    '416 bytes */10 ',
    ...Array(3).fill('200  0123456789'),
  ]);
  const bound = fc.option(fc.nat(30), { nil: '' });
  fc.assert(
    fc.property(bound, bound, fc.nat(20), (from, to, size) => {
      const { headers, start, end } = byteRange(`bytes=${from}-${to}`, size);
      return start >= 0 && start <= end && end <= size && headers['content-length'] === `${end - start}`;
    }),
  );
});
