// How large a canvas is in the page.
//
// A canvas has two sizes: its box, in CSS pixels, and its `width` and `height`, in device pixels. If CSS does not size
// the box, it takes its size from those two. Setting them to box × 2 then doubles the box, and so on for ever. Size
// containment cuts that loop: the box is told to act as if the canvas had kept the size that it was found with.

/** Watches the content box of a canvas, in CSS pixels. */
export class CanvasBox {
  /** The padding at the left and at the top. */
  x = 0;
  y = 0;
  width: number;
  height: number;
  /** Set when the size changes. Whoever acts on that clears it. */
  changed = false;
  /** Stops watching, and leaves the canvas as it was found. */
  readonly dispose: () => void;

  constructor(canvas: HTMLCanvasElement) {
    const { width, height, style } = canvas;
    const rules: Record<string, string> = {
      contain: 'size',
      'contain-intrinsic-size': `${width}px ${height}px`,
      // Fingers play the game and do not scroll the page. A click focuses the canvas, and needs no ring to say so.
      'touch-action': 'none',
      outline: 'none',
      // A replay keeps its recorded size whatever the box's, and is then shown with bars.
      'object-fit': 'contain',
    };
    if (getComputedStyle(canvas).aspectRatio.startsWith('auto')) rules['aspect-ratio'] = `${width}/${height}`;
    const before = Object.keys(rules).map((name) => [name, style.getPropertyValue(name)]);
    for (const name in rules) style.setProperty(name, rules[name]);
    // With focus, keys can tell this game from another on the same page.
    const unfocusable = !canvas.hasAttribute('tabindex');
    if (unfocusable) canvas.tabIndex = 0;

    this.width = canvas.clientWidth;
    this.height = canvas.clientHeight;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.changed ||= contentRect.width !== this.width || contentRect.height !== this.height;
      this.x = contentRect.x;
      this.y = contentRect.y;
      this.width = contentRect.width;
      this.height = contentRect.height;
    });
    observer.observe(canvas);

    this.dispose = () => {
      observer.disconnect();
      for (const [name, value] of before) style.setProperty(name, value);
      if (unfocusable) canvas.removeAttribute('tabindex');
      canvas.width = width;
      canvas.height = height;
    };
  }
}
