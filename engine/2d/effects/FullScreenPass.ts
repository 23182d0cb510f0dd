// Puts a whole picture through a shader, as for a blur, a vignette or the look of an old television.
//
//     paint() ─► a render target the size of the surface ─► one sprite, drawn with the shader ─► the surface
//
// To have several passes, draw one inside another's `paint`: for the inner one, the outer one's target is the surface.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { TextureRegion } from '../../gl/TextureRegion.js';
import { Camera2D } from '../Camera2D.js';
import { type BatchOptions, SpriteBatcher } from '../SpriteBatcher.js';
import { RenderTarget } from './RenderTarget.js';
import type { SpriteShader } from './SpriteShader.js';

/** A shader over all that is drawn. To the shader, `picture` is the whole surface, and `pictureSize` is in device pixels. */
export class FullScreenPass {
  readonly #graphics: GLGraphics;
  readonly #options: BatchOptions;
  readonly #camera: Camera2D;
  readonly #batcher: SpriteBatcher;
  /** All of the render target, the right way up. */
  #picture: TextureRegion | null = null;

  /** The shader stays yours, to set uniforms on and to dispose. */
  constructor(graphics: GLGraphics, shader: SpriteShader) {
    this.#graphics = graphics;
    this.#options = { shader };
    this.#camera = new Camera2D(graphics, 1, 1, { scaling: 'stretch' });
    this.#batcher = new SpriteBatcher(graphics);
  }

  /** Calls `paint`, which sets a camera and draws as usual, and lays the result on the surface through the shader. */
  draw(paint: () => void): void {
    const graphics = this.#graphics;
    const { pixelWidth, pixelHeight } = graphics;
    if (this.#picture?.width !== pixelWidth || this.#picture.y !== pixelHeight) {
      this.dispose();
      const target = new RenderTarget(graphics, pixelWidth, pixelHeight);
      target.drawsDirectly = true;
      this.#picture = new TextureRegion(target, 0, pixelHeight, pixelWidth, -pixelHeight);
    }
    // The next frame draws it afresh, so there is no need for the target to remember `paint`.
    (this.#picture.texture as RenderTarget).paintWith(paint, true);
    const { camera } = graphics;
    this.#camera.setViewportAndMatrices();
    this.#batcher.beginBatch(this.#options);
    this.#batcher.drawSprite(0.5, 0.5, 1, 1, this.#picture);
    this.#batcher.endBatch();
    graphics.camera = camera;
  }

  /** Frees the render target. */
  dispose(): void {
    this.#picture?.texture.dispose();
    this.#picture = null;
  }
}
