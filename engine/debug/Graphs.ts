// Four figures for each of the last frames, as bars. A spike stands out in bars where an average would hide it.

import { element, setText } from './dom.js';
import type { FrameCost } from './Playback.js';

const FRAMES = 120;
/** Of a graph's canvas, in its own pixels. */
const HEIGHT = 64;
/** The figures are the mean of this many frames, and change as often, so that they can be read. */
const MEAN_OF = 15;

/** One figure over time. */
class Graph {
  readonly element: HTMLElement;
  readonly #values: number[] = [];
  readonly #figure = element('output');
  readonly #peak = element('small');
  readonly #canvas = element('canvas', { width: FRAMES * 3, height: HEIGHT });
  readonly #color: string;
  readonly #format: (value: number) => string;
  #count = 0;

  constructor(name: string, color: string, format: (value: number) => string) {
    this.#color = this.#figure.style.color = color;
    this.#format = format;
    this.#figure.ariaLabel = name;
    this.#figure.ariaLive = 'off';
    this.element = element('figure', {}, element('figcaption', {}, name), this.#peak, this.#figure, this.#canvas);
  }

  /** NaN, for a frame that has no such figure, is left out. */
  add(value: number): void {
    if (Number.isNaN(value)) return;
    const values = this.#values;
    if (values.push(value) > FRAMES) values.shift();
    const peak = Math.max(...values);
    if (this.#count++ % MEAN_OF === 0) {
      const recent = values.slice(-MEAN_OF);
      setText(this.#figure, this.#format(recent.reduce((sum, each) => sum + each) / recent.length));
      setText(this.#peak, `peak ${this.#format(peak).split(' ')[0]}`);
    }
    const context = this.#canvas.getContext('2d') as CanvasRenderingContext2D;
    context.clearRect(0, 0, FRAMES * 3, HEIGHT);
    context.fillStyle = this.#color;
    for (const [i, each] of values.entries()) {
      context.fillRect((FRAMES - values.length + i) * 3, HEIGHT, 3, -Math.max((each / peak) * HEIGHT * 0.9 || 0, 1));
    }
  }
}

/** The page of graphs. */
export class Graphs {
  readonly #frame = new Graph('Frame', '#74c0fc', (ms) => `${ms.toFixed(1)} ms · ${Math.round(1000 / ms)} fps`);
  readonly #script = new Graph('Script', '#b197fc', (ms) => `${ms.toFixed(2)} ms`);
  readonly #step = new Graph('Step', '#8ce99a', (ms) => `${ms.toFixed(2)} ms`);
  readonly #calls = new Graph('Draw calls', '#ffd43b', (count) => `${Math.round(count)}`);
  readonly #memory = new Graph('Textures', '#ffa8a8', (bytes) => `${(bytes / 2 ** 20).toFixed(2)} MiB`);
  readonly element = element(
    'section',
    { className: 'graphs' },
    ...[this.#frame, this.#script, this.#step, this.#calls, this.#memory].map((graph) => graph.element),
  );

  /** Adds a frame. */
  add({ interval, script, step, drawCalls }: FrameCost, textureBytes: number): void {
    this.#frame.add(interval || NaN);
    this.#script.add(script);
    this.#step.add(step);
    this.#calls.add(drawCalls);
    this.#memory.add(textureBytes);
  }
}
