// The drawing surface: one canvas, its WebGL2 context, and the little that everything drawn on it shares.
//
// The GPU is a second computer, with its own memory, that is very fast at one job: filling triangles with colour. The
// context, `gl`, is script's line to it. Most of its calls only change a setting (this picture, that program), and then
// a draw call says "fill these triangles, with the settings as they now stand".
//
// A browser may take the context away at any time, and everything on the GPU goes with it. GLGraphics only has to
// forget those objects: each one keeps its description and is made again when it is next used (see GpuObject). With no
// canvas there is no context at all, and a game runs the same way as long as it does not draw. That is called running
// headless.

/** A part of the surface in device pixels, counted from the lower left as WebGL does. */
export interface Viewport {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What the surface needs to know of a camera. */
export interface Camera {
  /** Where on the surface the camera draws. */
  readonly viewport: Viewport;
}

/** Options for a surface. */
export interface GraphicsOptions {
  /** Smooths jagged edges by testing several points in each pixel, which can double a frame's cost. Off by default. */
  antialias?: boolean;
}

/** A canvas to draw on. It needs no GLGame. */
export class GLGraphics {
  /** The surface's width in CSS pixels. Change it with `resize`. */
  width = 1;
  /** The surface's height in CSS pixels. Change it with `resize`. */
  height = 1;
  /** Device pixels to a CSS pixel: 2 or 3 on a phone, whose real pixels are finer. Change it with `resize`. */
  pixelRatio = 1;
  /** The surface's size in device pixels. */
  pixelWidth = 1;
  pixelHeight = 1;
  /** Draw calls made so far. The difference between two readings is the cost of what was drawn between them. */
  drawCalls = 0;
  /** Counts calls of `clear`, which is how the surface tells one frame from the next. */
  frame = 0;
  /** Counts fixed steps, so that a camera can tell when it has moved by one. GLGame adds to it; so can your own loop. */
  step = 0;
  /** The camera whose `setViewportAndMatrices` was called last. */
  camera: Camera | null = null;
  /** The batcher that is between `beginBatch` and `endBatch`. Flush it before changing what its sprites need. @internal */
  batch: { flush(): void; endBatch(): void } | null = null;
  /** Gives the render target that is being drawn on a depth buffer. It goes without until 3D needs one. @internal */
  declare needDepth?: () => void;
  /** The GpuObjects that exist on the GPU now, each with its WebGL handle. @internal */
  readonly gpuObjects = new Map<{ release(): void }, unknown>();
  /** Its signal ends event listeners when the surface is disposed. @internal */
  readonly listening = new AbortController();
  /** The longest side that a texture may have on this device, in pixels. */
  readonly maxTextureSize: number;
  /** The canvas, or null when headless. */
  readonly canvas: HTMLCanvasElement | OffscreenCanvas | null;

  readonly #gl: WebGL2RenderingContext | null = null;
  readonly #shared = new Map<unknown, unknown>();

  /** Takes over `canvas` at its present size. With null, nothing can be drawn but all else works. */
  constructor(canvas: HTMLCanvasElement | OffscreenCanvas | null, { antialias = false }: GraphicsOptions = {}) {
    this.canvas = canvas;
    if (canvas) {
      this.#gl = canvas.getContext('webgl2', { antialias }) as WebGL2RenderingContext | null;
      if (!this.#gl) throw new Error('GLGraphics: WebGL2 is not available. Try another browser.');
      const forget = (event: Event): void => {
        // A lost context comes back only if the event's default is prevented.
        event.preventDefault();
        this.gpuObjects.clear();
      };
      canvas.addEventListener('webglcontextlost', forget, this.listening);
      canvas.addEventListener('webglcontextrestored', forget, this.listening);
      this.resize(canvas.width, canvas.height, 1);
    }
    this.maxTextureSize = this.#gl?.getParameter(this.#gl.MAX_TEXTURE_SIZE) ?? 16384;
  }

  /** The WebGL2 context. */
  get gl(): WebGL2RenderingContext {
    if (!this.#gl) throw new Error('GLGraphics: no canvas. Draw in present().');
    return this.#gl;
  }

  /** Sets the size in CSS pixels (at least 1), and gives the canvas one pixel for each of the device's, all blank. */
  resize(width: number, height: number, pixelRatio: number = this.pixelRatio): void {
    this.width = Math.max(width || 0, 1);
    this.height = Math.max(height || 0, 1);
    this.pixelRatio = pixelRatio;
    this.pixelWidth = Math.round(this.width * pixelRatio) || 1;
    this.pixelHeight = Math.round(this.height * pixelRatio) || 1;
    const { canvas } = this;
    if (!canvas) return;
    canvas.width = this.pixelWidth;
    canvas.height = this.pixelHeight;
  }

  /** Fills the whole surface with a 0xRRGGBB colour and clears its depth, ending any clip. Start each frame with it. */
  clear(color = 0): void {
    this.checkNotBatching('clear');
    const { gl } = this;
    this.frame++;
    // The scissor test confines all drawing, clearing too, to the box of a clip.
    gl.disable(gl.SCISSOR_TEST);
    gl.clearColor(((color >> 16) & 255) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255, 1);
    // Beside its colour, each pixel remembers the depth of what was drawn there, so that in 3D near hides far.
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  }

  /** Makes `camera` the current one, and points WebGL at its viewport. @internal */
  setCamera(camera: Camera): void {
    const { x, y, width, height } = camera.viewport;
    this.camera = camera;
    this.gl.viewport(x, y, width, height);
  }

  /** Throws if a batch is open: its sprites are not drawn yet, so `call` would act out of order. @internal */
  checkNotBatching(call: string): void {
    if (this.batch) throw new Error(`${call}: a batch is open. Call endBatch() first.`);
  }

  /** The one object of a class that all users of this surface share, made on the first request. @internal */
  shared<T>(type: new (graphics: GLGraphics) => T): T;
  /** The same, for a class that needs more than the surface. @internal */
  shared<T>(type: { prototype: T }, create: () => T): T;
  shared<T>(type: { prototype: T }, create?: () => T): T {
    if (!this.#shared.has(type))
      this.#shared.set(type, create?.() ?? new (type as new (graphics: GLGraphics) => T)(this));
    return this.#shared.get(type) as T;
  }

  /** Deletes everything on the GPU. The canvas can then be given to another GLGraphics. */
  dispose(): void {
    for (const object of this.gpuObjects.keys()) object.release();
    // WebGL keeps a deleted program for as long as it is the current one.
    this.#gl?.useProgram(null);
    this.listening.abort();
  }
}
