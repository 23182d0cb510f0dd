// The castle's own page, played with real keys and touches. Only main.js is replaced, by one that lets us see the game.

import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { phone, root, useBrowser } from './harness.js';

const open = useBrowser();
const contents = `import { GLSurfaceView, Replay } from 'glgame';
  import { Castle } from './demos/castle/game.js';
  const options = window.replayFile && { replay: new Replay(replayFile) };
  const game = new Castle(new GLSurfaceView(document.querySelector('canvas')), options);
  await game.start();
  Object.defineProperty(window, 'scene', { get: () => game.getCurrentScreen() });
  window.game = game;`;
const main = buildSync({ stdin: { contents, resolveDir: root }, bundle: true, format: 'esm', write: false });
const files = {
  'site/demos/castle/main.js': (_, response) =>
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(main.outputFiles[0].text),
};
const small = { viewport: { width: 480, height: 270 } };

async function openCastle(options) {
  const page = await open({ path: 'site/demos/castle/', files, ...options });
  await page.waitForFunction(() => window.game);
  return page;
}

/** How many pixels of the next frame are of the colour 0xRRGGBB, or nearly. */
const countPixels = (page, color) =>
  page.evaluate(async (rgb) => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector('canvas');
    const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    context.drawImage(canvas, 0, 0);
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    const isNear = (at) => [16, 8, 0].every((shift, i) => Math.abs(data[at + i] - ((rgb >> shift) & 255)) < 8);
    return data.filter((_, at) => at % 4 === 0 && isNear(at)).length;
  }, color);

const [GRASS, ACCENT, NIGHT_BRICK] = [0x6cc551, 0xffc857, 0x43416f];

test('the page as it is built draws the title, and then the level', async () => {
  const page = await open({ path: 'site/demos/castle/', ...small });
  await expect.poll(() => countPixels(page, GRASS), { timeout: 30_000 }).toBeGreaterThan(300);
  expect(await countPixels(page, ACCENT)).toBeGreaterThan(3000);
  await page.keyboard.press('Enter');
  const isPlaying = async () => (await countPixels(page, ACCENT)) < 500 && (await countPixels(page, GRASS)) > 1000;
  await expect.poll(isPlaying, { timeout: 30_000 }).toBe(true);
});

test('by keyboard: run, jump, collect, pause and finish, and the next visit remembers', async () => {
  const page = await openCastle(small);
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => scene.level === 0);
  await page.keyboard.down('Space');
  await page.waitForFunction(() => game.world.hero.position.y > 11);
  await page.keyboard.up('Space');
  await page.waitForFunction(() => game.world.hero.onFloor && game.assets.music.day.playing);

  await page.keyboard.press('Escape');
  await page.waitForFunction(() => scene.menu);
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => scene.level === 0);
  // The gate is brought to just past the first three coins.
  await page.evaluate(() => Object.assign(game.world.goal, { x: 17 }).x);
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => scene.menu);
  await page.reload();
  await page.waitForFunction(() => window.game);
  expect(await page.evaluate(() => [game.progress.coins, scene.menu.selected.content()])).toEqual([
    [3],
    'Sunset Cliffs',
  ]);
});

test('by touch: choose Vietnamese, run and jump with two thumbs, and pause', async () => {
  const page = await openCastle({ ...phone, deviceScaleFactor: 1 });
  const locate = (widget) => page.evaluate(`scene.ui.locate(scene.${widget})`);
  const tap = (widget) => locate(widget).then(({ x, y }) => page.touchscreen.tap(x, y));
  await tap('menu.children[3]');
  await tap('menu.children[0]');
  await page.waitForFunction(() => scene.level === 0);

  const session = await page.context().newCDPSession(page);
  const stick = await locate('stick');
  const touchPoints = [{ ...stick, x: stick.x + 50 }, await locate('jumpButton')].map((at, id) => ({ ...at, id }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await page.waitForFunction(
    () => game.world.hero.position.x > 8 && game.world.hero.position.y > 11 && game.world.hero.position.x < 14,
  );
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.waitForFunction(() => game.world.hero.velocity.x === 0);

  await tap('pauseButton');
  await page.waitForFunction(() => scene.menu);
  expect(await page.evaluate(() => scene.menu.selected.content())).toBe('Tiếp tục');
  await tap('menu.selected');
  await page.waitForFunction(() => scene.level === 0);
});

test('the run of the last level that was recorded in Node reaches the castle in a page', async () => {
  const before = `window.replayFile = ${readFileSync(`${root}/tests/demos/castle/level3.replay`, 'utf8')}`;
  const page = await openCastle({ before, ...small });
  await page.waitForFunction(() => game.runSteps(300) ?? game.stepCount === replayFile.steps);
  expect(await page.evaluate(() => [game.world.hero.state, game.progress.coins.length])).toEqual(['cheering', 3]);
  expect(await countPixels(page, NIGHT_BRICK)).toBeGreaterThan(3000);
});
