// The one entrance to a game. Everything from outside that can change what a game does is posted here as a flat
// record, and taken out between steps. A browser, a test and a bot all post the same records, and a game cannot tell
// them apart. So to record a game is to keep this queue, and to replay it is to post the queue again.

import { Pool } from '../math/Pool.js';

/**
 * What can happen, and what an event's fields then mean:
 *
 *     type      code                            a        b         c              d
 *     keydown   KeyboardEvent.code
 *     keyup     KeyboardEvent.code
 *     touch     down, up, move or cancel        x        y         pointer        button
 *     wheel                                     x        y
 *     gamepad   PadA, PadLeftStickUp, …         0..1     pad
 *     motion                                    x        y         z
 *     resize                                    width    height    pixel ratio
 *     pause, resume
 */
export type EventType = 'keydown' | 'keyup' | 'touch' | 'wheel' | 'gamepad' | 'motion' | 'resize' | 'pause' | 'resume';

/** One thing that happened. See EventType for the fields. */
export interface GameEvent {
  /** How many steps had run when the game took it. The next step is the one that sees it. */
  step: number;
  type: EventType;
  code: string;
  a: number;
  b: number;
  c: number;
  d: number;
}

interface Link extends GameEvent {
  next: Link | null;
}

/** Events in the order that they happened. It makes no garbage. */
export class EventQueue {
  readonly #pool = new Pool<Link>(() => ({ step: 0, type: 'pause', code: '', a: 0, b: 0, c: 0, d: 0, next: null }));
  /** The event that was taken last. The waiting ones hang behind it. */
  #taken = this.#pool.obtain();
  #last = this.#taken;

  /** Adds an event. */
  post(type: EventType, code = '', a = 0, b = 0, c = 0, d = 0): void {
    const event = this.#pool.obtain();
    event.type = type;
    event.code = code;
    // −0 and NaN become 0, because a replay file could not hold them.
    event.a = a || 0;
    event.b = b || 0;
    event.c = c || 0;
    event.d = d || 0;
    event.next = null;
    this.#last.next = event;
    this.#last = event;
  }

  /** The oldest event, stamped with `step`, or null. It is valid until the next call. */
  take(step: number): GameEvent | null {
    const event = this.#taken.next;
    if (event) {
      this.#pool.free(this.#taken);
      this.#taken = event;
      event.step = step;
    }
    return event;
  }
}
