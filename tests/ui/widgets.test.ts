import fc from 'fast-check';
import { Button, fadeToScreen, Label, Menu, Screen, Slider, TextField, Toggle, UI } from 'glgame';
import { describe, expect, test } from 'vitest';
import { stage } from './stage.js';

const withButton = (options?) =>
  stage((ui) => {
    const clicks = [];
    return { clicks, button: ui.add(new Button('Go', () => clicks.push(1), options)) };
  });

const withMenu = (size?) =>
  stage((ui) => {
    const log = [];
    const items = {
      title: new Label('Options'),
      play: new Button('Play', () => log.push('play')),
      locked: new Button('Locked', () => log.push('locked'), { enabled: false }),
      sound: new Toggle('Sound', false, (on) => log.push(on)),
      volume: new Slider('', 0.2, (value) => log.push(value), { step: 0.1 }),
    };
    return { log, ...items, menu: ui.add(new Menu(Object.values(items), { onBack: () => log.push('back') })) };
  }, size);

describe('a click', () => {
  test('on a button reaches neither events, polling nor actions', async () => {
    const { tap, button, clicks, seen } = await withButton();
    await tap(button);
    expect([clicks, seen]).toEqual([[1], []]);
  });

  test('beside it, on a label, or on a hidden button reaches the game', async () => {
    const { tap, ui, button, clicks, seen } = await withButton({ visible: false });
    const label = ui.add(new Label('Score'), 'top');
    for (const target of [{ x: 5, y: 5 }, label, button]) {
      await tap(target);
      expect(seen.splice(0)).toEqual(['down 0', 'polled', 'fire', 'up 0', 'fire ended']);
    }
    expect(clicks).toEqual([]);
  });

  test('that goes down and up between two steps, before the first, counts once', async () => {
    const { view, clicks, seen } = await withButton();
    view.touchDown(400, 300);
    view.touchUp(400, 300);
    await view.step(3);
    expect([clicks, seen]).toEqual([[1], []]);
  });

  test('does nothing, for either side, if it slides off, is cancelled or is of another button', async () => {
    const { view, clicks, seen } = await withButton();
    view.touchDown(400, 300);
    view.touchMove(5, 5);
    view.touchUp(5, 5);
    view.touchDown(400, 300);
    view.touchCancel(400, 300);
    view.touchDown(400, 300, 0, 2);
    view.touchUp(400, 300, 0, 2);
    await view.step(2);
    expect([clicks, seen]).toEqual([[], []]);
  });

  test('that began in the game stays there', async () => {
    const { view, clicks, seen } = await withButton();
    view.touchDown(5, 5);
    view.touchMove(400, 300);
    view.touchUp(400, 300);
    await view.step();
    expect([clicks, seen]).toEqual([[], ['down 0', 'move 0', 'up 0', 'fire', 'fire ended']]);
  });

  test("on a menu's panel, a disabled widget or a disabled UI is taken, and does nothing", async () => {
    const { tap, press, ui, title, locked, play, log, seen } = await withMenu();
    await tap(title);
    await tap(locked);
    ui.enabled = false;
    await tap(play);
    await press('Enter');
    expect([log, seen]).toEqual([[], []]);
  });

  test('goes to the front widget alone', async () => {
    const { tap, ui, button, clicks } = await withButton();
    ui.add(new Button('Front', () => clicks.push(2)));
    await tap(button);
    expect(clicks).toEqual([2]);
  });

  test('is for the top screen only, and one that is cut off by an overlay is lost to both', async () => {
    const { view, game, tap, button, clicks, seen } = await withButton();
    class Overlay extends Screen {
      update() {}
      present() {}
    }
    view.touchDown(400, 300);
    await view.step();
    game.pushScreen(new Overlay(game));
    await view.step();
    game.popScreen();
    view.touchUp(400, 300);
    await view.step();
    game.pushScreen(new Overlay(game));
    await tap(button);
    expect([clicks, seen]).toEqual([[], []]);
  });

  test('is taken while its screen fades in, and not while it fades out', async () => {
    const { view, game, tap, button, clicks, seen } = await withButton();
    const screen = game.getCurrentScreen();
    fadeToScreen(game, () => screen);
    await tap(button);
    await view.step(15);
    await tap(button);
    expect([game.getCurrentScreen() === screen, clicks, seen]).toEqual([false, [1], []]);
  });

  test('never leaves the game half a press, whatever the pointers do and however the UI changes', async () => {
    const move = fc.record({
      pointer: fc.nat(2),
      kind: fc.constantFrom('press', 'move', 'cancel', 'hide', 'step'),
      x: fc.constantFrom(10, 400),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(move, { maxLength: 40, size: 'max' }), async (moves) => {
        const { view, button, seen } = await withButton();
        const down = [false, false, false];
        for (const { pointer, kind, x } of moves) {
          if (kind === 'hide') button.visible = !button.visible;
          else if (kind === 'step') await view.step();
          else if (kind === 'move') view.touchMove(x, 300, pointer);
          else {
            view[!down[pointer] ? 'touchDown' : kind === 'press' ? 'touchUp' : 'touchCancel'](x, 300, pointer);
            down[pointer] = !down[pointer];
          }
        }
        for (const pointer of down.keys()) if (down[pointer]) view.touchUp(0, 0, pointer);
        await view.step();
        for (const pointer of down.keys()) {
          const story = seen.filter((entry) => entry.endsWith(` ${pointer}`)).map((entry) => entry[0]);
          expect(story.join('')).toMatch(/^(m|dm*[uc])*$/);
        }
        expect(button.held).toBe(false);
      }),
    );
  });
});

describe('a menu', () => {
  test.each([
    ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Enter', 'Escape'],
    ['KeyW', 'KeyS', 'KeyA', 'KeyD', 'Space', 'Escape'],
    ['PadUp', 'PadDown', 'PadLeft', 'PadRight', 'PadA', 'PadB'],
    ['PadLeftStickUp', 'PadLeftStickDown', 'PadLeftStickLeft', 'PadLeftStickRight', 'PadA', 'PadB'],
  ])('is worked by %s and its like, which the game does not see', async (up, down, left, right, accept, back) => {
    const { press, log, seen } = await withMenu();
    await press(accept, down, accept, right, left, down, right, left, left, down, accept, up, right, back);
    expect(log).toEqual(['play', true, false, 0.3, 0.2, 0.1, 'play', 0.2, 'back']);
    expect(seen).toEqual([]);
  });

  test('leaves the game other keys, all keys once hidden, and the release of a key that it had', async () => {
    const { view, press, menu, seen } = await withMenu();
    await press('KeyQ');
    menu.visible = false;
    view.keyDown('Space');
    await view.step();
    menu.visible = true;
    view.keyUp('Space');
    await view.step();
    expect(seen).toEqual(['down KeyQ', 'up KeyQ', 'down Space', 'fire', 'up Space', 'fire ended']);
  });

  test('repeats a held direction, and counts a trembling stick once', async () => {
    const { view, menu, volume, sound } = await withMenu();
    for (const value of [0.4, 0.6, 0.45, 0.55, 0.48, 0.7, 0]) view.gamepad('PadLeftStickDown', value);
    await view.step();
    expect(menu.selected).toBe(sound);
    menu.selected = volume;
    view.keyDown('ArrowRight');
    await view.step(20);
    expect(volume.value).toBe(0.3);
    await view.step(18);
    expect(volume.value).toBe(0.6);
    view.keyUp('ArrowRight');
    await view.step(60);
    expect(volume.value).toBe(0.6);
  });

  test('selects what the mouse is over, and moves on from a widget that is hidden', async () => {
    const { view, ui, menu, play, sound } = await withMenu();
    view.touchMove(ui.locate(sound).x, ui.locate(sound).y);
    await view.step();
    expect(menu.selected).toBe(sound);
    sound.visible = false;
    expect(menu.selected).toBe(play);
  });

  test('fits any surface, and is hit where it is', async () => {
    const side = fc.integer({ min: 40, max: 3000 });
    await fc.assert(
      fc.asyncProperty(side, side, async (width, height) => {
        const { view, ui, tap, title, volume, sound } = await withMenu();
        view.resize(width, height, 2);
        await view.step();
        expect(ui.locate(title).y).toBeGreaterThan(0);
        expect(ui.locate(volume).y).toBeLessThan(height);
        await tap(sound);
        expect(sound.value).toBe(true);
      }),
      { numRuns: 30 },
    );
  });
});

test('a slider follows a drag past its ends, and a tap on its name leaves it', async () => {
  const { view, ui, tap, volume, log, seen } = await withMenu();
  const { x, y } = ui.locate(volume);
  view.touchDown(x, y);
  view.touchMove(2000, 0);
  view.touchMove(-50, 0);
  view.touchMove(x + 1, 0);
  view.touchUp(x + 1, 0);
  await view.step();
  volume.text = 'Volume';
  await tap({ x: x - 100, y });
  expect([log, seen]).toEqual([[0.5, 1, 0, 0.5], []]);
});

test('a slider reaches both ends when its step does not divide its range', () => {
  const slider = new Slider('', 1, undefined, { min: 1, max: 11, step: 3 });
  const visit = (direction) => [0, 0, 0, 0, 0].map(() => slider.adjust(direction) ?? slider.value);
  expect([visit(1), visit(-1)]).toEqual([
    [4, 7, 10, 11, 11],
    [10, 7, 4, 1, 1],
  ]);
});

test('a shortcut presses a button, and is kept from the game', async () => {
  const { press, clicks, seen } = await withButton({ shortcuts: ['KeyP', 'PadStart'] });
  await press('KeyP', 'PadStart');
  expect([clicks, seen]).toEqual([[1, 1], []]);
});

test('anchors pin widgets to edges, whatever their text', async () => {
  const { ui } = await stage(() => {});
  const at = (...place) =>
    ui.locate(ui.add(new Button('x'.repeat(500), () => {}, { width: 100, height: 40 }), ...place));
  expect([at('top-left'), at('bottom-right', 10, 20), at('top', 30), at('left', 0, -30)]).toEqual([
    { x: 62, y: 32 },
    { x: 728, y: 548 },
    { x: 430, y: 32 },
    { x: 62, y: 270 },
  ]);
});

test('mistakes are named', async () => {
  const { ui, game } = await stage(() => {});
  expect(() => new UI(game)).toThrow('give the Screen');
  expect(() => ui.add(new Label(''), 'middle')).toThrow("no anchor 'middle'");
  expect(() => ui.add(new Button('', () => {}, { shortcuts: ['p'] }))).toThrow("no control 'p'");
  expect(() => ui.locate(new Label(''))).toThrow('not in this UI');
  expect(() => new Slider('', NaN)).toThrow('Slider: the value is NaN');
  expect(() => new Slider('', 0, undefined, { min: 1 })).toThrow('min below max');
  expect(() => new Menu([new Menu([])])).toThrow('submenu');
  expect(() => new Label('', { width: -1 })).toThrow('its size is -1');
  expect(() => new TextField('', '', undefined, { maxLength: 0 })).toThrow('maxLength');
});
