// The shader of distance-field fonts. A font's textures carry it, so such text is drawn like any other, in any batch.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { msdfFrag } from '../../gl/shaders.generated.js';
import { SpriteShader } from '../effects/SpriteShader.js';

/** A surface's shaders by range. Pages and fonts that share one also share their draw calls. */
class DistanceShaders extends Map<number, SpriteShader> {}

/** The shader for a field in which `range` texels lie between the values 0 and 1. */
export function distanceShader(graphics: GLGraphics, range: number): SpriteShader {
  const shaders = graphics.shared(DistanceShaders, () => new DistanceShaders());
  if (!shaders.has(range)) shaders.set(range, new SpriteShader(graphics, msdfFrag, { range }));
  return shaders.get(range) as SpriteShader;
}
