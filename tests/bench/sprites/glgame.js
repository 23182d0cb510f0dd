import { Camera2D, GLGraphics, SpriteBatcher, Texture, TextureRegion } from 'glgame';
import { HEIGHT, makeScene, newCanvas, WIDTH } from './scene.js';

/** A function that draws a frame of the scene on `graphics`. */
export function scenePainter(graphics, work) {
  const scene = makeScene(work);
  const camera = new Camera2D(graphics, WIDTH, HEIGHT);
  const batcher = new SpriteBatcher(graphics);
  const regions = scene.images.map((image) => new TextureRegion(new Texture(graphics, image)));
  const looks = Array.from({ length: scene.count }, (_, i) => regions[scene.picture[i]]);
  const blends = [{ blend: 'normal' }, { blend: 'additive' }];

  function drawSprites(first, end, frame) {
    const { x, y, speedX, speedY, angle, tint, size, styled } = scene;
    const time = scene.time(frame);
    for (let i = first; i < end; i++) {
      const left = x[i] + speedX[i] * time;
      const up = HEIGHT - (y[i] + speedY[i] * time);
      const region = looks[i];
      if (styled) batcher.drawSprite(left, up, size, size, region, -(angle[i] + speedX[i] * time), tint[i]);
      else batcher.drawSprite(left, up, size, size, region);
    }
  }
  return (frame) => {
    graphics.clear(0x000000);
    camera.setViewportAndMatrices();
    if (work.inOneBatch) {
      batcher.beginBatch();
      for (let first = 0; first < scene.count; first += scene.perBatch) {
        batcher.additive = scene.additive(first);
        drawSprites(first, first + scene.perBatch, frame);
      }
      return batcher.endBatch();
    }
    for (let first = 0; first < scene.count; first += scene.perBatch) {
      batcher.beginBatch(blends[+scene.additive(first)]);
      drawSprites(first, first + scene.perBatch, frame);
      batcher.endBatch();
    }
  };
}

export default function setUp(work) {
  const graphics = new GLGraphics(newCanvas());
  return { gl: graphics.gl, frame: scenePainter(graphics, work) };
}
