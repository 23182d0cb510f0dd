import { HeadlessView } from 'glgame/node';
import { expect, test } from 'vitest';
import { FogDemo } from '../../demos/fog/game.js';

test.each([
  [1280, 720],
  [390, 844],
])('at %d by %d, taps on the panel change the fog and the light', async (width, height) => {
  const view = new HeadlessView({ width, height });
  const game = new FogDemo(view);
  await game.start();
  const { panel, ui, lighting, light, camera } = game.getCurrentScreen();
  const eye = [...camera.position];
  const tap = async (widget, share) => {
    const { x, y } = ui.locate(widget);
    const across = x + (share - 0.5) * widget.box.width * (x / (widget.box.x + widget.box.width / 2));
    view.touchDown(across, y);
    view.touchUp(across, y);
    await view.step();
  };
  const choose = (choice, option) => tap(choice, (choice.options.indexOf(option) + 0.5) / choice.options.length);

  for (const mode of ['none', 'exp', 'linear']) {
    await choose(panel.mode, mode);
    expect(lighting.fog?.mode ?? 'none').toBe(mode);
  }
  await tap(panel.end, 0.99);
  expect(lighting.fog.end).toBe(80);
  const tabs = ui.locate(panel.page);
  await choose(panel.page, 'Light');
  expect(ui.locate(panel.page).y).toBeCloseTo(tabs.y);
  await choose(panel.type, 'spot');
  await tap(panel.ambient, 0.99);
  await choose(panel.page, 'Reach');
  await tap(panel.cutoff, 0.99);
  expect([light.type, lighting.ambient, light.cutoff]).toEqual(['spot', 0xffffff, Math.PI / 2]);
  expect(camera.position).toEqual(eye);
});
