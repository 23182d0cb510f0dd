// What the page shows over the canvas while the game cannot speak for itself: a progress bar, or an error.
// It is plain DOM, because WebGL may be the very thing that failed.

/** A panel that covers a canvas. */
export class Notice {
  readonly #canvas: HTMLCanvasElement;
  #panel: HTMLElement | null = null;
  #bar: HTMLProgressElement | null = null;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  /** Shows a bar, from 0 to 1. It never moves back, though new loads can lower the true figure. */
  showProgress(progress: number): void {
    if (!this.#bar) {
      const bar = document.createElement('progress');
      bar.ariaLabel = 'Loading';
      this.#show(bar, 'place-content:center');
      this.#bar = bar;
    }
    // 1 means only that no file is on its way just now.
    if (progress < 1) this.#bar.value = Math.max(this.#bar.value, progress);
  }

  /** Shows an error's message, as text. */
  showError(error: unknown): void {
    const panel = this.#show(`The game stopped.\n\n${error instanceof Error ? error.message : error}`, 'padding:2em');
    panel.role = 'alert';
  }

  /** Removes the panel, if there is one. */
  hide(): void {
    this.#panel?.remove();
    this.#panel = this.#bar = null;
  }

  #show(content: Node | string, layout: string): HTMLElement {
    this.hide();
    const canvas = this.#canvas;
    const panel = document.createElement('div');
    panel.style.cssText =
      `position:absolute;left:${canvas.offsetLeft}px;top:${canvas.offsetTop}px;width:${canvas.offsetWidth || 300}px;` +
      `min-height:${canvas.offsetHeight}px;box-sizing:border-box;display:grid;${layout};` +
      'background:#14161f;color:#eee;font:16px/1.5 system-ui;white-space:pre-wrap;overflow-wrap:anywhere';
    panel.append(content);
    canvas.after(panel);
    this.#panel = panel;
    return panel;
  }
}
