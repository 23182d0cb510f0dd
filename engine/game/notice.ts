// What the page shows over the canvas while the game cannot speak for itself: a progress bar, or an error.
// It is plain DOM, because WebGL may be the very thing that failed.

/** Covers `canvas` with a panel, and returns the panel. A string is shown as text, never as markup. */
export function showNotice(canvas: HTMLCanvasElement, role: 'status' | 'alert', content: Node | string): HTMLElement {
  const panel = document.createElement('div');
  panel.role = role;
  panel.style.cssText =
    `position:absolute;left:${canvas.offsetLeft}px;top:${canvas.offsetTop}px;width:${canvas.offsetWidth || 300}px;` +
    `min-height:${canvas.offsetHeight}px;box-sizing:border-box;padding:2em;display:grid;place-content:center;` +
    'background:#111;color:#eee;white-space:pre-wrap';
  panel.append(content);
  canvas.after(panel);
  return panel;
}
