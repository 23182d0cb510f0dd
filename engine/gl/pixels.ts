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
  const sized = source as Partial<Pick<HTMLImageElement, 'naturalWidth' | 'naturalHeight'>> & HTMLVideoElement;
  return [
    sized.naturalWidth ?? sized.videoWidth ?? sized.width,
    sized.naturalHeight ?? sized.videoHeight ?? sized.height,
  ];
}

/** A transparent source of a size in pixels, for the class called `maker`. Headless it has no data, and needs none. */
export function blankSource(
  maker: string,
  { canvas }: { canvas: unknown },
  width: number,
  height: number,
): TextureSource {
  if (!(Number.isInteger(width) && Number.isInteger(height) && width > 0 && height > 0)) {
    throw new Error(`${maker}: the size is ${width}×${height}. Give whole numbers of pixels, above 0.`);
  }
  return canvas ? new OffscreenCanvas(width, height) : { width, height, data: new Uint8Array() };
}

/** Raw pixels in the form that the platform takes. */
export function toImageData({ data, width, height }: RawPixels): ImageData {
  return new ImageData(new Uint8ClampedArray(data), width, height);
}

/** Copies a source. Pixels of the 0xRRGGBB colour `colorKey` become transparent in the copy. */
export function copyPixels(source: TextureSource, colorKey?: number): OffscreenCanvas {
  const [width, height] = sourceSize(source);
  const canvas = new OffscreenCanvas(width, height);
  // The hint keeps this canvas in main memory, where it outlives a reset of the GPU.
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  if ('data' in source) context.putImageData(toImageData(source), 0, 0);
  else context.drawImage(source, 0, 0, width, height);
  if (colorKey !== undefined) {
    const image = context.getImageData(0, 0, width, height);
    const { data } = image;
    for (let at = 0; at < data.length; at += 4) {
      if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === colorKey) data[at + 3] = 0;
    }
    context.putImageData(image, 0, 0);
  }
  return canvas;
}
