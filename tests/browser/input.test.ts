import { expect, test } from 'vitest';
import { phone, useBrowser } from './harness.js';

const open = useBrowser();
const canvas = '<canvas style="width:200px;height:200px;display:block"></canvas>';

/** A running game that notes its events. `take()` gives those since the last call. */
async function play({ body = canvas, ...options } = {}) {
  const page = await open({ body, ...options });
  await page.evaluate(async () => {
    window.seen = [];
    window.game = kit.makeGame({
      update() {
        const input = game.getInput();
        for (const { type, code } of input.getKeyEvents()) seen.push(`${type} ${code}`);
        for (const { type, pointer, button, x, y } of input.getTouchEvents())
          seen.push(`${type} ${pointer}.${button} ${x},${y}`);
      },
    });
    await game.start();
  });
  const take = () => page.evaluate(() => kit.steps(game, 3).then(() => seen.splice(0)));
  return { page, take, session: await page.context().newCDPSession(page) };
}

test('keys do not repeat, and none stays stuck after a blur or a Meta chord', async () => {
  const { page, take } = await play();
  await page.keyboard.down('a');
  await page.keyboard.down('a');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.keyboard.up('a');
  expect(await take()).toEqual(['down KeyA', 'up KeyA']);
  await page.keyboard.down('Meta');
  await page.keyboard.down('b');
  await page.keyboard.up('Meta');
  expect(await take()).toEqual(['down MetaLeft', 'down KeyB', 'up MetaLeft', 'up KeyB']);
});

test('the browser keeps its shortcuts and the keys that the game has no use for', async () => {
  const { page } = await play();
  await page.evaluate(() => {
    game.getInput().isKeyPressed('F2');
    game.getInput().isKeyPressed('KeyE');
    window.blocked = [];
    addEventListener('keydown', (event) => event.defaultPrevented && blocked.push(event.code));
  });
  for (const key of ['Space', 'ArrowDown', 'F2', 'F4', 'Control+e', 'Tab']) await page.keyboard.press(key);
  expect(await page.evaluate(() => blocked)).toEqual(['Space', 'ArrowDown', 'F2']);
});

test('typing in a field, with an IME too, neither reaches the game nor is blocked', async () => {
  const { page, take, session } = await play({ body: `${canvas}<input><p contenteditable></p><span></span>` });
  await page.evaluate(() => {
    document.querySelector('span').attachShadow({ mode: 'open' }).innerHTML = '<textarea></textarea>';
  });
  await page.keyboard.down('w');
  for (const field of ['input', 'p', 'textarea']) {
    await page.focus(field);
    await page.keyboard.type('a b');
    await session.send('Input.imeSetComposition', { text: 'vie', selectionStart: 3, selectionEnd: 3 });
    await session.send('Input.insertText', { text: 'ệ' });
    expect(await page.locator(field).evaluate((element) => element.value ?? element.textContent)).toBe('a bệ');
  }
  await page.keyboard.up('w');
  expect(await take()).toEqual(['down KeyW', 'up KeyW']);
});

test('of two games on a page, the one that was clicked has the keys', async () => {
  const { page, take } = await play({ body: canvas + canvas });
  await page.evaluate(() => kit.makeGame({ canvas: document.querySelectorAll('canvas')[1] }).start());
  await page.mouse.click(50, 300);
  await page.keyboard.press('a');
  expect(await take()).toEqual([]);
  await page.mouse.click(50, 50);
  await page.keyboard.press('b');
  expect(await take()).toContain('down KeyB');
});

test('the mouse hovers, chords its buttons, and drags beyond the canvas', async () => {
  const { page, take } = await play();
  await page.mouse.move(10, 20);
  await page.mouse.down();
  await page.mouse.move(500, 400);
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await page.mouse.up();
  await page.mouse.move(600, 400);
  expect([...new Set(await take())]).toEqual([
    'move 0.0 10,20',
    'down 0.0 10,20',
    'move 0.0 500,400',
    'down 0.2 500,400',
    'up 0.2 500,400',
    'up 0.0 500,400',
  ]);
});

test('fingers take the lowest free number, and a cancel ends them', async () => {
  const { take, session } = await play(phone);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [a, b, c] = [10, 50, 90].map((x, id) => ({ x, y: 30, id }));
  await touch('touchStart', a);
  await touch('touchStart', a, b);
  await touch('touchEnd', a);
  await touch('touchStart', b, c);
  await touch('touchCancel');
  const events = await take();
  expect(events.slice(0, 4)).toEqual(['down 0.0 10,30', 'down 1.0 50,30', 'up 0.0 10,30', 'down 0.0 90,30']);
  expect(events.slice(4).sort()).toEqual(['cancel 0.0 90,30', 'cancel 1.0 50,30']);
});

test('a tap finds the right world point through bars, borders, padding, scaling and scrolling', async () => {
  const style =
    'width:200px;height:200px;border:7px solid;padding:3px;margin:900px 0 2000px;display:block;transform-origin:0 0';
  const { page, take } = await play({ body: `<canvas style="${style}"></canvas>`, ...phone });
  await take();
  await page.evaluate(() => {
    Object.assign(document.querySelector('canvas').style, { marginLeft: '40px', transform: 'scale(0.5)' });
    scrollTo(0, 800);
  });
  // The picture starts at (45, 105) and is 100 across. The camera's 4 by 2 units are the middle half of its height.
  await page.touchscreen.tap(45 + 75, 105 + 37.5);
  await take();
  const point = await page.evaluate(() =>
    new glgame.Camera2D(game.getGraphics(), 4, 2).touchToWorld(game.getInput().getTouch(), {}),
  );
  expect([point.x, point.y]).toEqual([expect.closeTo(3, 1), expect.closeTo(1.5, 1)]);
});

test('the wheel scrolls the page until a game asks for it', async () => {
  const { page, take } = await play({ body: `${canvas}<div style="height:3000px"></div>` });
  await page.mouse.move(50, 50);
  await page.mouse.wheel(0, 40);
  await page.waitForFunction(() => scrollY === 40);
  await page.evaluate(() => {
    const wheel = glgame.Wheel.of(game.getInput());
    game.getCurrentScreen().update = () => seen.push(...wheel.getEvents().map(({ y }) => y));
  });
  await take();
  await page.mouse.wheel(0, 30);
  await page.waitForFunction(() => seen.length);
  expect([await take(), await page.evaluate(() => scrollY)]).toEqual([[30], 40]);
});

test('a gamepad reaches actions through the queue', async () => {
  const { page } = await play();
  const values = await page.evaluate(async () => {
    const actions = new glgame.Actions(game.getInput(), { jump: ['PadA'], right: ['PadLeftStickRight'] });
    // The browser has no way to plug in a pretend pad, so its list of them is replaced.
    navigator.getGamepads = () => [{ buttons: [{ value: 1 }], axes: [1, 0] }];
    await kit.steps(game);
    return [actions.isPressed('jump'), actions.getValue('right')];
  });
  expect(values).toEqual([true, 1]);
});

test('the resting trigger of a gamepad of unknown layout is not taken for a stick', async () => {
  const { page } = await play();
  const values = await page.evaluate(async () => {
    const actions = new glgame.Actions(game.getInput(), { walk: ['PadLeftStickLeft'], aim: ['PadRightStickLeft'] });
    navigator.getGamepads = () => [{ mapping: '', buttons: [], axes: [-1, 0, -1, 0] }];
    await kit.steps(game);
    return [actions.getValue('walk'), actions.getValue('aim')];
  });
  expect(values).toEqual([1, 0]);
});

test.each([
  ['portraitPrimary', 0, [0, 9.8]],
  ['landscapePrimary', 90, [9.8, 0]],
  ['landscapeSecondary', 270, [-9.8, 0]],
])('held upright in %s, gravity is along the screen', async (type, angle, [x, y]) => {
  const { page, session } = await play(phone);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 400,
    height: 400,
    deviceScaleFactor: 1,
    mobile: true,
    screenOrientation: { type, angle },
  });
  await page.waitForFunction((angle) => screen.orientation.angle === angle, angle);
  const reading = await page.evaluate(
    async ([x, y]) => {
      const sensor = glgame.Accelerometer.of(game.getInput());
      await kit.steps(game);
      dispatchEvent(new DeviceMotionEvent('devicemotion', { accelerationIncludingGravity: { x, y, z: 1 } }));
      await kit.steps(game);
      return [sensor.x, sensor.y, sensor.z];
    },
    [x, y],
  );
  expect(reading).toEqual([0, 9.8, 1]);
});
