import * as engine from 'glgame';
import { HeadlessView } from 'glgame/node';
import { expect, test } from 'vitest';
import * as range from '../game/rangeGame.js';
import { phone, root, useBrowser } from './harness.js';

const open = useBrowser();
const body = `<base href="/tests/docs/assets/"><canvas style="width:100vw;height:100vh;display:block"></canvas>
  <script type="module">import { defineRange } from '/tests/game/rangeGame.js'; window.defineRange = defineRange;</script>`;

test('a run in the browser, with aiming, a resize and a hidden tab, replays in Node and on a phone', async () => {
  const page = await open({ body, viewport: { width: 500, height: 300 }, deviceScaleFactor: 1.25 });
  await page.evaluate(async () => {
    localStorage['glgame.1/range/shots'] = '40';
    window.recorder = new glgame.Recorder();
    window.game = new (defineRange(glgame))(new glgame.GLSurfaceView(document.querySelector('canvas')), { recorder });
    await game.start();
  });
  const shoot = async (x, y) => {
    await page.mouse.move(x, y, { steps: 5 });
    await page.mouse.click(x, y);
    await page.evaluate(() => kit.steps(game, 4));
  };
  await page.keyboard.down('d');
  await shoot(100.5, 80);
  await page.setViewportSize({ width: 333, height: 411 });
  await shoot(300, 200);
  await page.evaluate(async () => {
    kit.setHidden(true);
    await kit.frames(3);
    kit.setHidden(false);
  });
  await page.keyboard.press('l');
  await shoot(20, 400);
  const { json, summary } = await page.evaluate(() => ({ json: JSON.stringify(recorder), summary: game.summary() }));
  expect([summary.shots.length, summary.pauses]).toEqual([3, 2]);
  expect(JSON.parse(json).kinds.map(([type]) => type)).toEqual(
    expect.arrayContaining(['resize', 'pause', 'touch', 'key']),
  );

  const view = new HeadlessView({ assetRoot: `${root}/tests/docs/assets` });
  const game = new (range.defineRange(engine))(view, { replay: new engine.Replay(JSON.parse(json)) });
  await game.start();
  await view.step(Infinity);
  expect(game.summary()).toEqual(summary);

  const other = await open({ body, ...phone });
  const replayed = await other.evaluate(async (json) => {
    const canvas = document.querySelector('canvas');
    const replay = new glgame.Replay(JSON.parse(json));
    const game = new (defineRange(glgame))(new glgame.GLSurfaceView(canvas), { replay });
    await game.start();
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyL' }));
    while (!replay.finished) await kit.frames();
    await kit.frames(5);
    return [game.summary(), localStorage.length, canvas.width, canvas.clientWidth, getComputedStyle(canvas).objectFit];
  }, json);
  expect(replayed).toEqual([summary, 0, Math.round(333 * 1.25), 390, 'contain']);
});
