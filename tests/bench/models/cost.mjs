// node cost.mjs FILE    prints the milliseconds, and the bytes of memory at the peak, that loading FILE headless takes.

import { basename, dirname } from 'node:path';
import { GLGame, loadModel } from '../../../dist/index.js';
import { HeadlessView } from '../../../dist/node/index.js';

const game = new GLGame(new HeadlessView({ assetRoot: dirname(process.argv[2]) }));
const before = process.memoryUsage.rss();
const start = performance.now();
await loadModel(game, basename(process.argv[2]));
console.log(
  JSON.stringify({ time: performance.now() - start, memory: 1024 * process.resourceUsage().maxRSS - before }),
);
