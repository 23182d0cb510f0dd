// Looks inside one frame. While the frame is drawn, each draw call is noted on its way to WebGL, with the state that
// it is drawn in. Nothing is skipped or changed, so it works for any renderer, a game's own included.
//
// A picture after every call would be gigabytes. But `present` changes nothing, so a paused game draws the same
// frame whenever it is asked: to see call n, the frame is drawn again, and the pixels are read on either side of n.

import type { Camera2D } from '../2d/Camera2D.js';
import type { GLGraphics } from '../gl/GLGraphics.js';
import { intercept, listen } from './intercept.js';

/** One draw call, and the state that it was drawn in. */
export interface DrawCall {
  /** Whose it is, judging by its shader. */
  readonly kind: 'sprites' | 'tiles' | 'meshes' | 'custom';
  /** Vertices, in all of its instances together. */
  readonly vertices: number;
  readonly instances: number;
  readonly lines: boolean;
  /** The framebuffer, or null for the canvas, and its size in pixels. */
  readonly target: WebGLFramebuffer | null;
  readonly width: number;
  readonly height: number;
  /** What a Camera2D sees, and where on the target, as text. */
  readonly view: string;
  /** Draw calls that share this number were sent in one go: each renderer ends by unbinding its vertex array. */
  readonly sending: number;
  /** Whether a batch stayed open, so that something other than `endBatch` had it drawn. */
  readonly early: boolean;
  /** The shader's code, less the numbers that the sprite renderer picks for itself. */
  readonly shader: string;
  /** The values of the shader's own uniforms, as text or as textures. */
  readonly uniforms: ReadonlyMap<string, unknown>;
  /** Whether a vertex array has been bound since the call before. */
  readonly rebound: boolean;
  readonly mirrored: boolean;
  /** By texture unit. */
  readonly textures: readonly (WebGLTexture | undefined)[];
  readonly blend: string;
  /** The scissor box, or '' for none. */
  readonly clip: string;
  /** Texels of records sent for it. */
  readonly texels: number;
  /** Whether a picture was written to a texture since the call before. */
  readonly painted: boolean;
}

/** A frame's calls, and the target's pixels on either side of one: premultiplied RGBA, from the bottom row up. */
export interface Capture {
  readonly calls: DrawCall[];
  before?: Uint8ClampedArray<ArrayBuffer>;
  after?: Uint8ClampedArray<ArrayBuffer>;
}

/** Each renderer is known by a uniform that only its shader has. */
const KINDS = { table: 'sprites', blockCorner: 'tiles', run: 'meshes' } as const;
/** The uniforms that belong to a whole batch, and so never tell why one of its calls ended. */
const BATCH_UNIFORMS = /^(records|table|view|textures\[0\])$/;

/** Calls `draw`, and returns what it did. The pixels are those of call number `chosen`, from 0. */
export function captureFrame(graphics: GLGraphics, draw: () => void, chosen = -1): Capture {
  const { gl } = graphics;
  const capture: Capture = { calls: [] };
  const programs = new Map<WebGLProgram, ReturnType<typeof describeProgram>>();
  let textures: WebGLTexture[] = [];
  let [unit, sending, texels] = [0, 0, 0];
  /** What has happened since the last draw call. */
  let since = { painted: false, rebound: false, programUsed: false };

  const note = (mode: GLenum, count: number, instances: number): DrawCall => {
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    const { kind, shader, own } = programs.get(program) ?? describeProgram(gl, program);
    programs.set(program, { kind, shader, own });
    const read = ({ name, type, size }: WebGLActiveInfo): unknown => {
      const values = Array.from({ length: size }, (_, i) => {
        const location = gl.getUniformLocation(program, name.replace(/\[0\]$/, `[${i}]`));
        return location && gl.getUniform(program, location);
      });
      return type === gl.SAMPLER_2D ? textures[values[0]] : String(values);
    };
    return {
      ...{ kind, shader, instances, sending, texels, ...since },
      vertices: count * instances,
      lines: mode === gl.LINES,
      target: gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING),
      // While a RenderTarget is drawn on, these are its size.
      width: graphics.pixelWidth,
      height: graphics.pixelHeight,
      view: viewOf(graphics.camera),
      early: graphics.batch !== null,
      uniforms: new Map(own.map((uniform) => [uniform.name.replace('[0]', ''), read(uniform)])),
      mirrored: kind === 'meshes' && gl.getParameter(gl.FRONT_FACE) === gl.CW,
      textures: [...textures],
      blend: blendOf(gl),
      clip: gl.isEnabled(gl.SCISSOR_TEST) ? String(gl.getParameter(gl.SCISSOR_BOX)) : '',
    };
  };
  /** `count` and `instances` are the places of those among the method's arguments. */
  const watchDraws = (name: keyof WebGL2RenderingContext, count: number, instances = -1): (() => void) =>
    intercept(gl as unknown as Record<string, (...args: number[]) => void>, name, (real) => (...args) => {
      const call = note(args[0], args[count], args[instances] ?? 1);
      const wanted = capture.calls.push(call) - 1 === chosen;
      since = { painted: false, rebound: false, programUsed: false };
      if (wanted) capture.before = readPixels(gl, call);
      real(...args);
      if (wanted) capture.after = readPixels(gl, call);
    });

  const stops = [
    watchDraws('drawArrays', 2),
    watchDraws('drawElements', 1),
    watchDraws('drawRangeElements', 3),
    watchDraws('drawArraysInstanced', 2, 3),
    watchDraws('drawElementsInstanced', 1, 4),
    listen(gl, 'useProgram', () => {
      // Textures that were bound for an earlier program stay bound, but are of no interest.
      if (!since.programUsed) textures = [];
      since.programUsed = true;
    }),
    listen(gl, 'bindVertexArray', (array) => {
      since.rebound = true;
      if (!array) sending++;
    }),
    listen(gl, 'activeTexture', (name: GLenum) => (unit = name - gl.TEXTURE0)),
    listen(gl, 'bindTexture', (_, texture) => (textures[unit] = texture)),
    listen(gl, 'texSubImage2D', (...args: number[]) => {
      // The short form of this call takes an image, and the long form a size and an array.
      if (args.length === 7) since.painted = true;
      else texels = args[4] * args[5];
    }),
  ];
  try {
    if (!gl.isContextLost()) draw();
  } finally {
    for (const stop of stops) stop();
  }
  return capture;
}

function describeProgram(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
): Pick<DrawCall, 'kind' | 'shader'> & { own: WebGLActiveInfo[] } {
  const length = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS);
  const uniforms = Array.from({ length }, (_, i) => gl.getActiveUniform(program, i) as WebGLActiveInfo);
  const code = gl.getAttachedShaders(program)?.map((shader) => gl.getShaderSource(shader));
  const mark = uniforms.find(({ name }) => Object.hasOwn(KINDS, name));
  const kind = mark ? KINDS[mark.name as keyof typeof KINDS] : 'custom';
  const matters = (name: string): boolean =>
    kind === 'meshes' ? /^(run|material|picture)/.test(name) : kind === 'sprites' && !BATCH_UNIFORMS.test(name);
  return {
    kind,
    shader: String(code).replace(/#define (TEXTURES|PLAIN) .*/g, ''),
    own: uniforms.filter(({ name }) => matters(name)),
  };
}

function viewOf(camera: Partial<Camera2D> | null): string {
  return JSON.stringify([camera?.viewport, camera?.origin, camera?.matrix]);
}

/** The blend by the name that `beginBatch` knows it by, or 'no'. */
function blendOf(gl: WebGL2RenderingContext): string {
  if (!gl.isEnabled(gl.BLEND)) return 'no';
  if (gl.getParameter(gl.BLEND_SRC_RGB) === gl.DST_COLOR) return 'multiply';
  return gl.getParameter(gl.BLEND_DST_RGB) === gl.ONE ? 'additive' : 'normal';
}

function readPixels(gl: WebGL2RenderingContext, { width, height }: DrawCall): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}
