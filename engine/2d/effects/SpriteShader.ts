// A game's own way of colouring sprites. The game writes one GLSL function, and the engine supplies all around it:
//
//     sprite.vert + custom.vert  ─►  sprite.frag + custom.frag + the game's  vec4 shade(vec2 at)
//
// The two sprite files are used as they stand, with the preprocessor renaming their `main`. So a custom shader draws
// the same records as any other batch, and a game that has none carries no code for them.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import type { Shading } from '../../gl/Program.js';
import { ROW_TEXELS } from '../../gl/RecordStream.js';
import { Shader, type ShaderFile } from '../../gl/Shader.js';
import { customFrag, customVert, spriteFrag, spriteVert } from '../../gl/shaders.generated.js';
import { SHADED_UNITS, UNITS } from '../spriteRecords.js';
import { findUniforms, type Uniform, type UniformValue, withoutComments } from './Uniform.js';

/** The engine's names, which are moved aside so that a game may use them for its own. */
const HIDDEN = ['uv', 'uvLimits', 'tint', 'flash', 'slot', 'pixel', 'texel', 'spot', 'sheetCorner', 'sheetEdges'];
/** The engine's uniforms, which are set by name and so cannot be moved. */
const RESERVED = ['records', 'table', 'view', 'textures'];

/** Some lines for the preprocessor. */
function directives(...lines: string[]): ShaderFile {
  return { name: 'SpriteShader', code: lines.join('\n') };
}

/** A fragment shader for `beginBatch({ shader })`, for `Texture.shader`, or for a FullScreenPass. */
export class SpriteShader implements Shading {
  readonly #graphics: GLGraphics;
  readonly #file: ShaderFile;
  readonly #uniforms: Uniform[];
  /** By the number of textures that a batch binds. */
  readonly #programs: Shader[] = [];

  /**
   * `source` is GLSL ES 3.00 that defines `vec4 shade(vec2 at)`, by itself or with a file name for errors to quote.
   * It is compiled when it is first drawn with. `uniforms` are first values, as for `set`; the rest start at 0.
   */
  constructor(graphics: GLGraphics, source: string | ShaderFile, uniforms: Record<string, UniformValue> = {}) {
    const file = typeof source === 'string' ? { name: 'sprite shader', code: source } : source;
    if (!/\bshade\s*\(/.test(withoutComments(file))) {
      throw new Error(`${file.name}: there is no function shade. Define vec4 shade(vec2 at), and no main.`);
    }
    this.#graphics = graphics;
    this.#file = file;
    this.#uniforms = findUniforms(file, SHADED_UNITS);
    for (const { name, unit } of this.#uniforms) {
      if (RESERVED.includes(name)) throw new Error(`${file.name}: the engine has a uniform "${name}". Rename yours.`);
      if (unit >= UNITS) throw new Error(`${file.name}: too many samplers. The limit is ${UNITS - SHADED_UNITS}.`);
    }
    for (const [name, value] of Object.entries(uniforms)) this.set(name, value);
  }

  /** Sets a uniform for the sprites drawn after this call. A change inside an open batch costs a draw call. */
  set(name: string, value: UniformValue): void {
    const uniforms = this.#uniforms;
    let found = false;
    // Both sides of an #if may declare it.
    for (let i = 0; i < uniforms.length; i++) {
      if (uniforms[i].name !== name) continue;
      uniforms[i].set(this.#graphics, value);
      found = true;
    }
    if (!found) this.#refuse(name);
  }

  /** For the renderer: makes current the program that draws from so many textures, and sets the game's uniforms. */
  prepare(graphics: GLGraphics, textures: number): Shader {
    if (graphics !== this.#graphics) throw new Error(`${this.#file.name}: it is of another GLGraphics. Make it again.`);
    this.#programs[textures] ??= this.#build(textures);
    const program = this.#programs[textures];
    const uniforms = this.#uniforms;
    program.use();
    for (let i = 0; i < uniforms.length; i++) uniforms[i].apply(graphics, program.uniform(uniforms[i].name));
    return program;
  }

  /** Frees the compiled programs. */
  dispose(): void {
    for (const program of this.#programs.splice(0)) program?.dispose();
  }

  #build(textures: number): Shader {
    const hide = HIDDEN.map((name) => `#define ${name} sprite_${name}`);
    const reveal = directives(...HIDDEN.map((name) => `#undef ${name}`));
    const ownMain = directives('#undef main');
    return new Shader(
      this.#graphics,
      [directives(...hide, '#define main placeCorner'), spriteVert, ownMain, customVert],
      [directives(...hide, '#define main sprite_main'), spriteFrag, ownMain, customFrag, reveal, this.#file],
      { TEXTURES: textures, PLAIN: 0, ROW: ROW_TEXELS },
    );
  }

  #refuse(name: string): never {
    const names = this.#uniforms.map((uniform) => uniform.name).join(', ') || 'none';
    throw new Error(`${this.#file.name}: there is no uniform "${name}". It declares ${names}.`);
  }
}
