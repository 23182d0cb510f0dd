// loadModel against three.js's loaders, from a file's bytes to the first frame. A page's first model also pays for
// compiling the loader and the shaders, which for a small one is most of the time, so later ones are timed too.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isWanted, median, openArena } from './arena.mjs';
import { makeModel } from './models/files.mjs';

const CONTENDERS = { glgame: 'models/glgame.js', three: 'models/three.js' };
const FORMATS = [
  { format: 'obj', name: 'OBJ', peer: 'three OBJLoader', atLeast: 2 },
  { format: 'dae', name: 'COLLADA', peer: 'three ColladaLoader', atLeast: 2 },
  { format: 'glb', name: 'GLB', peer: 'three GLTFLoader', atLeast: 1 },
];

async function race(report, label, { format, peer, atLeast }, triangles) {
  const work = { path: `sheet.${format}`, format };
  const arena = await openArena('default', { [work.path]: makeModel(format, triangles) });
  try {
    await arena.compare(CONTENDERS, work, { warmUp: 0, rounds: 1, frames: 1 });
    const small = triangles < 1e5;
    const runs = { first: { glgame: [], three: [] }, later: { glgame: [], three: [] } };
    for (let round = 0; round < (small ? 5 : 3); round++) {
      for (const [name, module] of Object.entries(CONTENDERS)) {
        const page = await arena.openPage(module, work);
        runs.first[name].push(await page.evaluate(() => window.contender.first));
        for (let more = small ? 5 : 0; more > 0; more--) {
          runs.later[name].push(await page.evaluate(() => window.contender.time()));
        }
        await page.close();
      }
    }
    for (const which of small ? ['first', 'later'] : ['first']) {
      const row = (key) => {
        const [ours, theirs] = Object.values(runs[which]).map((times) => median(times.map((time) => time[key])));
        return { unit: 'ms', peer, ours, theirs };
      };
      report({ work: `${label}, ${which} model, loaded`, ...row('loaded') });
      report({ work: `${label}, ${which} model, drawn, ${arena.renderer}`, ...row('drawn'), atLeast });
    }
  } finally {
    await arena.close();
  }
}

/** If cost is linear, a byte of a large file costs no more than a byte of one a quarter the size. */
function growth(report, label, { format }) {
  const folder = mkdtempSync(join(tmpdir(), 'glgame-models-'));
  try {
    const [small, large] = [250_000, 1_000_000].map((triangles) => {
      const [path, bytes] = [join(folder, `sheet.${format}`), makeModel(format, triangles)];
      writeFileSync(path, bytes);
      // Through a shell that stays, since a process started straight from this one would inherit its peak.
      const command = ['-c', '"$@"; exit', '-', process.execPath, `${import.meta.dirname}/models/cost.mjs`, path];
      const runs = [0, 1, 2].map(() => JSON.parse(execFileSync('sh', command)));
      const perByte = (key) => median(runs.map((run) => run[key])) / bytes.length;
      return { time: perByte('time'), memory: perByte('memory') };
    });
    const row = { unit: 'a byte at 1,000,000 triangles over one at 250,000', atMost: 1.25 };
    report({ work: `${label}, time`, ...row, ours: large.time / small.time });
    report({ work: `${label}, peak memory`, ...row, ours: large.memory / small.memory });
    report({ work: `${label}, peak memory`, unit: "times the file's size", ours: large.memory });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export default async function models(report) {
  for (const format of FORMATS) {
    for (const triangles of [5000, 500_000]) {
      const label = `${format.name} of ${triangles.toLocaleString('en')} triangles`;
      if (isWanted(label)) await race(report, label, format, triangles);
    }
    if (isWanted(`${format.name} growth`)) growth(report, `${format.name} growth`, format);
  }
}
