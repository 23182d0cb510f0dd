// A feature has its `counts`, a `scene(count)`, and a function for each engine that has it. That function is given the
// engine's stage (see engines/) and the scene, and returns what to do in each frame. None imports an engine, so that
// Node can read the list.

import devices from './devices.js';
import maps from './maps.js';
import models from './models.js';
import pictures from './pictures.js';
import shapes from './shapes.js';
import surfaces from './surfaces.js';
import text from './text.js';

export const FEATURES = { ...pictures, ...shapes, ...surfaces, ...text, ...maps, ...models, ...devices };

/** Sets up one engine's part in a work. */
export function setUpFeature(engine, stage, { name, count }) {
  return FEATURES[name][engine](stage, FEATURES[name].scene(count));
}
