import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MenuScreen, TitleScreen } from '../../../demos/castle/menus.js';
import { Progress } from '../../../demos/castle/Progress.js';
import { WORDS } from '../../../demos/castle/words.js';
import { play, start } from './start.js';

const unlocked = (game) =>
  game
    .getCurrentScreen()
    .menu.children.slice(0, 3)
    .map((button) => button.enabled);

/** Progress over one save, which is `store.text`. */
function load(store) {
  const writeSave = (_, text) => !store.isFull && !!Object.assign(store, { text });
  return new Progress({ readSave: () => store.text ?? null, writeSave });
}

test('a gamepad alone starts, runs, jumps, pauses, resumes and quits', async () => {
  const { view, game, hold, press } = await start();
  await press('PadA');
  const { hero } = game.world;
  const from = hero.position.clone();
  await hold('PadLeftStickRight', 30);
  await hold('PadA', 10);
  expect([hero.position.x > from.x + 2, hero.position.y > from.y + 1]).toEqual([true, true]);
  const { time } = game.world;
  await press('PadStart');
  expect(game.world.time).toBe(time);
  await press('PadB');
  await view.step(30);
  expect(hero.onFloor).toBe(true);
  await press('PadStart', 'PadUp', 'PadA');
  expect(game.getCurrentScreen()).toBeInstanceOf(TitleScreen);
});

test('the key that closes the pause menu does not make the hero jump', async () => {
  const { game, hold, press, hero } = await play();
  await press('Escape');
  await hold('Space', 10);
  expect([game.getCurrentScreen().level, hero.onFloor]).toEqual([0, true]);
});

test('a player who leaves the page comes back to one pause menu', async () => {
  const { game, press } = await play();
  for (let i = 0; i < 2; i++) {
    game.onPause();
    game.onResume();
  }
  expect(game.getCurrentScreen()).toBeInstanceOf(MenuScreen);
  await press('Escape');
  expect(game.getCurrentScreen().level).toBe(0);
});

test('a finished level leads to the next, and the next visit has that, the name and the options', async () => {
  const saves = {};
  const { view, game, hold, press } = await start(saves);
  expect(unlocked(game)).toEqual([true, false, false]);
  await press('ArrowDown', 'Enter', 'ArrowDown', 'Enter', 'ArrowLeft', 'ArrowUp', 'ArrowUp', 'Enter');
  view.typeText('Bống');
  await press('Enter', 'Escape', 'ArrowDown', 'Enter');
  await hold('ArrowRight', 90);
  game.world.hero.appear(game.world.goal.x, 9);
  await view.step(120);
  expect(game.getCurrentScreen().menu.children[0].text).toBe('Giỏi lắm, Bống!');
  await press('Enter');
  expect(game.getCurrentScreen().level).toBe(1);

  const options = { coins: [3], language: 'vi', music: 0.5, sounds: 0.8, shake: true, name: 'Bống' };
  expect(JSON.parse(saves.progress)).toEqual({ version: 1, ...options });
  const next = (await start(saves)).game;
  expect(next.progress).toMatchObject(options);
  expect([unlocked(next), next.getAudio().musicVolume]).toEqual([[true, true, false], 0.25]);
});

test('a save of a newer version is left as it is, and the menu says so', async () => {
  const progress = '{"version":2,"coins":{"meadow":5}}';
  const saves = { progress };
  const { game, press } = await start(saves);
  await press('ArrowDown', 'Enter');
  const notice = game.getCurrentScreen().menu.children.at(-1);
  expect([saves.progress, notice.visible, notice.text()]).toEqual([progress, true, WORDS.vi.newer]);
});

test('a best is never lowered, even by another tab, and is kept in memory when it cannot be saved', () => {
  const store = {};
  const [first, second] = [load(store), load(store)];
  first.finish(0, 20);
  first.finish(1, 9);
  second.finish(0, 5);
  expect(load(store).coins).toEqual([20, 9]);
  store.isFull = true;
  second.finish(2, 1);
  expect([second.coins, second.trouble, load(store).coins]).toEqual([[20, 9, 1], 'unwritable', [20, 9]]);
});

test('whatever a save holds, the progress makes sense', () => {
  const field = fc.oneof(fc.jsonValue(), fc.array(fc.integer()));
  const fields = { version: fc.constant(1), coins: field, language: field, music: field, shake: field, name: field };
  const saves = fc.oneof(fc.string(), fc.json(), fc.record(fields).map(JSON.stringify));
  const makesSense = (text) => {
    const { coins, language, music, name } = load({ text });
    const areCounts = coins.length <= 3 && coins.every((count) => Number.isInteger(count) && count >= 0);
    return areCounts && language in WORDS && music >= 0 && music <= 1 && name.length <= 16;
  };
  fc.assert(fc.property(saves, makesSense), { seed: 1 });
});

test('each phrase has the same blanks in Vietnamese', () => {
  const blanks = (words) => Object.entries(words).map(([key, phrase]) => [key, `${phrase}`.split('%').length]);
  expect(blanks(WORDS.vi)).toEqual(blanks(WORDS.en));
});
