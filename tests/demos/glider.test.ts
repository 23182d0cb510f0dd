import { Recorder, Replay } from 'glgame';
import { HeadlessView } from 'glgame/node';
import { expect, test } from 'vitest';
import { GameOverScreen, Glider, PlayScreen, TitleScreen } from '../../demos/glider/game.js';
import { fly } from './gliderPilot.js';

async function start(saves = {}, options = {}) {
  const view = new HeadlessView({ assetRoot: new URL('../../demos/glider', import.meta.url), saves });
  const game = new Glider(view, { seed: 1, ...options });
  await game.start();
  return { view, game };
}

async function flyAndCrash(saves) {
  const { view, game } = await start(saves);
  fly(view, game, 600);
  await view.step(300);
  return game.getCurrentScreen();
}

test('title, play and game over, by touch', async () => {
  const { view, game } = await start();
  const tap = async () => {
    view.touchDown(10, 10);
    view.touchUp(10, 10);
    await view.step();
    return game.getCurrentScreen();
  };
  await view.step(200);
  expect(game.getCurrentScreen()).toBeInstanceOf(TitleScreen);
  expect(await tap()).toBeInstanceOf(PlayScreen);
  for (let i = 0; i < 600 && game.getCurrentScreen() instanceof PlayScreen; i++) await view.step();
  expect(await tap()).toBeInstanceOf(GameOverScreen);
  await view.step(60);
  expect(await tap()).toBeInstanceOf(PlayScreen);
});

test.each([1, 2, 3, 4, 5])('a steady hand lasts a minute on course %i', async (seed) => {
  const { view, game } = await start({}, { seed });
  fly(view, game, 3600);
  const { flight } = game.getCurrentScreen();
  expect(flight.bird.x).toBeGreaterThan(300);
  expect(flight.score).toBeGreaterThan(300);
});

test('holding the button for ever is no way to win', async () => {
  const { view, game } = await start();
  view.keyDown('Space');
  await view.step(3600);
  expect(game.getCurrentScreen()).toBeInstanceOf(GameOverScreen);
});

test('the best score is saved, shown by the next game, and never lowered', async () => {
  const saves = {};
  const { score, verdict } = await flyAndCrash(saves);
  expect([score > 20, verdict, JSON.parse(saves.best)]).toEqual([true, 'New best!', { version: 1, best: score }]);
  expect((await start(saves)).game.getCurrentScreen().best).toBe(score);
  const high = { best: '{"version":1,"best":9999}' };
  expect([(await flyAndCrash(high)).verdict, high.best]).toEqual(['Best 9999', '{"version":1,"best":9999}']);
});

test.each(['', '{', 'null', '"x"', '{"best":"7"}', '{"best":-1}'])('the save %j counts as none', async (best) => {
  expect((await flyAndCrash({ best })).verdict).toBe('New best!');
});

test('a save that fails is reported', async () => {
  expect((await flyAndCrash(Object.freeze({}))).verdict).toMatch(/not saved/);
});

test('a flight replays to the same score', async () => {
  const recorder = new Recorder();
  const first = await start({}, { recorder, seed: undefined });
  fly(first.view, first.game, 1200);
  const again = await start({}, { replay: new Replay(JSON.parse(JSON.stringify(recorder))) });
  await again.view.step(1200);
  expect(again.game.getStateHash()).toBe(first.game.getStateHash());
  expect(again.game.getCurrentScreen().flight.score).toBeGreaterThan(50);
});
