import { GLGameState, Recorder, Replay } from 'glgame';
import { HeadlessView } from 'glgame/node';
import { expect, test } from 'vitest';
import { BINDINGS, turnSlide } from '../../../demos/tetris3d/controls.js';
import { Tetris3D } from '../../../demos/tetris3d/game.js';
import { plan } from '../../../demos/tetris3d/plan.js';

/** A running game, and the ways to play it. */
async function start({ saves = {}, width = 1280, height = 720, ...options } = {}) {
  const view = new HeadlessView({
    assetRoot: new URL('../../../demos/tetris3d', import.meta.url),
    saves,
    width,
    height,
  });
  const game = new Tetris3D(view, { seed: 1, ...options });
  await game.start();
  const screen = () => game.getCurrentScreen();
  const press = (...codes) => {
    for (const code of codes) {
      for (const value of [1, 0]) game.events.post(code.startsWith('Pad') ? 'gamepad' : 'key', code, value);
      game.runSteps(1);
    }
  };
  const tap = (target) => {
    const widget = screen().keys?.[target] ?? screen().menu.children.find((row) => captionOf(row) === target);
    const { x, y } = screen().ui.locate(widget);
    view.touchDown(x, y);
    view.touchUp(x, y);
    game.runSteps(1);
  };
  /** Clears `layers` layers, and then drops shapes until the cage is full. `act` does one action. */
  const playOut = (layers, act = (action) => press(BINDINGS[action][0])) => {
    const { round } = screen();
    for (let i = 0; !round.isOver; i++) {
      expect(i).toBeLessThan(2000);
      const move = round.layers < layers ? plan(round.cage, round.shape).moves[0] : 'd';
      act(turnSlide(move, game.scene.viewpoint.yaw, -1));
    }
    game.runSteps(60);
    return round;
  };
  const state = () => screen().constructor.name.replace('Screen', '');
  const texts = () => screen().menu.children.map(captionOf);
  return { view, game, screen, state, texts, press, tap, playOut };
}

function captionOf({ content, text }) {
  return typeof content === 'function' ? content() : (content ?? text);
}

test.each([1, 2, 3, 4])('behind the menu the bot clears 100 layers by key presses, on seed %i', async (seed) => {
  const { view, game, state } = await start({ seed });
  const { round } = game.bot;
  while (round.layers < 100 && !round.isOver) await view.step(600);
  expect([round.isOver, state(), view.saves]).toEqual([false, 'Menu', {}]);
});

test('the bot moves only through the event queue, wherever the camera is', async () => {
  const { view, game } = await start();
  game.scene.viewpoint.update(-1.9);
  await view.step(4000);
  const { round } = game.bot;
  expect(round.layers).toBeGreaterThan(5);
  game.events.post = () => {};
  await view.step(2);
  const { length } = round.moves;
  await view.step(1000);
  expect(round.moves.slice(length)).toMatch(/^v+$/);
});

test('all seven states by keyboard, and the score is there for the next game', async () => {
  const { view, game, state, texts, press, playOut } = await start();
  expect(texts().slice(1, 5)).toEqual(['New game', 'High scores', 'Help', 'Exit']);
  const visit = (...codes) => [press(...codes), state()][1];
  expect(visit('ArrowDown', 'ArrowDown', 'Enter')).toBe('Help');
  expect(visit('Escape', 'ArrowDown', 'Enter')).toBe('Scores');
  expect(visit('Escape', 'Enter')).toBe('Play');
  expect(visit('KeyP')).toBe('Paused');
  await view.step(1000);
  expect([game.driver.round.moves, visit('KeyP')]).toEqual(['', 'Play']);
  const { score, seed, moves } = playOut(3);
  expect([state(), visit('Enter')]).toEqual(['GameOver', 'Name']);
  view.typeText(' Đặng Thuỳ Trâm '.normalize('NFD'));
  expect(visit('Enter')).toBe('Scores');
  const { game: next } = await start({ saves: view.saves });
  expect(next.tableOf(next.mode).read()).toMatchObject([{ name: 'Đặng Thuỳ Trâm', score, seed, moves }]);
  expect(next.name).toBe('Đặng Thuỳ Trâm');
});

test('the keys turn and drop; F2 restarts, F3 switches the sound, and Esc leaves a game to continue', async () => {
  const { game, screen, state, press, tap } = await start();
  press('Enter', 'KeyA', 'KeyQ', 'KeyS', 'KeyW', 'KeyD', 'KeyE', 'ShiftLeft', 'Space', 'Escape');
  expect(state()).toBe('Menu');
  tap('Cage 4 × 4');
  tap('Continue');
  const { round } = screen();
  expect([round.moves, game.mode.width]).toEqual(['XxYyZzvd', 4]);
  press('F2', 'F3');
  expect([state(), screen().round.moves, game.getAudio().muted]).toEqual(['Play', '', true]);
  expect(screen().round.seed).not.toBe(round.seed);
  press('F3');
  expect(game.getAudio().muted).toBe(false);
});

test('keys that arrive in one step all count, in their order', async () => {
  const { view, screen, press } = await start();
  press('Enter');
  for (const code of ['KeyS', 'KeyS', 'Space', 'KeyA', 'Space']) {
    view.keyDown(code);
    view.keyUp(code);
  }
  await view.step();
  expect(screen().round.moves).toBe('YYdXd');
});

test('a shape falls one cell every five seconds at first, and sooner at a higher level', async () => {
  const { view, screen, press } = await start();
  press('Enter');
  const { round } = screen();
  const stepsToFall = async () => {
    let steps = 0;
    for (const { moves } = round; round.moves === moves; steps++) await view.step();
    return steps;
  };
  await stepsToFall();
  expect(await stepsToFall()).toBe(300);
  round.layers = 200;
  expect([await stepsToFall(), round.moves]).toEqual([36, 'vvv']);
});

test('a held arrow repeats, a held Space does not, and a held soft drop stops short of landing', async () => {
  const { view, screen, press, tap } = await start();
  tap('Cage 4 × 4');
  tap('Cage 5 × 5');
  tap('New game');
  const { round } = screen();
  const hold = async (code, steps) => {
    view.keyDown(code);
    await view.step(steps);
    view.keyUp(code);
  };
  await hold('ArrowLeft', 10);
  expect(round.moves).toBe('w');
  await hold('ArrowRight', 60);
  expect(round.shape.max('x')).toBe(5);
  await hold('KeyC', 150);
  expect([round.shape.min('y'), round.landing]).toEqual([0, undefined]);
  await view.step();
  press('KeyC');
  await hold('Space', 100);
  expect([round.moves.match(/d/g).length, round.cage.layers.reduce((sum, { size }) => sum + size, 0)]).toEqual([1, 8]);
});

test('dragging turns the view, and the arrows go as the camera sees them', async () => {
  const { view, game, screen, press } = await start({ saves: { settings: '{"version":1,"width":6}' } });
  press('Enter');
  const seen = [];
  for (let quarter = 0; quarter < 5; quarter++) {
    press('F2', 'ArrowRight', 'ArrowUp', 'ArrowLeft', 'ArrowDown');
    seen.push(screen().round.moves);
    view.touchDown(700, 300);
    view.touchMove(700 - 196, 300);
    view.touchUp(700 - 196, 300);
    await view.step();
  }
  // Dragging left takes the eye from the south to the east, where its right hand is north.
  expect(seen).toEqual(['enws', 'nwse', 'wsen', 'senw', 'enws']);
  expect(game.scene.viewpoint.yaw).toBeCloseTo(0.5 + Math.PI / 2, 1);
});

test.each([
  [390, 844],
  [844, 390],
  [320, 568],
])('a whole game by touch at %i × %i', async (width, height) => {
  const { view, game, screen, state, tap, playOut } = await start({ width, height });
  view.touchscreen();
  tap('No items');
  tap('New game');
  tap('p');
  tap('Sound on');
  tap('Resume');
  tap('h');
  const { round, hint } = screen();
  expect(hint).toEqual(plan(round.cage, round.shape));
  round.items[2] = 1;
  for (const action of '3XxYyZzv') tap(action);
  expect(round.moves).toBe('3XxYyZzv');
  playOut(3, tap);
  tap('Enter your name');
  tap('Save');
  expect([state(), game.getAudio().muted]).toEqual(['Scores', true]);
  expect(JSON.parse(view.saves['scores-4-items']).scores).toMatchObject([{ name: 'Player', layers: round.layers }]);
});

test('a whole game by gamepad, with the name spelt on it', async () => {
  const { view, game, state, press, playOut } = await start();
  press('PadA', 'PadStart');
  expect(state()).toBe('Paused');
  press('PadStart', ...Array(40).fill('PadRightStickLeft'));
  expect(game.scene.viewpoint.yaw).toBeGreaterThan(2);
  playOut(3, (action) => press(BINDINGS[action].find((code) => code.startsWith('Pad'))));
  press('PadA', 'PadRight', 'PadA', 'PadA', 'PadLeft', 'PadLeft', 'PadA', 'PadRight', 'PadA', 'PadDown', 'PadA');
  expect([state(), JSON.parse(view.saves['scores-4']).scores[0].name]).toEqual(['Scores', 'BA']);
  press('PadA');
  expect(state()).toBe('Watch');
  press('PadB', 'PadB');
  expect(state()).toBe('Menu');
});

test('a high score is watched again to the same end, and is not entered twice', async () => {
  const { view, screen, state, press, playOut } = await start();
  press('Enter');
  const played = playOut(6);
  press('Enter', 'Enter', 'Enter');
  const saves = { ...view.saves };
  await view.step(120);
  expect([state(), screen().round.isOver]).toEqual(['Watch', false]);
  press('Space');
  await view.step(1500);
  expect([screen().round, view.saves]).toEqual([played, saves]);
});

test('a score is safe before it has a name, and a game with no score asks for none', async () => {
  const { view, state, texts, press, playOut } = await start();
  press('Enter');
  playOut(0);
  expect([texts().at(-2), view.saves['scores-4']]).toEqual(['Play again', undefined]);
  press('Enter');
  const { score } = playOut(1);
  expect([state(), JSON.parse(view.saves['scores-4']).scores[0].score]).toEqual(['GameOver', score]);
});

test.each([
  ['corrupt', { 'scores-4': '{"vers', settings: '{"version":1,"width":4,"name":7}' }, /^Choose/],
  ['unwritable', Object.freeze({ 'scores-4': '{"vers', settings: 'null' }), /^Not saved/],
])('%s saves never stop the game', async (_, saves, remark) => {
  const { game, state, texts, press, playOut } = await start({ saves });
  press('Enter');
  playOut(1);
  press('Enter', 'Enter');
  expect([state(), texts()[1], saves['scores-4']]).toEqual(['Scores', expect.stringMatching(remark), '{"vers']);
  expect(game.tableOf(game.mode).read()).toHaveLength(1);
});

test('settings of format 1 are read, and written the same', async () => {
  const settings = '{"version":1,"width":5,"hasItems":true,"muted":true,"name":"Ánh"}';
  const { view, game, screen, press } = await start({ saves: { settings } });
  press('Enter');
  expect([screen().round.mode, game.getAudio().muted, game.name]).toEqual([{ width: 5, hasItems: true }, true, 'Ánh']);
  expect(view.saves).toEqual({ settings });
});

test('hiding the page pauses, and Exit finishes the game', async () => {
  const { game, state, press, tap } = await start();
  let exits = 0;
  game.onExit = () => exits++;
  press('Enter');
  game.onPause();
  game.onResume();
  expect(state()).toBe('Paused');
  tap('Main menu');
  tap('Exit');
  expect([game.state, game.getCurrentScreen(), exits]).toEqual([GLGameState.Idle, null, 1]);
});

test('the engine can record and replay it, bot and all', async () => {
  const recorder = new Recorder();
  const first = await start({ recorder });
  await first.view.step(900);
  first.press('Enter');
  const { moves } = first.playOut(2);
  const again = await start({ replay: new Replay(JSON.parse(JSON.stringify(recorder))) });
  await again.view.step(Infinity);
  expect([again.state(), again.screen().round.moves]).toEqual(['GameOver', moves]);
});
