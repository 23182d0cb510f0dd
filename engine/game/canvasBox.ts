// How large a canvas is in the page.
//
// A canvas has two sizes: its box, in CSS pixels, and its `width` and `height`, in device pixels. If CSS does not size
// the box, it takes its size from those two. Setting them to box × 2 then doubles the box, and so on for ever. Size
// containment cuts that loop: the box is told to act as if the canvas had kept the size that it was found with.

/** The content box of a canvas, in CSS pixels. `x` and `y` are its padding at the left and at the top. */
export interface CanvasBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Fits `canvas` for a game, and keeps the box up to date. When `signal` aborts, the canvas gets back its own size. */
export function watchCanvas(canvas: HTMLCanvasElement, signal: AbortSignal): CanvasBox {
  const { width, height, style } = canvas;
  style.contain = 'size';
  style.containIntrinsicSize = `${width}px ${height}px`;
  if (getComputedStyle(canvas).aspectRatio.includes('auto')) style.aspectRatio = `${width}/${height}`;
  // A replay keeps its recorded size whatever the box's, and is then shown with bars.
  style.objectFit = 'contain';
  // Fingers play the game and do not scroll the page. A click focuses the canvas, so that keys can tell it from
  // another game's on the same page, and it needs no ring to say so.
  style.touchAction = style.outline = 'none';
  canvas.tabIndex = 0;

  const box = { x: 0, y: 0, width: canvas.clientWidth, height: canvas.clientHeight };
  const observer = new ResizeObserver(([{ contentRect }]) => Object.assign(box, contentRect.toJSON()));
  observer.observe(canvas);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    style.contain = style.touchAction = '';
    canvas.width = width;
    canvas.height = height;
  });
  return box;
}
