import fc from 'fast-check';
import { Camera2D, CameraFollower, GLGraphics, Rectangle, Vector2 } from 'glgame';
import { expect, test } from 'vitest';

function cameraOn(width, height, ratio, ...args) {
  const graphics = new GLGraphics(null);
  graphics.resize(width, height, ratio);
  return new Camera2D(graphics, ...args);
}
const bounds = (camera) =>
  Object.values(camera.visibleBounds(new Rectangle())).map((value) => Number(value.toFixed(9)) + 0);

test.each([
  ['fit', [0, 0, 16, 9], { x: 0, y: 175, width: 800, height: 450 }],
  ['fill', [3.5, 0, 9, 9], { x: 0, y: 0, width: 800, height: 800 }],
  ['expand', [0, -3.5, 16, 16], { x: 0, y: 0, width: 800, height: 800 }],
  ['stretch', [0, 0, 16, 9], { x: 0, y: 0, width: 800, height: 800 }],
  ['pixel', [0, 0, 16, 9], { x: 16, y: 184, width: 768, height: 432 }],
])('%s scaling on a square surface', (scaling, seen, viewport) => {
  const camera = cameraOn(400, 400, 2, 16, 9, { scaling, pixelsPerUnit: 16 });
  expect(bounds(camera)).toEqual(seen);
  expect(camera.viewport).toEqual(viewport);
});

test('touches count down from the top left, through bars, zoom and rotation', () => {
  const camera = cameraOn(400, 400, 2, 16, 9);
  const world = (x, y) =>
    Object.values(camera.touchToWorld({ x, y }, new Vector2())).map((value) => Number(value.toFixed(9)) + 0);
  expect(world(0, 87.5)).toEqual([0, 9]);
  expect(world(400, 312.5)).toEqual([16, 0]);
  camera.zoom = 2;
  camera.rotation = Math.PI / 2;
  expect(world(400, 200)).toEqual([8, 8.5]);
  expect(bounds(camera)).toEqual([5.75, 0.5, 4.5, 8]);
});

test('worldToTouch undoes touchToWorld, and what is in the viewport is within visibleBounds', () => {
  const number = (min, max) => fc.double({ min, max, noNaN: true });
  const scaling = fc.constantFrom('fit', 'fill', 'expand', 'stretch', 'pixel');
  fc.assert(
    fc.property(
      number(0, 2000),
      number(0, 2000),
      number(1, 3),
      scaling,
      number(0.1, 9),
      number(-9, 9),
      number(0, 1),
      number(0, 1),
      (width, height, ratio, scaling, zoom, rotation, u, v) => {
        const camera = Object.assign(cameraOn(width, height, ratio, 320, 180, { scaling }), { zoom, rotation });
        const touch = { x: u * width, y: v * height };
        const world = camera.touchToWorld(touch, new Vector2());
        expect(camera.worldToTouch(world, new Vector2()).distance(touch)).toBeLessThan(1e-6);
        if (scaling === 'fit' || scaling === 'pixel') return;
        const box = camera.visibleBounds(new Rectangle());
        expect(Math.abs(world.x - camera.position.x)).toBeLessThanOrEqual(box.width / 2 + 1e-6);
        expect(Math.abs(world.y - camera.position.y)).toBeLessThanOrEqual(box.height / 2 + 1e-6);
      },
    ),
  );
});

test('a follower halves the gap every half-life, at any step rate', () => {
  for (const rate of [30, 60, 240]) {
    const camera = cameraOn(160, 90, 1, 16, 9);
    const follower = new CameraFollower(camera, null, 0.5);
    for (let i = 0; i < rate; i++) follower.follow({ x: 108, y: 4.5 }, 1 / rate);
    expect(camera.position.x).toBeCloseTo(83, 9);
  }
});

test('a follower keeps the view inside its bounds, and centres on bounds that are too small', () => {
  const camera = cameraOn(160, 90, 1, 16, 9);
  new CameraFollower(camera, new Rectangle(-10, 2, 100, 4)).jumpTo({ x: 1000, y: 1000 });
  expect(bounds(camera)).toEqual([74, -0.5, 16, 9]);
});

test('a bad size or scaling is refused, and so is drawing headless', () => {
  expect(() => cameraOn(1, 1, 1, 0, 9)).toThrow(/size/);
  expect(() => cameraOn(1, 1, 1, 16, 9, { scaling: 'cover' })).toThrow(/fit, fill/);
  expect(() => cameraOn(1, 1, 1, 16, 9).setViewportAndMatrices()).toThrow(/present/);
});
