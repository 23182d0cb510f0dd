// The release build, drawing with drawTile. Its docs advise one sprite sheet, since it flushes on every change of
// texture, so it is given the images on one.

import { little, startLittle } from '../startLittle.js';
import { HEIGHT, makeScene } from './scene.js';

export default async function setUp(work) {
  const scene = makeScene(work);
  const { vec2, drawTile } = little;
  const side = scene.images[0].width;
  const columns = Math.ceil(Math.sqrt(scene.images.length));
  const corner = (index) => vec2((index % columns) * side, Math.floor(index / columns) * side);
  const sheet = Object.assign(document.createElement('canvas'), { width: side * columns, height: side * columns });
  for (const [index, image] of scene.images.entries())
    sheet.getContext('2d').drawImage(image, corner(index).x, corner(index).y);

  let now = 0;
  let tiles = [];
  const tints = Array.from(scene.tint, (tint) =>
    little.rgb((tint >> 16) / 255, ((tint >> 8) & 255) / 255, (tint & 255) / 255),
  );
  const position = vec2();
  const size = vec2(scene.size);
  function drawSprites(first, end) {
    const { x, y, speedX, speedY, angle, styled } = scene;
    const time = scene.time(now);
    for (let i = first; i < end; i++) {
      position.x = x[i] + speedX[i] * time;
      position.y = HEIGHT - (y[i] + speedY[i] * time);
      if (styled) drawTile(position, size, tiles[i], tints[i], angle[i] + speedX[i] * time);
      else drawTile(position, size, tiles[i]);
    }
  }
  function render() {
    for (let first = 0; first < scene.count; first += scene.perBatch) {
      little.setAdditiveBlendMode(scene.additive(first));
      drawSprites(first, first + scene.perBatch);
    }
  }

  await startLittle(render, [sheet.toDataURL()]);
  const bleed = scene.images.length > 1 ? 0.5 : 0;
  const kinds = scene.images.map(
    (_, index) => new little.TileInfo(corner(index), vec2(side), little.textureInfos[0], 0, bleed),
  );
  tiles = Array.from({ length: scene.count }, (_, i) => kinds[scene.picture[i]]);
  return {
    gl: little.glContext,
    frame(frame) {
      now = frame;
      little.engineStep();
    },
  };
}
