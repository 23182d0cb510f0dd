// Runs contenders side by side in a browser, fairly: each in a page of its own, taking turns in short rounds so that
// a slow moment of the machine falls on all alike, and each checked to draw the same picture as the first.
//
// A contender is a module whose default export takes a description of the work, and resolves to
// `{ gl, frame(n) }`: its 800×600 context, and a function that moves everything to frame n and draws it.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { build } from 'esbuild';
import { launchBrowser } from '../../tools/browser.mjs';
import { typeOf } from '../../tools/staticFiles.mjs';
import { median } from './race.js';

export { median };

/** By each engine's name in the table, what its modules are called. */
export const ENGINES = {
  glgame: 'glgame',
  GLGame: 'game',
  Pixi: 'pixi',
  Phaser: 'phaser',
  LittleJS: 'little',
  three: 'three',
};

/** Whether a row is to be measured. WORK is a regular expression for the names of those that are. */
export const isWanted = (label) => new RegExp(process.env.WORK ?? '').test(label);

/**
 * Reports each of glgame's entries in `times` beside the fastest of the others, which it should at least match.
 * `key` picks the figure, if each entry has several.
 */
export function reportAgainstFastest(report, work, times, key, unit = 'ms') {
  const figures = Object.entries(times).map(([name, time]) => [name, key ? time[key] : time]);
  const isOurs = ([name]) => /^(glgame|GLGame)$/.test(name);
  const [[peer, theirs] = []] = figures.filter((entry) => !isOurs(entry)).sort((a, b) => a[1] - b[1]);
  for (const [name, ours] of figures.filter(isOurs)) {
    report({ work: name === 'GLGame' ? `${work}, in a GLGame` : work, unit, ours, peer, theirs, atLeast: peer && 1 });
  }
}

/**
 * The bytes that `page` allocates during `action`, in or under scripts whose address matches `scripts`. They are found
 * by the sampling profiler, which also counts what has been collected.
 */
export async function bytesAllocated(page, scripts, action) {
  const session = await page.context().newCDPSession(page);
  const collected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await session.send('HeapProfiler.startSampling', { samplingInterval: 32, ...collected });
  await action();
  const { profile } = await session.send('HeapProfiler.stopSampling');
  const sum = (node, inside) => {
    const counts = inside || scripts.test(node.callFrame.url);
    return node.children.reduce((total, child) => total + sum(child, counts), counts ? node.selfSize : 0);
  };
  return sum(profile.head, false);
}

/** The ways to draw that this machine has: the browser's default, and Mesa's llvmpipe where Xvfb is installed. */
export function rasterisers() {
  const all = spawnSync('Xvfb', ['-help']).error ? ['default'] : ['default', 'llvmpipe'];
  if (all.length === 1) console.error('llvmpipe is left out: it needs Xvfb and Mesa.');
  return all.filter((name) => name === (process.env.RASTERISER ?? name));
}

async function launch(rasteriser) {
  const args = [
    '--enable-precise-memory-info',
    '--js-flags=--expose-gc',
    '--disable-renderer-backgrounding',
    '--autoplay-policy=no-user-gesture-required',
  ];
  if (rasteriser === 'default') return launchBrowser({ args });
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1024x768x24', '-nolisten', 'tcp']);
  const [display] = await once(xvfb.stdout, 'data');
  const env = { ...process.env, DISPLAY: `:${Number(display)}` };
  const browser = await launchBrowser({
    headless: false,
    env,
    args: [...args, '--use-angle=gl', '--ignore-gpu-blocklist'],
  });
  return browser.on('disconnected', () => xvfb.kill());
}

/** Runs in the page: `count` frames, each timed to the end of script, and to the end of drawing. */
async function timeFrames(count) {
  const { gl, frame } = window.contender;
  const pixel = new Uint8Array(4);
  const times = [];
  for (let i = 0; i < count; i++) {
    // A new task, as in a real frame, but with no compositing of this page to disturb the next contender.
    await new Promise((resolve) => setTimeout(resolve));
    const start = performance.now();
    frame(++window.frameNumber);
    const script = performance.now() - start;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    times.push({ script, whole: performance.now() - start });
  }
  return times;
}

/**
 * Runs in the page: `count` frames that leave out their draw calls. Code that runs once a frame is compiled only
 * after hundreds of frames, which is seconds of play, but would be minutes of drawing in software.
 */
async function rehearse(count) {
  const { gl, frame } = window.contender;
  const calls = [
    'drawElements',
    'drawArrays',
    'drawElementsInstanced',
    'drawArraysInstanced',
    'clear',
    'blitFramebuffer',
  ];
  for (const name of calls) gl[name] = () => {};
  // What is slow enough to reach this limit has long been compiled.
  const end = performance.now() + 4000;
  for (let i = 0; i < count && performance.now() < end; i++) {
    frame(++window.frameNumber);
    if (i % 10) continue;
    gl.getError();
    await new Promise((resolve) => setTimeout(resolve));
  }
  for (const name of calls) delete gl[name];
}

/** Runs in the page: frame 0, as base64. */
function picture() {
  const { gl, frame } = window.contender;
  const bytes = new Uint8Array(800 * 600 * 4);
  frame(0);
  gl.readPixels(0, 0, 800, 600, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return bytes.toBase64();
}

/** The mean difference between two pictures' colours, out of 255. */
function difference(a, b) {
  let sum = 0;
  for (let i = 0; i < a.length; i++) if (i % 4 < 3) sum += Math.abs(a[i] - b[i]);
  return sum / (a.length * 0.75);
}

/** Opens a browser. `files` are more things to serve, by path. Close it when done. */
export async function openArena(rasteriser = 'default', files = {}) {
  const served = { '': '<!doctype html><body style="margin:0">', ...files };
  const server = createServer((request, response) => {
    const path = request.url.slice(1);
    response.writeHead(path in served ? 200 : 404, {
      'content-type': typeOf(path || 'index.html'),
      // Cross-origin isolation gives the page a fine clock.
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
    });
    response.end(served[path]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launch(rasteriser);

  /** The served page whose path is empty. `before` runs ahead of its scripts. */
  async function newPage(options, before) {
    const page = await browser.newPage(options);
    page.on('pageerror', (error) => console.error(error));
    if (before) await page.addInitScript(before);
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return page;
  }

  /** Bundles `module`, a path from this folder, and serves it under that path. */
  async function serve(module) {
    const options = { entryPoints: [module], absWorkingDir: import.meta.dirname, bundle: true, format: 'esm' };
    const alias = { glgame: `${import.meta.dirname}/../../dist/index.js` };
    served[module] ??= (await build({ ...options, alias, minify: true, write: false })).outputFiles[0].contents;
  }

  /** A fresh page with `module` set up for `work` as `window.contender`. */
  async function openPage(module, work) {
    await serve(module);
    const page = await newPage({ viewport: { width: 800, height: 600 } });
    await page.evaluate(
      async ([module, work]) => {
        window.frameNumber = 0;
        window.contender = await (await import(`/${module}`)).default(work);
      },
      [module, work],
    );
    return page;
  }

  const probe = await browser.newPage();
  const renderer = await probe.evaluate(() => {
    const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
    return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  });
  await probe.close();

  return {
    /** What is really drawing. */
    renderer: /SwiftShader|llvmpipe/.exec(renderer)?.[0] ?? renderer,
    newPage,
    serve,
    openPage,
    /** Median milliseconds `{ script, whole }` for each of `contenders`, which maps names to modules. */
    async compare(contenders, work, { rehearsals = 0, warmUp = 10, rounds = 5, frames = 3, tolerance = 2 } = {}) {
      const runs = [];
      for (const [name, module] of Object.entries(contenders)) {
        const page = await openPage(module, work);
        if (rehearsals) await page.evaluate(rehearse, rehearsals);
        await page.evaluate(timeFrames, warmUp);
        const bytes = Buffer.from(await page.evaluate(picture), 'base64');
        runs.push({ name, page, bytes, times: [] });
        const gap = difference(runs[0].bytes, bytes);
        if (gap > tolerance || bytes.every((byte, i) => byte === bytes[i % 4])) {
          throw new Error(
            `${name} is blank, or differs from ${runs[0].name} by ${gap} of 255, on ${JSON.stringify(work)}`,
          );
        }
      }
      for (let round = 0; round < rounds; round++) {
        for (const { page, times } of runs) times.push(...(await page.evaluate(timeFrames, frames)));
      }
      for (const { page } of runs) await page.close();
      const middle = (times, key) => median(times.map((time) => time[key]));
      return Object.fromEntries(
        runs.map(({ name, times }) => [name, { script: middle(times, 'script'), whole: middle(times, 'whole') }]),
      );
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
