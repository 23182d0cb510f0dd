// Each demo under seeded random input, with resizes, hiding and lost contexts. `npm test` plays for 20 seconds of game
// time. `npm run test:soak` plays for ten minutes, which is long enough to see whether memory levels off.

import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { demoNames } from '../../tools/demos.mjs';
import { root, useBrowser } from '../browser/harness.js';

const long = import.meta.env.MODE === 'soak';
const seconds = long ? 600 : 20;
const open = useBrowser({
  args: ['--autoplay-policy=no-user-gesture-required', '--enable-precise-memory-info', '--js-flags=--expose-gc'],
});
const demos = demoNames(root);

/** The demo's own page, with its own script, but with the monkey loaded first. */
async function openDemo(name) {
  const [script] = buildSync({
    stdin: { contents: `import './tests/soak/monkey.js'; import './demos/${name}/main.ts';`, resolveDir: root },
    bundle: true,
    ignoreAnnotations: true,
    // A demo's Exit must not take the page away.
    define: { 'location.assign': 'console.debug' },
    format: 'esm',
    write: false,
  }).outputFiles;
  // Under a clock that never runs late, the sprites demo would go on to a million.
  const code = script.text.replace('MAX_SPRITES = 1e6', 'MAX_SPRITES = 1000');
  const markup = readFileSync(`${root}/demos/${name}/index.html`, 'utf8').replace(/<script.*?<\/script>/gs, '');
  const page = await open({
    body: `<base href="/demos/${name}/">${markup}`,
    files: {
      'soak.js': (_, response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(code),
    },
    viewport: { width: 320, height: 240 },
  });
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { type: 'module', src: '/soak.js' }));
  });
  await expect.poll(() => page.evaluate(() => !!window.monkey), { timeout: 30_000 }).toBe(true);
  return page;
}

test.each(demos)('%s stands up to a monkey', { timeout: 120_000 + seconds * 2000 }, async (name) => {
  const page = await openDemo(name);
  const play = (share) => page.evaluate((length) => monkey.play(length), seconds * share);
  // The monkey may pan away from all that there is to see, so the picture is judged at the start.
  await expect.poll(() => page.evaluate(() => monkey.look()), { timeout: 60_000 }).toBeGreaterThan(10);
  await play(0.1);
  for (const share of [0.05, 0.05]) {
    await page.evaluate(() => monkey.loseContext());
    await play(share);
  }
  const halves = [];
  for (const share of [0.4, 0.4]) {
    halves.push({ ...(await play(share)), ...(long && (await page.evaluate(() => monkey.memory()))) });
  }
  const left = await page.evaluate(() => monkey.finish());
  expect(await page.evaluate(() => document.querySelector('[role=alert]')?.textContent ?? '')).toBe('');
  expect(left).toEqual([]);
  for (const { steps } of halves) expect(steps).toBeGreaterThan(seconds * 0.4 * 60 * 0.5);
  if (!long) return;

  // Random play reaches new screens late, so there is room for one of those, but not for steady growth.
  const [early, late] = halves;
  console.log(name, JSON.stringify(halves));
  expect(late.heap - early.heap).toBeLessThan(2 ** 20);
  expect(late.glObjects).toBeLessThan(early.glObjects * 1.25 + 20);
  expect(late.audioNodes).toBeLessThan(early.audioNodes + 100);
});
