// How long it takes from saving a file to playing again, five minutes into a game, and what the starter's script weighs.
// The time runs from just before the file is written to the first frame that the reloaded game has drawn.

import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from '../../tools/browser.mjs';
import { gameFiles, STARTER } from '../../tools/ship/gameFiles.mjs';
import { copyProject, flyGlider, runCastle, save, startDevServer } from '../ship/kit.mjs';
import { median } from './arena.mjs';

const STEPS = 5 * 60 * 60;

/** Runs in the page, before its scripts: notes when the game has drawn its first frame, down to the last pixel. */
function noteFirstFrame() {
  const look = () => {
    const gl = window.game?.getGraphics().gl;
    if (!window.game?.getGraphics().drawCalls) return setTimeout(look);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    window.playingAt = Date.now();
  };
  look();
}

export default async function shipping(report) {
  const ours = gzipSync((await gameFiles(STARTER)).get('main.js'), { level: 9 }).length;
  report({ work: "the starter's script, minified and gzipped", unit: 'bytes', ours, atMost: 20_000 });

  const folder = copyProject();
  const server = await startDevServer(folder, 'build.mjs', '--serve');
  const browser = await launchBrowser();
  try {
    for (const [name, route, play] of [
      ['glider', 'Glider, by replay', flyGlider],
      ['castle', 'Castle, by snapshot', runCastle],
    ]) {
      const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
      await page.addInitScript(noteFirstFrame);
      await page.goto(`${server.url}demos/${name}/`);
      await page.waitForFunction(() => window.playingAt);
      await page.evaluate(play, STEPS);
      const path = join(folder, `demos/${name}/main.ts`);
      const times = [];
      for (let run = 0; run < 5; run++) {
        const savedAt = Date.now();
        save(path, `${readFileSync(path)}window.run = ${run};`);
        await page.waitForFunction((wanted) => window.run === wanted && window.playingAt, run, { polling: 250 });
        times.push((await page.evaluate(() => playingAt)) - savedAt);
      }
      const played = await page.evaluate(() => (game.world ? game.world.time * 60 : game.stepCount));
      if (played < STEPS - 60) throw new Error(`${name} came back at step ${played}.`);
      report({
        work: `from a save to playing again, five minutes into ${route}`,
        unit: 'ms',
        ours: median(times),
        atMost: 1000,
      });
      await page.close();
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
    rmSync(folder, { recursive: true });
  }
}
