// The one entrance to a game. Everything from outside that can change what a game does is posted here as a flat
// record, and taken out between steps. A browser, a test and a bot all post the same records, and a game cannot tell
// them apart. So to record a game is to keep this queue, and to replay it is to post the queue again.

/**
 * What can happen, and what an event's fields then mean:
 *
 *     type      code                            a        b         c              d
 *     key       KeyboardEvent.code              1 or 0
 *     touch     down, up, move or cancel        x        y         pointer        button
 *     wheel                                     x        y
 *     gamepad   PadA, PadLeftStickUp, …         0..1     pad
 *     motion                                    x        y         z
 *     text      what was typed                  1 if it replaces the field's text, 0 if it is added
 *     focus                                     which text field, from 1, or 0 for none
 *     fingers                                   1 if the player is using a touchscreen, or 0
 *     resize                                    width    height    pixel ratio
 *     pause                                     1 or 0
 */
export type EventType =
  'key' | 'touch' | 'wheel' | 'gamepad' | 'motion' | 'text' | 'focus' | 'fingers' | 'resize' | 'pause';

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

/** Events in the order that they happened. It makes no garbage. */
export class EventQueue {
  /** The waiting events are those from `#first` up to `#end`. The rest are kept to be used again. */
  readonly #events: GameEvent[] = [];
  #first = 0;
  #end = 0;

  /** Adds an event. */
  post(type: EventType, code = '', a = 0, b = 0, c = 0, d = 0): void {
    this.#events[this.#end] ??= {} as GameEvent;
    const event = this.#events[this.#end++];
    event.type = type;
    event.code = code;
    // −0 and NaN become 0, because a replay file could not hold them.
    event.a = a || 0;
    event.b = b || 0;
    event.c = c || 0;
    event.d = d || 0;
  }

  /** The oldest event, stamped with `step`, or null. Use it before the next `post`. */
  take(step: number): GameEvent | null {
    if (this.#first === this.#end) return null;
    const event = this.#events[this.#first++];
    if (this.#first === this.#end) this.#first = this.#end = 0;
    event.step = step;
    return event;
  }
}
