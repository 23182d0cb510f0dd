// The frame inspector's page: a list of the frame's draw calls, and the picture as it stood after the chosen one.

import { type Capture, captureFrame, type DrawCall } from './captureFrame.js';
import { button, counted, element, ICONS, setText } from './dom.js';
import { describeCall, explainCall } from './explainCall.js';
import type { Playback } from './Playback.js';
import type { Session } from './Session.js';

/** The list shows this many calls on either side of the chosen one. The slider reaches them all. */
const LISTED = 100;

/** Builds a frame up one draw call at a time. */
export class Inspector {
  readonly #picture = element('canvas', { ariaLabel: 'The frame so far' });
  readonly #slider = element('input', { type: 'range', min: '1', ariaLabel: 'Draw call' });
  readonly #highlight = element('input', { type: 'checkbox', onchange: () => this.#choose(this.#chosen) });
  readonly #title = element('b');
  readonly #facts = element('p', { className: 'facts' });
  readonly #reason = element('p', { className: 'reason', role: 'status' });
  readonly #list = element('div', { className: 'calls' });
  readonly #session: Session;
  readonly #playback: Playback;
  #chosen = 0;
  #count = 0;

  /** The controls. */
  readonly element = element(
    'section',
    { className: 'inspector' },
    element(
      'div',
      { className: 'row' },
      button('Previous call', () => this.#choose(this.#chosen - 1), ICONS.previous),
      this.#slider,
      button('Next call', () => this.#choose(this.#chosen + 1), ICONS.next),
    ),
    element('div', { className: 'row' }, this.#title, element('label', {}, this.#highlight, 'Highlight')),
    this.#facts,
    this.#reason,
    this.#list,
  );
  /** The picture, which takes the game's place. */
  readonly stage = element('div', { className: 'stage' }, this.#picture);

  constructor(session: Session, playback: Playback) {
    this.#session = session;
    this.#playback = playback;
    this.#slider.oninput = () => this.#choose(this.#slider.valueAsNumber - 1);
  }

  /** Pauses the game and captures its frame. It starts at the last call, with the picture whole. */
  capture(): void {
    this.#playback.paused = true;
    // What is drawn only now and then is out of the way after one frame, and the rest is the same every time.
    this.#playback.redraw();
    this.#count = this.#draw(-1).calls.length;
    this.#choose(this.#count - 1);
  }

  #draw(chosen: number): Capture {
    return captureFrame(this.#session.game.getGraphics(), () => this.#playback.redraw(), chosen);
  }

  #choose(index: number): void {
    this.#chosen = Math.max(Math.min(index, this.#count - 1), 0);
    const { calls, before, after } = this.#draw(this.#chosen);
    this.#count = calls.length;
    this.#slider.max = `${calls.length}`;
    this.#slider.valueAsNumber = this.#chosen + 1;
    this.#picture.hidden = this.#reason.hidden = this.#facts.hidden = !after;
    if (before && after) this.#showCall(calls, before, after);
    else setText(this.#title, 'Nothing was drawn.');
    this.#showList(calls);
  }

  #showCall(calls: readonly DrawCall[], before: Uint8ClampedArray, after: Uint8ClampedArray): void {
    const call = calls[this.#chosen];
    const sizes = [...new Set(call.textures)].flatMap((texture) => {
      const storage = texture && this.#session.memory.storage.get(texture);
      return storage?.picture ? `${storage.width}×${storage.height}` : [];
    });
    const facts = [
      `${call.target ? 'Render target' : 'Canvas'} ${call.width}×${call.height}${call.clip && ', clipped'}`,
      `${call.blend} blending`,
      counted(sizes.length, 'texture') + (sizes.length ? ` (${[...new Set(sizes)].join(', ')})` : ''),
      `${counted(this.#paint(call, before, after), 'pixel')} changed`,
    ];
    setText(this.#title, `${this.#chosen + 1} of ${calls.length}: ${describeCall(call)}`);
    setText(this.#facts, facts.join(' · '));
    setText(this.#reason, explainCall(calls, this.#chosen)[1]);
  }

  #showList(calls: readonly DrawCall[]): void {
    const list = this.#list;
    const focused = list.matches(':focus-within');
    const first = Math.max(this.#chosen - LISTED, 0);
    const rows = calls.slice(first, this.#chosen + LISTED).map((call, offset) => {
      const index = first + offset;
      const cells = [`${index + 1}`, describeCall(call), explainCall(calls, index)[0]];
      const properties = { ariaCurrent: `${index === this.#chosen}`, onclick: () => this.#choose(index) };
      return element('button', properties, ...cells.map((text) => element('span', {}, text)));
    });
    list.replaceChildren(...rows);
    const row = rows[this.#chosen - first];
    if (row) list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
    if (focused) row?.focus();
  }

  /** Shows the pixels after a call, and returns how many of them it changed. */
  #paint({ width, height }: DrawCall, before: Uint8ClampedArray, after: Uint8ClampedArray): number {
    const image = new ImageData(width, height);
    const [old, now] = [before, after].map(({ buffer }) => new Uint32Array(buffer));
    const { data } = image;
    const highlight = this.#highlight.checked;
    let changed = 0;
    for (let y = 0, from = 0; y < height; y++) {
      // An ImageData has its top row first, and straight alpha.
      for (let x = 0, to = (height - 1 - y) * width * 4; x < width; x++, from++, to += 4) {
        const alpha = after[from * 4 + 3];
        const same = old[from] === now[from];
        const gain = (same && highlight ? 50 : 255) / alpha;
        for (let i = 0; i < 3; i++) data[to + i] = after[from * 4 + i] * gain;
        data[to + 3] = alpha;
        if (!same) changed++;
      }
    }
    Object.assign(this.#picture, { width, height }).getContext('2d')?.putImageData(image, 0, 0);
    return changed;
  }
}
