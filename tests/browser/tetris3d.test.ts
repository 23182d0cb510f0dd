// The built demo, played from outside. With the page's seed fixed, a headless twin says which keys clear a layer, and
// where the buttons are.

import { HeadlessView } from 'glgame/node';
import { expect, test } from 'vitest';
import { BINDINGS } from '../../demos/tetris3d/controls.js';
import { Tetris3D } from '../../demos/tetris3d/game.js';
import { plan } from '../../demos/tetris3d/plan.js';
import { phone, root, useBrowser } from './harness.js';

const open = useBrowser();
const laptop = { viewport: { width: 420, height: 300 } };
const TABLE = 'glgame.1/tetris3d/scores-4';
const NAME = 'Nguyễn Ánh Жук';

const isReady = () => document.querySelector('canvas').tabIndex === 0 && !document.querySelector('progress');

async function openGame(options) {
  const before = () => {
    Math.random = () => 0.5;
    // What the browser is asked to paint is what the game shows.
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { fillText } = prototype;
    window.painted = '';
    prototype.fillText = function (text, ...place) {
      window.painted += text;
      fillText.call(this, text, ...place);
    };
  };
  const page = await open({ path: 'site/demos/tetris3d/', before, ...options });
  await page.waitForFunction(isReady);
  const view = new HeadlessView({ assetRoot: `${root}/demos/tetris3d`, ...options.viewport });
  const twin = new Tetris3D(view, { seed: 2 ** 31 });
  await twin.start();
  view.touchscreen(!!options.hasTouch);
  await view.step();
  /** Where a button is, by its text or its action. The twin's is pressed. */
  const locate = (name) => {
    const { ui, keys, menu } = twin.getCurrentScreen();
    const { x, y } = ui.locate(keys?.[name] ?? menu.children.find(({ content }) => content === name));
    view.touchDown(x, y);
    view.touchUp(x, y);
    twin.runSteps(1);
    return [x, y];
  };
  return { page, twin, locate };
}

/** Waits until a step has surely run, and its frame has been drawn. */
const settle = (page) =>
  page.evaluate(async () => {
    const start = await new Promise(requestAnimationFrame);
    while ((await new Promise(requestAnimationFrame)) < start + 25);
  });

async function press(page, key) {
  await page.keyboard.press(key);
  await settle(page);
}

/** The next frame's pure white pixels in the lower middle, which are the landing shadow's, and its gold ones anywhere. */
const look = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector('canvas');
    const { width, height } = canvas;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(canvas, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    let [gold, white, sum] = [0, 0, 0];
    for (let i = 0; i < width * height; i++) {
      const [x, y, r, g, b] = [(i % width) / width, i / width / height, data[i * 4], data[i * 4 + 1], data[i * 4 + 2]];
      if (r === 0xff && g === 0xc8 && b === 0x57) gold++;
      if (Math.min(r, g, b) < 200 || x < 0.25 || x > 0.7 || y < 0.45 || y > (width > height ? 1 : 0.75)) continue;
      white++;
      sum += i % width;
    }
    return { hasMenu: gold > 5000, shadowX: white > 30 ? sum / white : 0 };
  });

const poll = (read) => expect.poll(read, { timeout: 30_000 });
const tableOf = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), TABLE);

test('from the menu through play, pause, game over and name entry; after a reload the score is there', async () => {
  const { page, twin, locate } = await openGame(laptop);
  await poll(() => look(page)).toMatchObject({ hasMenu: true });
  await page.mouse.click(...locate('New game'));
  await poll(() => look(page)).toMatchObject({ hasMenu: false });
  await press(page, 'p');
  await poll(() => look(page)).toMatchObject({ hasMenu: true });
  await press(page, 'p');
  await poll(() => look(page)).toMatchObject({ hasMenu: false });

  const { round } = twin.driver;
  while (!round.isOver) {
    for (const move of round.layers ? 'd' : plan(round.cage, round.shape).moves) {
      round.play(move);
      await page.keyboard.press(BINDINGS[move][0]);
    }
  }
  await poll(() => look(page)).toMatchObject({ hasMenu: true });
  while (!(await page.locator('input').count())) {
    await press(page, 'Enter');
    await settle(page);
  }
  await page.locator('input:focus').waitFor();
  await page.keyboard.insertText(NAME.normalize('NFD'));
  await page.keyboard.press('Enter');
  const table = { version: 1, scores: [{ name: NAME, score: round.score, layers: round.layers, seed: round.seed }] };
  await poll(() => tableOf(page)).toMatchObject(table);

  await page.reload();
  await page.waitForFunction(isReady);
  await press(page, 'ArrowDown');
  expect(await page.evaluate('painted')).not.toMatch(/ễ|Ж/);
  await press(page, 'Enter');
  await poll(() => page.evaluate('painted')).toMatch(/ễ.*Á.*Ж/);
  expect(await tableOf(page)).toMatchObject(table);
}, 180_000);

test('on a phone the on-screen keys move the landing shadow', async () => {
  const { page, locate } = await openGame({ ...phone, deviceScaleFactor: 1 });
  const shadowX = async () => (await look(page)).shadowX;
  await page.touchscreen.tap(...locate('New game'));
  await poll(() => look(page)).toMatchObject({ hasMenu: false });
  await page.touchscreen.tap(...locate('w'));
  await settle(page);
  await poll(shadowX).toBeGreaterThan(0);
  const left = await shadowX();
  await page.touchscreen.tap(...locate('e'));
  // A cell is about 40 pixels wide.
  await poll(shadowX).toBeGreaterThan(left + 20);
});

test('Exit returns to the list of demos', async () => {
  const { page, locate } = await openGame(laptop);
  await page.mouse.click(...locate('Exit'));
  await page.waitForURL('**/site/demos/index.html');
  expect(await page.locator('main a[href*="tetris3d"]').count()).toBeGreaterThan(0);
});
