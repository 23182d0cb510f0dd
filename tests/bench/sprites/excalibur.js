// Straight on the graphics context, which is Excalibur's fastest way: an Actor for each sprite costs far more.

import { Color, ExcaliburGraphicsContextWebGL, ImageFiltering, ImageSource } from 'excalibur';
import { makeScene, newCanvas } from './scene.js';

export default async function setUp(work) {
  const scene = makeScene(work);
  const context = new ExcaliburGraphicsContextWebGL({
    canvasElement: newCanvas(),
    backgroundColor: Color.Black,
    multiSampleAntialiasing: false,
    useDrawSorting: false,
    snapToPixel: false,
  });
  const sources = scene.images.map((canvas) =>
    ImageSource.fromHtmlCanvasElement(canvas, { filtering: ImageFiltering.Blended }),
  );
  await Promise.all(sources.map((source) => source.ready));
  const images = sources.map((source) => source.image);
  const side = scene.images[0].width;
  const tints = Array.from(scene.tint, (tint) => Color.fromRGB(tint >> 16, (tint >> 8) & 255, tint & 255));
  return {
    gl: context.__gl,
    frame(frame) {
      const { x, y, speedX, speedY, angle, size, styled, count } = scene;
      const time = scene.time(frame);
      context.beginDrawLifecycle();
      context.clear();
      for (let i = 0; i < count; i++) {
        const image = images[scene.picture[i]];
        const left = x[i] + speedX[i] * time;
        const top = y[i] + speedY[i] * time;
        if (styled) {
          context.save();
          context.translate(left, top);
          context.rotate(angle[i] + speedX[i] * time);
          context.tint = tints[i];
          context.drawImage(image, 0, 0, side, side, -size / 2, -size / 2, size, size);
          context.restore();
        } else {
          context.drawImage(image, 0, 0, side, side, left - size / 2, top - size / 2, size, size);
        }
      }
      context.flush();
      context.endDrawLifecycle();
    },
  };
}
