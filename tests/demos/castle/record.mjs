// node tests/demos/castle/record.mjs    finds a way through each level of the castle demo, and records it beside this file.
//
// Run it after changing a level or the rules. The search tries short moves from one foothold to the next, most promising
// first. A World cannot be copied, but it is deterministic, so each try plays a new one from the start.

import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const sources = ['demos/castle/game.ts', 'demos/castle/World.ts', 'engine/index.ts', 'engine/node/index.ts'];
const { outputFiles } = await build({
  stdin: { contents: sources.map((path) => `export * from './${path}';`).join('\n'), resolveDir: root },
  bundle: true,
  platform: 'node',
  format: 'esm',
  write: false,
});
const { Castle, HeadlessView, Recorder, World } = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`
);

// The keys held in one step are two bits. A move is so many steps of each, and lasts until the hero has a floor again.
const [RIGHT, JUMP] = [1, 2];
const MOVES = [
  { right: 10, jump: 0 },
  { right: 0, jump: 0 },
  ...[200, 40, 24, 12].map((right) => ({ right, jump: 26 })),
  { right: 200, jump: 6 },
  { right: 200, jump: 0 },
];

function step(world, keys, before) {
  Object.assign(world.hero.intent, {
    run: keys & RIGHT,
    jump: keys >= JUMP,
    jumpPressed: keys >= JUMP && before < JUMP,
  });
  world.update(1 / 60);
}

/** The keys for each step of a run that reaches the goal unhurt. */
function findRun(map) {
  const open = [{ steps: [], score: 0 }];
  const seen = new Set();
  while (open.length) {
    const from = open.sort((a, b) => a.score - b.score).pop().steps;
    for (const { right, jump } of MOVES) {
      const world = new World(map);
      const { hero } = world;
      const steps = [...from];
      for (let i = 0; i < steps.length; i++) step(world, steps[i], steps[i - 1] ?? 0);
      for (let i = 0; hero.state === 'playing' && i < 400 && (i < (right ? 10 : 20) || !hero.onFloor); i++) {
        steps.push((i < right ? RIGHT : 0) | (i < jump ? JUMP : 0));
        step(world, steps.at(-1), steps.at(-2) ?? 0);
      }
      if (hero.state === 'cheering') return steps;
      const place = `${Math.round(hero.position.x)} ${Math.round(hero.position.y)} ${Math.floor(steps.length / 20) % 24}`;
      if (hero.state === 'hurt' || seen.has(place)) continue;
      seen.add(place);
      open.push({ steps, score: hero.position.x + hero.position.y / 2 + world.coins - world.time / 2 });
    }
  }
  throw new Error(`There is no way through. The furthest place was ${Math.max(...[...seen].map(parseFloat))}.`);
}

for (const level of [0, 1, 2]) {
  const recorder = new Recorder();
  const saves = { progress: JSON.stringify({ version: 1, coins: new Array(level).fill(0) }) };
  const view = new HeadlessView({ assetRoot: `${root}/demos/castle`, width: 960, height: 540, saves });
  const game = new Castle(view, { recorder, seed: 1 });
  await game.start();
  const title = game.world;
  view.keyDown('Enter');
  view.keyUp('Enter');
  while (game.world === title) await view.step().then(() => view.step(0));

  const steps = findRun(game.world.map);
  for (const [i, keys] of [...steps, 0].entries()) {
    for (const [bit, code] of [
      [RIGHT, 'ArrowRight'],
      [JUMP, 'Space'],
    ]) {
      if ((keys ^ (steps[i - 1] ?? 0)) & bit) view[keys & bit ? 'keyDown' : 'keyUp'](code);
    }
    await view.step();
  }
  await view.step(120);
  const { hero, coins, coinsInAll } = game.world;
  if (hero.state !== 'cheering') throw new Error(`Level ${level + 1}: the game did not do as the search did.`);
  writeFileSync(new URL(`level${level + 1}.replay`, import.meta.url), `${JSON.stringify(recorder)}\n`);
  console.log(`Level ${level + 1}: ${(steps.length / 60).toFixed(1)} seconds, ${coins} of ${coinsInAll} coins.`);
  game.finish();
}
