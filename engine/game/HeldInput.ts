// Most events are over once they have happened. Some last: a key stays down, a game stays paused, a surface keeps its
// size. When a player takes over from a replay, the game believes in what lasts of the recorded events, and must be
// told how the player's differ. Otherwise the hero would run on for ever, on a key that nobody is holding.

import type { EventQueue, GameEvent } from '../input/EventQueue.js';
import type { Input } from '../input/Input.js';

/** The events of one queue that are still in force. */
export class HeldInput {
  /** By the control that each is about. */
  readonly #events = new Map<string, GameEvent>();

  /** Starts with a surface of this size, in CSS pixels, and nothing held. */
  constructor(width: number, height: number, pixelRatio: number) {
    this.note({ step: 0, type: 'resize', code: '', a: width, b: height, c: pixelRatio, d: 0 });
  }

  /** Whether the last word was 'pause'. */
  get paused(): boolean {
    return this.#events.has('pause');
  }

  /** Takes account of the queue's next event. */
  note(event: GameEvent): void {
    const { type, code, a, b, c, d } = event;
    if (type === 'wheel' || type === 'motion' || type === 'text' || code === 'move') return;
    const control = type === 'touch' ? `touch ${c} ${d}` : type === 'gamepad' ? code + b : type + code;
    const held = type === 'touch' ? code === 'down' : type === 'resize' || a !== 0;
    if (held) this.#events.set(control, { ...event, step: 0 });
    else this.#events.delete(control);
  }

  /** Posts the events that lead a game, whose input is `input`, from what is held here to what is held in `next`. */
  postChanges(next: HeldInput, queue: EventQueue, input: Input): void {
    for (const [control, { type, code, b, c, d }] of this.#events) {
      if (next.#events.has(control)) continue;
      if (type === 'touch') queue.post(type, 'cancel', input.getTouch(c).x, input.getTouch(c).y, c, d);
      else queue.post(type, code, 0, b);
    }
    for (const [control, event] of next.#events) {
      const { type, code, a, b, c, d } = event;
      if (JSON.stringify(event) !== JSON.stringify(this.#events.get(control))) queue.post(type, code, a, b, c, d);
    }
  }
}
