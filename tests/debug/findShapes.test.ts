// The search for shapes needs no page.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findShapes } from '../../engine/debug/findShapes.js';
import { debug } from '../../engine/debug/index.js';
import * as glgame from '../../engine/index.js';
import { HeadlessView } from '../../engine/node/index.js';

const { Body, Box3, CharacterGrid, Circle, GLGame, ObjectList, Polygon, Rectangle, Sphere } = glgame;

test('a shape is found once, however it is held, and cycles do no harm', () => {
  const listOf = (inner) => {
    const list = new ObjectList();
    list.add(inner);
    return list;
  };
  const holders = [(a) => ({ a }), (a) => [a, a], (a) => new Set([a]), (a) => new Map([[1, a]]), listOf];
  const shapes = [new Circle(1, 2, 3), new Rectangle(1, 2, 3, 4), Polygon.box(0, 0, 1, 1)];
  fc.assert(
    fc.property(fc.constantFrom(...shapes), fc.array(fc.constantFrom(...holders)), (shape, chain) => {
      const root = { held: chain.reduce((inner, hold) => hold(inner), shape), shape };
      root.self = root;
      expect(findShapes([root.held]).shapes).toEqual([shape]);
      expect(findShapes([root]).shapes).toEqual([shape]);
    }),
    { seed: 1 },
  );
});

test('a body gives its bounds and its tiles, and solids are kept apart', () => {
  const tiles = new CharacterGrid(['#']);
  const solids = [new Box3([0, 0, 0], [1, 1, 1]), new Sphere([0, 0, 0], 1)];
  const found = findShapes([{ hero: new Body({ tiles }, 5, 5, 2, 4), solids }]);
  expect(found).toEqual({ shapes: [], bounds: [new Rectangle(4, 3, 2, 4)], grids: new Set([tiles]), solids });
});

test('plain data that looks like a shape is not one', () => {
  const data = [{ x: 1, y: 1, radius: 1 }, { min: [0, 0, 0], max: [1, 1, 1] }, { vertices: [] }, Object.create(null)];
  expect(findShapes([data, null, 3])).toEqual({ shapes: [], bounds: [], grids: new Set(), solids: [] });
});

test('a huge world is searched only so far, and the nearest shapes come first', () => {
  const hero = new Circle(0, 0, 1);
  const { shapes } = findShapes([{ crowd: Array.from({ length: 80_000 }, () => new Circle()), hero }]);
  expect(shapes[0]).toBe(hero);
  expect(shapes.length).toBeLessThan(50_000);
});

test('debug says what is wrong with a headless game, or with no game', async () => {
  await expect(debug(new GLGame(new HeadlessView()))).rejects.toThrow('debug: the game has no canvas');
  await expect(debug(() => {})).rejects.toThrow('debug: expected a GLGame');
  expect(glgame).not.toHaveProperty('debug');
});
