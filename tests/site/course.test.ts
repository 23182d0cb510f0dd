// The built course, read as a visitor would read it.

import { expect, test } from 'vitest';
import { LESSONS } from '../../tools/site/course/index.mjs';
import { phone, useBrowser } from '../browser/harness.js';

const open = useBrowser();
const patiently = { timeout: 30_000 };

async function openLesson(name, { language = '', ...options } = {}) {
  // A blank page first, so that the lesson is listened to from its start.
  const files = { 'test.html': '<link rel="icon" href="data:,">' };
  const page = await open({ files, viewport: { width: 720, height: 600 }, ...options });
  page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
  page.requested = [];
  page.on('request', (request) => page.requested.push(request.url()));
  await page.goto(new URL(`site/${language}course/${name}.html`, page.url()).href);
  await page.locator('.stage').scrollIntoViewIfNeeded();
  return page;
}

/** How many colours the example has in its next frame. */
const colors = (page) =>
  page.evaluate(async () => {
    const frame = document.querySelector('iframe')?.contentWindow;
    const canvas = frame?.document.querySelector('canvas');
    if (!canvas) return 0;
    // The frame may be replaced meanwhile, and then it has no next picture.
    await new Promise((resolve) => frame.requestAnimationFrame(resolve) && setTimeout(resolve, 1000));
    const context = new OffscreenCanvas(160, 90).getContext('2d');
    context.drawImage(canvas, 0, 0, 160, 90);
    return new Set(new Uint32Array(context.getImageData(0, 0, 160, 90).data.buffer)).size;
  });
const expectPicture = (page) => expect.poll(() => colors(page), patiently).toBeGreaterThan(4);

test.each(LESSONS)('%s shows its example in Vietnamese on a phone, and fetches no editor', async (name) => {
  const page = await openLesson(name, { language: 'vi/', ...phone, deviceScaleFactor: 1 });
  await expectPicture(page);
  expect(await page.textContent('.mistake')).toBe('');
  expect(await page.locator('dl > :not(.labelled)').count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
  const { origin } = new URL(page.url());
  expect(page.requested.filter((url) => /(editor|glgame)\.js/.test(url) || !url.startsWith(origin))).toEqual([]);
});

/** In an example's frame: frames come only when the test says, and chance repeats, so that two runs can be compared. */
function holdTime() {
  if (window === top) return;
  const waiting = new Map();
  let [last, time, seed] = [0, 0, 1];
  window.requestAnimationFrame = (callback) => waiting.set(++last, callback) && last;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.setInterval = () => 0;
  Math.random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  window.isWaiting = () => waiting.size > 0;
  window.runFrames = (count, seconds) => {
    for (let frame = 0; frame < count; frame++) {
      time += seconds * 1000;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(time);
    }
    return document.querySelector('canvas').toDataURL();
  };
}

/**
 * Runs the example or its solution from the start. In `script`, a number is so many frames of a tenth of a second.
 * Returns the last picture, and the figures by name.
 */
async function film(page, script, { flip, solve } = {}) {
  await page.locator(solve ? '[data-do=solve]' : '[data-do=unsolve]').dispatchEvent('click');
  const isReady = () => page.evaluate(() => document.querySelector('iframe')?.contentWindow.isWaiting?.());
  await expect.poll(isReady, patiently).toBe(true);
  if (flip) await page.check(`input[name=${flip}]`);
  let picture = '';
  for (const action of script) {
    if (action === 'tap' || action === 'hold') await page.hover('.stage', { position: { x: 300, y: 60 } });
    if (action === 'tap' || action === 'hold') await page.mouse.down();
    if (action === 'tap' || action === 'release') await page.mouse.up();
    if (typeof action !== 'number') continue;
    picture = await page.evaluate(
      (count) => document.querySelector('iframe').contentWindow.runFrames(count, 0.1),
      action,
    );
  }
  const figures = await page.$$eval('dd', (all) =>
    Object.fromEntries(all.map((dd) => [dd.dataset.name, dd.textContent])),
  );
  if (flip) await page.uncheck(`input[name=${flip}]`);
  expect(await page.textContent('.mistake')).toBe('');
  return { picture, figures };
}

const several = expect.stringMatching(/^[1-9]/);
/** What to do in each lesson, the figures that it then shows, and those under each switch. Null is for the picture. */
const EXPECTED = {
  loop: { script: [3, 'tap', 3, 'tap', 3], right: { told: 'resume()' }, moveInPresent: null },
  steps: {
    script: [22],
    right: { peaks: '5.28 / 5.28 / 5.28', moves: '60' },
    variableSteps: { peaks: '5.28 / 5.76 / 6.08' },
    noInterpolation: { moves: '10' },
  },
  input: { script: [1, 'tap', 4, 'tap', 4], right: { presses: '2', shots: '2' }, flag: { presses: '2', shots: '0' } },
  quad: { script: [4], flip: null, linear: null },
  blending: { script: [2], straightAlpha: null, noKey: null },
  cameras: { script: [2, 'hold', 3, 'release'], right: { miss: '0' }, scaleTouch: { miss: several }, stretch: null },
  batching: { script: [1], right: { calls: '1' }, callPerSprite: { calls: '1000' } },
  scrolling: { script: [12], right: { sprites: '0' }, posePerFrame: null, everyTile: { sprites: '6800' } },
  collision: {
    script: [24],
    right: { missed: '0', escaped: '0' },
    vertexOnly: { missed: several },
    noSweep: { escaped: '1' },
  },
  lighting: { script: [2], noDepth: null, noLight: null, noFog: null },
  replay: { script: [15], right: { distance: '0.000' }, mathRandom: { distance: expect.stringMatching(/[1-9]/) } },
  apples: { script: [50], right: { apples: '4' }, keepFallen: { apples: expect.stringMatching(/^[6-9]$/) } },
};

test.each(LESSONS)('in %s, each switch shows its fault and the solution does its job', async (name) => {
  const page = await openLesson(name, { before: holdTime });
  const { script, right = {}, ...switches } = EXPECTED[name];
  const names = await page.$$eval('.example input', (all) => all.map((input) => input.name));
  expect(names).toEqual(Object.keys(switches));

  const normal = await film(page, script);
  expect(normal.figures).toMatchObject(right);
  for (const [flip, figures] of Object.entries(switches)) {
    const broken = await film(page, script, { flip });
    if (figures) expect(broken.figures, flip).toMatchObject(figures);
    else expect(broken.picture === normal.picture, flip).toBe(false);
  }

  const solved = await film(page, script, { solve: true });
  // The replay's solution draws the same; the next test shows what it does.
  expect(solved.picture === normal.picture).toBe(name === 'replay');
  // Without this, a picture that changed by itself would pass all the above.
  expect((await film(page, script)).picture === normal.picture).toBe(true);
});

test("the replay lesson's solution names the step at which the game strays", async () => {
  const page = await openLesson('replay');
  await page.check('input[name=mathRandom]');
  await page.click('.solution summary');
  await page.click('[data-do=solve]');
  await expect.poll(() => page.textContent('.mistake'), patiently).toMatch(/differs from the recording at step 1\./);
  page.errors.length = 0;
});

test('only an example in view holds a WebGL context', async () => {
  const page = await open({ path: 'site/course/blending.html', viewport: { width: 720, height: 400 } });
  expect(await page.locator('iframe, canvas').count()).toBe(0);
  for (let visit = 0; visit < 2; visit++) {
    await page.locator('.stage').scrollIntoViewIfNeeded();
    await expectPicture(page);
    await page.evaluate(() => {
      window.gl = document.querySelector('iframe').contentDocument.querySelector('canvas').getContext('webgl2');
    });
    expect(await page.evaluate(() => gl.isContextLost())).toBe(false);
    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(() => page.evaluate(() => gl.isContextLost()), patiently).toBe(true);
  }
});

test('edited code runs, and a mistake in it shows beside the editor while the page lives', async () => {
  const page = await openLesson('loop');
  await page.click('.example summary');
  const source = await page.inputValue('.editor textarea');
  expect(source).not.toContain('#region');
  const run = async (code) => {
    await page.fill('.editor textarea', code);
    await page.click('[data-do=run]');
  };
  const message = () => expect.poll(() => page.textContent('.mistake'), patiently);
  const line = source.split('\n').findIndex((text) => text.includes('this.updates++')) + 1;
  const inUpdate = (code) => source.replace('this.updates++', code);

  for (const [code, expected] of [
    [inUpdate('const = 1'), `Line ${line}: SyntaxError`],
    [inUpdate('this.nothing.x++'), `Line ${line}: TypeError`],
    [inUpdate('this.batcher.endBatch()'), `Line ${line}: Error: endBatch: no batch is open`],
    [inUpdate('for (let i = 0; i < 9; i--) {}'), `Line ${line}: Error: This loop does not seem to end`],
    ["import { Nothing } from 'glgame'; new Nothing();", "export named 'Nothing'"],
    ["\nsetTimeout(() => Promise.reject(new Error('<b>late</b>')));", 'Line 2: Error: <b>late</b>'],
  ]) {
    await run(code);
    await message().toContain(expected);
    expect(await page.locator('.editor .wrong').count()).toBe(+expected.startsWith('Line'));
  }
  page.errors.length = 0;

  await page.fill('.editor textarea', inUpdate("show('<i>mine</i>', 6 * 7 as number)"));
  await page.keyboard.press('Control+Enter');
  await expect.poll(() => page.textContent('dl'), patiently).toContain('<i>mine</i>42');
  await message().toBe('');
  await expectPicture(page);

  await page.click('[data-do=reset]');
  expect(await page.inputValue('.editor textarea')).toBe(source);
  await expectPicture(page);
  expect(await page.textContent('dl')).not.toContain('mine');
});
