// Seeded damage to our own files of every format: each copy loads, or is refused with a clear error. `npm test` tries 150
// copies of each, and `npm run test:soak` 10,000.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { paint, png } from '../assets/png.js';
import { writeGeneratedMaps } from '../files/generatedMaps.mjs';
import { dot, FORMATS } from '../formats/sampleAtlases.js';
import { asBinary, asJson, asText, asXml, sample } from '../formats/sampleFonts.js';

const runs = import.meta.env.MODE === 'soak' ? 10_000 : 150;
/** One copy takes about a millisecond, so this much silence is a hang on any machine. */
const PATIENCE = 30_000;
const MAX_MEGABYTES = 1024;

const root = fileURLToPath(new URL('../..', import.meta.url));
const [script] = buildSync({
  entryPoints: [`${root}/tests/soak/fuzzWorker.ts`],
  bundle: true,
  format: 'esm',
  platform: 'node',
  write: false,
}).outputFiles;

const folder = (path) =>
  Object.fromEntries(readdirSync(resolve(root, path)).map((name) => [name, readFileSync(resolve(root, path, name))]));
const docs = folder('tests/docs/assets');
const [viewer, castle, drive] = ['viewer', 'castle', 'drive'].map((name) => folder(`demos/${name}/assets`));
const scratch = mkdtempSync(`${tmpdir()}/glgame-maps-`);
writeGeneratedMaps(scratch);
const generated = folder(scratch);
rmSync(scratch, { recursive: true });
const image = png(paint(4, 2, () => 0));
const made = (loader, name, content) => ({
  loader,
  entry: name,
  files: { [name]: Buffer.from(content), 'a 0.png': image, 'a 1.png': image },
});

const TARGETS = [
  { loader: 'loadTileMap', entry: 'cave.tmx', files: docs },
  { loader: 'loadTileMap', entry: 'island.tmx', files: viewer },
  { loader: 'loadTileMap', entry: 'level1.tmx', damaged: 'meadow.tileset.xml', files: castle },
  ...['infinite', 'objects'].map((kind) => ({
    loader: 'loadTileMap',
    entry: `hexagonal-x-odd-${kind}.json`,
    files: generated,
  })),
  { loader: 'loadAtlas', entry: 'hero.json', files: docs },
  ...FORMATS.map(({ name, write }) => made('loadAtlas', `${name}.atlas`, write([dot('a1'), dot('a2')], 'a 0.png'))),
  ...[asJson, asText, asXml, asBinary].map((write) => made('loadFont', `${write.name}.fnt`, write(sample))),
  { loader: 'loadModel', entry: 'car.obj', files: docs },
  { loader: 'loadModel', entry: 'car.obj', damaged: 'car.mtl', files: docs },
  { loader: 'loadModel', entry: 'robot.gltf', files: docs },
  ...['shop.dae', 'tower.glb', 'townhouse.gltf'].map((entry) => ({ loader: 'loadModel', entry, files: drive })),
  { loader: 'loadModel', entry: 'windmill.gltf', files: viewer },
].map((target) => ({ damaged: target.entry, ...target }));

test.each(TARGETS)(
  '$damaged, damaged, loads or is clearly refused',
  { timeout: 60_000 + runs * 100 },
  async (target) => {
    const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(script.text)}`), {
      workerData: { ...target, runs },
      resourceLimits: { maxOldGenerationSizeMb: MAX_MEGABYTES / 4 },
    });
    const faults = [];
    const before = process.memoryUsage.rss();
    let last = 0;
    const watchdog = setTimeout(() => worker.terminate(), PATIENCE);
    worker.on('error', ({ message }) => faults.push(`seed ${last}: ${message}`));
    worker.on('message', ({ seed, fault }) => {
      last = seed;
      watchdog.refresh();
      if (fault) faults.push(`seed ${seed}: ${fault}`);
      if (process.memoryUsage.rss() - before > MAX_MEGABYTES * 2 ** 20) worker.terminate();
    });
    const code = await new Promise((ended) => worker.on('exit', ended));
    clearTimeout(watchdog);
    expect({ faults: faults.slice(0, 8), last, code }).toEqual({ faults: [], last: runs, code: 0 });
  },
);
