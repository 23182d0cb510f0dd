// Turns a queue of meshes into WebGL calls. Only one batch is open at a time, so one renderer serves a whole surface.
//
// The sorted records go up in one texture, and each run of records with the same group is drawn in one go. A shader
// that could do everything would be over twice as slow, so one is compiled for each mix of features that is used.

import type { GLGraphics } from '../gl/GLGraphics.js';
import { bindTexture } from '../gl/GpuObject.js';
import { RecordStream, ROW_TEXELS } from '../gl/RecordStream.js';
import { Shader } from '../gl/Shader.js';
import { fogGlsl, lightingGlsl, meshFrag, meshVert } from '../gl/shaders.generated.js';
import { writeColor } from '../math/colors.js';
import type { Camera3D } from './Camera3D.js';
import type { Group } from './Group.js';
import { LightingUniforms } from './lighting.js';
import type { Mesh } from './Mesh.js';
import { MeshQueue, RECORD_WORDS } from './MeshQueue.js';
import type { OpaqueTexture } from './OpaqueTexture.js';

/** The records that fit a texture of 2048 rows, the most that WebGL2 promises. */
const MAX_UPLOAD = (2048 * ROW_TEXELS * 4) / RECORD_WORDS;

/** From so many vertices on, a mesh that is drawn just once is worth a shader of its own. */
const LARGE_MESH = 5000;

/** The constants that the shaders are compiled for, and how many bits of a program's key each takes, from the lowest. */
const SWITCHES = {
  LINES: 1,
  LIT: 1,
  SPECULAR: 1,
  COLORED: 1,
  TEXTURED: 1,
  IGNORES_ALPHA: 1,
  CUT: 1,
  TWO_SIDED: 1,
  BLENDED: 1,
  ADDITIVE: 1,
  ORTHO: 1,
  FOG: 2,
  FIRST_POINT: 5,
  FIRST_SPOT: 5,
  LIGHTS: 5,
  LONE: 1,
};

/** The GPU side of MeshBatcher. */
export class MeshRenderer {
  readonly queue = new MeshQueue();
  readonly lighting = new LightingUniforms();

  readonly #graphics: GLGraphics;
  readonly #stream: RecordStream;
  readonly #programs = new Map<number, Shader>();
  /** The array `material` of the shaders. */
  readonly #material = new Float32Array(8);
  /** What the last run was drawn with, so that the next need only set what differs. */
  #program: Shader | null = null;
  #group: Group | null = null;

  constructor(graphics: GLGraphics) {
    this.#graphics = graphics;
    this.#stream = new RecordStream(graphics);
  }

  /** Draws the queue. Returns the calls made. */
  draw(camera: Camera3D): number {
    const graphics = this.#graphics;
    const { gl } = graphics;
    const { queue } = this;
    if (!queue.count || gl.isContextLost()) return 0;
    graphics.setCamera(camera);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    this.#program = this.#group = null;
    let calls = 0;
    try {
      const words = queue.sort();
      for (let done = 0; done < queue.count; done += MAX_UPLOAD) {
        const part = done ? words.subarray(done * RECORD_WORDS) : words;
        calls += this.#drawRecords(part, Math.min(queue.count - done, MAX_UPLOAD), camera);
      }
    } finally {
      // 2D drawing sets all the state that it knows of. This is the rest; `clear` cannot clear a masked depth.
      gl.depthMask(true);
      gl.frontFace(gl.CCW);
      gl.bindVertexArray(null);
    }
    graphics.drawCalls += calls;
    return calls;
  }

  #drawRecords(words: Uint32Array, count: number, camera: Camera3D): number {
    const { gl } = this.#graphics;
    this.#stream.uploadRecords(1, words, (count * RECORD_WORDS) / 4);
    let calls = 0;
    for (let first = 0, end = 1; first < count; first = end++) {
      const id = words[first * RECORD_WORDS + 15];
      while (end < count && words[end * RECORD_WORDS + 15] === id) end++;
      const group = this.queue.groups[id];
      const mesh = group.mesh as Mesh;
      const lone = end - first === 1 && mesh.vertexCount > LARGE_MESH;
      const program = this.#programFor(group, camera, lone);
      this.#prepare(program, group, camera);
      if (lone) gl.uniform4uiv(program.uniform('lone'), words, first * RECORD_WORDS, RECORD_WORDS);
      calls += mesh.buffersFor(end - first).draw(gl, program.uniform('run'), first, end - first);
    }
    return calls;
  }

  /** Sets the program, uniforms and state for a group. */
  #prepare(program: Shader, group: Group, camera: Camera3D): void {
    const { gl } = this.#graphics;
    const { lighting } = this;
    const last = this.#group;
    if (program !== this.#program) {
      program.use();
      gl.uniform1i(program.uniform('records'), 1);
      gl.uniformMatrix4fv(program.uniform('view'), false, camera.drawnFrustum.matrix);
      gl.uniform1fv(program.uniform('lift'), camera.drawnFrustum.lift);
      gl.uniform4fv(program.uniform('scene'), lighting.scene);
      gl.uniform4fv(program.uniform('lights'), lighting.lights, 0, lighting.ends[2] * 24);
    } else if (last?.matches(group, group.blend, group.mirrored)) {
      return;
    }
    this.#program = program;
    this.#group = group;

    const material = this.#material;
    writeColor(material, 0, group.specular);
    writeColor(material, 4, group.emissive);
    material[3] = group.shininess;
    material[7] = group.alphaCutoff;
    gl.uniform4fv(program.uniform('material'), material);
    group.texture?.checkUsable(this.#graphics);
    if (group.texture) bindTexture(gl, 0, group.texture.gpu);
    gl.frontFace(group.mirrored ? gl.CW : gl.CCW);
    if (group.doubleSided) gl.disable(gl.CULL_FACE);
    else gl.enable(gl.CULL_FACE);
    // What is blended must not hide what is behind it, so it leaves no depth.
    gl.depthMask(!group.blend);
    if (group.blend) gl.enable(gl.BLEND);
    else gl.disable(gl.BLEND);
    const kept = gl.ONE_MINUS_SRC_ALPHA;
    gl.blendFuncSeparate(gl.ONE, group.blend === 'additive' ? gl.ONE : kept, gl.ONE, kept);
  }

  #programFor(group: Group, camera: Camera3D, lone: boolean): Shader {
    const { ends, fogMode } = this.lighting;
    const { lines, vertexArrays } = group.mesh as Mesh;
    const texture = group.texture as Partial<OpaqueTexture> | null;
    const lit = !(lines || group.unlit);
    const key =
      +lines |
      (+lit << 1) |
      (+(lit && group.specular > 0) << 2) |
      (+!!vertexArrays[3] << 3) |
      (+!!texture << 4) |
      (+!!texture?.ignoresAlpha << 5) |
      (+(group.alphaCutoff > 0) << 6) |
      (+group.doubleSided << 7) |
      (+!!group.blend << 8) |
      (+(group.blend === 'additive') << 9) |
      (+!camera.drawnFrustum.slope << 10) |
      (fogMode << 11) |
      (lit ? (ends[0] << 13) | (ends[1] << 18) | (ends[2] << 23) : 0) |
      (+lone << 28);
    return this.#programs.get(key) ?? this.#compile(key);
  }

  #compile(key: number): Shader {
    const defines: Record<string, number> = { ROW: ROW_TEXELS };
    let rest = key;
    for (const [name, bits] of Object.entries(SWITCHES)) {
      defines[name] = rest % (1 << bits);
      rest >>= bits;
    }
    const program = new Shader(this.#graphics, [meshVert], [lightingGlsl, fogGlsl, meshFrag], defines);
    this.#programs.set(key, program);
    return program;
  }
}
