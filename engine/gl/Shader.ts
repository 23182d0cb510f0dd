// A GLSL program, built from named files so that a compile error can quote the line that caused it.
//
// The files are joined with `#line 1 N` before file number N. The compiler then reports "ERROR: N:line:", which leads
// straight back to the file.

import type { GLGraphics } from './GLGraphics.js';
import { type Defines, Program } from './Program.js';

/** GLSL ES 3.00 source, with the name to give it in errors. */
export interface ShaderFile {
  readonly name: string;
  readonly code: string;
}

/** A vertex and a fragment shader, linked. Floats and integers are `highp` unless the code says otherwise. */
export class Shader extends Program {
  /** Each stage is its files in order. `defines` become `#define` lines above them. It compiles on first `use`. */
  constructor(
    graphics: GLGraphics,
    vertex: readonly ShaderFile[],
    fragment: readonly ShaderFile[],
    defines: Defines = {},
  ) {
    const files = [...vertex, ...fragment];
    super(graphics, join(vertex, 0), join(fragment, vertex.length), defines, (log) => quote(log, files));
  }
}

function join(files: readonly ShaderFile[], firstNumber: number): string {
  // A file may start with a byte order mark or have its own #version line. Neither is allowed below the header.
  return files
    .map(({ code }, index) => `#line 1 ${firstNumber + index}\n${code.replace(/^\uFEFF|#version.*/g, '')}\n`)
    .join('');
}

/** Puts the name and the line at each place that the log points to. A fault in linking has none, and gets the last name. */
function quote(log: string, files: readonly ShaderFile[]): string {
  const quoted = log.replace(/(\d+):(\d+):(.*)/g, (_, index: number, line: number, message: string) => {
    return `${files[index]?.name}:${line}:${message}\n${files[index]?.code.split(/\r\n?|\n/)[line - 1] ?? ''}`;
  });
  return quoted === log ? `${files.at(-1)?.name}: ${log}` : quoted;
}
