// The geometry that all sprites share: a long list of blank quads, which never changes. A GPU fills only triangles, so
// a quad is two of them. They share two of their corners, or vertices, so a list of indices names each triangle's three.
//
//     2───3      A vertex knows only which corner it is. Its number tells the shader which record to read.
//     │ ╲ │      Drawing one quad many times over (instancing) would say the same in fewer bytes,
//     0───1      but many drivers are slow at instances this small.

import type { GLGraphics } from '../gl/GLGraphics.js';
import { deleteVertexArray, GpuObject } from '../gl/GpuObject.js';

const QUAD = [0, 1, 2, 2, 1, 3];
const CORNERS = [0, 0, 1, 0, 0, 1, 1, 1];

/** `count` quads. The handle is their vertex array, followed by its two buffers. */
export function createQuads(graphics: GLGraphics, count: number): GpuObject<WebGLVertexArrayObject[]> {
  return new GpuObject(
    graphics,
    (gl) => {
      const indices = new Uint16Array(count * 6).map((_, i) => Math.floor(i / 6) * 4 + QUAD[i % 6]);
      const corners = new Float32Array(count * 8).map((_, i) => CORNERS[i % 8]);
      const buffer = (target: GLenum, data: ArrayBufferView): WebGLBuffer => {
        const handle = gl.createBuffer();
        gl.bindBuffer(target, handle);
        gl.bufferData(target, data, gl.STATIC_DRAW);
        return handle;
      };
      // A buffer is only bytes on the GPU. A vertex array remembers which buffers to read, and how.
      const vertexArray = gl.createVertexArray();
      gl.bindVertexArray(vertexArray);
      const handles = [vertexArray, buffer(gl.ELEMENT_ARRAY_BUFFER, indices), buffer(gl.ARRAY_BUFFER, corners)];
      // Input 0 of the vertex shader, `corner`, is two floats a vertex.
      gl.enableVertexAttribArray(0);
      gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
      return handles;
    },
    deleteVertexArray,
  );
}
