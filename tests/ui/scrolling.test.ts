import { Button, Label, ScrollMenu, Slider, Wheel } from 'glgame';
import { expect, test } from 'vitest';
import { stage } from './stage.js';

/** A list from y = 200 to 400, of a heading and twenty buttons, on a surface of 800 by 600. */
const withList = () =>
  stage((ui) => {
    const clicks = [];
    const buttons = Array.from({ length: 20 }, (_, i) => new Button(`${i}`, () => clicks.push(i)));
    return { clicks, buttons, menu: ui.add(new ScrollMenu([new Label('Deck'), ...buttons], 200)) };
  });

async function drag(view, x, ...ys) {
  view.touchDown(x, ys[0]);
  for (const y of ys) {
    view.touchMove(x, y);
    await view.step();
  }
  view.touchUp(x, ys.at(-1));
  await view.step();
}

test('a drag scrolls and clicks nothing, and a shaky tap still clicks', async () => {
  const { view, menu, clicks, seen } = await withList();
  await drag(view, 400, 340, 345);
  expect([menu.scroll, clicks]).toEqual([0, [1]]);
  await drag(view, 400, 340, 300, ...Array(30).fill(228));
  await view.step(60);
  expect([menu.scroll, clicks, seen]).toEqual([112, [1], []]);
  await drag(view, 400, 340);
  expect(clicks).toEqual([1, 3]);
});

test('a flick glides on, and comes to rest', async () => {
  const { view, menu } = await withList();
  await drag(view, 400, 380, 360, 340, 320, 300);
  await view.step(180);
  const rest = menu.scroll;
  await view.step(10);
  expect([rest > 200, menu.scroll]).toEqual([true, rest]);
});

test('what has scrolled out of sight cannot be clicked', async () => {
  const { tap, buttons, clicks, seen } = await withList();
  await tap(buttons[4]);
  expect([clicks, seen[0]]).toEqual([[], 'down 0']);
});

test('the selection is kept in sight, and the first brings back the heading', async () => {
  const { ui, menu, buttons, press } = await withList();
  await press('ArrowUp');
  expect(ui.locate(buttons[19]).y).toBe(360);
  await press('ArrowUp', 'ArrowUp', 'ArrowUp');
  expect(ui.locate(buttons[16]).y).toBe(240);
  menu.selected = buttons[1];
  expect(ui.locate(buttons[1]).y).toBe(240);
  await press('ArrowUp');
  expect(menu.scroll).toBe(0);
});

test('the wheel scrolls the list under the mouse, and is otherwise left to the game', async () => {
  const { view, game, menu } = await withList();
  const turns = [];
  game.getCurrentScreen().update = () =>
    turns.push(
      ...Wheel.of(game.getInput())
        .getEvents()
        .map(({ y }) => y),
    );
  await view.step();
  view.touchMove(400, 300);
  view.wheel(0, -500);
  view.wheel(0, 70);
  view.touchMove(10, 300);
  view.wheel(0, 30);
  await view.step();
  expect([menu.scroll, turns]).toEqual([70, [30]]);
});

test('keys scroll a page of labels, and only a sideways drag changes a slider', async () => {
  const { view, ui, menu, press } = await stage((ui) => ({
    menu: ui.add(new ScrollMenu([new Label('Long', { height: 900 })], 200, { onBack() {} })),
  }));
  await press('ArrowDown', 'ArrowDown', 'ArrowUp');
  expect(menu.scroll).toBe(48);
  const slider = new Slider('', 0.5);
  menu.children.unshift(slider);
  menu.scroll = 0;
  const { x, y } = ui.locate(slider);
  view.touchDown(x, y);
  view.touchMove(x + 200, y - 20);
  await view.step();
  expect([slider.value, menu.scroll]).toEqual([1, 0]);
  view.touchUp(x, y);
  await drag(view, x - 50, y, y - 30);
  expect([slider.value, menu.scroll >= 30]).toEqual([1, true]);
});
