// What the debug tools cost a game while they are closed: script time, garbage, and bytes to download.

import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { bytesAllocated, openArena } from './arena.mjs';

/** The mean of the middle half. A median could not see a difference that is smaller than a tick of the page's clock. */
function middleMean(values) {
  const middle = values.toSorted((a, b) => a - b).slice(values.length / 4, -values.length / 4);
  return middle.reduce((sum, value) => sum + value) / middle.length;
}

/** Runs in the page: the games take turns for `count` frames. Returns each one's script times. */
async function play([count, moving]) {
  const games = window.contender;
  const times = games.map(() => []);
  const pixel = new Uint8Array(4);
  for (let i = 0; i < count; i++) {
    for (let turn = 0; turn < games.length; turn++) {
      const index = (turn + i) % games.length;
      const { gl, frame } = games[index];
      const start = performance.now();
      frame(moving);
      times[index].push(performance.now() - start);
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    }
    if (i % 50 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return times;
}

/** Bytes allocated a frame in the game's own script, once it is compiled. */
async function garbage(arena, tools) {
  const page = await arena.openPage('debug/game.js', { count: 10, size: 0, tools: [tools] });
  await page.evaluate(play, [3000, false]);
  const bytes = await bytesAllocated(page, /game.js$/, () => page.evaluate(play, [500, false]));
  await page.close();
  return bytes / 500;
}

/** Gzipped bytes of the smallest game with the tools: what is loaded at once, and what on first opening them. */
async function download() {
  const { outputFiles } = await build({
    stdin: {
      contents: "import './smallestGame.ts'; export { debug } from '../../dist/debug/index.js';",
      resolveDir: import.meta.dirname,
    },
    alias: { glgame: `${import.meta.dirname}/../../dist/index.js` },
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    outdir: 'unused',
    write: false,
  });
  const bytes = (late) =>
    outputFiles
      .filter(({ path }) => /Panel-\w+\.js$/.test(path) === late)
      .reduce((sum, { contents }) => sum + gzipSync(contents, { level: 9 }).length, 0);
  return [bytes(false), bytes(true)];
}

export default async function debug(report) {
  const arena = await openArena();
  try {
    for (const count of [1000, 10_000]) {
      // Two of each, since two copies of one game also differ a little, by where their memory lies.
      const page = await arena.openPage('debug/game.js', { count, size: 0, tools: [false, true, true, false] });
      const frames = count > 1000 ? 200 : 600;
      await page.evaluate(play, [frames, true]);
      const [a, b, c, d] = await page.evaluate(play, [frames, true]);
      await page.close();
      const ours = 100 * (middleMean([...b, ...c]) / middleMean([...a, ...d]) - 1);
      const work = `debug tools closed, script added to ${count.toLocaleString('en')} sprites and a moving mouse`;
      report({ work, unit: '%', ours, atMost: 5 });
    }
    const ours = (await garbage(arena, true)) - (await garbage(arena, false));
    // The smallest object is 12 bytes, so one in every frame would show.
    report({ work: 'debug tools closed, garbage added to a frame', unit: 'bytes', ours, atMost: 6 });
  } finally {
    await arena.close();
  }
  const [early, late] = await download();
  report({ work: 'the smallest game with the debug tools closed, gzipped', unit: 'bytes', ours: early });
  report({ work: 'fetched on first opening them, gzipped', unit: 'bytes', ours: late });
}
