// Draws many meshes with few WebGL calls, in whatever order the game names them.
//
// There is no scene to keep up to date: each frame, a game says what is where. `drawMesh` drops what is out of view and
// writes 64 bytes about the rest. `endBatch` sorts those records, and draws all the repeats of a mesh at once.
//
//     drawMesh ─► cull ─► MeshQueue ─► sort ─► MeshRenderer ─► mesh.vert ─► mesh.frag

import type { GLGraphics } from '../gl/GLGraphics.js';
import { Matrix4 } from '../math/Matrix4.js';
import { Camera3D } from './Camera3D.js';
import { Frustum } from './Frustum.js';
import type { Lighting } from './lighting.js';
import type { Material } from './Material.js';
import type { Mesh } from './Mesh.js';
import { RECORD_WORDS } from './MeshQueue.js';
import { MeshRenderer } from './MeshRenderer.js';

/** What is the same for all the meshes of a batch. */
export interface MeshBatchOptions extends Lighting {
  /** Forgets the depth of earlier batches, so that this one is drawn over them, as an inset is. */
  clearDepth?: boolean;
}

/** One mesh of a model. */
export interface MeshPart {
  readonly mesh: Mesh;
  readonly material: Material;
  /** From the mesh's space to the model's. */
  readonly matrix: ArrayLike<number>;
}

/** All that `drawModel` asks of a model. */
export interface MeshParts {
  readonly parts: readonly MeshPart[];
}

/** Collects meshes between `beginBatch` and `endBatch`, and draws the opaque ones, then the blended from far to near. */
export class MeshBatcher {
  /** Draw calls that this batcher's last batch took. `GLGraphics.drawCalls` is the running total of all. */
  drawCalls = 0;
  /** Meshes that its last batch drew, which leaves out those that were not in view. */
  meshesDrawn = 0;

  readonly #graphics: GLGraphics;
  readonly #renderer: MeshRenderer;
  readonly #partMatrix = new Matrix4();
  #frustum = new Frustum();

  /** A batcher owns nothing on the GPU, so it is cheap to make one for each screen. */
  constructor(graphics: GLGraphics) {
    this.#graphics = graphics;
    this.#renderer = graphics.shared(MeshRenderer);
  }

  /** Opens a batch, seen through the camera that was set last. It copies the options. */
  beginBatch(options?: MeshBatchOptions): void {
    const graphics = this.#graphics;
    const { camera } = graphics;
    graphics.checkNotBatching('beginBatch');
    if (!(camera instanceof Camera3D)) {
      throw new Error('beginBatch: no Camera3D is set. Call its setViewportAndMatrices() first.');
    }
    const { gl } = graphics;
    this.#frustum = camera.drawnFrustum;
    this.#renderer.lighting.read(options, this.#frustum);
    graphics.needDepth?.();
    if (options?.clearDepth) gl.clear(gl.DEPTH_BUFFER_BIT);
    graphics.batch = this;
    this.drawCalls = this.meshesDrawn = 0;
  }

  /**
   * Draws `mesh` where `matrix` puts it: a Matrix4, or any sixteen numbers in that order. `tint` (0xRRGGBB) multiplies
   * the material's colour. The matrix and the material are copied, so both can be changed for the next call.
   */
  drawMesh(mesh: Mesh, material: Material, matrix: ArrayLike<number>, tint = 0xffffff): void {
    if (this.#graphics.batch !== this || mesh.graphics !== this.#graphics || matrix.length !== 16) this.#refuse(mesh);
    const { eye, forward, planes, near } = this.#frustum;
    // The mesh's axes a, b and c. Its place is measured from the eye in doubles, before it is rounded to 32 bits.
    const ax = matrix[0];
    const ay = matrix[1];
    const az = matrix[2];
    const bx = matrix[4];
    const by = matrix[5];
    const bz = matrix[6];
    const cx = matrix[8];
    const cy = matrix[9];
    const cz = matrix[10];
    const x = matrix[12] - eye[0];
    const y = matrix[13] - eye[1];
    const z = matrix[14] - eye[2];

    // It is out of view if the middle of its box is behind a plane, by more than the box reaches towards that plane.
    const box = mesh.cullBox;
    const middleX = x + ax * box[0] + bx * box[1] + cx * box[2];
    const middleY = y + ay * box[0] + by * box[1] + cy * box[2];
    const middleZ = z + az * box[0] + bz * box[1] + cz * box[2];
    for (let at = 0; at < 24; at += 4) {
      const nx = planes[at];
      const ny = planes[at + 1];
      const nz = planes[at + 2];
      const inside = nx * middleX + ny * middleY + nz * middleZ + planes[at + 3];
      if (inside >= 0) continue;
      const reach =
        Math.abs(nx * ax + ny * ay + nz * az) * box[3] +
        Math.abs(nx * bx + ny * by + nz * bz) * box[4] +
        Math.abs(nx * cx + ny * cy + nz * cz) * box[5];
      if (!(inside + reach >= 0)) return;
    }

    const { queue } = this.#renderer;
    const opacity = material.opacity ?? 1;
    const blend = material.blend ?? (opacity < 1 ? 'normal' : undefined);
    // a · (b × c) is the volume that the axes span, and is negative if they are left-handed.
    const mirrored = ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx) < 0;
    const { id } = queue.groupFor(mesh, material, blend, mirrored);
    if (queue.count === queue.keys.length) queue.grow();
    const { floats, words, keys } = queue;
    const index = queue.count++;
    const at = index * RECORD_WORDS;
    if (blend) {
      // The bits of a positive float are in the same order as its value. Inverted, they put far before near.
      floats[at] = Math.max(middleX * forward[0] + middleY * forward[1] + middleZ * forward[2] - near, 0);
      keys[index] = ~words[at];
    } else {
      keys[index] = id;
    }
    floats[at] = ax;
    floats[at + 1] = bx;
    floats[at + 2] = cx;
    floats[at + 3] = x;
    floats[at + 4] = ay;
    floats[at + 5] = by;
    floats[at + 6] = cy;
    floats[at + 7] = y;
    floats[at + 8] = az;
    floats[at + 9] = bz;
    floats[at + 10] = cz;
    floats[at + 11] = z;
    words[at + 12] = tint;
    words[at + 13] = material.color ?? 0xffffff;
    floats[at + 14] = opacity;
    words[at + 15] = id;
  }

  /** Draws each of a model's parts, with the whole placed by `matrix` and tinted by `tint`. */
  drawModel(model: MeshParts, matrix: ArrayLike<number>, tint = 0xffffff): void {
    const { parts } = model;
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      this.drawMesh(part.mesh, part.material, this.#partMatrix.copy(matrix).multiply(part.matrix), tint);
    }
  }

  /** Draws what has been collected and closes the batch. */
  endBatch(): void {
    this.#checkOpen('endBatch');
    try {
      this.flush();
    } finally {
      this.#graphics.batch = null;
    }
  }

  /** Draws what has been collected and leaves the batch open. Later meshes are sorted among themselves only. */
  flush(): void {
    this.#checkOpen('flush');
    const { queue } = this.#renderer;
    try {
      this.meshesDrawn += queue.count;
      this.drawCalls += this.#renderer.draw(this.#graphics.camera as Camera3D);
    } finally {
      queue.clear();
    }
  }

  #refuse(mesh: Mesh): never {
    this.#checkOpen('drawMesh');
    if (mesh.graphics === this.#graphics) throw new Error('drawMesh: expected a matrix of 16 numbers.');
    throw new Error(`drawMesh: the mesh is ${mesh.graphics ? 'of another GLGraphics' : 'disposed'}. Make it again.`);
  }

  #checkOpen(call: string): void {
    if (this.#graphics.batch !== this) throw new Error(`${call}: no batch is open. Call beginBatch() first.`);
  }
}
