// The tools' window: a row of controls over three pages. While it is closed, it has let go of the game altogether.

import type { DebugOptions } from './debug.js';
import { button, element, ICONS, setIcon } from './dom.js';
import { findShapes } from './findShapes.js';
import { Graphs } from './Graphs.js';
import { Inspector } from './Inspector.js';
import { type FrameCost, Playback } from './Playback.js';
import { PANEL_STYLE } from './panelStyle.js';
import type { Session } from './Session.js';
import { ShapeOverlay } from './ShapeOverlay.js';
import { TimelinePage } from './TimelinePage.js';

const SPEEDS = [1, 0.5, 0.25, 0.1];

type PageName = 'Graphs' | 'Frame' | 'Timeline';

/** All the tools, for one session. */
export class Panel {
  readonly #host = element('div', { className: 'glgame-debug' });
  readonly #session: Session;
  readonly #options: DebugOptions;
  readonly #signal: AbortSignal;
  readonly #playback = new Playback();
  readonly #graphs = new Graphs();
  readonly #overlay = new ShapeOverlay();
  readonly #inspector: Inspector;
  readonly #timeline: TimelinePage;
  readonly #pages: { name: PageName; page: HTMLElement; tab: HTMLElement }[];
  readonly #pause = button('Pause', () => this.#togglePause());
  readonly #shapes = button('Shapes', () => (this.#outlined = !this.#outlined));
  readonly #speed = element('select', { ariaLabel: 'Speed' }, ...SPEEDS.map((speed) => new Option(`${speed}×`)));
  /** Null while the panel is folded down to its controls. */
  #page: PageName | null = 'Graphs';
  #outlined = false;
  #request = 0;

  /** It starts out closed, and closes for good when `signal` aborts. */
  constructor(session: Session, options: DebugOptions, signal: AbortSignal) {
    this.#session = session;
    this.#options = options;
    this.#signal = signal;
    this.#inspector = new Inspector(session, this.#playback);
    this.#timeline = new TimelinePage(session, this.#playback);
    const pages = { Graphs: this.#graphs, Frame: this.#inspector, Timeline: this.#timeline };
    this.#pages = (Object.keys(pages) as PageName[]).map((name) => ({
      name,
      page: pages[name].element,
      tab: button(name, () => this.#show(name === this.#page ? null : name)),
    }));
    this.#speed.onchange = () => {
      this.#playback.speed = SPEEDS[this.#speed.selectedIndex];
    };
    this.#playback.onFrame = (cost) => this.#onFrame(cost);

    const panel = element(
      'div',
      { className: 'panel', role: 'region', ariaLabel: 'Debug tools' },
      element(
        'div',
        { className: 'row' },
        this.#pause,
        button('Single step', () => this.#step(), ICONS.next),
        this.#speed,
        this.#shapes,
        element('span', { className: 'gap' }),
        button('Close', () => this.toggle(), ICONS.close),
      ),
      element('nav', { className: 'row' }, ...this.#pages.map(({ tab }) => tab)),
      ...this.#pages.map(({ page }) => page),
    );
    // A click gives the keyboard back to the game, so that a key can be held through single steps.
    const giveBack = (): unknown =>
      this.#host.matches(':focus-within') && session.canvas.focus({ preventScroll: true });
    panel.onmousedown = (event) => {
      this.#speed.oninput = giveBack;
      if (!(event.target as Element).closest('button')) return;
      event.preventDefault();
      giveBack();
    };
    panel.onkeydown = (event) => {
      this.#speed.oninput = null;
      event.stopPropagation();
    };
    const root = this.#host.attachShadow({ mode: 'open' });
    const style = new CSSStyleSheet();
    style.replaceSync(PANEL_STYLE);
    root.adoptedStyleSheets = [style];
    root.append(this.#timeline.still, this.#overlay.element, this.#inspector.stage, panel);
    signal.addEventListener('abort', () => this.#host.isConnected && this.#close());
  }

  /** Opens or closes. */
  toggle(): void {
    if (this.#host.isConnected) this.#close();
    else if (!this.#signal.aborted) this.#open();
  }

  #open(): void {
    document.body.append(this.#host);
    this.#playback.control(this.#session.game);
    this.#playback.speed = SPEEDS[this.#speed.selectedIndex];
    this.#show(this.#page === 'Frame' ? 'Graphs' : this.#page);
    this.#refresh();
  }

  /** Nothing is left behind that only the tools could undo: the game runs on, live and at full speed. */
  async #close(): Promise<void> {
    this.#host.remove();
    cancelAnimationFrame(this.#request);
    this.#overlay.watch();
    await this.#timeline.goLive();
    if (!this.#host.isConnected) this.#playback.control();
  }

  #show(chosen: PageName | null): void {
    this.#page = chosen;
    for (const { name, page, tab } of this.#pages) {
      page.hidden = name !== chosen;
      tab.ariaCurrent = `${name === chosen}`;
    }
    this.#inspector.stage.hidden = chosen !== 'Frame';
    if (chosen === 'Frame') this.#inspector.capture();
  }

  #togglePause(): void {
    this.#playback.paused = !this.#playback.paused;
    if (this.#page === 'Frame') this.#show('Graphs');
  }

  #step(): void {
    this.#playback.step();
    if (this.#page === 'Frame') this.#inspector.capture();
  }

  #onFrame(cost: FrameCost): void {
    const { game, memory, screens } = this.#session;
    // A pause is for a closer look, so the graphs stop too.
    if (!this.#playback.paused) this.#graphs.add(cost, memory.bytes);
    if (this.#outlined) this.#overlay.draw(findShapes([this.#options.shapes?.(game) ?? [...screens, game]]));
  }

  /** Runs on a frame callback of its own, since a game that has thrown gets no more frames. */
  readonly #refresh = (): void => {
    this.#request = requestAnimationFrame(this.#refresh);
    const { paused } = this.#playback;
    setIcon(this.#pause, paused ? 'Resume' : 'Pause', paused ? ICONS.play : ICONS.pause);
    this.#shapes.ariaPressed = `${this.#outlined}`;
    this.#overlay.watch(this.#outlined ? this.#session.game.getGraphics() : undefined);
    if (this.#page === 'Timeline') this.#timeline.refresh();
    for (const cover of [this.#timeline.still, this.#overlay.element]) {
      if (!cover.hidden) layOver(cover, this.#session.canvas);
    }
  };
}

/** Gives `cover` the place of `canvas` in the window, and its border and padding as room to keep clear. */
function layOver(cover: HTMLElement, canvas: HTMLElement): void {
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const { padding, borderWidth } = getComputedStyle(canvas);
  cover.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px;padding:${padding};border:solid #0000;border-width:${borderWidth}`;
}
