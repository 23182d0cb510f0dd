// A texture's own copy of its picture.
//
// A texture must be able to upload itself again after a lost context, long after its source has been redrawn or
// closed. Copying also makes all sources alike. An ImageBitmap, for one, ignores WebGL's request to premultiply,
// but once it has been drawn on a canvas it behaves like any other picture.

/** A picture as four bytes a pixel (red, green, blue, alpha; not premultiplied), from the top left. ImageData is one. */
export interface RawPixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** Anything that a texture can be made from. */
export type TextureSource =
  RawPixels | ImageBitmap | HTMLImageElement | HTMLCanvasElement | HTMLVideoElement | OffscreenCanvas;

/** The width and height of a source in its own pixels, whatever size a page shows it at. */
export function sourceSize(source: TextureSource): [width: number, height: number] {
  if ('naturalWidth' in source) return [source.naturalWidth, source.naturalHeight];
  if ('videoWidth' in source) return [source.videoWidth, source.videoHeight];
  return [source.width, source.height];
}

/** Copies a source. Pixels of the 0xRRGGBB colour `colorKey` become transparent in the copy. */
export function copyPixels(source: TextureSource, colorKey?: number): Uint8Array | OffscreenCanvas {
  let bytes: Uint8Array;
  if ('data' in source) {
    bytes = new Uint8Array(source.data);
  } else {
    const [width, height] = sourceSize(source);
    const canvas = new OffscreenCanvas(width, height);
    // The hint keeps this canvas in main memory, where it outlives a reset of the GPU.
    const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
    context.drawImage(source, 0, 0, width, height);
    if (colorKey === undefined) return canvas;
    bytes = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  }
  for (let at = 0; colorKey !== undefined && at < bytes.length; at += 4) {
    if (((bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2]) === colorKey) bytes[at + 3] = 0;
  }
  return bytes;
}
