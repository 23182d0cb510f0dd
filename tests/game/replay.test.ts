import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as glgame from 'glgame';
import { HeadlessView } from 'glgame/node';
import { expect, test } from 'vitest';
import { startGame } from './headlessGame.js';
import { defineRange } from './rangeGame.js';

const { Recorder, Replay } = glgame;
const Range = defineRange(glgame);
const assetRoot = new URL('../docs/assets', import.meta.url);

async function record(play, saves = {}) {
  const recorder = new Recorder();
  const view = new HeadlessView({ assetRoot, saves });
  const game = new Range(view, { recorder });
  await game.start();
  await play(view, game);
  return { game, file: JSON.parse(JSON.stringify(recorder)) };
}

async function replay(file, { Game = Range, saves = {}, ...options } = {}) {
  const replay = new Replay(file);
  const view = new HeadlessView({ assetRoot, saves, width: 123, height: 456 });
  const game = new Game(view, { replay, ...options });
  await game.start();
  view.touchDown(9, 9);
  await view.step(Infinity);
  expect(replay.finished).toBe(true);
  return game;
}

async function shoot(view) {
  for (let i = 0; i < 5; i++) {
    view.touchDown(100 * i, 50);
    view.touchUp(100 * i, 50);
    await view.step(10);
  }
}

test('any play replays to the same state, and leaves the saves alone', async () => {
  const place = fc.double({ min: -50, max: 900, noNaN: true });
  const move = fc.oneof(
    fc.tuple(fc.constantFrom('touchDown', 'touchUp', 'touchMove', 'resize'), place, place),
    fc.tuple(fc.constantFrom('keyDown', 'keyUp'), fc.constantFrom('KeyD', 'KeyL')),
    fc.tuple(fc.constant('advance'), fc.constantFrom(0.005, 1 / 60, 0.1)),
    fc.tuple(fc.constantFrom('step', 'step', 'onPause', 'onResume', 'otherTab', 'full')),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(move, { maxLength: 60, size: 'max' }), async (moves) => {
      const saves = { shots: '7' };
      const { game, file } = await record(async (view, game) => {
        for (const [name, ...args] of moves) {
          if (name === 'otherTab') Reflect.set(saves, 'shots', `${game.stepCount}`);
          else if (name === 'full') Object.freeze(saves);
          else await (name in view ? view : game)[name](...args);
        }
        await view.step(0);
      }, saves);
      const theirs = { shots: '1000' };
      const again = await replay(file, { saves: theirs });
      await again.loading;
      again.runSteps(0);
      expect(again.summary()).toEqual(game.summary());
      expect(theirs).toEqual({ shots: '1000' });
    }),
  );
});

test('a file of format 1 still plays', async () => {
  const file = JSON.parse(readFileSync(new URL('replay-format-1.json', import.meta.url), 'utf8'));
  const game = await replay(file);
  expect([game.stepCount, game.shots.length, game.pauses]).toEqual([52, 5, 1]);
});

test('a replay that diverges names the first step that differs', async () => {
  const { file } = await record(shoot);
  class Changed extends Range {
    mix(value) {
      super.mix(this.stepCount === 36 ? value + 1e-9 : value);
    }
  }
  await expect(replay(file, { Game: Changed })).rejects.toThrow(/differs.* step 37\./);
});

test('the recording of a crash crashes in the same step', async () => {
  const recorder = new Recorder();
  const update = function () {
    if (this.game.getInput().isKeyPressed('KeyX')) throw new Error(`boom at ${this.game.stepCount}`);
  };
  const { view } = await startGame({ options: { id: 'x', stepsPerSecond: 25, recorder }, update });
  await view.step(4);
  view.keyDown('KeyX');
  await expect(view.step(4)).rejects.toThrow('boom at 4');
  const again = await startGame({
    options: { id: 'x', replay: new Replay(JSON.parse(JSON.stringify(recorder))) },
    update,
  });
  expect(again.game.stepsPerSecond).toBe(25);
  await expect(again.view.step(99)).rejects.toThrow('boom at 4');
});

test('a replay from another game, version or format is refused with the reason', async () => {
  const { file } = await record(shoot);
  await expect(replay(file, { id: 'other' })).rejects.toThrow(/"range".*"other"/);
  await expect(replay(file, { version: '2' })).rejects.toThrow(/version "1".*version "2"/);
  expect(() => new Replay({ ...file, glgameReplay: 2 })).toThrow(/newer format 2/);
  for (const data of [null, 5, [], {}, JSON.stringify(file)]) expect(() => new Replay(data)).toThrow(/not a replay/);
  await expect(startGame({ options: { recorder: new Recorder() } })).rejects.toThrow(/id/);
});

test('a replay that is cut short, in any of its parts, is refused', async () => {
  const { file } = await record(shoot, { shots: '3' });
  for (const field of Object.keys(file).slice(1)) {
    expect(() => new Replay({ ...file, [field]: undefined }), field).toThrow(/cut short/);
  }
  for (const field of ['events', 'kinds', 'reads', 'surface']) {
    expect(() => new Replay({ ...file, [field]: file[field].slice(0, -1) }), field).toThrow(/cut short/);
  }
  expect(() => new Replay({ ...file, hashes: file.hashes.slice(0, 30) })).toThrow(/cut short.*hashes/);
  expect(() => new Replay({ ...file, steps: 3 })).toThrow(/cut short/);
});

test('a damaged replay is refused or plays, and never fails in some other way', async () => {
  const { file } = await record(shoot);
  await fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.nat(5),
      fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer()),
      async (row, column, junk) => {
        const damaged = structuredClone(file);
        damaged.events[row % file.events.length][column] = junk;
        const outcome = await replay(JSON.parse(JSON.stringify(damaged))).catch((error) => error);
        expect(outcome.message ?? 'Replay: played').toMatch(/^Replay: /);
      },
    ),
  );
});
