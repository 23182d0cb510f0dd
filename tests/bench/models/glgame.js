import { Camera3D, GLGraphics, loadModel, Matrix4, MeshBatcher } from 'glgame';
import { contender } from './firstFrame.js';

export default function start({ path }) {
  const graphics = new GLGraphics(Object.assign(document.createElement('canvas'), { width: 800, height: 600 }));
  const camera = new Camera3D(graphics, Math.PI / 6, 1, 10);
  const batcher = new MeshBatcher(graphics);
  const lighting = { ambient: 0, lights: [{ type: 'directional', direction: [-1, -1, -1] }] };
  const matrix = new Matrix4();
  return contender(graphics.gl, path, async (url) => {
    const model = await loadModel(graphics, url);
    return () => {
      graphics.clear(0);
      camera.setViewportAndMatrices();
      batcher.beginBatch(lighting);
      batcher.drawModel(model, matrix);
      batcher.endBatch();
    };
  });
}
