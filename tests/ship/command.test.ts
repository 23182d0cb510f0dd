// The `glgame` command and what it builds, given awkward names, pages, folders and requests.

import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { packageName } from '../../tools/ship/create.mjs';
import { gameFiles, STARTER } from '../../tools/ship/gameFiles.mjs';
import { dressPage, toMarkup } from '../../tools/ship/gamePage.mjs';
import { phone, root, useBrowser } from '../browser/harness.js';
import { colorAt, command, save, scratchFolder, startDevServer, startHost } from './kit.mjs';

const open = useBrowser();
const glgame = (cwd, ...args) =>
  promisify(execFile)(process.execPath, [command, ...args], { cwd }).catch((error) => error);
const PAGE = '<!doctype html><title>A</title><canvas></canvas><script type="module" src="main.js"></script>';
const ICONS = [['icon.png', join(STARTER, 'icon-192.png')]];
const slowly = { timeout: 30_000 };

function folderOf(files = {}) {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** Lets a project import this checkout as 'glgame', with no install. */
function linkEngine(folder) {
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules/glgame'), 'junction');
  return folder;
}

test('a name with spaces, quotes, < and Vietnamese letters is right in the page, the manifest and package.json', async () => {
  const name = `Đường "đua" <của> Tí's \\ &amp; $& </title>`;
  const folder = folderOf();
  await glgame(folder, 'create', '.', '--name', name.normalize('NFD'));
  expect(JSON.parse(readFileSync(join(folder, 'package.json')))).toMatchObject({
    name: 'duong-dua-cua-ti-s-amp-title',
    displayName: name,
  });
  expect((await glgame(linkEngine(folder), 'build')).stderr).toBe('');
  const host = await startHost(join(folder, 'dist'));
  onTestFinished(host.stop);
  const page = await open({ path: host.url, viewport: { width: 200, height: 200 } });
  const { data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect([await page.title(), JSON.parse(data).name]).toEqual([name, name]);
  await expect.poll(() => page.evaluate(colorAt, [0, 0]), slowly).toBe(0x1b1f3b);

  // As itch.io shows it: in a frame, on a page of another site.
  const outer = await open({
    body: `<iframe src="${host.url.replace('127.0.0.1', 'localhost')}index.html?v=1"></iframe>`,
  });
  await expect.poll(() => outer.frames()[1].evaluate(colorAt, [0, 0]), slowly).toBe(0x1b1f3b);
});

test('any name gives a package name that npm takes, and comes back whole from a page', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'grapheme' }), fc.string()), (text) => {
      const name = `a${text.replace(/\s/g, '')}`;
      expect(packageName(text)).toMatch(/^[a-z\d]+(-[a-z\d]+)*$/);
      expect(JSON.parse(dressPage(`<title>${toMarkup(name)}</title>`, ICONS).manifest).name).toBe(name);
    }),
  );
});

test.each([
  [['create', '.'], /not an empty folder/],
  [['create', 'notes.txt'], /not an empty folder/],
  [['create', 'my', 'game'], /in quotes/],
  [['create', 'new', '--name', ' '], /1 to 100 characters/],
  [['build'], /needs index.html and main.ts/],
  [['start'], /needs index.html and main.ts/],
  [['test'], /no \*\.test\.ts/],
  [['ship'], /not a command/],
  [['start', '--prot'], /--prot/],
])('glgame %j is refused, and changes nothing', async (args, reason) => {
  const folder = folderOf({ 'notes.txt': 'mine' });
  const { code, stderr } = await glgame(folder, ...args);
  expect([code, stderr, readdirSync(folder)]).toEqual([1, expect.stringMatching(reason), ['notes.txt']]);
});

test('a failing test fails the command, and a build that does not compile leaves the last one', async () => {
  const folder = folderOf({
    'a.test.ts': 'throw Error("no" as string)',
    'index.html': PAGE,
    'main.ts': 'let =;',
    'dist/a': '',
  });
  expect(await glgame(folder, 'test')).toMatchObject({ code: 1, stderr: expect.stringContaining('a.test.ts:1') });
  writeFileSync(join(folder, 'main.ts'), 'const = 1;');
  expect(await glgame(folder, 'build')).toMatchObject({ code: 1, stderr: expect.stringContaining('main.ts:1') });
  expect(readdirSync(join(folder, 'dist'))).toEqual(['a']);
});

test('a page gives the same manifest however it is written, or an error that names the cause', async () => {
  const manifest = (page) => JSON.parse(dressPage(page, ICONS).manifest);
  const plain =
    '<title>Sao ê</title><meta name="screen-orientation" content="portrait"><meta name="description" content="a > b">';
  expect(manifest(plain)).toMatchObject({
    name: 'Sao ê',
    orientation: 'portrait',
    description: 'a > b',
    display: 'fullscreen',
  });
  const messy =
    '\ufeff<!-- <title>Old</title><meta name="theme-color" content="red"> -->\r\n<TITLE lang="vi">\r\n Sao\r\n &#xEA; </TITLE>' +
    "<META content=Portrait NAME='Screen-Orientation' ><meta\r\n content='a > b'\r\n name = description />";
  expect(manifest(messy)).toEqual(manifest(plain));
  expect(() => manifest(plain.replace('portrait', 'tall'))).toThrow(/index.html: "tall" is not/);
  expect(() => manifest('<canvas>')).toThrow(/index.html has no <title>/);
  const files = { 'index.html': PAGE, 'main.js': '' };
  await expect(gameFiles(folderOf({ ...files, 'icon.png': 'JFIF' }))).rejects.toThrow(/icon.png is not a square PNG/);
  const wide = Buffer.from(`\ufeff${PAGE}`, 'utf16le');
  await expect(gameFiles(folderOf({ ...files, 'index.html': wide }))).rejects.toThrow(/index.html is not UTF-8/);
});

test("the dev server takes the next free port, listens on loopback, and serves only the game's own files", async () => {
  const own = { 'assets/màn 1.json': '{}', 'art/hero.PNG': 'OggS', 'extra.js': '' };
  const others = [
    '.env',
    'assets/.env',
    'package.json',
    'keys.json',
    'notes.txt',
    'node_modules/a/a.png',
    'dist/a.png',
    'other.js',
  ];
  const folder = folderOf({ 'secret.png': '' });
  const game = join(folder, 'game');
  const files = { ...own, ...Object.fromEntries(others.map((path) => [path, '{}'])), 'main.ts': 'const = 1;' };
  cpSync(folderOf({ ...files, 'index.html': `${PAGE}<script src="./extra.js?1"></script>` }), game, {
    recursive: true,
  });
  symlinkSync(folder, join(game, 'assets/link'), 'junction');
  const taken = createServer();
  await once(taken.listen(0, '127.0.0.1'), 'listening');
  const server = await startDevServer(game, command, 'start', '--port', taken.address().port);
  onTestFinished(() => Promise.all([taken.close(), server.stop()]));
  expect(server.port).toBeGreaterThan(taken.address().port);
  // An address can be bound twice only if the server has not taken them all.
  const beside = createServer();
  if (process.platform === 'linux')
    (await once(beside.listen(server.port, '127.0.0.2'), 'listening')) && beside.close();

  // It starts although the game does not compile, and says why in the page.
  const page = await open({ path: server.url });
  expect(await page.innerText('[role=alert]')).toContain('main.ts:1');
  save(join(game, 'main.ts'), "document.title = 'mended';");
  await page.waitForFunction(() => document.title === 'mended');

  const status = async (path, host = 'localhost') =>
    (await once(get({ host: '127.0.0.1', port: server.port, path, headers: { host } }), 'response'))[0].resume()
      .statusCode;
  for (const path of ['', 'main.js', 'manifest.webmanifest', ...Object.keys(own)]) {
    expect([path, await status(`/${encodeURI(path)}`)]).toEqual([path, 200]);
  }
  const outside = ['../secret.png', '..%2fsecret.png', '..%5csecret.png', 'assets/link/secret.png', '%', '%00'];
  for (const path of [...others, ...outside, 'main.ts', 'art/hero.png', 'offline.json']) {
    expect([path, await status(`/${path}`)]).toEqual([path, 404]);
  }
  expect(await status('/', 'elsewhere.example')).toBe(403);
  const part = await fetch(`http://127.0.0.1:${server.port}/art/hero.PNG`, { headers: { range: 'bytes=1-' } });
  expect([part.status, await part.text()]).toEqual([206, 'ggS']);
});

test('on a phone the starter keeps clear of the notch, turns, and neither scrolls, zooms nor opens a menu', async () => {
  const page = await open({ path: 'site/demos/starter/', ...phone, deviceScaleFactor: 1 });
  const session = await page.context().newCDPSession(page);
  const box = () =>
    page.$eval('canvas', ({ offsetLeft, offsetTop, width, height }) => [offsetLeft, offsetTop, width, height]);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await expect.poll(box, slowly).toEqual([0, 47, 390, 763]);
  await session.send('Input.synthesizePinchGesture', { x: 200, y: 400, scaleFactor: 2, gestureSourceType: 'touch' });
  await session.send('Input.synthesizeScrollGesture', { x: 200, y: 400, yDistance: -100, gestureSourceType: 'touch' });
  const opensMenu = () =>
    document.querySelector('canvas').dispatchEvent(new Event('contextmenu', { cancelable: true }));
  expect([await page.evaluate(() => [visualViewport.scale, scrollY]), await page.evaluate(opensMenu)]).toEqual([
    [1, 0],
    false,
  ]);

  await page.setViewportSize({ width: 844, height: 390 });
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47 } });
  await expect.poll(box, slowly).toEqual([47, 0, 750, 390]);
});

test('a game vibrates and goes full screen from its update, but not while it is paused', async () => {
  const page = await open({ ...phone, deviceScaleFactor: 1 });
  await page.evaluate(async () => {
    window.shakes = [];
    navigator.vibrate = (milliseconds) => shakes.push(milliseconds);
    const { GLGame, GLSurfaceView, Screen, setFullScreen, vibrate } = glgame;
    class Play extends Screen {
      update() {
        if (!this.game.getInput().isJustPressed('Touch')) return;
        setFullScreen(this.game);
        vibrate(this.game, 0.2);
      }
      present() {}
    }
    GLGame.prototype.getStartScreen = () => new Play(game);
    window.game = new GLGame(new GLSurfaceView(document.body.appendChild(document.createElement('canvas'))));
    await game.start();
  });
  for (const isFull of [true, false]) {
    await page.touchscreen.tap(50, 50);
    await page.waitForFunction((wanted) => Boolean(document.fullscreenElement) === wanted, isFull);
  }
  const shakes = await page.evaluate(() => {
    game.onPause();
    glgame.vibrate(game, 1);
    return shakes;
  });
  expect(shakes).toEqual([200, 200]);
});
