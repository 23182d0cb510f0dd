import { GLGraphics, MeshBatcher } from 'glgame';
import { SUN } from '../../../demos/drive/Decals.js';
import { TownView } from '../../../demos/drive/TownView.js';
import { loadTownArt } from '../../../demos/drive/townArt.js';
import { cornerCamera, repeatTown } from './view.js';

export default async function setUp(_work, size = 16) {
  const graphics = new GLGraphics(Object.assign(document.createElement('canvas'), { width: 800, height: 600 }));
  const camera = cornerCamera(graphics);
  const batcher = new MeshBatcher(graphics);
  const view = new TownView(repeatTown(size), await loadTownArt(graphics), batcher, camera);
  const fog = { mode: 'linear', color: 0xd6ebf2, start: 30, end: camera.far };
  const lighting = { ambient: 0xa8acbc, lights: [{ type: 'directional', direction: SUN, diffuse: 0x84785c }], fog };
  return {
    gl: graphics.gl,
    frame() {
      graphics.clear(fog.color);
      camera.setViewportAndMatrices();
      batcher.beginBatch(lighting);
      view.draw();
      batcher.endBatch();
    },
  };
}
