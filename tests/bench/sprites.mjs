// SpriteBatcher against the other engines' general sprites, and against PixiJS's special-purpose ParticleContainer.

import { bytesAllocated, isWanted, openArena, rasterisers } from './arena.mjs';

const PEERS = {
  'Pixi Sprite': 'sprites/pixi.js',
  Phaser: 'sprites/phaser.js',
  Excalibur: 'sprites/excalibur.js',
  LittleJS: 'sprites/littlejs.js',
};
const PARTICLES = 'Pixi ParticleContainer';
const SCRIPT_TARGETS = { 'Pixi Sprite': 6, Phaser: 6, Excalibur: 6, LittleJS: 3, [PARTICLES]: 1 };
const MIXED = { textures: 8, styled: true };

/** `frameTarget` is against the fastest general peer. Every peer gets a row for the headline works, and only that one for the rest. */
const WORKS = [
  { label: '20,000 plain', count: 20_000, headline: true, frameTarget: 2.5 },
  { label: '20,000 mixed', count: 20_000, ...MIXED, headline: true, frameTarget: 2 },
  { label: '1,000 plain', count: 1000 },
  { label: '1,000 mixed', count: 1000, ...MIXED },
  { label: '100,000 plain', count: 100_000 },
  { label: '100,000 mixed', count: 100_000, ...MIXED },
  { label: 'one batch of 100', count: 100, noSlower: true },
  { label: '200 batches of 100', count: 20_000, batches: 200, noSlower: true },
  { label: '200 changes of blend', count: 200, batches: 200, inOneBatch: true, noSlower: true },
  { label: '2,000 changes of blend', count: 2000, batches: 2000, inOneBatch: true, noSlower: true },
  { label: '200 changes of blend, a batch each', count: 200, batches: 200, noSlower: true },
  { label: '2,000 changes of blend, a batch each', count: 2000, batches: 2000, noSlower: true },
  { label: '20,000 on 32 images', count: 20_000, textures: 32, textureSize: 32, everyPeer: true, noSlower: true },
  { label: '20,000 on 200 images', count: 20_000, textures: 200, textureSize: 32, everyPeer: true, noSlower: true },
  { label: '2,000 on 200 images', count: 2000, textures: 200, textureSize: 32, noSlower: true },
  { label: '2,000 on 40 large images', count: 2000, textures: 40, textureSize: 320, noSlower: true },
  { label: '20,000 on 40 large images', count: 20_000, textures: 40, textureSize: 320, noSlower: true },
  { label: '4 screen-sized', count: 4, size: 800, textureSize: 512, noSlower: true },
  { label: '40 screen-sized', count: 40, size: 800, textureSize: 512, noSlower: true },
];

async function compare(arena, work, report) {
  const contenders = { glgame: 'sprites/glgame.js', ...PEERS };
  // Excalibur has no additive blending, and a ParticleContainer holds one texture.
  if (work.batches) delete contenders.Excalibur;
  if (work.label.endsWith('plain')) contenders[PARTICLES] = 'sprites/pixiParticles.js';
  // Enough frames for every contender's script to be compiled at its best.
  const small = work.count <= 1000;
  const effort =
    work.count > 50_000
      ? { rehearsals: 60, warmUp: 3, rounds: 3 }
      : small
        ? { rehearsals: 600, warmUp: 20, rounds: 9, frames: 5 }
        : { rehearsals: 600, warmUp: 6, rounds: 7 };
  const { glgame, ...peers } = await arena.compare(contenders, work, effort);

  for (const measure of ['script', 'whole']) {
    const general = Object.keys(peers).filter((name) => name !== PARTICLES);
    const [fastest] = general.sort((a, b) => peers[a][measure] - peers[b][measure]);
    for (const peer of Object.keys(peers)) {
      if (!work.headline && !work.everyPeer && peer !== fastest && peer !== PARTICLES) continue;
      const frameTarget = peer === PARTICLES ? 1 / 1.1 : peer === fastest ? work.frameTarget : undefined;
      const headlineTarget =
        measure === 'script' ? SCRIPT_TARGETS[peer] : arena.renderer === 'SwiftShader' && frameTarget;
      report({
        work: `${work.label}, ${measure === 'script' ? 'script' : 'frame'}, ${arena.renderer}`,
        unit: 'ms',
        ours: glgame[measure],
        peer,
        theirs: peers[peer][measure],
        atLeast: work.headline ? headlineTarget : work.noSlower && 1,
      });
    }
  }
}

/** Bytes allocated for each frame of a whole game. */
async function garbagePerFrame(arena, count) {
  const page = await arena.openPage('sprites/wholeGame.js', { count, size: 0, ...MIXED });
  const frames = () => page.evaluate(() => window.contender.frames);
  const play = async (length) => {
    for (let end = (await frames()) + length, i = 0; (await frames()) < end; i++) {
      await page.mouse.move(100 + (i % 500), 300);
      await page.keyboard.press('Space');
    }
  };
  // Code that runs once a frame is compiled after about 500 frames. Until then every fraction is an object.
  await play(600);
  let length = 0;
  const bytes = await bytesAllocated(page, /wholeGame.js$/, async () => {
    const first = await frames();
    await play(120);
    length = (await frames()) - first;
  });
  await page.close();
  return bytes / length;
}

export default async function sprites(report) {
  for (const rasteriser of rasterisers()) {
    const arena = await openArena(rasteriser);
    try {
      for (const work of WORKS) if (isWanted(work.label)) await compare(arena, work, report);
      for (const count of rasteriser === 'default' && isWanted('garbage') ? [1000, 100_000] : []) {
        const ours = await garbagePerFrame(arena, count);
        report({
          work: `garbage a frame, whole game, ${count.toLocaleString('en')} sprites`,
          unit: 'bytes',
          ours,
          atMost: 1000,
        });
      }
    } finally {
      await arena.close();
    }
  }
}
