import { GLGame, GLGameState } from 'glgame';
import { HeadlessView } from 'glgame/node';
import { expect, test } from 'vitest';
import { makeScreen, startGame } from './headlessGame.js';

const deferred = () => {
  const result = {};
  result.promise = new Promise((resolve, reject) => Object.assign(result, { resolve, reject }));
  return result;
};

test('a life: start, steps, pause, resume, finish, and never present', async () => {
  const states = [];
  const { game, view, log } = await startGame({
    pause() {
      states.push(this.game.state);
    },
  });
  expect(game.state).toBe(GLGameState.Running);
  await view.step(2);
  game.onPause();
  game.onPause();
  expect(game.state).toBe(GLGameState.Idle);
  await view.advance(60);
  await view.step(5);
  game.onResume();
  await view.advance(1 / 60);
  game.finish();
  game.finish();
  await view.step();
  expect(log).toEqual(['a.resume', 'a.update', 'a.update', 'a.pause', 'a.resume', 'a.update', 'a.pause', 'a.dispose']);
  expect(states).toEqual([GLGameState.Paused, GLGameState.Finished]);
  expect(game.state).toBe(GLGameState.Idle);
  await expect(game.start()).rejects.toThrow(/once/);
});

test('the state is the same step for step at every frame rate', async () => {
  const histories = [];
  for (const hertz of [30, 60, 75, 120, 144]) {
    const history = [];
    const { view } = await startGame({
      options: { seed: 5 },
      update(deltaTime) {
        history.push((history.at(-1) ?? 0) + this.game.getRandom().next() * deltaTime);
      },
    });
    for (let frame = 0; frame < hertz * 10; frame++) await view.advance(1 / hertz);
    histories.push(history);
  }
  expect(histories[0]).toHaveLength(600);
  for (const history of histories) expect(history).toEqual(histories[0]);
});

test('a long frame is clamped, at the chosen step rate', async () => {
  const deltas = [];
  const { view } = await startGame({ options: { stepsPerSecond: 50 }, update: (deltaTime) => deltas.push(deltaTime) });
  await view.advance(3);
  expect(deltas).toEqual([0.02, 0.02, 0.02, 0.02, 0.02]);
});

test('a screen change waits for the end of the step, even in a frame of several', async () => {
  const { view, log } = await startGame({
    update() {
      this.game.setScreen(makeScreen(this.game, 'b', log));
      log.push(`still ${this.game.getCurrentScreen() === this}`);
    },
  });
  await view.advance(2 / 60);
  expect(log).toEqual(['a.resume', 'a.update', 'still true', 'a.pause', 'a.dispose', 'b.resume', 'b.update']);
});

test('only the top overlay is updated, and setScreen clears them all', async () => {
  const { game, view, log } = await startGame();
  const after = async (action) => {
    log.length = 0;
    action();
    await view.step();
    return log.join(' ');
  };
  expect(await after(() => game.pushScreen(makeScreen(game, 'b', log)))).toBe('a.pause b.resume b.update');
  expect(await after(() => game.popScreen())).toBe('b.pause b.dispose a.resume a.update');
  await after(() => game.pushScreen(makeScreen(game, 'c', log)));
  expect(await after(() => game.setScreen(makeScreen(game, 'd', log)))).toBe(
    'c.pause c.dispose a.dispose d.resume d.update',
  );
  expect(await after(() => game.setScreen(game.getCurrentScreen()))).toBe('d.pause d.resume d.update');
  await expect(after(() => game.popScreen())).rejects.toThrow(/popScreen.*setScreen/);
});

test('a screen can open a pause menu when the game is paused', async () => {
  const { game, view, log } = await startGame({
    pause() {
      if (this.game.state === GLGameState.Paused) this.game.pushScreen(makeScreen(this.game, 'menu', log));
    },
  });
  game.onPause();
  game.onResume();
  await view.step();
  expect(log).toEqual(['a.resume', 'a.pause', 'menu.resume', 'menu.update']);
});

test('no step runs while a screen loads, and the old one is disposed only when the new one is there', async () => {
  const { game, view, log } = await startGame();
  const load = deferred();
  game.setScreen(load.promise);
  view.keyDown('KeyA');
  for (let i = 0; i < 5; i++) await view.advance(0.1);
  expect(log).toEqual(['a.resume', 'a.pause']);
  setTimeout(() =>
    load.resolve(makeScreen(game, 'b', log, { update: () => log.push(game.getInput().getKeyEvents().length) })),
  );
  await view.step(2);
  expect(log.slice(2)).toEqual(['a.dispose', 'b.resume', 'b.update', 1, 'b.update', 0]);
});

test('a screen that arrives after finish is disposed, and never resumed', async () => {
  const { game, view, log } = await startGame();
  const load = deferred();
  game.setScreen(load.promise);
  game.finish();
  load.resolve(makeScreen(game, 'b', log));
  await view.step();
  expect(log).toEqual(['a.resume', 'a.pause', 'a.dispose', 'b.dispose']);
});

test('finish inside update lets the step end, and runs no other', async () => {
  const { view, log } = await startGame({
    update() {
      this.game.finish();
      log.push('end of step');
    },
  });
  await view.step(3);
  expect(log).toEqual(['a.resume', 'a.update', 'end of step', 'a.pause', 'a.dispose']);
});

test('an error in update surfaces once and stops the game, which can still be finished', async () => {
  const { game, view, log } = await startGame({
    update() {
      throw new Error('boom');
    },
  });
  await expect(view.step(3)).rejects.toThrow('boom');
  game.onResume();
  await view.advance(0.1);
  game.finish();
  expect(log).toEqual(['a.resume', 'a.update', 'a.pause', 'a.dispose']);
});

test('a failed load rejects the step that waits for it, and finish does not raise it again', async () => {
  const { game, view } = await startGame();
  game.setScreen(Promise.reject(new Error('no level')));
  game.pushScreen(Promise.reject(new Error('no menu')));
  await expect(view.step()).rejects.toThrow('no level');
  game.finish();
  expect(game.state).toBe(GLGameState.Idle);
});

test.each([
  ['throws', () => JSON.parse('{'), /JSON/],
  ['rejects', () => Promise.reject(new Error('no hero')), /no hero/],
  ['returns nothing', () => {}, /expected a Screen/],
])('start rejects if getStartScreen %s', async (_, getStartScreen, message) => {
  const game = Object.assign(new (class extends GLGame {})(new HeadlessView()), { getStartScreen });
  await expect(game.start()).rejects.toThrow(message);
});

test('the surface is known before the start screen, and changes between steps', async () => {
  const log = [];
  const view = new HeadlessView({ width: 320, height: 200 });
  const game = new (class extends GLGame {
    onSurfaceCreated = () => log.push('created');
    onSurfaceChanged = (width, height) => log.push(`${width}x${height}`);
    getStartScreen = () => makeScreen(this, 'a', log);
  })(view);
  await game.start();
  view.resize(640, 0, 2);
  expect(game.getGraphics().width).toBe(320);
  await view.step();
  expect(log).toEqual(['created', '320x200', 'a.resume', '640x1', 'a.update']);
  expect(game.getGraphics().pixelWidth).toBe(1280);
});

test('a view that has no game says so', async () => {
  await expect(new HeadlessView().step()).rejects.toThrow(/game\.start/);
});

test('a game has its own saves, whatever used its surface before', () => {
  const view = new HeadlessView({ saves: { best: '3' } });
  new GLGame(view);
  expect(new GLGame(view, { id: 'second' }).getFileIO().readSave('best')).toBe('3');
});
