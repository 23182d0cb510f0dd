// Turns a queue of meshes into WebGL calls. Only one batch is open at a time, so one renderer serves a whole surface.
//
// The sorted records go up in one texture, and each run of records with the same group is drawn in one go. A shader
// that could do everything would be over twice as slow, so one is compiled for each mix of features that is used.

import type { GLGraphics } from '../gl/GLGraphics.js';
import { bindTexture } from '../gl/GpuObject.js';
import { RecordStream, ROW_TEXELS } from '../gl/RecordStream.js';
import { Shader } from '../gl/Shader.js';
import { fogGlsl, lightingGlsl, meshFrag, meshVert } from '../gl/shaders.generated.js';
import type { Camera3D } from './Camera3D.js';
import type { Group } from './Group.js';
import { LightingUniforms, writeColor } from './lighting.js';
import type { Mesh } from './Mesh.js';
import { MeshQueue, RECORD_WORDS } from './MeshQueue.js';
import type { OpaqueTexture } from './OpaqueTexture.js';

/** The records that fit a texture of 2048 rows, the most that WebGL2 promises. */
const MAX_UPLOAD = (2048 * ROW_TEXELS * 4) / RECORD_WORDS;

/** The shaders' switches. Each is one bit of a program's key, in this order. */
const FEATURES = ['LIT', 'SPECULAR', 'TEXTURED', 'PREMULTIPLIED', 'COLORED', 'BLENDED', 'CUT', 'TWO_SIDED', 'ORTHO'];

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
    // Triangles step back a little, so that a line along one is not half sunk in it.
    if (queue.hasLines) gl.enable(gl.POLYGON_OFFSET_FILL);
    gl.polygonOffset(1, 1);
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
      gl.disable(gl.POLYGON_OFFSET_FILL);
      gl.frontFace(gl.CCW);
      gl.bindVertexArray(null);
    }
    graphics.drawCalls += calls;
    return calls;
  }

  #drawRecords(words: Uint32Array, count: number, camera: Camera3D): number {
    const { gl } = this.#graphics;
    this.#stream.upload(1, words, (count * RECORD_WORDS) / 4);
    let calls = 0;
    for (let first = 0, end = 1; first < count; first = end++) {
      const id = words[first * RECORD_WORDS + 15];
      while (end < count && words[end * RECORD_WORDS + 15] === id) end++;
      const group = this.queue.groups[id];
      const run = this.#prepare(group, camera).uniform('run');
      calls += (group.mesh as Mesh).buffersFor(end - first).draw(gl, run, first, end - first);
    }
    return calls;
  }

  /** Sets the program, uniforms and state for a group. */
  #prepare(group: Group, camera: Camera3D): Shader {
    const { gl } = this.#graphics;
    const { lighting } = this;
    const program = this.#programFor(group, camera);
    const last = this.#group;
    if (program !== this.#program) {
      program.use();
      gl.uniform1i(program.uniform('records'), 1);
      gl.uniformMatrix4fv(program.uniform('view'), false, camera.drawnFrustum.matrix);
      gl.uniform4fv(program.uniform('scene'), lighting.scene);
      gl.uniform4fv(program.uniform('lights'), lighting.lights, 0, lighting.ends[2] * 24);
    } else if (last?.matches(group, group.blend, group.mirrored)) {
      return program;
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
    return program;
  }

  #programFor(group: Group, camera: Camera3D): Shader {
    const { ends, fogMode } = this.lighting;
    const { lines, vertexArrays } = group.mesh as Mesh;
    const { texture } = group;
    const lit = !(lines || group.unlit);
    const features =
      +lit |
      (+(lit && group.specular > 0) << 1) |
      (+!!texture << 2) |
      (+!(texture as OpaqueTexture | null)?.ignoresAlpha << 3) |
      (+!!vertexArrays[3] << 4) |
      (+!!group.blend << 5) |
      (+(group.alphaCutoff > 0) << 6) |
      (+group.doubleSided << 7) |
      (+(camera.drawnFrustum.reach !== 0) << 8);
    const lights = lit ? ends[0] | (ends[1] << 5) | (ends[2] << 10) : 0;
    const key = features | (fogMode << 9) | (+(group.blend === 'additive') << 11) | (lights << 12);
    return this.#programs.get(key) ?? this.#compile(key);
  }

  #compile(key: number): Shader {
    const program = new Shader(this.#graphics, [meshVert], [lightingGlsl, fogGlsl, meshFrag], {
      ...Object.fromEntries(FEATURES.map((name, bit) => [name, (key >> bit) & 1])),
      FOG: (key >> 9) & 3,
      ADDITIVE: (key >> 11) & 1,
      FIRST_POINT: (key >> 12) & 31,
      FIRST_SPOT: (key >> 17) & 31,
      LIGHTS: key >> 22,
      ROW: ROW_TEXELS,
    });
    this.#programs.set(key, program);
    return program;
  }
}
