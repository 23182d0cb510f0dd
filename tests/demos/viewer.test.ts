import { Vector2 } from 'glgame';
import { HeadlessView } from 'glgame/node';
import { expect, test } from 'vitest';
import { SAMPLES, Viewer } from '../../demos/viewer/game.js';

async function start() {
  const view = new HeadlessView({ assetRoot: new URL('../../demos/viewer', import.meta.url) });
  const viewer = new Viewer(view);
  await viewer.start();
  await viewer.open(SAMPLES[0]);
  await view.step();
  const { camera } = viewer.panZoom;
  const under = (x, y) => camera.touchToWorld({ x, y }, new Vector2());
  return { view, viewer, camera, under };
}

test('each sample opens, and the last one asked for wins', async () => {
  const { viewer } = await start();
  const summaries = [];
  for (const entry of SAMPLES) summaries.push((await viewer.open(entry)) && viewer.exhibit.summary);
  expect(summaries).toEqual([
    'Map: orthogonal, 36×26, tiles of 16×16, 8 objects',
    'Atlas: 12 regions, 3 animations, 1 page',
    'Web font, drawn on demand',
    expect.stringMatching(/^Model: [\d,]+ triangles, 9 nodes\nSize: 12 × 12.9 × 12 m/),
  ]);
  expect(await Promise.all([viewer.open(SAMPLES[0]), viewer.open(SAMPLES[1])])).toEqual([false, true]);
  expect(viewer.exhibit.summary).toBe(summaries[1]);
});

test('what is under the mouse stays there through a drag and the wheel', async () => {
  const { view, camera, under } = await start();
  const [point, zoom] = [under(100, 100), camera.zoom];
  view.touchDown(100, 100);
  view.touchMove(250, 40);
  view.touchUp(250, 40);
  view.wheel(0, -100);
  await view.step(2);
  expect(camera.zoom / zoom).toBeCloseTo(1.2);
  expect(under(250, 40).distance(point)).toBeCloseTo(0);
});

test('what is under two fingers stays there through a pinch', async () => {
  const { view, under } = await start();
  const points = [under(100, 200), under(200, 200)];
  view.touchDown(100, 200, 1);
  view.touchDown(200, 200, 2);
  view.touchMove(50, 300, 1);
  view.touchMove(350, 300, 2);
  await view.step();
  expect(under(50, 300).distance(points[0]) + under(350, 300).distance(points[1])).toBeCloseTo(0);
});

test('one finger swings the camera round a model, two slide it, and Fit undoes both', async () => {
  const { view, viewer } = await start();
  await viewer.open(SAMPLES[3]);
  const { camera } = viewer.exhibit.orbit;
  const fitted = [...camera.position];
  view.touchDown(100, 200, 1);
  view.touchMove(150, 200, 1);
  await view.step();
  expect(Math.atan2(camera.position[0], camera.position[2])).toBeCloseTo(0.6 - 0.4);
  expect(Math.hypot(...camera.position)).toBeCloseTo(Math.hypot(...fitted));
  view.touchDown(250, 200, 2);
  view.touchMove(150, 230, 1);
  view.touchMove(250, 230, 2);
  await view.step();
  expect(camera.worldToTouch([0, 0, 0], { x: 0, y: 0 }).y - viewer.getGraphics().height / 2).toBeCloseTo(30, -0.7);
  viewer.rig.fit();
  expect(camera.position).toEqual(fitted);
});
