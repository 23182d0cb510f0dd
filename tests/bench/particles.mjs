// ParticleEmitter against Phaser's emitter: a step and a drawing of the same particles, which fall, shrink and fade.

import { isWanted, openArena } from './arena.mjs';

const CONTENDERS = { glgame: 'particles/glgame.js', Phaser: 'particles/phaser.js' };

/** With `renewed`, particles die and are born in every frame. Without it they all outlive the run. */
const WORKS = [
  { label: '50,000 particles', count: 50_000, renewed: true, atLeast: 3 },
  { label: '50,000 particles, none born or dying', count: 50_000, atLeast: 3 },
  { label: '50,000 particles that spin and change colour', count: 50_000, renewed: true, styled: true },
  { label: '1,000 particles', count: 1000, renewed: true },
];

export default async function particles(report) {
  const arena = await openArena();
  try {
    for (const { label, atLeast, ...work } of WORKS) {
      if (!isWanted(label)) continue;
      const effort = work.count > 1000 ? { warmUp: 12, rounds: 5 } : { warmUp: 300, rounds: 9, frames: 5 };
      const { glgame, Phaser } = await arena.compare(CONTENDERS, work, effort);
      for (const measure of ['script', 'whole']) {
        report({
          work: `${label}, ${measure === 'script' ? 'script' : 'frame'}, ${arena.renderer}`,
          unit: 'ms',
          ours: glgame[measure],
          peer: 'Phaser',
          theirs: Phaser[measure],
          atLeast: measure === 'script' && atLeast,
        });
      }
    }
  } finally {
    await arena.close();
  }
}
