import * as little from './node_modules/littlejsengine/dist/littlejs.esm.min.js';

export { little };

/** Starts the release build of LittleJS at 800×600, a pixel to a unit. `little.engineStep()` runs a frame. */
export async function startLittle(render, images = []) {
  little.setEngineManualStep(true);
  little.glSetAntialias(false);
  little.setTilesPixelated(false);
  little.setCanvasFixedSize(little.vec2(800, 600));
  little.setCameraScale(1);
  little.setCameraPos(little.vec2(400, 300));
  await little.engineInit(null, null, null, render, null, images);
  little.glCanvas.remove();
  little.mainCanvas.remove();
}
