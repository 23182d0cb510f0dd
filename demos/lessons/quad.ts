// One picture, drawn with WebGL's own calls: four corners, two triangles, two shaders and a texture.

import { GpuObject, Screen, Shader, Texture } from 'glgame';
import { foxPixels } from './art.js';
import { isBroken, play } from './lesson.js';

const VERTEX_SHADER = `
layout(location = 0) in vec4 corner; // x, y, u, v
uniform float aspect; // the canvas's width over its height
uniform float time; // seconds
uniform bool flip;
out vec2 uv;

void main() {
  vec2 position = corner.xy;
  // #region solution
  position = mat2(cos(time), sin(time), -sin(time), cos(time)) * position;
  // #endregion
  gl_Position = vec4(position.x / aspect, position.y, 0, 1);
  uv = vec2(corner.z, flip ? 1. - corner.w : corner.w);
}`;

const FRAGMENT_SHADER = `
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;

void main() {
  pixel = texture(picture, uv);
}`;

const CORNERS = [
  [-0.7, -0.7, 0, 1], // 0: lower left
  [0.7, -0.7, 1, 1], // 1: lower right
  [0.7, 0.7, 1, 0], // 2: upper right
  [-0.7, 0.7, 0, 0], // 3: upper left
];
const TRIANGLES = [0, 1, 2, 0, 2, 3];

class Quad extends Screen {
  graphics = this.game.getGraphics();
  shader = new Shader(
    this.graphics,
    [{ name: 'VERTEX_SHADER', code: VERTEX_SHADER }],
    [{ name: 'FRAGMENT_SHADER', code: FRAGMENT_SHADER }],
  );
  crisp = new Texture(this.graphics, foxPixels(0x8fd3ff), { filter: 'nearest' });
  smooth = new Texture(this.graphics, foxPixels(0x8fd3ff), { filter: 'linear' });
  corners = this.buffer(this.graphics.gl.ARRAY_BUFFER, new Float32Array(CORNERS.flat()));
  triangles = this.buffer(this.graphics.gl.ELEMENT_ARRAY_BUFFER, new Uint16Array(TRIANGLES));

  /** Memory on the GPU, holding a copy of `data`. */
  buffer(target: GLenum, data: Float32Array | Uint16Array) {
    const create = (gl: WebGL2RenderingContext) => {
      const buffer = gl.createBuffer();
      gl.bindBuffer(target, buffer);
      gl.bufferData(target, data, gl.STATIC_DRAW);
      return buffer;
    };
    return new GpuObject(this.graphics, create, (gl, buffer) => gl.deleteBuffer(buffer));
  }

  update() {}

  present() {
    const { gl, pixelWidth, pixelHeight } = this.graphics;
    this.graphics.clear(0x141a2e);
    gl.viewport(0, 0, pixelWidth, pixelHeight);

    this.shader.use();
    gl.uniform1f(this.shader.uniform('aspect'), pixelWidth / pixelHeight);
    gl.uniform1f(this.shader.uniform('time'), this.game.stepCount / 60);
    gl.uniform1i(this.shader.uniform('flip'), +isBroken('flip'));
    gl.bindTexture(gl.TEXTURE_2D, (isBroken('linear') ? this.smooth : this.crisp).gpu.handle);

    // The shader's input number 0 takes four floats a corner from this buffer.
    gl.bindBuffer(gl.ARRAY_BUFFER, this.corners.handle);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 4, gl.FLOAT, false, 0, 0);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.triangles.handle);
    gl.drawElements(gl.TRIANGLES, TRIANGLES.length, gl.UNSIGNED_SHORT, 0);
  }
}

await play(Quad);
