// A GLSL program, built from named files so that a compile error can quote the line that caused it.
//
// The files of a stage are joined with `#line 1 N` before file number N. The compiler then reports "ERROR: N:line:",
// which leads straight back to the file.

import type { GLGraphics } from './GLGraphics.js';
import { GpuObject } from './GpuObject.js';

/** GLSL ES 3.00 source, with the name to give it in errors. */
export interface ShaderFile {
  readonly name: string;
  readonly code: string;
}

/** A vertex and a fragment shader, linked. Floats and integers are `highp` unless the code says otherwise. */
export class Shader {
  readonly #graphics: GLGraphics;
  readonly #program: GpuObject<WebGLProgram>;
  readonly #uniforms = new Map<string, WebGLUniformLocation | null>();

  /** Each stage is its files in order. `defines` become `#define` lines above them. It compiles on first `use`. */
  constructor(
    graphics: GLGraphics,
    vertex: readonly ShaderFile[],
    fragment: readonly ShaderFile[],
    defines: Readonly<Record<string, number>> = {},
  ) {
    let header = '#version 300 es\nprecision highp float;precision highp int;';
    for (const name in defines) header += `\n#define ${name} ${defines[name]}`;
    const link = (gl: WebGL2RenderingContext): WebGLProgram => {
      this.#uniforms.clear();
      const program = gl.createProgram();
      const log =
        attach(gl, program, gl.VERTEX_SHADER, header, vertex) +
        attach(gl, program, gl.FRAGMENT_SHADER, header, fragment);
      gl.linkProgram(program);
      // On a lost context everything fails, through no fault of the code.
      if (gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) return program;
      const error = new Error(`Shader: ${log || `${fragment.at(-1)?.name}: ${gl.getProgramInfoLog(program)}`}`);
      gl.deleteProgram(program);
      throw error;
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
    return this.#uniforms.get(name) ?? null;
  }

  /** Frees the program. */
  dispose(): void {
    this.#program.release();
  }
}

/** Compiles one stage into `program`. Returns its log, each with its file and line quoted. */
function attach(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  stage: GLenum,
  header: string,
  files: readonly ShaderFile[],
): string {
  const shader = gl.createShader(stage);
  if (!shader) return '';
  // A file may start with a byte order mark or have its own #version line. Neither is allowed below the header.
  const body = files.map(({ code }, index) => `\n#line 1 ${index}\n${code.replace(/^\uFEFF|#version.*/g, '')}`);
  gl.shaderSource(shader, header + body.join(''));
  gl.compileShader(shader);
  const log = gl.getShaderInfoLog(shader) ?? '';
  gl.attachShader(program, shader);
  // This only marks it: the shader goes when its program does.
  gl.deleteShader(shader);
  return log.replace(/(\d+):(\d+):(.*)/g, (_, index: number, line: number, message: string) => {
    return `${files[index]?.name}:${line}:${message}\n${files[index]?.code.split('\n')[line - 1]}`;
  });
}
