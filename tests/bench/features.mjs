// Every way of drawing that has no suite of its own, at a usual size and at ten times that, beside the fastest peer that
// has it. glgame runs twice: from its bare modules, and inside a GLGame. features/index.js says how to add one.

import { ENGINES, isWanted, openArena, reportAgainstFastest } from './arena.mjs';
import { FEATURES } from './features/index.js';

export default async function features(report) {
  const arena = await openArena();
  try {
    for (const [name, feature] of Object.entries(FEATURES)) {
      const takesPart = ([engine, key]) =>
        (engine === 'GLGame' || key in feature) && !(engine === 'glgame' && feature.needsGame);
      const entrants = Object.entries(ENGINES).filter(takesPart);
      const contenders = Object.fromEntries(entrants.map(([engine, key]) => [engine, `features/engines/${key}.js`]));
      for (const count of feature.counts) {
        const label = `${count.toLocaleString('en')} ${name}`;
        if (!isWanted(label)) continue;
        const effort = { rehearsals: 600, warmUp: 3, rounds: 7, frames: 3, tolerance: feature.tolerance };
        const times = await arena.compare(contenders, { name, count }, effort);
        reportAgainstFastest(report, `${label}, script`, times, 'script');
        reportAgainstFastest(report, `${label}, frame`, times, 'whole');
      }
    }
  } finally {
    await arena.close();
  }
}
