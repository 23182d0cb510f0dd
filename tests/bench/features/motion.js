// The two ways of moving a scene's things: draw each anew, or keep an object for each.

import { moveObjects } from '../sprites/moveObjects.js';
import { HEIGHT } from '../sprites/scene.js';

/** A frame that calls `draw(x, y, index, time)` for each thing, with y up. */
export function drawing(scene, draw) {
  return (frame) => {
    const { x, y, speedX, speedY, count } = scene;
    const time = scene.time(frame);
    for (let i = 0; i < count; i++) draw(x[i] + speedX[i] * time, HEIGHT - (y[i] + speedY[i] * time), i, time);
  };
}

/** The same, as one of glgame's batches. */
export function batching({ batcher }, scene, draw, options) {
  const drawAll = drawing(scene, draw);
  return (frame) => {
    batcher.beginBatch(options);
    drawAll(frame);
    batcher.endBatch();
  };
}

/** A frame that moves the objects which `make(index)` gives, and then calls `change(object, index, frame)` on each. */
export function keeping(scene, make, change) {
  const objects = Array.from({ length: scene.count }, (_, i) => make(i));
  return (frame) => {
    moveObjects(objects, scene, frame);
    if (change) for (let i = 0; i < objects.length; i++) change(objects[i], i, frame);
  };
}
