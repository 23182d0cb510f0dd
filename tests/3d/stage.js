// What the tests of 3D drawing need inside the page.

import * as glgame from '/dist/index.js';
import { readRows } from '/tests/browser/kit.js';

/** A bare surface, seen from [0, 0, 5] with a right angle of view. `draw(fn, options)` draws one frame, and reads it. */
window.stage3d = (width = 33, height = width) => {
  const graphics = new glgame.GLGraphics(Object.assign(document.createElement('canvas'), { width, height }));
  const camera = new glgame.Camera3D(graphics, Math.PI / 2, 0.1, 100);
  const batcher = new glgame.MeshBatcher(graphics);
  const batch = (meshes, options) => {
    camera.setViewportAndMatrices(options?.alpha);
    batcher.beginBatch(options);
    meshes();
    batcher.endBatch();
  };
  return {
    graphics,
    camera,
    batcher,
    batch,
    box: glgame.createBox(graphics),
    /** A square of side 1 that faces the camera. `more` are further arrays. */
    square: (more) =>
      new glgame.Mesh(graphics, {
        positions: [-0.5, 0.5, 0, -0.5, -0.5, 0, 0.5, -0.5, 0, 0.5, 0.5, 0],
        uvs: [0, 0, 0, 1, 1, 1, 1, 0],
        indices: [0, 1, 2, 2, 3, 0],
        ...more,
      }),
    at: (x = 0, y = 0, z = 0) => new glgame.Matrix4().translate(x, y, z),
    middle: (rows) => rows[height >> 1][width >> 1],
    draw(meshes, options) {
      graphics.clear(options?.background ?? 0);
      batch(meshes, options);
      return readRows(graphics);
    },
  };
};
