import fc from 'fast-check';
import { Accelerometer, Actions, EventQueue, Gamepads, Vector2, Wheel } from 'glgame';
import { expect, test } from 'vitest';
import { startGame } from '../game/headlessGame.js';

/** A game, and `see(read)`, which runs a step and gives what `read` found during it. */
async function watch() {
  let inStep = () => {};
  const { game, view } = await startGame({ update: () => inStep() });
  const see = async (read) => {
    let seen = null;
    inStep = () => {
      seen = structuredClone(read());
    };
    await view.step();
    return seen;
  };
  return { input: game.getInput(), view, see };
}

test('each event is seen in exactly one step, in order, however frames fall', async () => {
  const frame = fc.tuple(
    fc.array(fc.constantFrom('KeyA', 'KeyB', 'tap'), { maxLength: 3 }),
    fc.constantFrom(0, 0.004, 1 / 60, 0.05),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(frame, { maxLength: 20 }), async (frames) => {
      const [keys, touches, sentKeys, sentTouches] = [[], [], [], []];
      const { game, view } = await startGame({
        update() {
          keys.push(...structuredClone(game.getInput().getKeyEvents()));
          touches.push(...structuredClone(game.getInput().getTouchEvents()));
        },
      });
      for (const [presses, seconds] of frames) {
        for (const code of presses) {
          const x = sentTouches.length;
          for (const type of ['Down', 'Up']) {
            if (code === 'tap') view[`touch${type}`](x, 2);
            else view[`key${type}`](code);
            if (code === 'tap') sentTouches.push({ type: type.toLowerCase(), pointer: 0, button: 0, x, y: 2 });
            else sentKeys.push({ type: type.toLowerCase(), code });
          }
        }
        await view.advance(seconds);
      }
      await view.step(2);
      expect([keys, touches]).toEqual([sentKeys, sentTouches]);
    }),
  );
});

test('polling sees a press that was over before the step, for that step alone', async () => {
  const { input, view, see } = await watch();
  const read = () => [input.isKeyPressed('Space'), input.isJustPressed('Space'), input.isJustReleased('Space')];
  view.keyDown('Space');
  view.keyUp('Space');
  expect(await see(read)).toEqual([true, true, true]);
  expect(await see(read)).toEqual([false, false, false]);
  view.keyDown('Space');
  expect(await see(read)).toEqual([true, true, false]);
  view.keyDown('Space');
  expect(await see(() => [...read(), input.getKeyEvents()])).toEqual([true, false, false, []]);
  view.keyUp('Space');
  expect(await see(read)).toEqual([false, false, true]);
});

test('fingers and buttons are tracked apart', async () => {
  const { input, view, see } = await watch();
  const read = () => [input.getTouch(0), input.getTouch(1), input.isPressed('Touch'), input.isPressed('Mouse2')];
  view.touchDown(1, 2, 0, 2);
  view.touchDown(3, 4, 1);
  view.touchMove(5, 6, 1);
  expect(await see(read)).toEqual([{ x: 1, y: 2, buttons: 4 }, { x: 5, y: 6, buttons: 1 }, true, true]);
  view.touchCancel(5, 6, 1);
  expect((await see(read)).slice(1)).toEqual([{ x: 5, y: 6, buttons: 0 }, false, true]);
});

test('an action is one button made of many controls', async () => {
  const { input, view, see } = await watch();
  const actions = new Actions(input, { jump: ['Space', 'Touch', 'PadA', 'WheelUp'] });
  const read = () => `${+actions.isJustPressed('jump')}${+actions.isPressed('jump')}${+actions.isJustReleased('jump')}`;
  view.keyDown('Space');
  expect(await see(read)).toBe('110');
  view.gamepad('PadA', 1, 1);
  expect(await see(read)).toBe('010');
  view.keyUp('Space');
  expect(await see(read)).toBe('010');
  view.gamepad('PadA', 0, 1);
  expect(await see(read)).toBe('001');
  view.wheel(0, -100);
  expect(await see(() => [read(), Wheel.of(input).getEvents()])).toEqual(['111', [{ x: 0, y: -100 }]]);
  expect(await see(read)).toBe('000');
});

test('an axis takes keys, sticks and tilt', async () => {
  const { input, view, see } = await watch();
  const actions = new Actions(input, { left: ['KeyA', 'PadLeftStickLeft', 'TiltLeft'], right: ['KeyD', 'TiltRight'] });
  const read = () => actions.getAxis('left', 'right');
  view.gamepad('PadLeftStickLeft', 0.25);
  expect(await see(read)).toBe(-0.25);
  view.gamepad('PadLeftStickLeft', 0);
  view.motion(-2.45, 0, 9);
  expect(await see(() => [read(), Accelerometer.of(input).getEvents()])).toEqual([0.5, [{ x: -2.45, y: 0, z: 9 }]]);
  view.keyDown('KeyD');
  expect(await see(read)).toBe(1);
});

test('bindings can be changed, saved and restored', async () => {
  const { input, view, see } = await watch();
  const first = new Actions(input, { fire: ['KeyX'] });
  first.bind('fire', ['KeyZ', 'Pad1B']);
  const actions = new Actions(input, JSON.parse(JSON.stringify(first)));
  view.keyDown('KeyX');
  view.gamepad('PadB', 1, 0);
  expect(await see(() => actions.isPressed('fire'))).toBe(false);
  view.gamepad('PadB', 1, 1);
  expect(await see(() => [actions.isPressed('fire'), Gamepads.of(input).getEvents()])).toEqual([
    true,
    [{ pad: 1, code: 'PadB', value: 1 }],
  ]);
});

test('a misspelt control or action is an error, not a dead key', async () => {
  const { input } = await watch();
  for (const code of ['a', 'A', 'space', ' ', 'PadA']) expect(() => input.isKeyPressed(code)).toThrow(`'${code}'`);
  expect(() => new Actions(input, { go: ['PadQ'] })).toThrow('PadQ');
  expect(() => new Actions(input, { go: 'Space' })).toThrow(/list/);
  expect(() => new Actions(input, { go: [] }).isPressed('og')).toThrow(/og.*go/);
});

test('a pad posts only what changed, has a dead zone, and lets go when it is unplugged', async () => {
  const pads = Gamepads.of((await watch()).input);
  const queue = new EventQueue();
  const read = (pad) => {
    pads.read([null, pad], queue);
    const posted = [];
    for (let event = queue.take(0); event; event = queue.take(0)) posted.push(`${event.code} ${event.a} ${event.b}`);
    return posted;
  };
  const pad = { buttons: [{ value: 1 }, { value: 0 }], axes: [0.1, -0.575] };
  expect(read(pad)).toEqual(['PadA 1 1', 'PadLeftStickUp 0.5 1']);
  expect(read(pad)).toEqual([]);
  expect(read(null)).toEqual(['PadA 0 1', 'PadLeftStickUp 0 1']);
});

test('two keys make a vector no longer than one does, and half a push stays half', async () => {
  const { input, view, see } = await watch();
  const actions = new Actions(input, { left: ['KeyA'], right: ['PadLeftStickRight'], down: [], up: ['KeyW'] });
  const read = () => actions.getVector('left', 'right', 'down', 'up', new Vector2());
  view.gamepad('PadLeftStickRight', 0.5);
  expect(await see(read)).toEqual({ x: 0.5, y: 0 });
  view.gamepad('PadLeftStickRight', 0);
  view.keyDown('KeyA');
  view.keyDown('KeyW');
  expect(await see(read)).toEqual({ x: expect.closeTo(-Math.SQRT1_2), y: expect.closeTo(Math.SQRT1_2) });
});
