import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { paint, png } from '../assets/png.js';
import { asHash, dot } from '../formats/sampleAtlases.js';
import { asText, chars, sample } from '../formats/sampleFonts.js';
import { phone, useBrowser } from './harness.js';

const open = useBrowser();
const [RED, GREEN] = [0xff0000, 0x00ff00];
const square = (color) => png(paint(4, 4, () => color));
const map = (image) => `<map orientation="orthogonal" width="1" height="1" tilewidth="4" tileheight="4">
  <tileset firstgid="1" tilewidth="4" tileheight="4"><image source="${image}" width="4" height="4"/></tileset>
  <layer name="&lt;img src=x&gt;" width="1" height="1"><data encoding="csv">1</data></layer></map>`;

async function openViewer(options = { viewport: { width: 600, height: 300 } }) {
  const page = await open({ path: 'site/demos/viewer/index.html', ...options });
  await page.getByText('Map: orthogonal, 36×26').waitFor();
  return page;
}

const pick = (page, files) =>
  page.setInputFiles(
    '#files',
    Object.entries(files).map(([name, content]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) })),
  );

/** The share of the canvas that has `color`, in the next frame. */
const shareOf = (page, color) =>
  page.evaluate(async (color) => {
    await new Promise(requestAnimationFrame);
    const context = new OffscreenCanvas(100, 100).getContext('2d');
    context.drawImage(document.querySelector('canvas'), 0, 0, 100, 100);
    const pixels = new DataView(context.getImageData(0, 0, 100, 100).data.buffer);
    return Array.from({ length: 1e4 }, (_, i) => pixels.getUint32(i * 4) >>> 8).filter((c) => c === color).length / 1e4;
  }, color);
const soon = (page, color) => expect.poll(() => shareOf(page, color), { timeout: 20_000 });

test('on a phone, picked files lose their folders and still load; a layer toggles, and its name stays text', async () => {
  const page = await openViewer(phone);
  await pick(page, { 'bản đồ #1.tmx': map('..\\Art\\Tiles.PNG'), 'tiles.png': square(RED) });
  await soon(page, RED).toBeGreaterThan(0.5);
  await page.getByLabel('<img src=x>').tap();
  await soon(page, RED).toBe(0);
});

test('a dropped folder keeps files of one name apart, and lists all that can be shown', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'glgame-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = {
    'a/level.tmx': map('t.png'),
    'a/t.png': square(RED),
    'b/hero.json': asHash([dot('hero')], 't.png'),
    'b/t.png': square(GREEN),
    'c/font.fnt': asText({ ...sample, pages: ['../a/t.png'], chars: [chars[1]] }),
    'package.json': '{}',
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  const page = await openViewer();
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    await session.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data });
  }
  await soon(page, RED).toBeGreaterThan(0.5);
  expect(await page.locator('#entries option').count()).toBe(3 + 4);
  await page.selectOption('#entries', { index: 1 });
  await soon(page, GREEN).toBeGreaterThan(0.1);
  await page.selectOption('#entries', { index: 2 });
  await page.getByText('Font: 1 glyph, 0 kerning pairs, 1 page').waitFor();
  await soon(page, RED).toBeGreaterThan(0);
});

test('a missing file is named, and the viewer goes on; a file that is opened again is read again', async () => {
  const page = await openViewer();
  await pick(page, { 'notes.txt': 'Hello.' });
  await page.getByText('There is no map, atlas, font or model among those files').waitFor();
  await pick(page, { 'a.tmx': map('my tiles.png') });
  await page.getByText(/^Cannot load my tiles\.png: it is not among the files.*named by a\.tmx/s).waitFor();
  for (const color of [RED, GREEN]) {
    await pick(page, { 'a.tmx': map('my tiles.png'), 'my tiles.png': square(color) });
    await soon(page, color).toBeGreaterThan(0.5);
  }
  expect(await page.textContent('#error')).toBe('');
});

test('a picked model shows with its node list, in its colour although its texture is missing', async () => {
  const page = await openViewer();
  await pick(page, {
    'Sign.OBJ': 'mtllib sign.mtl\no <b>board\nusemtl glow\nv 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nf 1 2 3 4\n',
    'sign.mtl': 'newmtl glow\nKd 0 1 0\nKe 0 1 0\nmap_Kd C:\\art\\old wood.png\n',
  });
  await page.getByText(/2 triangles, 1 node.*2 × 1 × 0 m/s).waitFor();
  expect(await page.textContent('#warnings')).toMatch(/^Sign\.OBJ is shown without a texture.*old wood\.png/);
  await soon(page, GREEN).toBeGreaterThan(0.1);
  await page.getByLabel('<b>board').click();
  await soon(page, GREEN).toBe(0);
});
