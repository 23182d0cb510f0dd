// Going back to a step of a recorded game, and playing on from there.

import fc from 'fast-check';
import * as glgame from 'glgame';
import { HeadlessView } from 'glgame/node';
import { expect, test } from 'vitest';
import { makeScreen, startGame } from './headlessGame.js';
import { defineRange } from './rangeGame.js';

const { Gamepads, Recorder, Replay } = glgame;
const Range = defineRange(glgame);
const assetRoot = new URL('../docs/assets', import.meta.url);

async function startRange(options) {
  const view = new HeadlessView({ assetRoot });
  const game = new Range(view, options);
  await game.start();
  return { game, view };
}

test('a skip arrives at the recorded state, and what is played from there is a whole recording again', async () => {
  const recorder = new Recorder();
  const first = await startRange({ recorder });
  const hashes = [first.game.getStateHash()];
  for (let step = 0; step < 100; step++) {
    if (step % 7 === 0) first.view[step % 14 ? 'touchUp' : 'touchDown'](step * 8, 50);
    if (step % 20 === 5) first.view[step % 40 === 5 ? 'keyDown' : 'keyUp']('KeyL');
    await first.view.step();
    await first.view.step(0);
    hashes.push(first.game.getStateHash());
  }
  expect(new Set(hashes).size).toBeGreaterThan(5);
  const property = fc.asyncProperty(fc.integer({ min: 0, max: 100 }), async (step) => {
    const [replay, both] = [new Replay(recorder.toJSON()), new Recorder()];
    const { game, view } = await startRange({ replay, recorder: both });
    await replay.skipTo(step);
    expect([game.stepCount, game.getStateHash()]).toEqual([step, hashes[step]]);
    replay.goLive();
    view.touchDown(300, 300);
    await view.step(120);
    expect(game.stepCount).toBe(step + 120);
    const third = await startRange({ replay: new Replay(both.toJSON()) });
    await third.view.step(Infinity);
    expect(third.game.getStateHash()).toBe(game.getStateHash());
  });
  await fc.assert(property, { numRuns: 20 });
});

test("going live lets go of what the recording held, and takes up the player's keys, size and saves", async () => {
  const recorder = new Recorder();
  const update = function () {
    Gamepads.of(this.game.getInput());
    this.game.getFileIO().writeSave('step', `${this.game.stepCount}`);
  };
  const first = await startGame({ options: { id: 'a', recorder }, update });
  await first.view.step();
  first.view.keyDown('KeyA');
  first.view.touchDown(1, 2, 1);
  first.view.gamepad('PadA', 1, 2);
  await first.view.step(5);
  first.game.onPause();

  const replay = new Replay(recorder.toJSON());
  const { game, view } = await startGame({ options: { id: 'a', replay }, view: { width: 50 }, update });
  const input = game.getInput();
  const held = () => [input.isPressed('KeyA'), input.isPressed('Touch'), Gamepads.of(input).isPressed('PadA')];
  view.keyDown('KeyB');
  await replay.skipTo();
  expect([held(), game.state, game.getGraphics().width, view.saves]).toEqual([[true, true, true], 'Idle', 800, {}]);
  replay.goLive();
  await view.step(2);
  expect([held(), game.state, game.getGraphics().width]).toEqual([[false, false, false], 'Running', 50]);
  expect([input.isPressed('KeyB'), view.saves, replay.finished]).toEqual([true, { step: '7' }, false]);
});

test('while a skip waits for a load, frames run no step and sound is held', async () => {
  const recorder = new Recorder();
  const silent = [];
  const update = function () {
    const { game } = this;
    silent.push(game.getAudio().suspended);
    if (game.stepCount !== 2) return;
    game.setScreen(new Promise((r) => setTimeout(r, 5, makeScreen(game, 'b', [], { update }))));
    if (game.getAudio().suspended) game.loading.then(() => game.onDrawFrame(0.1));
  };
  await (await startGame({ options: { id: 'a', recorder }, update })).view.step(20);
  silent.length = 0;
  const replay = new Replay(recorder.toJSON());
  expect(() => replay.goLive()).toThrow(/has no game/);
  const { game } = await startGame({ options: { id: 'a', replay }, update });
  const skip = replay.skipTo(4);
  expect(() => replay.goLive()).toThrow(/Await skipTo/);
  await skip;
  expect([game.stepCount, silent, game.getAudio().suspended]).toEqual([4, [true, true, true, true], false]);
});
