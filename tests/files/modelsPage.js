// Runs in the browser: adds a model to the contact sheet, seen from in front and from behind.

import { Camera3D, GLGraphics, loadModel, Matrix4, MeshBatcher } from '../../dist/index.js';

const SIDE = 192;
const graphics = new GLGraphics(new OffscreenCanvas(SIDE, SIDE));

/** Returns the share of the picture that the model covers. */
window.addPicture = async (name, url) => {
  const model = await loadModel(graphics, url);
  const { min, max } = model.bounds;
  const size = Math.hypot(...max.map((most, axis) => most - min[axis]));
  const matrix = new Matrix4().scale(1 / size).translate(...max.map((most, axis) => -(most + min[axis]) / 2));
  const canvas = Object.assign(document.createElement('canvas'), { width: 2 * SIDE, height: SIDE });
  const context = canvas.getContext('2d');
  const camera = new Camera3D(graphics, 0.5, 0.5, 5);
  const batcher = new MeshBatcher(graphics);
  for (const side of [1, -1]) {
    camera.position = [side, 0.8, 1.5 * side];
    graphics.clear(0x566178);
    camera.setViewportAndMatrices();
    const sun = { type: 'directional', direction: [-0.3 * side, -1, -0.8 * side], diffuse: 0xb0b0b0 };
    batcher.beginBatch({ ambient: 0x606060, lights: [sun] });
    batcher.drawModel(model, matrix);
    batcher.endBatch();
    context.drawImage(graphics.canvas, side > 0 ? 0 : SIDE, 0);
  }
  model.dispose();
  const pixels = new Uint32Array(context.getImageData(0, 0, 2 * SIDE, SIDE).data.buffer);
  context.fillStyle = 'white';
  context.fillText(name, 4, 12);
  canvas.style.margin = '2px';
  document.body.append(canvas);
  return pixels.filter((pixel) => pixel !== pixels[0]).length / pixels.length;
};
