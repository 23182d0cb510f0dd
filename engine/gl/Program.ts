// Every draw call runs a program on the GPU. It is made of two shaders, in a language like C called GLSL:
//
//     corners ─► vertex shader ─► triangles ─► fragment shader ─► pixels
//
// The vertex shader runs once for each corner, and says where on the screen it goes. The GPU works out which pixels
// each triangle covers, and the fragment shader runs once for each of those, and says what colour it is. Script gives
// them settings called uniforms, since they are the same for every corner and pixel of a draw call.
//
// The engine's own sprite shader needs no more than this class. Shader adds what helps while GLSL is being written.

import type { GLGraphics } from './GLGraphics.js';
import { GpuObject } from './GpuObject.js';

/** Constants to compile into a shader as `#define` lines, by name. */
export type Defines = Readonly<Record<string, number>>;

/** Something that colours sprites in place of the engine's own shader. SpriteShader is one. */
export interface Shading {
  /** Returns the program for a batch that binds so many textures, with its own uniforms set. */
  prepare(graphics: GLGraphics, textures: number): Program;
}

/** A linked program, in GLSL ES 3.00. Floats and integers are `highp` unless the code says otherwise. */
export class Program {
  readonly #graphics: GLGraphics;
  readonly #program: GpuObject<WebGLProgram>;
  readonly #uniforms = new Map<string, WebGLUniformLocation | null>();

  /** It compiles on first `use`. `explain` may improve on the compiler's report before that is thrown. */
  constructor(
    graphics: GLGraphics,
    vertex: string,
    fragment: string,
    defines: Defines,
    explain = (log: string) => log,
  ) {
    // Phones may calculate with fewer bits. `highp` asks for all 32, and `mediump` says where 16 will do.
    let header = '#version 300 es\nprecision highp float;precision highp int;\n';
    for (const name in defines) header += `#define ${name} ${defines[name]}\n`;
    const link = (gl: WebGL2RenderingContext): WebGLProgram => {
      const program = gl.createProgram();
      const attach = (stage: GLenum, code: string): string => {
        const shader = gl.createShader(stage);
        if (!shader) return '';
        gl.shaderSource(shader, `${header}#line 1\n${code}`);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
        // This only marks it: the shader goes when its program does.
        gl.deleteShader(shader);
        // Null only on a lost context, when nobody reads it.
        return gl.getShaderInfoLog(shader) as string;
      };
      let logs = attach(gl.VERTEX_SHADER, vertex) + attach(gl.FRAGMENT_SHADER, fragment);
      this.#uniforms.clear();
      // Linking joins what the vertex shader gives out to what the fragment shader takes in, by name.
      gl.linkProgram(program);
      // On a lost context everything fails, through no fault of the code.
      if (gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) return program;
      logs += gl.getProgramInfoLog(program);
      gl.deleteProgram(program);
      throw new Error(`Shader: ${explain(logs)}`);
    };
    this.#graphics = graphics;
    this.#program = new GpuObject(graphics, link, (gl, program) => gl.deleteProgram(program));
  }

  /** Makes this the current program. Set its uniforms after each call, since a lost context forgets them. */
  use(): void {
    this.#graphics.gl.useProgram(this.#program.handle);
  }

  /** Where a uniform is, for `gl.uniform…`. Null if the program has no use for it, which WebGL ignores. */
  uniform(name: string): WebGLUniformLocation | null {
    const program = this.#program.handle;
    if (!this.#uniforms.has(name)) this.#uniforms.set(name, this.#graphics.gl.getUniformLocation(program, name));
    return this.#uniforms.get(name) as WebGLUniformLocation | null;
  }

  /** Frees the program. */
  dispose(): void {
    this.#program.release();
  }
}
