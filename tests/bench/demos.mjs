// Each demo as it ships, a few seconds into play at a phone's size: the script time of a frame with the processor slowed
// four times, as a cheap phone's is, and the garbage that a frame makes.

import { readFileSync } from 'node:fs';
import { demoNames } from '../../tools/demos.mjs';
import { gameFiles } from '../../tools/ship/gameFiles.mjs';
import { bytesAllocated, isWanted, median, openArena } from './arena.mjs';

const folder = `${import.meta.dirname}/../../demos`;

/** Runs in the page first. `play` runs frames of 1/60 s at once, and gives their times. No pixel is waited for. */
function takeClock() {
  let callbacks = [];
  let time = 0;
  window.requestAnimationFrame = (callback) => callbacks.push(callback);
  window.play = async (count) => {
    const gl = document.querySelector('canvas').getContext('webgl2');
    gl.enable(gl.RASTERIZER_DISCARD);
    const times = [];
    for (let frame = 0; frame < count; frame++) {
      const due = callbacks;
      callbacks = [];
      time += 1000 / 60;
      const start = performance.now();
      for (const callback of due) callback(time);
      times.push(performance.now() - start);
      if (frame % 4) continue;
      gl.getError();
      await new Promise((resolve) => setTimeout(resolve));
    }
    return times;
  };
}

export default async function demos(report) {
  for (const name of demoNames(`${folder}/..`)) {
    // The sprites demo adds work until the frame is full, so its time says nothing.
    if (name === 'sprites' || !isWanted(name)) continue;
    const files = {};
    for (const [path, file] of await gameFiles(`${folder}/${name}`)) {
      files[path] = typeof file === 'string' ? readFileSync(file) : file;
    }
    const arena = await openArena('default', { ...files, '': files['index.html'] });
    try {
      const page = await arena.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' }, takeClock);
      const play = (count) => page.evaluate((frames) => window.play(frames), count);
      await page.waitForFunction(() => document.querySelector('canvas').tabIndex === 0, null, { polling: 50 });
      while (await page.locator('progress').count()) await play(4);
      // Through the menus, and on until the script is compiled.
      for (const key of ['Enter', 'Enter', 'Space']) {
        await page.keyboard.press(key);
        await play(60);
      }
      await page.keyboard.down('ArrowUp');
      await play(600);
      const garbage = (await bytesAllocated(page, /\.js$/, () => play(60))) / 60;
      await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
      const ours = median(await play(60));
      const failure = (await page.getByRole('alert').allTextContents()).join('');
      if (failure) throw new Error(`The ${name} demo stopped: ${failure}`);
      report({ work: `the ${name} demo, a frame's script, slowed 4×`, unit: 'ms', ours, atMost: 1000 / 60 });
      report({ work: `the ${name} demo, garbage a frame`, unit: 'bytes', ours: garbage });
    } finally {
      await arena.close();
    }
  }
}
