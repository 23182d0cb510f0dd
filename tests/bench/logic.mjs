// What draws nothing (time, objects, movement, paths and arithmetic), at a usual size and at ten times that, in Node
// and in a page. All works share one process, as they would in a game, so no call site is tuned to one of them.

import { isWanted, openArena, reportAgainstFastest } from './arena.mjs';
import { timeWork, WORKS } from './logic/index.js';

export default async function logic(report) {
  const arena = await openArena();
  try {
    const page = await arena.openPage('logic/page.js');
    for (const [name, { counts }] of Object.entries(WORKS)) {
      for (const count of counts) {
        const label = `${count.toLocaleString('en')} ${name}`;
        if (!isWanted(label)) continue;
        reportAgainstFastest(report, `${label}, Node`, timeWork(name, count));
        const times = await page.evaluate((work) => window.contender(...work), [name, count]);
        reportAgainstFastest(report, `${label}, Chromium`, times);
      }
    }
  } finally {
    await arena.close();
  }
}
