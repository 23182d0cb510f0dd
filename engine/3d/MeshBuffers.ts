// A mesh on the GPU, and the calls that draw it many times over.
//
// Instancing repeats a mesh for free in script, but many drivers are slow at instances as small as a cube. So a small
// mesh is stored many times in a row, and that whole row is the instance. The vertex shader works out which copy a
// vertex is in from its number, and reads that copy's record.
//
//     600 cubes, 250 to a row:    [■■■ … ■] [■■■ … ■]   one call of two instances
//                                 [■■ … ]               one call for the 100 left over

import type { GLGraphics } from '../gl/GLGraphics.js';
import { deleteVertexArray, GpuObject } from '../gl/GpuObject.js';
import type { Mesh } from './Mesh.js';

/** The most vertices in a row of copies. */
const ROW_VERTICES = 6000;

/** The vertex and index buffers of a mesh. */
export class MeshBuffers {
  /** How many times they hold it. */
  readonly copies: number;
  /** The vertex array, followed by its buffers. */
  readonly gpu: GpuObject<WebGLVertexArrayObject[]>;
  readonly #mesh: Mesh;

  constructor(graphics: GLGraphics, mesh: Mesh, repeated: boolean) {
    this.#mesh = mesh;
    this.copies = repeated ? Math.floor(ROW_VERTICES / Math.max(mesh.vertexCount, mesh.indexArray.length / 6, 6)) : 1;
    this.gpu = new GpuObject(graphics, (gl) => this.#create(gl), deleteVertexArray);
  }

  /** Draws the mesh for `count` records from `first` on. `run` is mesh.vert's uniform. Returns the calls made. */
  draw(gl: WebGL2RenderingContext, run: WebGLUniformLocation | null, first: number, count: number): number {
    const { indexArray, vertexCount, lines } = this.#mesh;
    const type = indexArray.BYTES_PER_ELEMENT === 2 ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT;
    gl.bindVertexArray(this.gpu.handle[0]);
    let calls = 0;
    for (let done = 0; done < count; calls++) {
      const copies = Math.min(this.copies, count - done);
      const instances = Math.floor((count - done) / copies);
      gl.uniform3i(run, first + done, copies, vertexCount);
      gl.drawElementsInstanced(lines ? gl.LINES : gl.TRIANGLES, indexArray.length * copies, type, 0, instances);
      done += copies * instances;
    }
    return calls;
  }

  #create(gl: WebGL2RenderingContext): WebGLVertexArrayObject[] {
    const { vertexArrays, indexArray, vertexCount } = this.#mesh;
    const { copies } = this;
    const handles = [gl.createVertexArray()];
    /** Uploads `array` once for each copy, adding `step` to its numbers each time. */
    const upload = (target: GLenum, array: Float32Array | typeof indexArray, step: number): void => {
      let data = array;
      if (copies > 1) {
        const { length } = array;
        data = array instanceof Float32Array ? new Float32Array(length * copies) : new Uint16Array(length * copies);
        for (let i = 0; i < data.length; i++) data[i] = array[i % length] + Math.floor(i / length) * step;
      }
      const buffer = gl.createBuffer();
      handles.push(buffer);
      gl.bindBuffer(target, buffer);
      gl.bufferData(target, data, gl.STATIC_DRAW);
    };
    gl.bindVertexArray(handles[0]);
    upload(gl.ELEMENT_ARRAY_BUFFER, indexArray, vertexCount);
    vertexArrays.forEach((array, location) => {
      if (!array) return;
      upload(gl.ARRAY_BUFFER, array, 0);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, array.length / vertexCount, gl.FLOAT, false, 0, 0);
    });
    return handles;
  }
}
