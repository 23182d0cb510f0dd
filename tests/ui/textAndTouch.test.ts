import { Button, Menu, Recorder, Replay, TextField, TouchButton, TouchStick } from 'glgame';
import { describe, expect, test } from 'vitest';
import { stage } from './stage.js';

function form(ui) {
  const log = [];
  const name = new TextField('Name', '', undefined, { maxLength: 12, onSubmit: (value) => log.push(value) });
  const town = new TextField('Town');
  return { log, name, town, menu: ui.add(new Menu([name, town, new Button('OK', () => log.push('ok'))]), 'top') };
}

function controls(ui, { actions }) {
  return {
    stick: ui.add(new TouchStick(actions, { left: 'left', right: 'right', up: 'jump' }), 'bottom-left'),
    button: ui.add(new TouchButton(actions, 'jump', 'A'), 'bottom-right'),
  };
}

describe('a text field', () => {
  test('takes text and every key from a tap until Enter', async () => {
    const { view, tap, press, name, log, seen } = await stage(form);
    view.typeText('lost');
    await tap(name);
    view.typeText('Việt ');
    await press('KeyS', 'Space', 'KeyZ', 'ArrowLeft');
    view.typeText('Nam😀');
    await press('Backspace', 'Enter');
    expect([name.value, name.editing, log, seen]).toEqual(['Việt Nam', false, ['Việt Nam'], []]);
    await press('KeyQ');
    expect(seen).toEqual(['down KeyQ', 'up KeyQ']);
  });

  test.each([
    ['Enter', 'ArrowDown', 'Escape'],
    ['PadA', 'PadDown', 'PadB'],
  ])('is entered with %s, and left with %s or %s', async (accept, down, back) => {
    const { view, press, name, town, log } = await stage(form);
    await press(accept);
    view.typeText('Lan');
    await press(down, accept);
    view.typeText('Huế');
    await press(back);
    expect([name.value, town.value, town.editing, log]).toEqual(['Lan', 'Huế', false, []]);
  });

  test('is left by a click elsewhere', async () => {
    const { tap, name, town } = await stage(form);
    await tap(name);
    await tap(town);
    expect([name.editing, town.editing]).toEqual([false, true]);
    await tap({ x: 1, y: 599 });
    expect(town.editing).toBe(false);
  });

  test('holds one line of its length, and never half an emoji', async () => {
    const { view, tap, name } = await stage(form);
    await tap(name);
    view.typeText('12345\r\n678901😀 and more');
    await view.step();
    expect(name.value).toBe('12345678901');
  });
});

describe('on-screen controls', () => {
  test('are there only while a touchscreen is in use', async () => {
    const { view, tap, button, seen } = await stage(controls);
    await tap(button);
    expect(seen.splice(0)).toEqual(['down 0', 'polled', 'fire', 'up 0', 'fire ended']);
    view.touchscreen();
    await tap(button);
    expect(seen).toEqual(['jump', 'jump ended']);
  });

  test('work together, and a third finger is the game’s', async () => {
    const { view, ui, actions, stick, button, seen } = await stage(controls);
    const { x, y } = ui.locate(stick);
    const axisAt = async (dx) => {
      view.touchMove(x + dx, y);
      await view.step();
      return actions.getAxis('left', 'right');
    };
    view.touchscreen();
    view.touchDown(x, y);
    view.touchDown(ui.locate(button).x, ui.locate(button).y, 1);
    view.touchDown(400, 100, 2);
    expect([await axisAt(3), await axisAt(500), await axisAt(-40)]).toEqual([0, 1, -1]);
    expect(await axisAt(21)).toBeCloseTo(0.5, 1);
    // The stick can press this action too, and its not doing so must not release the button's hold.
    expect(actions.isPressed('jump')).toBe(true);
    view.touchCancel(x, y);
    await view.step();
    expect([actions.getAxis('left', 'right'), seen]).toEqual([0, ['down 2', 'fire', 'jump']]);
  });

  test('count a tap between two steps once, and outlast rebinding', async () => {
    const { view, ui, actions, button, seen } = await stage(controls);
    const { x, y } = ui.locate(button);
    actions.bind('jump', []);
    view.touchscreen();
    view.touchDown(x, y);
    view.touchUp(x, y);
    await view.step(3);
    expect([seen, actions.toJSON().jump]).toEqual([['jump', 'jump ended'], []]);
  });

  test('let go when they are hidden under a thumb', async () => {
    const { view, ui, actions, button } = await stage(controls);
    view.touchscreen();
    view.touchDown(ui.locate(button).x, ui.locate(button).y);
    await view.step();
    ui.visible = false;
    await view.step();
    expect(actions.isPressed('jump')).toBe(false);
  });

  test('refuse an action that does not exist', async () => {
    const { actions } = await stage(() => {});
    expect(() => new TouchButton(actions, 'jmup', '')).toThrow("there is no 'jmup'");
  });
});

test('typing and on-screen controls replay, in a view of another size with no touchscreen', async () => {
  const both = (ui, screen) => ({ ...form(ui), ...controls(ui, screen) });
  const recorder = new Recorder();
  const live = await stage(both, { recorder, width: 390, height: 844 });
  live.view.touchscreen();
  await live.tap(live.name);
  live.view.typeText('Nguyễn');
  await live.press('Enter');
  await live.tap(live.button);
  const again = await stage(both, { replay: new Replay(JSON.parse(JSON.stringify(recorder))) });
  await again.view.step(100);
  expect([again.log, again.seen]).toEqual([['Nguyễn'], ['jump', 'jump ended']]);
});
