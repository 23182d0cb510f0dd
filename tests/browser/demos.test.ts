// The built site, played as a visitor would play it, and judged by what is on the screen.

import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { phone, root, useBrowser } from './harness.js';

const open = useBrowser();
const desktop = { viewport: { width: 480, height: 270 } };
const smallPhone = { ...phone, deviceScaleFactor: 1 };
const demos = readdirSync(`${root}/demos`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'lessons')
  .map(({ name }) => name);

async function openDemo(name, options) {
  const page = await open({ path: `site/demos/${name}/`, ...options });
  await page.waitForFunction(
    () => document.querySelector('canvas').tabIndex === 0 && !document.querySelector('progress'),
  );
  return page;
}

/** The canvas in the next frame, as 0xRRGGBB from the top left. */
const picture = (page) =>
  page
    .evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const { clientWidth: width, clientHeight: height } = document.querySelector('canvas');
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(document.querySelector('canvas'), 0, 0, width, height);
      const { data } = context.getImageData(0, 0, width, height);
      return JSON.stringify(
        Array.from(
          { length: width * height },
          (_, i) => (data[i * 4] << 16) | (data[i * 4 + 1] << 8) | data[i * 4 + 2],
        ),
      );
    })
    .then(JSON.parse);

test.each(['site/', 'site/demos/'])('%s lists every demo, with a picture', async (path) => {
  const page = await open({ path });
  const cards = await page.$$eval('main a.play', (links) =>
    links.map((link) => [new URL(link.href).pathname, link.querySelector('img').naturalWidth]),
  );
  expect(cards.sort()).toEqual(demos.map((name) => [`/site/demos/${name}/index.html`, 640]));
});

test.each(['site/index.html', 'site/demos/glider/index.html', 'demos/glider/index.html'])(
  '%s from the disk says to run npm start',
  async (path) => {
    const page = await open({ path: pathToFileURL(`${root}/${path}`).href });
    expect(await page.innerText('body')).toContain('npm start');
  },
);

test.each([
  ['keyboard', desktop, (page) => page.keyboard.press('Space')],
  ['mouse', desktop, (page) => page.mouse.click(200, 150)],
  ['touch', smallPhone, (page) => page.touchscreen.tap(200, 400)],
])('Glider plays by %s, and saves a best score', async (_, options, press) => {
  const page = await openDemo('glider', options);
  const save = () => page.evaluate(() => localStorage['glgame.1/glider/best'] ?? '');
  expect(new Set(await picture(page)).size).toBeGreaterThan(1000);
  await press(page);
  // The launch carries the bird through the first star, and then it sinks into the sea.
  await expect.poll(save, { timeout: 50_000 }).toMatch(/^{"version":1,"best":[1-9]/);
});

test.each([desktop, smallPhone])('the sprites demo adds sprites', async (options) => {
  const page = await openDemo('sprites', options);
  await page.keyboard.down('Space');
  await expect
    .poll(async () => (await picture(page)).filter((color) => color >> 16 > 150).length, { timeout: 40_000 })
    .toBeGreaterThan(10_000);
});

test('in the collisions demo a shape can be dragged by a finger', async () => {
  const page = await openDemo('collisions', smallPhone);
  const session = await page.context().newCDPSession(page);
  // The view is 12 units across 390 pixels, about the centre.
  const at = (x, y) => ({ x: Math.round(195 + x * 32.5), y: Math.round(422 - y * 32.5) });
  const green = async ({ x, y }) => ((await picture(page))[y * 390 + x] >> 8) & 255;
  await page.keyboard.press('b');
  await expect.poll(() => green(at(-0.6, -8.5))).toBeLessThan(40);
  for (const [type, ...touchPoints] of [['touchStart', at(-0.6, -3.4)], ['touchMove', at(-0.6, -8)], ['touchEnd']]) {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await expect.poll(() => green(at(-0.6, -8.5)), { timeout: 10_000 }).toBeGreaterThan(140);
});
