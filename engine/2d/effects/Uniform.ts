// The settings of a custom shader. They are found by reading its source and not by asking WebGL, so a wrong name or
// size is refused where it is set, headless too. Their values are kept here, since a lost context forgets them.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { bindTexture } from '../../gl/GpuObject.js';
import type { ShaderFile } from '../../gl/Shader.js';
import { Texture } from '../../gl/Texture.js';
import { writeColor } from '../../math/colors.js';
import type { Point } from '../../math/Vector2.js';

/** A number or boolean; a list, for vectors, matrices and arrays; a point, for a vec2; 0xRRGGBB, for a vec3; a Texture. */
export type UniformValue = number | boolean | ArrayLike<number> | Point | Texture;

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
const DECLARATION = /\buniform\s+(?:(?:low|medium|high)p\s+)?(\w+)\s*(\[[^\]]*\])?([^;]*);/g;
const TYPE = /^(?:float|int|bool|sampler2D|[ib]?vec([234])|mat([234]))$/;

/** One uniform, and its value. */
export class Uniform {
  readonly name: string;
  /** For a sampler, its texture unit and its texture. */
  readonly unit: number;
  #texture: Texture | null = null;
  readonly #file: string;
  readonly #type: string;
  readonly #isArray: boolean;
  /** The numbers in one value of the type. */
  readonly #size: number;
  readonly #upload: (gl: WebGL2RenderingContext, location: WebGLUniformLocation | null) => void;
  #numbers: Float32Array | Int32Array;
  /** Room to spell a number, a point or a colour as a list. */
  readonly #spelled: Float64Array;

  constructor(file: string, name: string, type: string, isArray: boolean, unit: number) {
    const match = TYPE.exec(type);
    if (!match || (isArray && type === 'sampler2D')) {
      throw new Error(
        `${file}: the uniform "${name}" is of the type ${type}${isArray ? '[]' : ''}. ` +
          'Use float, int, bool, their vectors, mat2 to mat4, arrays of those, or a sampler2D.',
      );
    }
    const [, length = 1, side] = match;
    const whole = /^[ibs]/.test(type);
    this.name = name;
    this.unit = unit;
    this.#file = file;
    this.#type = type;
    this.#isArray = isArray;
    this.#size = side ? +side * +side : +length;
    this.#spelled = new Float64Array(this.#size);
    this.#numbers = new (whole ? Int32Array : Float32Array)(this.#size).fill(type === 'sampler2D' ? unit : 0);
    // All of each family of calls take the same arguments, so one member stands for its type.
    const matrixCall = `uniformMatrix${side}fv` as 'uniformMatrix2fv';
    const vectorCall = `uniform${length}${whole ? 'i' : 'f'}v` as 'uniform1fv';
    this.#upload = side
      ? (gl, location) => gl[matrixCall](location, false, this.#numbers as Float32Array)
      : (gl, location) => gl[vectorCall](location, this.#numbers as Float32Array);
  }

  /** Copies `value`. If it is new, the sprites that wait in an open batch are drawn first, with the old one. */
  set(graphics: GLGraphics, value: UniformValue): void {
    if (this.#type === 'sampler2D') {
      if (!(value instanceof Texture)) this.#refuse('a Texture');
      if (value !== this.#texture) graphics.batch?.flush();
      this.#texture = value;
      return;
    }
    const list = this.#spell(value);
    const { length } = list;
    if (this.#isArray ? !(length > 0 && length % this.#size === 0) : length !== this.#size) {
      this.#refuse(`${this.#size} number${this.#size > 1 ? 's' : ''}${this.#isArray ? ' for each element' : ''}`);
    }
    let changed = length !== this.#numbers.length;
    for (let i = 0; i < length; i++) changed ||= Math.fround(list[i]) !== this.#numbers[i];
    if (changed) graphics.batch?.flush();
    if (length > this.#numbers.length) {
      this.#numbers = new (this.#numbers instanceof Int32Array ? Int32Array : Float32Array)(length);
    }
    this.#numbers.fill(0).set(list);
  }

  /** Sends the value to the current program. `location` is null if that has no use for it. */
  apply(graphics: GLGraphics, location: WebGLUniformLocation | null): void {
    if (!location) return;
    if (this.#type === 'sampler2D') {
      if (!this.#texture) this.#refuse('a Texture');
      this.#texture.checkUsable(graphics);
      bindTexture(graphics.gl, this.unit, this.#texture.gpu);
    }
    this.#upload(graphics.gl, location);
  }

  #spell(value: UniformValue): ArrayLike<number> {
    const spelled = this.#spelled;
    if (typeof value === 'number' && this.#type === 'vec3') {
      writeColor(spelled, 0, value);
    } else if (this.#size === 1 && (typeof value === 'number' || typeof value === 'boolean')) {
      spelled[0] = +value;
    } else if (this.#size === 2 && typeof (value as Point)?.x === 'number') {
      spelled[0] = (value as Point).x;
      spelled[1] = (value as Point).y;
    } else {
      return typeof value === 'object' && value ? (value as ArrayLike<number>) : [];
    }
    return spelled;
  }

  #refuse(wanted: string): never {
    throw new Error(`${this.#file}: the uniform "${this.name}" is a ${this.#type}. Set it to ${wanted}.`);
  }
}

/** The code of a file, less its comments. */
export function withoutComments({ code }: ShaderFile): string {
  return code.replace(COMMENT, ' ');
}

/** The uniforms that `file` declares. Its samplers get the texture units from `firstUnit` up. */
export function findUniforms(file: ShaderFile, firstUnit: number): Uniform[] {
  let unit = firstUnit;
  return [...withoutComments(file).matchAll(DECLARATION)].flatMap(([, type, typeIsArray, names]) =>
    Array.from(names.matchAll(/(\w+)\s*(\[[^\]]*\])?/g), ([, name, isArray]) => {
      return new Uniform(file.name, name, type, Boolean(typeIsArray ?? isArray), type === 'sampler2D' ? unit++ : 0);
    }),
  );
}
