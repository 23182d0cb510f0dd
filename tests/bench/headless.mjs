// How fast Glider plays with no browser, and how large an hour of it is as a replay, state hashes included.

import { build } from 'esbuild';
import { HeadlessView } from '../../dist/node/index.js';
import { fly } from '../demos/gliderPilot.js';

const HOUR = 3600 * 60;

export default async function headless(report) {
  const { outputFiles } = await build({
    stdin: {
      contents: "export * from '../../demos/glider/game.ts'; export * from 'glgame';",
      resolveDir: import.meta.dirname,
    },
    alias: { glgame: `${import.meta.dirname}/../../dist/index.js` },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const { Glider, Recorder, Replay } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const timeAnHour = async (work, options, play) => {
    const view = new HeadlessView({ assetRoot: new URL('../../demos/glider', import.meta.url) });
    const game = new Glider(view, { seed: 1, ...options });
    await game.start();
    const start = performance.now();
    await play(view, game);
    if (game.stepCount !== HOUR) throw new Error(`${work}: only ${game.stepCount} steps ran`);
    report({
      work,
      unit: 's',
      ours: (performance.now() - start) / 1000,
      peer: 'real time',
      theirs: 3600,
      atLeast: 1000,
    });
  };

  const recorder = new Recorder();
  await timeAnHour('an hour of Glider, headless, played by a bot and recorded', { recorder }, (view, game) =>
    fly(view, game, HOUR),
  );
  const file = JSON.stringify(recorder);
  await timeAnHour('that hour replayed, awaiting each step', { replay: new Replay(JSON.parse(file)) }, async (view) => {
    for (let step = 0; step < HOUR; step++) await view.step();
  });
  report({
    work: `that hour's replay file, ${JSON.parse(file).events.length} key events`,
    unit: 'kB',
    ours: file.length / 1000,
    atMost: 1000,
  });
}
