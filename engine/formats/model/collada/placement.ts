// Where a COLLADA node is: a list of steps, of which the last acts first.
//
// The file's up axis and unit are not left to a turned and scaled root. Vertices are converted by a matrix C, and each
// node's M becomes C·M·C⁻¹, so that y is up and lengths are metres in every node that game code may turn.

import { cross, type Point3, subtract } from '../../../math/points3.js';
import { cos, sin } from '../../../math/trigonometry.js';
import type { XmlNode } from '../../XmlNode.js';
import { normalize } from '../normals.js';
import { compose, identity, multiply, transformPoints } from '../transforms.js';
import type { ColladaFile } from './ColladaFile.js';

const DEGREE = Math.PI / 180;

/** For each kind of step: how many numbers it has, and the matrix that they stand for. */
const STEPS: Readonly<Record<string, [count: number, toMatrix: (numbers: number[]) => number[]]>> = {
  matrix: [16, fromRows],
  translate: [3, (offset) => compose(offset)],
  scale: [3, (factors) => compose([0, 0, 0], undefined, factors)],
  rotate: [4, rotation],
  lookat: [9, lookAt],
  skew: [7, skew],
};

/** The matrix of a node, and the point of its own space that it turns about, if it names one. */
export function readPlacement(file: ColladaFile, node: XmlNode): { matrix: number[]; pivot?: number[] } {
  let matrix = identity();
  let pivot: number[] | undefined;
  for (const step of node.children()) {
    if (!Object.hasOwn(STEPS, step.name)) continue;
    const [count, toMatrix] = STEPS[step.name];
    const numbers = [...file.decimals(step, count).subarray(0, count)];
    if (!numbers.every(Number.isFinite)) throw step.error('its numbers should be finite.');
    // Maya moves to a node's pivot, turns, and moves back.
    if (step.name === 'translate' && step.raw('sid') === 'rotatePivot') {
      pivot = numbers.slice(0, 3);
      transformPoints(pivot, file.toMetres);
    }
    matrix = multiply(matrix, toMatrix(numbers));
  }
  return { matrix: convertMatrix(file, matrix), pivot };
}

/** A matrix of the file's, for our axes and units. */
export function convertMatrix({ toMetres, fromMetres }: ColladaFile, matrix: readonly number[]): number[] {
  return multiply(multiply(toMetres, matrix), fromMetres);
}

/** COLLADA writes matrices row by row. */
export function fromRows(numbers: ArrayLike<number>): number[] {
  return identity().map((_, at) => numbers[4 * (at % 4) + (at >> 2)]);
}

/** An axis, and an angle in degrees. */
function rotation([x, y, z, degrees]: number[]): number[] {
  const half = (degrees * DEGREE) / 2;
  const scale = sin(half) / (Math.sqrt(x * x + y * y + z * z) || Infinity);
  return compose([0, 0, 0], [x * scale, y * scale, z * scale, cos(half)]);
}

/** An eye, a point that its −z axis aims at, and which way is up. */
function lookAt(numbers: number[]): number[] {
  const [eye, target, up] = [0, 3, 6].map((at) => numbers.slice(at, at + 3) as Point3);
  const back = subtract(eye, target, [0, 0, 0]);
  const right = cross(up, back, [0, 0, 0]);
  const axes = Float32Array.of(...right, ...cross(back, right, [0, 0, 0]), ...back);
  normalize(axes);
  return [...axes.slice(0, 3), 0, ...axes.slice(3, 6), 0, ...axes.slice(6), 0, ...eye, 1];
}

/** As in RenderMan: points slide along the second axis, by as much as turns the first axis through the angle. */
function skew([degrees, ...numbers]: number[]): number[] {
  const axes = Float32Array.from(numbers);
  normalize(axes);
  const [turned, along] = [axes.subarray(0, 3), axes.subarray(3)];
  const ahead = turned.reduce((sum, part, axis) => sum + part * along[axis], 0);
  const across = turned.map((part, axis) => part - ahead * along[axis]);
  const aside = Math.sqrt(1 - ahead * ahead);
  const [c, s] = [cos(degrees * DEGREE), sin(degrees * DEGREE)];
  const slide = ((aside * s + ahead * c) / (aside * c - ahead * s) - ahead / aside) / aside || 0;
  return identity().map((one, at) => one + slide * (along[at % 4] ?? 0) * (across[at >> 2] ?? 0));
}
