import fc from 'fast-check';
import { Camera3D, GLGraphics, OrbitControl, Ray3 } from 'glgame';
import { expect, test } from 'vitest';
import { startGame } from '../game/headlessGame.js';
import { dot, plus, unit } from './equations.js';

const near = (values) => values.map((value) => expect.closeTo(value, 9));
function makeCamera(fields = {}) {
  const graphics = new GLGraphics(null);
  graphics.resize(800, 400, 2);
  return Object.assign(new Camera3D(graphics, Math.PI / 2, 0.1, 100), fields);
}

test('rays fan out from the eye, or run side by side in an orthographic view', () => {
  const corner = (fields) => makeCamera(fields).touchToRay({ x: 800, y: 0 }, new Ray3());
  expect(corner()).toEqual({ origin: [0, 0, 5], direction: near(unit([2, 1, -1])) });
  expect(corner({ orthographicHeight: 6 })).toEqual({ origin: near([6, 3, 5]), direction: near([0, 0, -1]) });
  expect(corner({ area: { x: 0.5, y: 0, width: 0.5, height: 1 } }).direction).toEqual(near(unit([1, 1, -1])));
});

test('worldToTouch undoes touchToRay in any pose, even looking along `up` or at itself', () => {
  const point = fc.tuple(...Array(3).fill(fc.integer({ min: -2, max: 2 })));
  const pose = fc.record({ position: point, target: point, up: point, orthographicHeight: fc.constantFrom(0, 7) });
  fc.assert(
    fc.property(pose, fc.nat(800), fc.nat(400), (fields, x, y) => {
      const camera = makeCamera(fields);
      const ray = camera.touchToRay({ x, y }, new Ray3());
      expect(dot(ray.direction, ray.direction)).toBeCloseTo(1, 12);
      expect(Object.values(camera.worldToTouch(ray.pointAt(3, [0, 0, 0]), {}))).toEqual(near([x, y]));
    }),
    { numRuns: 500 },
  );
  expect(makeCamera().worldToTouch([0, 0, 6], {})).toBeNull();
});

test('an orbit keeps its distance and stops short of the pole', () => {
  const camera = makeCamera({ target: [1, 1, 1], position: [1, 1, 5] });
  camera.orbit(Math.PI / 2, 0, 2);
  expect(camera.position).toEqual(near([3, 1, 1]));
  camera.orbit(0, 9);
  const offset = plus(camera.position, camera.target, -1);
  expect(Math.hypot(...offset)).toBeCloseTo(2, 9);
  expect(offset[0]).toBeGreaterThan(0);
  expect(offset[1]).toBeGreaterThan(1.99);
});

test('degrees, and planes out of order, are refused', () => {
  const graphics = new GLGraphics(null);
  expect(() => new Camera3D(graphics, 60, 1, 10)).toThrow(/60.*radians/);
  for (const planes of [
    [0, 1],
    [2, 1],
    [1, Infinity],
  ])
    expect(() => new Camera3D(graphics, 1, ...planes)).toThrow(/near < far/);
});

test('a drag turns the view, and a pinch or the wheel zooms it within limits', async () => {
  let control = null;
  const { game, view } = await startGame({ update: () => control.update() });
  const camera = makeCamera();
  control = Object.assign(new OrbitControl(camera, game.getInput()), { speed: Math.PI / 200, maxDistance: 8 });
  const after = async (action) => {
    action();
    await view.step();
    return camera.position;
  };
  expect(await after(() => view.touchMove(300, 100))).toEqual([0, 0, 5]);
  view.touchDown(100, 100);
  expect(await after(() => view.touchMove(200, 100))).toEqual(near([-5, 0, 0]));
  view.touchDown(300, 100, 1);
  expect(await after(() => view.touchMove(400, 100, 1))).toEqual(near([-2.5, 0, 0]));
  view.touchUp(400, 100, 1);
  view.touchCancel(200, 100);
  expect(await after(() => view.touchMove(0, 0))).toEqual(near([-2.5, 0, 0]));
  expect(await after(() => view.wheel(0, 10_000))).toEqual(near([-8, 0, 0]));
});
