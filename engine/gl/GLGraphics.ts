// The drawing surface: one canvas, its WebGL2 context, and the little that everything drawn on it shares.
//
// A browser may take the context away at any time, and everything on the GPU goes with it. GLGraphics only has to
// forget those objects: each one keeps its description and is made again when it is next used (see GpuObject).
// With no canvas there is no context at all, and a game runs the same way as long as it does not draw.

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
  /** Notes where the camera is before a step moves it, so that a frame can be drawn between the two places. */
  beginStep(): void;
}

/** Options for a surface. */
export interface GraphicsOptions {
  /** Smooths the edges of triangles by multisampling, which can double the cost of a frame. Off by default. */
  antialias?: boolean;
}

/** A camera that has not been set for this many steps is let go of. */
const CAMERA_MEMORY = 256;

/** A canvas to draw on. It needs no GLGame. */
export class GLGraphics {
  /** The surface's width in CSS pixels. Change it with `resize`. */
  width = 1;
  /** The surface's height in CSS pixels. Change it with `resize`. */
  height = 1;
  /** Device pixels to a CSS pixel. Change it with `resize`. */
  pixelRatio = 1;
  /** Draw calls made so far. The difference between two readings is the cost of what was drawn between them. */
  drawCalls = 0;
  /** Counts calls of `clear`, which is how the surface tells one frame from the next. */
  frame = 0;
  /** Counts calls of `beginStep`. */
  step = 0;
  /** The camera whose `setViewportAndMatrices` was called last. */
  camera: Camera | null = null;
  /** True between a batcher's `beginBatch` and `endBatch`. */
  batching = false;
  /** The GpuObjects that exist on the GPU now, each with its WebGL handle. */
  readonly objects = new Map<{ release(): void }, unknown>();
  /** The longest side that a texture may have on this device, in pixels. */
  readonly maxTextureSize: number;
  /** The canvas, or null when headless. */
  readonly canvas: HTMLCanvasElement | OffscreenCanvas | null;

  readonly #gl: WebGL2RenderingContext | null = null;
  readonly #listening = new AbortController();
  readonly #shared = new Map<unknown, unknown>();
  readonly #recentCameras = new Map<Camera, number>();

  /** Takes over `canvas` at its present size. With null, nothing can be drawn but all else works. */
  constructor(canvas: HTMLCanvasElement | OffscreenCanvas | null, { antialias = false }: GraphicsOptions = {}) {
    this.canvas = canvas;
    if (canvas) {
      this.#gl = canvas.getContext('webgl2', { antialias }) as WebGL2RenderingContext | null;
      if (!this.#gl)
        throw new Error('GLGraphics: WebGL2 is not available. Turn on hardware acceleration, or update the browser.');
      const forget = (event: Event): void => {
        // A lost context comes back only if the event's default is prevented.
        event.preventDefault();
        this.objects.clear();
      };
      canvas.addEventListener('webglcontextlost', forget, this.#listening);
      canvas.addEventListener('webglcontextrestored', forget, this.#listening);
      this.resize(canvas.width, canvas.height, 1);
    }
    this.maxTextureSize = this.#gl?.getParameter(this.#gl.MAX_TEXTURE_SIZE) ?? 16384;
  }

  /** The WebGL2 context. */
  get gl(): WebGL2RenderingContext {
    if (!this.#gl) throw new Error('GLGraphics: there is no canvas to draw on. Draw only in present().');
    return this.#gl;
  }

  /** The surface's width in device pixels. */
  get pixelWidth(): number {
    return Math.round(this.width * this.pixelRatio) || 1;
  }

  /** The surface's height in device pixels. */
  get pixelHeight(): number {
    return Math.round(this.height * this.pixelRatio) || 1;
  }

  /** Sets the size in CSS pixels, and gives the canvas one pixel for each of the device's. Zero counts as one. */
  resize(width: number, height: number, pixelRatio: number = this.pixelRatio): void {
    this.width = Math.max(width || 0, 1);
    this.height = Math.max(height || 0, 1);
    this.pixelRatio = pixelRatio;
    const { canvas, pixelWidth, pixelHeight } = this;
    // Setting either attribute wipes the canvas, even to the value that it has.
    if (canvas && canvas.width !== pixelWidth) canvas.width = pixelWidth;
    if (canvas && canvas.height !== pixelHeight) canvas.height = pixelHeight;
  }

  /** Fills the whole surface with a 0xRRGGBB colour and clears its depth. Start each frame with it. */
  clear(color = 0): void {
    this.checkNotBatching('clear');
    const { gl } = this;
    this.frame++;
    gl.clearColor(((color >> 16) & 255) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  }

  /** Makes `camera` the current one. Cameras call this from `setViewportAndMatrices`. */
  setCamera(camera: Camera): void {
    this.camera = camera;
    if (this.step) this.#recentCameras.set(camera, this.step);
    this.applyViewport(camera.viewport);
  }

  /** Points WebGL at a part of the surface. */
  applyViewport({ x, y, width, height }: Viewport): void {
    const { gl } = this;
    // A browser may give a very large canvas fewer pixels than it asked for.
    const scaleX = gl.drawingBufferWidth / this.pixelWidth;
    const scaleY = gl.drawingBufferHeight / this.pixelHeight;
    gl.viewport(x * scaleX, y * scaleY, width * scaleX, height * scaleY);
  }

  /** Tells the cameras in use that a fixed step begins. GLGame calls it; so can a loop of your own. */
  beginStep(): void {
    this.step++;
    this.#recentCameras.forEach(this.#tellCamera);
  }

  readonly #tellCamera = (lastSet: number, camera: Camera): void => {
    camera.beginStep();
    if (this.step - lastSet > CAMERA_MEMORY) this.#recentCameras.delete(camera);
  };

  /** Throws if a batch is open: its sprites are not drawn yet, so `call` would act out of order. */
  checkNotBatching(call: string): void {
    if (this.batching) throw new Error(`${call}: a batch is still open. Call endBatch() first.`);
  }

  /** The one object of a class that all users of this surface share, made by `create` on the first request. */
  shared<T>(type: { prototype: T }, create: () => T): T {
    if (!this.#shared.has(type)) this.#shared.set(type, create());
    return this.#shared.get(type) as T;
  }

  /** Deletes everything on the GPU. The canvas can then be given to another GLGraphics. */
  dispose(): void {
    for (const object of this.objects.keys()) object.release();
    // WebGL keeps a deleted program for as long as it is the current one.
    this.#gl?.useProgram(null);
    this.#listening.abort();
  }
}
