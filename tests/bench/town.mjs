// A town costs only what is in view: the driving demo's own code draws one view of a small town and of a large one.

import { readdirSync, readFileSync } from 'node:fs';
import { openArena } from './arena.mjs';

export default async function town(report) {
  const folder = `${import.meta.dirname}/../../demos/drive/assets`;
  const files = readdirSync(folder).map((name) => [`assets/${name}`, readFileSync(`${folder}/${name}`)]);
  const arena = await openArena('default', Object.fromEntries(files));
  try {
    const contenders = { small: 'town/glgame.js', large: 'town/glgameLarge.js' };
    const { small, large } = await arena.compare(contenders, {}, { warmUp: 400, rounds: 30, tolerance: 0 });
    for (const measure of ['script', 'whole']) {
      report({
        work: `a 256×256 town, ${measure === 'script' ? 'script' : 'frame'}, ${arena.renderer}`,
        unit: 'ms',
        ours: large[measure],
        peer: 'the same view of a 16×16 town',
        theirs: small[measure],
        atLeast: 0.8,
      });
    }
  } finally {
    await arena.close();
  }
}
