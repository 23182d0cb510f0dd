import { little, startLittle } from '../../startLittle.js';
import { setUpFeature } from '../index.js';

export default async function setUp(work) {
  let [draw, now] = [null, 0];
  await startLittle(() => draw?.(now));
  const tileOf = (image, width = image.width, height = image.height) =>
    new little.TileInfo(little.vec2(), little.vec2(width, height), new little.TextureInfo(image), 0, 0);
  const colorOf = (tint) => little.rgb((tint >> 16) / 255, ((tint >> 8) & 255) / 255, (tint & 255) / 255);
  draw = await setUpFeature('little', { ...little, tileOf, colorOf, place: little.vec2() }, work);
  return {
    gl: little.glContext,
    frame(frame) {
      now = frame;
      little.engineStep();
    },
  };
}
