// The timeline's controls: a slider over the recorded steps, and replay files in and out.

import { button, element, ICONS, setText } from './dom.js';
import type { Playback } from './Playback.js';
import type { Session } from './Session.js';
import { Timeline } from './Timeline.js';

/** An hour of play is well under a hundredth of this. */
const MOST_BYTES = 64 * 2 ** 20;

/** The page of the timeline. */
export class TimelinePage {
  readonly #slider = element('input', { type: 'range', ariaLabel: 'Step' });
  readonly #picker = element('input', { type: 'file', accept: '.json', hidden: true });
  readonly #place = element('b');
  readonly #note = element('p', { className: 'facts' });
  readonly #error = element('p', { className: 'error', role: 'alert' });
  readonly #live = button('Play from here', () => this.goLive());
  readonly #controls = [
    element(
      'div',
      { className: 'row' },
      button('Back one step', () => this.#seek(this.#step - 1), ICONS.previous),
      this.#slider,
      button('Forward one step', () => this.#seek(this.#step + 1), ICONS.next),
    ),
    element('div', { className: 'row' }, this.#place),
    element(
      'div',
      { className: 'row fill' },
      this.#live,
      button('Save', () => this.#save()),
      button('Open…', () => this.#picker.click()),
    ),
  ];
  readonly #session: Session;
  readonly #playback: Playback;
  readonly #timeline: Timeline;

  readonly element = element('section', {}, ...this.#controls, this.#note, this.#error, this.#picker);
  /** The last picture, to show over the canvas during a seek: a new game starts out blank. */
  readonly still = element('canvas', { className: 'cover', hidden: true });

  constructor(session: Session, playback: Playback) {
    this.#session = session;
    this.#playback = playback;
    this.#timeline = new Timeline(session, playback);
    this.#slider.oninput = () => this.#seek(this.#slider.valueAsNumber);
    this.#picker.onchange = () => {
      const file = this.#picker.files?.[0];
      // Emptied, so that picking the same file again is a change too.
      this.#picker.value = '';
      if (file) this.#try(() => this.#open(file), `Cannot open ${file.name}: `);
    };
  }

  /** Lets the player play on from the step that is shown. */
  async goLive(): Promise<void> {
    await this.#timeline.goLive();
    this.#playback.paused = false;
  }

  /** Brings the page up to date. */
  refresh(): void {
    const { length, tape, astray } = this.#timeline;
    const step = this.#step;
    const clock = (steps: number): string => {
      const tenths = Math.floor((steps * 10) / this.#session.game.stepsPerSecond);
      return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
    };
    for (const control of this.#controls) control.hidden = !this.#timeline.isUsable;
    this.#slider.max = `${length}`;
    this.#slider.valueAsNumber = step;
    this.#live.disabled = !tape;
    this.#note.className = astray ? 'error' : 'facts';
    setText(this.#place, `${clock(step)} of ${clock(length)} · step ${step}`);
    setText(this.#note, this.#advice());
  }

  get #step(): number {
    return this.#timeline.destination ?? this.#session.game.stepCount;
  }

  #advice(): string {
    const { tape, astray, destination } = this.#timeline;
    const { recorder, sealed } = this.#session;
    if (!recorder) {
      return 'To go back, the game has to be made again. Call debug((options) => new MyGame(view, options)), with a new view each time.';
    }
    if (!this.#timeline.isUsable) return 'The recording is full, and has stopped. Reload the page to start another.';
    if (astray)
      return 'The replay ended in another state than the game did. Its logic uses something that is not recorded.';
    if (destination !== null) return 'Seeking…';
    if (tape) return 'Replaying. Your input is ignored, and your saves are not touched.';
    return sealed ? 'Recording. Saves are kept in memory until you reload the page.' : 'Recording. Drag to go back.';
  }

  #seek(step: number): void {
    this.#try(() => this.#behindStill(() => this.#timeline.seek(step)));
  }

  async #open(file: File): Promise<void> {
    if (file.size > MOST_BYTES) throw new Error('it is over 64 MB.');
    const data = JSON.parse(await file.text());
    await this.#behindStill(() => this.#timeline.open(data));
  }

  #save(): void {
    const { file } = this.#timeline;
    const href = URL.createObjectURL(new Blob([JSON.stringify(file)], { type: 'application/json' }));
    element('a', { href, download: `${file.id}.replay.json` }).click();
    // Some browsers start a download only after the click has returned.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async #behindStill(travel: () => Promise<void>): Promise<void> {
    const { still } = this;
    const { canvas } = this.#session;
    if (this.#timeline.destination === null) {
      // A WebGL canvas can be copied only just after it is drawn on.
      this.#playback.redraw();
      Object.assign(still, { width: canvas.width, height: canvas.height, hidden: false });
      still.getContext('2d')?.drawImage(canvas, 0, 0);
    }
    try {
      await travel();
    } finally {
      still.hidden = this.#timeline.destination === null;
      this.#playback.redraw();
    }
  }

  #try(action: () => Promise<void>, context = ''): void {
    setText(this.#error, '');
    action().catch((error: Error) => setText(this.#error, context + error.message));
  }
}
