// Saving files under our own `npm start`, in a copy of the project, with real demos being played.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { root, useBrowser } from '../browser/harness.js';
import { colorAt, copyProject, edit, flyGlider, runCastle, save, startDevServer, stopTheClock } from './kit.mjs';

const open = useBrowser();
const folder = copyProject();
const file = (path) => join(folder, path);
let server = null;

beforeAll(async () => {
  server = await startDevServer(folder, 'build.mjs', '--serve');
});
afterAll(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true });
});

const started = (page) => page.waitForFunction(() => window.game);

async function openDemo(name) {
  const viewport = { width: 320, height: 180 };
  const page = await open({ path: `${server.url}demos/${name}/`, viewport, before: stopTheClock });
  await started(page);
  return page;
}

/** Does `change`, and waits until the page has reloaded and its game is back. */
async function reloadBy(page, change) {
  await Promise.all([page.waitForEvent('load'), change()]);
  await started(page);
}

/** Runs in the page: how many pixels of the next frame are strongly green. */
async function countGreen() {
  await new Promise(requestAnimationFrame);
  const context = new OffscreenCanvas(320, 180).getContext('2d');
  context.drawImage(document.querySelector('canvas'), 0, 0);
  const { data } = context.getImageData(0, 0, 320, 180);
  return data.filter((red, i) => i % 4 === 0 && data[i + 1] > 2 * Math.max(red, data[i + 2], 60)).length;
}

test('mid-Glider, a colour, a mistake and a shader are saved, and the bird stays where it was until F9', async () => {
  const page = await openDemo('glider');
  const place = () =>
    page.evaluate(() => {
      const { bird, score } = game.getCurrentScreen().flight;
      return { x: bird.x, y: bird.y, score, step: game.stepCount };
    });
  await page.evaluate(flyGlider, 400);
  const before = await place();
  expect(before.x).toBeGreaterThan(20);
  expect(await page.evaluate(countGreen)).toBe(0);

  await reloadBy(page, () => edit(file('demos/glider/Scenery.ts'), /tint: 0x\w+/, 'tint: 0x00ff00'));
  expect(await place()).toEqual(before);
  expect(await page.evaluate(countGreen)).toBeGreaterThan(100);

  // A compile error is shown as text, over a game that plays on.
  const game = readFileSync(file('demos/glider/game.ts'), 'utf8');
  save(file('demos/glider/game.ts'), `${game}const = '<b>';`);
  expect(await page.innerText('pre[role=alert]')).toMatch(/game\.ts:\d+.*const = '<b>'/s);
  await page.evaluate(flyGlider, 30);
  const later = await place();
  expect(later.x).toBeGreaterThan(before.x);

  // Code that throws on the way back loses nothing either.
  save(
    file('demos/glider/game.ts'),
    game.replace('this.time += deltaTime;', '$& if (this.time > 2) throw Error("oops");'),
  );
  await page.waitForSelector('div[role=alert]:has-text("oops")');
  await reloadBy(page, () => save(file('demos/glider/game.ts'), game));
  expect(await place()).toEqual(later);
  expect(new Set(page.errors.splice(0))).toEqual(new Set(['oops']));

  const shader = readFileSync(file('shaders/sprite.frag'), 'utf8');
  const output = /out (?:\w+ )?vec4 (\w+)/.exec(shader)[1];
  await reloadBy(page, () =>
    save(file('shaders/sprite.frag'), shader.replace(/}\s*$/, `${output} = vec4(0, 0, 1, 1);}`)),
  );
  expect([await place(), await page.evaluate(colorAt, [0.5, 0.5])]).toEqual([later, 0x0000ff]);
  await reloadBy(page, () => save(file('shaders/sprite.frag'), shader));

  await reloadBy(page, () => page.keyboard.press('F9'));
  expect((await place()).step).toBe(0);
}, 120_000);

test('mid-Castle, the jump height and the map are saved, and the hero jumps higher from the same place', async () => {
  const page = await openDemo('castle');
  const place = () =>
    page.evaluate(() => {
      const { hero, coins, things } = game.world;
      return {
        x: hero.position.x,
        y: hero.position.y,
        coins,
        things: things.size,
        level: game.getCurrentScreen().level,
      };
    });
  const jump = () =>
    page.evaluate(() => {
      const { position } = game.world.hero;
      const floor = position.y;
      game.runSteps(2);
      game.events.post('key', 'Space', 1);
      const heights = Array.from({ length: 100 }, () => game.runSteps(1) ?? position.y - floor);
      game.events.post('key', 'Space', 0);
      return Math.max(...heights);
    });
  await page.evaluate(runCastle, 150);
  expect(await jump()).toBeCloseTo(3.4, 0);
  const before = await place();
  expect([before.x > 15, before.coins > 0]).toEqual([true, true]);

  await reloadBy(page, () => edit(file('demos/castle/Hero.ts'), /JUMP_HEIGHT = [\d.]+/, 'JUMP_HEIGHT = 6'));
  expect(await place()).toEqual(before);
  expect(await jump()).toBeCloseTo(5.9, 0);

  const landed = await place();
  await reloadBy(page, () =>
    edit(file('demos/castle/assets/level1.tmx'), /(name="zenith".*value=")#\w+/, '$1#ff00ff00'),
  );
  expect(await place()).toEqual(landed);
  expect(await page.evaluate(countGreen)).toBeGreaterThan(100);
}, 120_000);

test('a new game with no id keeps its place too, sees a new image, and still has no saves', async () => {
  mkdirSync(file('demos/plain'));
  writeFileSync(
    file('demos/plain/index.html'),
    '<title>Plain</title><canvas></canvas><script type="module" src="main.js"></script>',
  );
  const [example] = readFileSync(`${root}/README.md`, 'utf8').match(/(?<=^```ts\n).*?(?=^```)/ms);
  const main = example.replace(
    /await (new MyGame.*)\.start\(\);/,
    'const game = $1; await game.start(); window.game = game;',
  );
  writeFileSync(file('demos/plain/main.ts'), main);
  cpSync(`${root}/tests/docs/assets/hero.png`, file('demos/plain/hero.png'));
  const page = await openDemo('plain');
  const state = () =>
    page.evaluate(() => {
      game.runSteps(30);
      const { x, hero } = game.getCurrentScreen();
      return [Math.round(x), hero.width];
    });
  await page.keyboard.down('ArrowRight');
  expect((await state())[0]).toBe(3);
  // The key that was held is let go, so the next thirty steps go nowhere.
  await reloadBy(page, () => save(file('demos/plain/hero.png'), readFileSync(file('demos/starter/icon-192.png'))));
  expect(await state()).toEqual([3, 192]);
  await expect(page.evaluate(() => game.getFileIO().readSave('a'))).rejects.toThrow(/need an id/);
  await reloadBy(page, () => page.reload());
  expect(await state()).toEqual([1, 192]);
});

test('the pages round the demos are served, follow their sources, and start no service worker', async () => {
  const page = await open({ path: `${server.url}demos`, serviceWorkers: 'allow' });
  await page.waitForFunction(() => document.querySelector('.cards img')?.naturalWidth === 640);
  edit(file('demos/glider/index.html'), '<title>Glider', '<title>Swallow');
  await page.waitForSelector('text=Swallow', { timeout: 60_000 });
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
}, 120_000);
