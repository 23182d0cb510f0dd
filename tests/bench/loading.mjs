// Each loader, from the call to the end of a frame that shows what it loaded, in a fresh page of an engine that is
// already running. Then the same loads headless, and each engine's start: from its script's address to a first frame.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as glgame from '../../dist/index.js';
import { HeadlessView } from '../../dist/node/index.js';
import { ENGINES, isWanted, median, openArena, reportAgainstFastest } from './arena.mjs';
import { LOADS, makeFiles } from './loading/files.mjs';
import { loaders } from './loading/loaders.js';

const ROUNDS = 5;
const STARTS = {
  glgame: 'sprites/glgame.js',
  GLGame: 'sprites/game.js',
  Pixi: 'sprites/pixi.js',
  Phaser: 'sprites/phaser.js',
  Excalibur: 'sprites/excalibur.js',
  LittleJS: 'sprites/littlejs.js',
};

/** The median of `time(module)` for each contender. They take turns. */
async function takeTurns(contenders, time) {
  const runs = Object.keys(contenders).map((name) => [name, []]);
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, times] of runs) times.push(await time(contenders[name]));
  return Object.fromEntries(runs.map(([name, times]) => [name, median(times)]));
}

/** Runs in the page. */
async function timeLoad(load) {
  const { gl, loadAndDraw } = window.contender;
  const pixels = new Uint8Array(64 * 64 * 4);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  // Lets the browser finish starting this page, and closing the last.
  await new Promise((resolve) => setTimeout(resolve, 300));
  const start = performance.now();
  await loadAndDraw(load);
  gl.readPixels(0, 600 - 64, 64, 64, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const time = performance.now() - start;
  if (load.kind !== 'sounds' && !pixels.some((value, at) => at % 4 < 3 && value)) throw new Error('Nothing is drawn.');
  return time;
}

/** Runs in the page. */
async function timeStart(module) {
  await new Promise((resolve) => setTimeout(resolve, 300));
  const start = performance.now();
  const { gl, frame } = await (await import(`/${module}`)).default({ count: 1 });
  frame(0);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now() - start;
}

async function timeHeadless(assetRoot, { kind, paths }) {
  let time;
  class Game extends glgame.GLGame {
    async getStartScreen() {
      const start = performance.now();
      await Promise.all(paths.map((path) => loaders(glgame)[kind](this, path)));
      time = performance.now() - start;
      return new (class extends glgame.Screen {
        update() {}
      })(this);
    }
  }
  await new Game(new HeadlessView({ assetRoot })).start();
  return time;
}

export default async function loading(report) {
  const files = makeFiles();
  const folder = mkdtempSync(join(tmpdir(), 'glgame-loading-'));
  const arena = await openArena('default', files);
  const inPage = async (opening, time, argument) => {
    const page = await opening;
    return page.evaluate(time, argument).finally(() => page.close());
  };
  try {
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
    for (const { label, peers, ...load } of LOADS.filter(({ label }) => isWanted(label))) {
      const names = [...(load.kind === 'sounds' ? [] : ['glgame']), 'GLGame', ...peers];
      const modules = Object.fromEntries(names.map((name) => [name, `loading/engines/${ENGINES[name]}.js`]));
      const times = await takeTurns(modules, (module) => inPage(arena.openPage(module), timeLoad, load));
      reportAgainstFastest(report, `loading ${label}`, times);
      const headless = await takeTurns({ glgame: load }, (load) => timeHeadless(folder, load));
      reportAgainstFastest(report, `loading ${label}, headless`, headless);
    }
    if (isWanted('start-up')) {
      for (const module of Object.values(STARTS)) await arena.serve(module);
      const times = await takeTurns(STARTS, (module) => inPage(arena.newPage(), timeStart, module));
      reportAgainstFastest(report, 'start-up', times);
    }
  } finally {
    await arena.close();
    rmSync(folder, { recursive: true });
  }
}
