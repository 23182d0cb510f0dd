import { Camera2D, GLGraphics, loadFont, SpriteBatcher } from 'glgame';
import { HEIGHT, newCanvas, WIDTH } from '../sprites/scene.js';
import { LINE, makeScene } from './scene.js';

export default async function setUp(work) {
  const scene = makeScene(work);
  const graphics = new GLGraphics(newCanvas());
  const camera = new Camera2D(graphics, WIDTH, HEIGHT);
  const batcher = new SpriteBatcher(graphics);
  const file = URL.createObjectURL(new Blob([scene.fontFile]));
  const font = await loadFont(graphics, file, { image: scene.image.toDataURL() });
  return {
    gl: graphics.gl,
    frame(frame) {
      graphics.clear(0x000000);
      camera.setViewportAndMatrices();
      batcher.beginBatch();
      for (let i = 0; i < work.labels; i++) {
        font.drawText(batcher, scene.text(frame, i), scene.x(i), HEIGHT - scene.y(i) - LINE / 2, LINE);
      }
      batcher.endBatch();
    },
  };
}
