import fc from 'fast-check';
import { mat4 } from 'gl-matrix';
import { createBox, createCylinder, createPlane, createSphere, GLGraphics, Matrix4, Mesh } from 'glgame';
import { expect, test } from 'vitest';
import { cross } from '../../engine/math/points3.js';
import { dot, plus, unit } from './equations.js';

const graphics = new GLGraphics(null);
const TRIANGLE = [0, 0, 0, 2, 0, 0, 0, 3, 0];

test.each([
  ['box', createBox(graphics), 1, 0.5],
  ['plane', createPlane(graphics), 0, 0],
  ['sphere', createSphere(graphics, 64), Math.PI / 6, 0.5],
  ['cylinder', createCylinder(graphics, 64), Math.PI / 4, 0.5],
  ['cone', createCylinder(graphics, 64, 0), Math.PI / 12, 0.5],
])('the %s fills a unit cube, and its triangles face the way of their normals', (_, mesh, volume, top) => {
  const [positions, normals] = mesh.vertexArrays;
  const read = (array, corner) => [...array.subarray(mesh.indexArray[corner] * 3).slice(0, 3)];
  let sum = 0;
  for (let corner = 0; corner < mesh.triangleCount * 3; corner += 3) {
    const [a, b, c] = [0, 1, 2].map((i) => read(positions, corner + i));
    const facing = cross(plus(b, a, -1), plus(c, a, -1), [0, 0, 0]);
    expect(dot(unit(facing), unit(read(normals, corner)))).toBeGreaterThan(0.99);
    sum += dot(a, facing) / 6;
  }
  expect(sum).toBeCloseTo(volume, 2);
  expect(mesh.bounds).toEqual({ min: [-0.5, 0 - top, -0.5], max: [0.5, top, 0.5] });
});

test('a mesh copies its arrays, and makes the normals that it is not given', () => {
  const positions = new Float32Array(TRIANGLE);
  const mesh = new Mesh(graphics, { positions });
  positions.fill(9);
  expect([...mesh.vertexArrays[0]]).toEqual(TRIANGLE);
  expect(unit([...mesh.vertexArrays[1].slice(3, 6)])).toEqual([0, 0, 1]);
  expect(new Mesh(graphics, { positions: [] }).triangleCount).toBe(0);
});

test.each([
  [{ positions: [0, 0] }, /2 numbers in positions/],
  [{ positions: TRIANGLE.with(4, Number.NaN) }, /not a finite/],
  [{ indices: [0, 1] }, /multiple of 3/],
  [{ lines: true }, /multiple of 2/],
  ...[3, -1, 0.5, 65536].map((index) => [{ indices: [0, 1, index] }, /is not one of 3 vertices/]),
  [{ normals: [0, 0, 1] }, /in normals/],
  [{ uvs: TRIANGLE }, /in uvs/],
  [{ colors: [1] }, /3 or 4/],
])('%o is refused', (arrays, cause) => {
  expect(() => new Mesh(graphics, { positions: TRIANGLE, ...arrays })).toThrow(cause);
});

test.each([0, 2, 3.5, 1e6, Number.NaN])('a shape of %d segments is refused', (segments) => {
  for (const create of [createSphere, createCylinder]) expect(() => create(graphics, segments)).toThrow(/segments/);
});

test('Matrix4 agrees with gl-matrix', () => {
  const number = fc.integer({ min: -30, max: 30 }).map((n) => n / 10);
  const step = fc.tuple(fc.constantFrom('translate', 'scale', 'rotateX', 'rotateY', 'rotateZ'), number, number, number);
  const build = (steps) => {
    const [ours, theirs] = [new Matrix4(), mat4.identity([])];
    for (const [name, ...values] of steps) {
      ours[name](...values);
      mat4[name](theirs, theirs, name.startsWith('rotate') ? values[0] : values);
    }
    return [ours, theirs];
  };
  fc.assert(
    fc.property(fc.array(step, { maxLength: 5 }), fc.array(step, { maxLength: 5 }), (first, second) => {
      const [[a, theirA], [b, theirB]] = [build(first), build(second)];
      const product = mat4.multiply([], theirA, theirB).map((value) => expect.closeTo(value, 7));
      expect([...new Matrix4().copy(a).multiply(b)]).toEqual(product);
      expect(a.transformPoint([...b.slice(12, 15)], [0, 0, 0])).toEqual(product.slice(12, 15));
    }),
  );
});
