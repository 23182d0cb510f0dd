import { expect, test } from 'vitest';
import { phone, useBrowser } from './harness.js';

const open = useBrowser();
const settle = (page) => page.evaluate(() => kit.steps(game, 3).then(() => kit.frames(2)));
const locate = (page, name) => page.evaluate((key) => ui.locate(widgets[key]), name);

/** A page with one of each widget. `log` gets their callbacks, and `seen` what reaches the game. */
async function openGallery({ style = 'display:block;width:100vw;height:100vh', replay = null, ...options } = {}) {
  const page = await open({ body: `<canvas style="${style}"></canvas>`, ...options });
  await page.evaluate(async (file) => {
    const { Actions, Button, Label, Menu, Slider, TextField, Toggle, TouchButton, TouchStick, UI } = glgame;
    Object.assign(window, { log: [], seen: [], recorder: new glgame.Recorder() });
    window.game = kit.makeGame({
      options: { id: 'ui', ...(file ? { replay: new glgame.Replay(file) } : { recorder }) },
      resume() {
        window.actions = new Actions(game.getInput(), { left: [], right: [], jump: [] });
        window.ui = new UI(this);
        window.widgets = {
          title: new Label('Tùy chọn', { size: 36 }),
          play: new Button('Play', () => log.push('play')),
          locked: new Button('Locked', () => {}, { enabled: false }),
          sound: new Toggle('Sound', true),
          volume: new Slider('Volume', 0.7),
          name: new TextField('Your name', '', undefined, { onSubmit: (value) => log.push(value) }),
        };
        widgets.menu = ui.add(new Menu(Object.values(widgets)));
        widgets.stick = ui.add(new TouchStick(actions, { left: 'left', right: 'right' }), 'bottom-left');
        widgets.jump = ui.add(new TouchButton(actions, 'jump', 'A'), 'bottom-right');
      },
      update() {
        for (const { type } of game.getInput().getTouchEvents()) if (type !== 'move') seen.push(type);
        for (const { code } of game.getInput().getKeyEvents()) seen.push(code);
        if (actions.isJustPressed('jump')) seen.push('jump');
      },
      present() {
        game.getGraphics().clear(0x4080c0);
        ui.draw();
      },
    });
    await game.start();
    window.picture = () => game.onDrawFrame(0) ?? kit.readRows(game.getGraphics());
  }, replay);
  await page.evaluate(() => kit.frames(3));
  return page;
}

test('widgets are drawn where they are hit, with no seams, and again after a lost context', async () => {
  const page = await openGallery({ viewport: { width: 401, height: 333 }, deviceScaleFactor: 1.5 });
  const result = await page.evaluate(async () => {
    const rows = picture();
    const pixelAt = ({ x, y }, dx) => rows[Math.round(y * 1.5)][Math.round((x + dx) * 1.5)];
    const column = Math.round((ui.locate(widgets.menu).x - 135) * 1.5);
    const margin = rows.slice(30, -30).map((row) => row[column]);
    await kit.loseAndRestore(game.getGraphics());
    return {
      selected: pixelAt(ui.locate(widgets.play), 90),
      face: pixelAt(ui.locate(widgets.sound), 20),
      panelColors: new Set(margin).size,
      outside: rows[2][2],
      isRestored: JSON.stringify(picture()) === JSON.stringify(rows),
    };
  });
  expect(result).toEqual({ selected: 0xffc857, face: 0x333b5c, panelColors: 1, outside: 0x4080c0, isRestored: true });
});

test('the mouse and keys work a menu, and a desktop has no on-screen controls', async () => {
  const page = await openGallery();
  const play = await locate(page, 'play');
  const jump = await locate(page, 'jump');
  await page.mouse.click(play.x, play.y);
  for (const key of ['ArrowDown', 'Space']) await page.keyboard.press(key);
  await page.mouse.click(jump.x, jump.y);
  await settle(page);
  expect(await page.evaluate(() => [log, widgets.sound.value, seen])).toEqual([['play'], false, ['down', 'up']]);
});

test('text is typed, composed and edited in a real input, and replays', async () => {
  const page = await openGallery({ style: 'margin:30px;border:7px solid;padding:11px;width:500px;height:400px' });
  const { x, y } = await locate(page, 'name');
  const box = await page.locator('input').boundingBox();
  expect([box.x + box.width / 2, box.y + box.height / 2]).toEqual([x + 48, y + 48]);

  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await page.waitForFunction(() => document.activeElement.matches('input'));
  await page.keyboard.type('<b>was d');
  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: 'Vie', selectionStart: 3, selectionEnd: 3 });
  await page.dispatchEvent('input', 'keydown', { key: 'Enter', isComposing: true });
  await settle(page);
  await ime.send('Input.insertText', { text: 'Việt' });
  for (const key of ['Home', 'Delete', 'Enter']) await page.keyboard.press(key);
  await page.waitForFunction(() => document.activeElement.matches('canvas'));
  await settle(page);
  expect(await page.evaluate(() => [log, seen])).toEqual([['b>was dViệt'], []]);

  const replay = await page.evaluate(() => recorder.toJSON());
  await page.evaluate(() => {
    widgets.name.value = 'set by the game';
  });
  await settle(page);
  expect(await page.inputValue('input')).toBe('set by the game');
  await page.evaluate(() => game.finish());
  expect(await page.locator('input').count()).toBe(0);

  const again = await openGallery({ replay });
  await again.waitForFunction((steps) => game.stepCount === steps, replay.steps);
  expect(await again.evaluate(() => log)).toEqual(['b>was dViệt']);
});

test('on a phone, a tap focuses the input by itself, with no frame in between', async () => {
  const page = await openGallery(phone);
  const { x, y } = await locate(page, 'name');
  await page.evaluate(() => addEventListener('click', () => log.push(document.activeElement.tagName)));
  await page.touchscreen.tap(x, y);
  await page.keyboard.insertText('Lan');
  await settle(page);
  expect(await page.evaluate(() => [log, widgets.name.value, seen])).toEqual([['INPUT'], 'Lan', []]);
  await page.evaluate(() => {
    widgets.menu.visible = false;
  });
  await settle(page);
  expect(await page.locator('input').count()).toBe(0);
});

test('on a phone, two thumbs work the stick and a button', async () => {
  const page = await openGallery(phone);
  const stick = await locate(page, 'stick');
  const touch = await page.context().newCDPSession(page);
  const touchPoints = [{ x: stick.x + 50, y: stick.y }, await locate(page, 'jump')].map((at, id) => ({ ...at, id }));
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await settle(page);
  expect(await page.evaluate(() => [actions.getAxis('left', 'right'), seen])).toEqual([1, ['jump']]);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await settle(page);
  expect(await page.evaluate(() => actions.getAxis('left', 'right'))).toBe(0);
});

test('a scrolled menu draws nothing outside its panel, and a wrapped label fills its box', async () => {
  const page = await open({ body: '<canvas style="width:400px;height:400px"></canvas>' });
  const { menu, label } = await page.evaluate(async () => {
    const { Button, Label, ScrollMenu, UI } = glgame;
    const game = kit.makeGame();
    await game.start();
    const graphics = game.getGraphics();
    const rowsOf = (widget) => {
      const ui = new UI(game.getCurrentScreen());
      ui.add(widget);
      graphics.clear(0);
      ui.draw();
      const lit = kit.readRows(graphics).map((row) => row.some(Boolean));
      return [lit.indexOf(true), lit.lastIndexOf(true)];
    };
    const list = new ScrollMenu(
      Array.from({ length: 20 }, () => new Button('Go', () => {})),
      200,
    );
    list.scroll = 40;
    return { menu: rowsOf(list), label: rowsOf(new Label('many words '.repeat(30), { wrap: true, height: 100 })) };
  });
  expect(menu).toEqual([100, 299]);
  expect(label.map((row) => Math.abs(row - 200) > 30 && Math.abs(row - 200) <= 52)).toEqual([true, true]);
});
