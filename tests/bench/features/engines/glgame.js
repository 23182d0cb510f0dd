import * as glgame from 'glgame';
import { HEIGHT, newCanvas, WIDTH } from '../../sprites/scene.js';
import { setUpFeature } from '../index.js';

/** A function that draws a frame of the work on `graphics`. */
export async function featurePainter(graphics, work, screen) {
  const camera = new glgame.Camera2D(graphics, WIDTH, HEIGHT);
  const batcher = new glgame.SpriteBatcher(graphics);
  const regionOf = (image) => new glgame.TextureRegion(new glgame.Texture(graphics, image));
  const draw = await setUpFeature('glgame', { ...glgame, graphics, camera, batcher, regionOf, screen }, work);
  return (frame) => {
    graphics.clear(0x000000);
    camera.setViewportAndMatrices();
    draw(frame);
  };
}

export default async function setUp(work) {
  const graphics = new glgame.GLGraphics(newCanvas());
  return { gl: graphics.gl, frame: await featurePainter(graphics, work) };
}
