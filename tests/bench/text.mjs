// Font.drawText against PixiJS's BitmapText, on text that is different in every frame.

import { bytesAllocated, isWanted, openArena } from './arena.mjs';

const CONTENDERS = { glgame: 'text/glgame.js', pixi: 'text/pixi.js' };
const WORKS = [
  { label: '10,000 glyphs in 100 lines', labels: 100, length: 100, atLeast: 3 },
  { label: '10,000 glyphs in 1,000 labels', labels: 1000, length: 10, atLeast: 3 },
  { label: '10,000 Vietnamese glyphs', labels: 100, length: 100, script: 'vietnamese', atLeast: 3 },
  { label: '100 glyphs', labels: 10, length: 10 },
  { label: '50,000 glyphs', labels: 500, length: 100 },
];

/** Bytes allocated in a frame, by the sampling profiler, which also counts what has been collected. */
async function garbagePerFrame(arena, work) {
  const page = await arena.openPage(CONTENDERS.glgame, work);
  const play = (frames) =>
    page.evaluate((frames) => {
      for (let frame = 0; frame < frames; frame++) window.contender.frame(frame);
    }, frames);
  await play(200);
  const bytes = await bytesAllocated(page, /glgame.js$/, () => play(30));
  await page.close();
  return bytes / 30;
}

export default async function text(report) {
  const arena = await openArena();
  try {
    for (const { label, atLeast, ...work } of WORKS.filter(({ label }) => isWanted(label))) {
      const warmUp = Math.min(300, Math.ceil(200_000 / (work.labels * work.length)));
      const { glgame, pixi } = await arena.compare(CONTENDERS, work, { warmUp });
      const row = { unit: 'ms', peer: 'Pixi BitmapText' };
      report({ ...row, work: `${label}, script`, ours: glgame.script, theirs: pixi.script, atLeast });
      report({ ...row, work: `${label}, frame, ${arena.renderer}`, ours: glgame.whole, theirs: pixi.whole });
    }
    if (isWanted('garbage')) {
      const ours = await garbagePerFrame(arena, WORKS[2]);
      report({ work: `garbage a frame, ${WORKS[2].label}`, unit: 'bytes', ours, atMost: 1000 });
    }
  } finally {
    await arena.close();
  }
}
