// A texture that is drawn on as if it were the surface: a minimap, a layer of light, a picture to blur.
//
// WebGL draws with row 0 at the bottom, and textures here have it at the top. So the drawing goes to a buffer of its
// own, and is then copied into the texture upside down. No other code needs to know that this texture is special, and
// while it is drawn on it can still be drawn from, showing what it held before.
//
//     paint() ─► buffer ─(flip)─► texture
//
// Its pixels exist only on the GPU, and go with a lost context. So it keeps the function that drew them.

import type { GLGraphics } from '../../gl/GLGraphics.js';
import { bindTexture, GpuObject, type Sampling } from '../../gl/GpuObject.js';
import { blankSource } from '../../gl/pixels.js';
import { Texture } from '../../gl/Texture.js';
import { TextureRegion } from '../../gl/TextureRegion.js';
import { ClipStack } from './clipping.js';

/** What the render targets of a surface share. */
class Targets {
  /** The framebuffer being drawn on, or null for the canvas. */
  current: WebGLFramebuffer | null = null;
  /** Counts finished drawings. */
  clock = 0;
  /** Those to redraw after a lost context. */
  readonly kept = new Set<RenderTarget>();

  constructor(graphics: GLGraphics) {
    // In the order that they were last drawn, since one may show another.
    const redraw = (): void => {
      for (const target of [...this.kept].sort((a, b) => a.drawnAt - b.drawnAt)) {
        try {
          target.redraw();
        } catch (error) {
          // One that fails, say for a texture disposed since, must not leave the others blank.
          reportError(error);
        }
      }
    };
    graphics.canvas?.addEventListener('webglcontextrestored', redraw, graphics.listening);
  }
}

/** A texture to draw on. It starts out transparent. */
export class RenderTarget extends Texture {
  /** All of it, for `drawSprite`. */
  readonly region: TextureRegion = new TextureRegion(this);
  /** @internal */
  override readonly changes = true;
  /** When it was last drawn on, by the clock of Targets. @internal */
  drawnAt = 0;
  /** Set before the first drawing, this leaves out the buffer and the copy. The texture is then upside down. @internal */
  drawsDirectly = false;
  readonly #targets: Targets;
  readonly #buffers: GpuObject<{ store: WebGLRenderbuffer | null; front: WebGLFramebuffer; back: WebGLFramebuffer }>;
  readonly #depth: GpuObject<WebGLRenderbuffer>;
  readonly #needDepth = () => this.#depth.handle;
  #paint: (() => void) | null = null;
  #drawing = false;

  /** The size is in pixels. */
  constructor(graphics: GLGraphics, width: number, height: number, sampling: Sampling = {}) {
    super(graphics, blankSource('RenderTarget', graphics, width, height), sampling);
    this.pixels = null;
    this.#targets = graphics.shared(Targets);
    this.#buffers = new GpuObject(
      graphics,
      (gl) => {
        // A framebuffer says where drawing goes. `back` leads to plain memory, `store`, and `front` to the texture.
        const front = gl.createFramebuffer();
        gl.bindFramebuffer(gl.FRAMEBUFFER, front);
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.gpu.handle, 0);
        if (this.drawsDirectly) return { store: null, front, back: front };
        const [store, back] = [gl.createRenderbuffer(), gl.createFramebuffer()];
        gl.bindRenderbuffer(gl.RENDERBUFFER, store);
        gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height);
        gl.bindFramebuffer(gl.FRAMEBUFFER, back);
        gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, store);
        return { store, front, back };
      },
      (gl, { store, front, back }) => {
        gl.deleteFramebuffer(front);
        gl.deleteFramebuffer(back);
        gl.deleteRenderbuffer(store);
      },
    );
    // It is made in the middle of a drawing, so `back` is the framebuffer that is bound.
    this.#depth = new GpuObject(
      graphics,
      (gl) => {
        const depth = gl.createRenderbuffer();
        gl.bindRenderbuffer(gl.RENDERBUFFER, depth);
        gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT24, width, height);
        gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, depth);
        return depth;
      },
      (gl, depth) => gl.deleteRenderbuffer(depth),
    );
  }

  /**
   * Makes it transparent and calls `paint`, during which this is the surface: cameras fit it, and `clear` fills it.
   * `paint` sets a camera and draws as usual. It is called again after a lost context, and never headless.
   */
  draw(paint: () => void): void {
    this.paintWith(paint, true);
    this.#paint = paint;
    this.#targets.kept.add(this);
  }

  /** Like `draw`, but over what is there. After a lost context only the last `draw` is repeated, so have that paint all. */
  drawOver(paint: () => void): void {
    this.paintWith(paint, false);
  }

  /** Repeats the last `draw`. */
  redraw(): void {
    if (this.#paint) this.paintWith(this.#paint, true);
  }

  /** Frees its memory on the GPU. */
  override dispose(): void {
    this.#targets.kept.delete(this);
    this.#paint = null;
    this.#buffers.release();
    this.#depth.release();
    super.dispose();
  }

  /** There is nothing to upload: WebGL makes a new texture transparent. @internal */
  override uploadTo(): void {}

  /** Draws on it, over what is there unless `wipe` is set. @internal */
  paintWith(paint: () => void, wipe: boolean): void {
    const { graphics, width, height } = this;
    this.checkUsable(graphics);
    graphics.checkNotBatching('RenderTarget.draw');
    if (this.#drawing) throw new Error('RenderTarget.draw: it is being drawn on already. Use a second target.');
    if (!graphics.canvas || graphics.gl.isContextLost()) return;

    const { gl, pixelWidth, pixelHeight, camera, needDepth } = graphics;
    const outerWidth = camera?.viewport.width;
    const outerHeight = camera?.viewport.height;
    const targets = this.#targets;
    const outer = targets.current;
    const clips = graphics.shared(ClipStack);
    const floor = clips.suspend();
    const { front, back } = this.#buffers.handle;
    try {
      this.#drawing = true;
      targets.current = back;
      graphics.pixelWidth = width;
      graphics.pixelHeight = height;
      graphics.camera = null;
      graphics.needDepth = this.#needDepth;
      gl.bindFramebuffer(gl.FRAMEBUFFER, back);
      gl.clearColor(0, 0, 0, 0);
      if (wipe) gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      paint();
      graphics.checkNotBatching('RenderTarget.draw');

      if (back !== front) {
        gl.disable(gl.SCISSOR_TEST);
        gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, front);
        // To blit is to copy. The second box runs from `height` down to 0, which is the flip.
        gl.blitFramebuffer(0, 0, width, height, 0, height, width, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST);
      }
      if (this.mipmaps) {
        bindTexture(gl, 0, this.gpu);
        gl.generateMipmap(gl.TEXTURE_2D);
      }
      this.drawnAt = ++targets.clock;
    } catch (error) {
      // A batch left open would fail whatever is drawn next, and hide the real cause.
      graphics.batch?.endBatch();
      throw error;
    } finally {
      this.#drawing = false;
      targets.current = outer;
      graphics.needDepth = needDepth;
      graphics.pixelWidth = pixelWidth;
      graphics.pixelHeight = pixelHeight;
      gl.bindFramebuffer(gl.FRAMEBUFFER, outer);
      clips.resume(floor);
      // A camera that `paint` has fitted to this target no longer fits the surface, and has to be set again.
      const fits = camera?.viewport.width === outerWidth && camera?.viewport.height === outerHeight;
      graphics.camera = fits ? camera : null;
    }
  }
}
