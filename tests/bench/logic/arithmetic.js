// Vectors, matrices, rays in space and random numbers. The peers use the platform's sine, whose last bit differs between browsers.

import { glMatrix, mat4, vec2 } from 'gl-matrix';
import * as THREE from 'three';
import { atan2, Box3, CheckCollision, Hit3, Matrix4, Random, Ray3, Sphere, Vector2 } from '../../../dist/index.js';

glMatrix.setMatrixArrayType(Array);
const counts = [1000, 10_000];

export default {
  'vectors steered': {
    counts,
    contenders(count) {
      const [ours, goal, theirs, aim] = [new Vector2(), new Vector2(3.5, 4), vec2.create(), [3.5, 4]];
      return {
        glgame() {
          let sum = 0;
          for (let i = 0; i < count; i++) sum += ours.set(i, 0.5).subtract(goal).normalize().scale(2).dot(goal);
          return sum;
        },
        'gl-matrix'() {
          let sum = 0;
          for (let i = 0; i < count; i++) {
            vec2.normalize(theirs, vec2.subtract(theirs, vec2.set(theirs, i, 0.5), aim));
            sum += vec2.dot(vec2.scale(theirs, theirs, 2), aim);
          }
          return sum;
        },
      };
    },
  },
  'vectors turned and measured': {
    counts,
    contenders(count) {
      const [ours, theirs, origin, random] = [new Vector2(), vec2.create(), vec2.create(), new Random(1)];
      const angles = Float64Array.from({ length: count }, () => random.range(-7, 7));
      return {
        glgame() {
          let sum = 0;
          for (let i = 0; i < count; i++) sum += atan2(ours.set(3, 0.5).rotate(angles[i]).y, ours.x);
          return sum;
        },
        'gl-matrix and Math'() {
          let sum = 0;
          for (let i = 0; i < count; i++) {
            vec2.rotate(theirs, vec2.set(theirs, 3, 0.5), origin, angles[i]);
            sum += Math.atan2(theirs[1], theirs[0]);
          }
          return sum;
        },
      };
    },
  },
  'matrices placed, turned, scaled and multiplied': {
    counts,
    contenders(count) {
      const [ours, child, random] = [new Matrix4(), new Matrix4().rotateX(1), new Random(1)];
      const [theirs, theirChild, place, size] = [mat4.create(), [...child], [0.5, 1, 2], [2, 2, 2]];
      const angles = Float64Array.from({ length: count }, () => random.range(-7, 7));
      return {
        glgame() {
          let sum = 0;
          for (let i = 0; i < count; i++) {
            sum += ours.identity().translate(0.5, 1, 2).rotateY(angles[i]).scale(2).multiply(child)[0];
          }
          return sum;
        },
        'gl-matrix'() {
          let sum = 0;
          for (let i = 0; i < count; i++) {
            mat4.rotateY(theirs, mat4.translate(theirs, mat4.identity(theirs), place), angles[i]);
            sum += mat4.multiply(theirs, mat4.scale(theirs, theirs, size), theirChild)[0];
          }
          return sum;
        },
      };
    },
  },
  'rays at a box and a sphere': {
    counts,
    contenders(count) {
      const random = new Random(1);
      const point = () => new THREE.Vector3(random.range(-3, 3), random.range(-3, 3), random.range(-3, 3));
      const theirs = Array.from({ length: count }, () => new THREE.Ray(point().setZ(9), point().setZ(-9).normalize()));
      const ours = theirs.map(({ origin, direction }) => new Ray3(origin.toArray(), direction.toArray()));
      const [box, sphere, hit] = [new Box3([-2, -2, -2], [2, 2, 2]), new Sphere([0, 0, 0], 2.5), new Hit3()];
      const cube = new THREE.Box3().setFromArray([...box.min, ...box.max]);
      const [ball, place] = [new THREE.Sphere(undefined, 2.5), point()];
      const { castRayAtBox, castRayAtSphere } = CheckCollision;
      return {
        glgame: () => ours.reduce((n, ray) => n + castRayAtBox(ray, box, hit) + castRayAtSphere(ray, sphere, hit), 0),
        three: () =>
          theirs.reduce((n, ray) => n + !!ray.intersectBox(cube, place) + !!ray.intersectSphere(ball, place), 0),
      };
    },
  },
  'seeded random numbers': {
    counts: [10_000, 100_000],
    contenders(count, page) {
      const [ours, little] = [new Random(1), page && new page.little.RandomGenerator(1)];
      // Whatever the generator, the mean of numbers from 0 to 10 rounds to 5.
      const contenders = {
        glgame() {
          let sum = 0;
          for (let i = 0; i < count; i++) sum += ours.range(0, 10);
          return Math.round(sum / count);
        },
      };
      if (!page) return contenders;
      contenders.LittleJS = () => {
        let sum = 0;
        for (let i = 0; i < count; i++) sum += little.float(0, 10);
        return Math.round(sum / count);
      };
      return contenders;
    },
  },
};
