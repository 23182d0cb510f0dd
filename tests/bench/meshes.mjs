// MeshBatcher, with one drawMesh for each thing, against three.js with MeshPhongMaterial.

import { bytesAllocated, isWanted, openArena, rasterisers } from './arena.mjs';

const MODULES = { 'three Mesh': 'meshes/three.js', 'three InstancedMesh': 'meshes/threeInstanced.js' };
const BOTH = { 'three Mesh': {}, 'three InstancedMesh': {} };
const NO_SLOWER = { 'three Mesh': { script: 1, whole: 1 } };

/** `peers` has the least ratio for each measure. Those for the whole frame are for the default rasteriser. */
const WORKS = [
  { label: '500 cubes', count: 500, peers: BOTH, warmUp: 100 },
  {
    label: '5,000 cubes',
    count: 5000,
    peers: { 'three Mesh': { script: 15, whole: 2.5 }, 'three InstancedMesh': { script: 0.5, whole: 2.5 } },
    warmUp: 30,
  },
  { label: '50,000 cubes', count: 50_000, size: 0.4, peers: BOTH, warmUp: 3, rounds: 3, frames: 2 },
  { label: '2,000 blended cubes', count: 2000, opacity: 0.5, peers: { 'three Mesh': {} }, warmUp: 30 },
  { label: '500 textured cubes under 4 lamps', count: 500, lamps: 4, peers: NO_SLOWER, warmUp: 100 },
  { label: '5,000 textured cubes under 12 lamps', count: 5000, lamps: 12, peers: NO_SLOWER, warmUp: 15 },
  { label: 'one mesh of 200,000 triangles', count: 1, rows: 317, size: 40, peers: NO_SLOWER, warmUp: 30 },
  { label: '500 different meshes', count: 500, rows: 8, size: 2, peers: NO_SLOWER, warmUp: 60 },
];

/** Bytes allocated in a frame, by the sampling profiler, which also counts what has been collected. */
async function garbagePerFrame(arena, work) {
  const page = await arena.openPage('meshes/glgame.js', work);
  const play = (frames) =>
    page.evaluate((frames) => {
      const { gl, frame } = window.contender;
      // Only script is measured, so there is no need to wait for pixels.
      gl.enable(gl.RASTERIZER_DISCARD);
      for (let n = 0; n < frames; n++) frame(n);
    }, frames);
  // Code that runs once a frame is compiled after some hundreds of frames. Until then every fraction is an object.
  await play(3000);
  const bytes = await bytesAllocated(page, /glgame.js$/, () => play(200));
  await page.close();
  return bytes / 200;
}

export default async function meshes(report) {
  for (const rasteriser of rasterisers()) {
    const arena = await openArena(rasteriser);
    const isDefault = rasteriser === 'default';
    try {
      for (const { label, peers, warmUp, rounds = 7, frames, ...work } of WORKS.filter(({ label }) =>
        isWanted(label),
      )) {
        const contenders = { glgame: 'meshes/glgame.js' };
        for (const peer in peers) contenders[peer] = MODULES[peer];
        const times = await arena.compare(contenders, work, { warmUp, rounds, frames, tolerance: 0.5 });
        for (const measure of ['script', 'whole']) {
          for (const peer in peers) {
            report({
              work: `${label}, ${measure === 'script' ? 'script' : 'frame'}, ${arena.renderer}`,
              unit: 'ms',
              ours: times.glgame[measure],
              peer,
              theirs: times[peer][measure],
              atLeast: (isDefault || measure === 'script') && peers[peer][measure],
            });
          }
        }
      }
      for (const opacity of isDefault && isWanted('garbage') ? [1, 0.5] : []) {
        const ours = await garbagePerFrame(arena, { count: 500, opacity });
        report({
          work: `garbage a frame, 500 ${opacity < 1 ? 'blended ' : ''}cubes`,
          unit: 'bytes',
          ours,
          atMost: 100,
        });
      }
    } finally {
      await arena.close();
    }
  }
}
