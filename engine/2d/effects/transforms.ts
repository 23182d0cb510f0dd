// Moves, turns and scales many things as one: a card with its frame and its words, or a speech bubble that pops up.
//
// To turn what is drawn is to turn the camera the other way. So nothing that draws has to know: the camera's matrix is
// multiplied by the transform, and put back afterwards. A batch is sent with one matrix, so it is sent before each change.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { Camera2D } from '../Camera2D.js';

/** Nobody nests this deep on purpose, so it shows a push that is never popped. */
const MAX_DEPTH = 32;

/** The cameras that have been changed, and the matrix that each had before. */
class Saved {
  readonly cameras: Camera2D[] = [];
  readonly matrices = Array.from({ length: MAX_DEPTH }, () => new Float32Array(6));
  depth = 0;
}

const newSaved = (): Saved => new Saved();

/**
 * Until `popTransform`, sprites, text and shapes are drawn with their (0, 0) at (x, y) in world units, turned about it by
 * `angle` radians counter-clockwise, and scaled. Transforms nest, and work inside a batch or around several.
 */
export function pushTransform(
  graphics: GLGraphics,
  x: number,
  y: number,
  angle = 0,
  scaleX = 1,
  scaleY = scaleX,
): void {
  const { camera, batch } = graphics;
  const saved = graphics.shared(Saved, newSaved);
  if (!(camera instanceof Camera2D)) {
    throw new Error('pushTransform: no camera is set. Call setViewportAndMatrices() first.');
  }
  if (saved.depth === MAX_DEPTH) {
    throw new Error(`pushTransform: ${MAX_DEPTH} are in force. Match each pushTransform() with a popTransform().`);
  }
  batch?.flush();
  const { matrix, origin } = camera;
  saved.cameras[saved.depth] = camera;
  saved.matrices[saved.depth++].set(matrix);
  const c = Math.cos(angle);
  const s = Math.sin(angle);
  for (let axis = 0; axis < 2; axis++) {
    const alongX = matrix[axis];
    const alongY = matrix[2 + axis];
    matrix[axis] = (alongX * c + alongY * s) * scaleX;
    matrix[2 + axis] = (alongY * c - alongX * s) * scaleY;
    // Sprites still arrive with the camera's origin taken off, so it is added back in the new directions.
    const back = matrix[axis] * origin.x + matrix[2 + axis] * origin.y;
    matrix[4 + axis] += alongX * (x - origin.x) + alongY * (y - origin.y) + back;
  }
}

/** Ends the latest transform. */
export function popTransform(graphics: GLGraphics): void {
  const saved = graphics.shared(Saved, newSaved);
  if (saved.depth === 0) throw new Error('popTransform: there is no transform. Call pushTransform() first.');
  graphics.batch?.flush();
  saved.depth--;
  saved.cameras[saved.depth].matrix.set(saved.matrices[saved.depth]);
}
