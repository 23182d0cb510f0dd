// The driving demo's own page, played with real keys and touches. Only main.js is replaced, so that we can see the game.

import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { phone, root, useBrowser } from './harness.js';

const open = useBrowser();
const contents = `import { GLSurfaceView } from 'glgame';
  import { Drive } from './demos/drive/game.js';
  const game = new Drive(new GLSurfaceView(document.querySelector('canvas'), { maxPixelRatio: 0.6 }));
  await game.start();
  window.game = game;`;
const [{ text }] = buildSync({
  stdin: { contents, resolveDir: root },
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;
const files = {
  'site/demos/drive/main.js': (_, reply) => reply.writeHead(200, { 'content-type': 'text/javascript' }).end(text),
};
const small = { viewport: { width: 640, height: 360 } };

async function openDrive(options) {
  const page = await open({ path: 'site/demos/drive/', files, ...options });
  await page.waitForFunction(() => window.game);
  // Past the camera's opening swoop.
  await page.evaluate(() => game.runSteps(300));
  return page;
}

/** The mean red, green and blue of the next frame round a point, which is in shares of the canvas from its top left. */
const colorAt = (page, x, y) =>
  page.evaluate(
    async ([x, y]) => {
      await new Promise(requestAnimationFrame);
      const canvas = document.querySelector('canvas');
      const context = new OffscreenCanvas(4, 4).getContext('2d');
      context.drawImage(canvas, 2 - Math.round(x * canvas.width), 2 - Math.round(y * canvas.height));
      const { data } = context.getImageData(0, 0, 4, 4);
      return [0, 1, 2].map((channel) => data.reduce((sum, value, i) => sum + (i % 4 === channel ? value / 16 : 0), 0));
    },
    [x, y],
  );

/** The same, at a point so many metres to the car's left, above the road, and ahead of it. */
async function colorBy(page, ...offset) {
  const [x, y] = await page.evaluate(([left, up, ahead]) => {
    const { car } = game.play.race;
    const { x, y } = game.play.stage.camera.worldToTouch([car.x + ahead, up, car.z - left], {});
    return [x / innerWidth, y / innerHeight];
  }, offset);
  return colorAt(page, x, y);
}

test('the page as it is built shows green grass with no warning, and N brings the night', async () => {
  const page = await open({ path: 'site/demos/drive/', viewport: { width: 320, height: 200 } });
  const warnings = [];
  page.on('console', (message) => /texture|model/i.test(message.text()) && warnings.push(message.text()));
  const greenness = async () =>
    (await colorAt(page, 0.98, 0.56)).reduce((sum, value, i) => sum + value * [0, 1, -1][i], 0);
  await expect.poll(greenness, { timeout: 40_000 }).toBeGreaterThan(60);
  await page.keyboard.press('n');
  await expect.poll(greenness, { timeout: 40_000 }).toBeLessThan(30);
  expect(warnings).toEqual([]);
});

test('fog hides what is far, at night only the road ahead is lit, and the car has its stripes', async () => {
  const page = await openDrive(small);
  await page.evaluate(() => Object.assign(game.play.ui, { visible: false }).visible);
  for (const fog of ['off', 'linear', 'exp', 'exp2']) {
    await page.evaluate((fog) => game.play.change({ fog, thickness: 1 }), fog);
    const [, , blue] = await colorBy(page, 12, 0, 42);
    expect(blue > 200, fog).toBe(fog !== 'off');
  }
  await page.evaluate(() => game.play.change({ fog: 'off', night: true }));
  const [[ahead], [behind]] = [await colorBy(page, 2, 0, 11), await colorBy(page, 2.5, 0, -2)];
  expect(ahead).toBeGreaterThan(3 * behind);

  await page.evaluate(() => {
    const { x, z } = game.play.race.car;
    game.play.change({ night: false });
    Object.assign(game.play.stage.camera, { follow() {}, position: [x + 3, 3.5, z], target: [x + 1.2, 1, z] }).cut();
  });
  const [stripe, paint] = [await colorBy(page, 0.15, 1, 1.2), await colorBy(page, 0.5, 1, 1.2)];
  expect([stripe[1] > 180, paint[0] > 180, paint[1] < 100]).toEqual([true, true, true]);
});

test('the ghost of a saved lap drives off when the car crosses the line by keyboard', async () => {
  const saved = readFileSync(`${root}/tests/demos/drive/best-lap-1.save`, 'utf8');
  const page = await openDrive({ ...small, before: `localStorage['glgame.1/drive/best'] = ${JSON.stringify(saved)}` });
  await page.keyboard.down('1');
  await page.waitForFunction(() => game.play.race.lap === 1);
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => game.getCurrentScreen().pages);
  // With the race held still, the car is put ten metres behind where the ghost is after one second.
  await page.evaluate(
    ([x, z]) => {
      const { race, stage } = game.play;
      race.steps = 60;
      stage.camera.snapTo(Object.assign(race.car, { x: x - 10, z: z - 4, heading: Math.PI / 2, speed: 0 }));
      game.getCurrentScreen().ui.visible = false;
    },
    JSON.parse(saved).poses.slice(30, 32),
  );
  const [, , withGhost] = await colorBy(page, -4, 0.7, 8.2);
  await page.evaluate(() => Object.assign(game.play.race, { best: null }).lap);
  const [, , without] = await colorBy(page, -4, 0.7, 8.2);
  expect(withGhost - without).toBeGreaterThan(30);
});

test('by touch: drive and steer with two thumbs, then switch tilt on and steer by it', async () => {
  const page = await openDrive({ ...phone, deviceScaleFactor: 1 });
  const locate = (widget) => page.evaluate(`{ const top = game.getCurrentScreen(); top.ui.locate(top.${widget}) }`);
  const session = await page.context().newCDPSession(page);
  const stick = await locate('stick');
  const touchPoints = [{ ...stick, x: stick.x - 50 }, await locate('gas')].map((at, id) => ({ ...at, id }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await page.waitForFunction(() => game.play.race.car.speed > 2 && game.play.race.car.steering > 0.1);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

  for (const widget of [
    'menuButton',
    'pages.main.children[5]',
    'pages.settings.children[0]',
    'pages.settings.children[4]',
    'pages.main.children[1]',
  ]) {
    const { x, y } = await locate(widget);
    await page.touchscreen.tap(x, y);
    await page.evaluate(() => game.runSteps(2));
  }
  await page.waitForFunction(() => {
    dispatchEvent(new DeviceMotionEvent('devicemotion', { accelerationIncludingGravity: { x: -5, y: 6, z: 6 } }));
    return game.play.race.car.steer === -1;
  });
});
