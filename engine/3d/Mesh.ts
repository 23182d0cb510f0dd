// A shape: a list of vertices, and the triangles or lines that join them.

import { Box3 } from '../collision/solids.js';
import type { GLGraphics } from '../gl/GLGraphics.js';
import { cross, type Point3, subtract } from '../math/points3.js';
import type { Group } from './Group.js';
import { MeshBuffers } from './MeshBuffers.js';

/** What a mesh is made from: plain or typed arrays. */
export interface MeshArrays {
  /** x, y and z for each vertex. */
  positions: ArrayLike<number>;
  /** x, y and z for each vertex. By default, the mean of the triangles that share it. */
  normals?: ArrayLike<number> | null;
  /** u and v for each vertex, from (0, 0) at a texture's top left to (1, 1) at its lower right. */
  uvs?: ArrayLike<number> | null;
  /** Red, green and blue for each vertex, and alpha if you like, from 0 to 1. */
  colors?: ArrayLike<number> | null;
  /** Three vertices for each triangle, counter-clockwise as seen from its front. By default, the vertices in order. */
  indices?: ArrayLike<number> | null;
  /** Joins the vertices in twos, with unlit lines one device pixel wide. */
  lines?: boolean;
}

/** A shape to draw, uploaded when it is first drawn. */
export class Mesh {
  /** The surface that this mesh can be drawn on. Null after `dispose`. */
  graphics: GLGraphics | null;
  /** The box round its vertices. */
  readonly bounds = new Box3();
  readonly vertexCount: number;
  /** 0 for lines. */
  readonly triangleCount: number;
  /** Whether it is made of lines. */
  readonly lines: boolean;
  /** Positions, normals, uvs and colours, in the order of mesh.vert's inputs. @internal */
  readonly vertexArrays: (Float32Array | null)[];
  /** @internal */
  readonly indexArray: Uint16Array | Uint32Array;
  /** The middle of `bounds`, then half its size. @internal */
  readonly cullBox = new Float64Array(6);
  /** The newest of its groups in the open batch. @internal */
  lastGroup: Group | null = null;
  readonly #once: MeshBuffers;
  readonly #repeated: MeshBuffers;

  /** Copies the arrays, which may change afterwards. */
  constructor(graphics: GLGraphics, { positions, normals, uvs, colors, indices, lines = false }: MeshArrays) {
    const count = positions.length / 3;
    const corners = lines ? 2 : 3;
    const indexCount = indices?.length ?? count;
    if (count % 1) throw new Error(`Mesh: ${positions.length} numbers in positions. Give 3 for each vertex.`);
    if (indexCount % corners) throw new Error(`Mesh: ${indexCount} corners. Give a multiple of ${corners}.`);
    const copy = (name: string, array: MeshArrays['uvs'], ...sizes: number[]): Float32Array | null => {
      if (!array) return null;
      if (sizes.some((size) => array.length === size * count)) return new Float32Array(array);
      throw new Error(
        `Mesh: ${array.length} numbers in ${name}. Give ${sizes.join(' or ')} for each of ${count} vertices.`,
      );
    };
    // WebGL2 reads the 16-bit index 65535 as "start again".
    const order = count > 65535 ? new Uint32Array(indexCount) : new Uint16Array(indexCount);
    for (let i = 0; i < indexCount; i++) {
      const index = indices ? indices[i] : i;
      order[i] = index;
      if (order[i] !== index || index >= count)
        throw new Error(`Mesh: index ${index} is not one of ${count} vertices.`);
    }
    const points = new Float32Array(positions);
    this.graphics = graphics;
    this.vertexCount = count;
    this.triangleCount = lines ? 0 : indexCount / 3;
    this.lines = lines;
    this.indexArray = order;
    this.vertexArrays = [
      points,
      lines ? null : (copy('normals', normals, 3) ?? meanNormals(points, order)),
      copy('uvs', uvs, 2),
      copy('colors', colors, 3, 4),
    ];
    if (count) this.#measure(points);
    this.#once = new MeshBuffers(graphics, this, false);
    this.#repeated = new MeshBuffers(graphics, this, true);
  }

  /** The buffers that best draw it `times` over. A mesh that is never drawn in numbers is never repeated. @internal */
  buffersFor(times: number): MeshBuffers {
    return times > 8 && this.#repeated.copies > 1 ? this.#repeated : this.#once;
  }

  /** Frees its memory on the GPU. */
  dispose(): void {
    if (this.lastGroup) this.graphics?.batch?.flush();
    this.graphics = null;
    this.#once.gpu.release();
    this.#repeated.gpu.release();
  }

  #measure(points: Float32Array): void {
    for (let axis = 0; axis < 3; axis++) {
      let min = Infinity;
      let max = -Infinity;
      for (let at = axis; at < points.length; at += 3) {
        min = Math.min(min, points[at]);
        max = Math.max(max, points[at]);
      }
      if (!Number.isFinite(max - min)) throw new Error('Mesh: a position is not a finite number.');
      this.bounds.min[axis] = min;
      this.bounds.max[axis] = max;
      this.cullBox[axis] = (min + max) / 2;
      this.cullBox[3 + axis] = (max - min) / 2;
    }
  }
}

/** Adds each triangle's normal to its corners. A large triangle counts for more; the shader sees to their lengths. */
function meanNormals(points: Float32Array, indices: ArrayLike<number>): Float32Array {
  const normals = new Float32Array(points.length);
  const [a, b, c, normal] = [0, 1, 2, 3].map((): Point3 => [0, 0, 0]);
  for (let at = 0; at < indices.length; at += 3) {
    for (let i = 0; i < 3; i++) {
      a[i] = points[indices[at] * 3 + i];
      b[i] = points[indices[at + 1] * 3 + i];
      c[i] = points[indices[at + 2] * 3 + i];
    }
    cross(subtract(b, a, b), subtract(c, a, c), normal);
    for (let corner = at; corner < at + 3; corner++) {
      for (let i = 0; i < 3; i++) normals[indices[corner] * 3 + i] += normal[i];
    }
  }
  return normals;
}
