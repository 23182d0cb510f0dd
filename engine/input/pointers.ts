// From the page's pointer and wheel events to the queue.
//
// A browser gives each new finger a new id. Games want small numbers, so a pointer takes the lowest free one when it
// goes down, and gives it back when it comes up.

import type { Controls } from './Controls.js';
import type { EventQueue } from './EventQueue.js';

interface Contact {
  id: number;
  /** As in `PointerEvent.buttons`. */
  buttons: number;
  x: number;
  y: number;
}

/** The bit in `PointerEvent.buttons` for each `button`. The second and third are swapped. */
const BUTTON_BITS = [1, 4, 2, 8, 16];
/** CSS pixels to a wheel's unit, by `deltaMode`: a pixel, a line, a page. */
const WHEEL_UNITS = [1, 33, 800];

/**
 * Posts pointers and the wheel to `queue` until `signal` aborts. `padding` is where the picture starts inside the
 * canvas's border. Returns a function that cancels every touch.
 */
export function listenToPointers(
  canvas: HTMLCanvasElement,
  padding: Readonly<{ x: number; y: number }>,
  queue: EventQueue,
  controls: Controls,
  signal: AbortSignal,
): () => void {
  const contacts: Contact[] = [];

  /** Posts a 'down', or else `ending`, for each button that differs from `buttons`. */
  const setButtons = (pointer: number, buttons: number, ending: 'up' | 'cancel'): void => {
    const contact = contacts[pointer];
    for (let button = 0; button < BUTTON_BITS.length; button++) {
      const bit = BUTTON_BITS[button];
      if ((contact.buttons ^ buttons) & bit)
        queue.post('touch', buttons & bit ? 'down' : ending, contact.x, contact.y, pointer, button);
    }
    contact.buttons = buttons;
  };

  const onPointer = (event: PointerEvent): void => {
    const { type, pointerId } = event;
    let pointer = 0;
    while (pointer < contacts.length && !(contacts[pointer].buttons && contacts[pointer].id === pointerId)) pointer++;
    const known = pointer < contacts.length;
    if (type === 'pointercancel' || type === 'lostpointercapture') {
      if (known) setButtons(pointer, 0, 'cancel');
      return;
    }
    if (!known) for (pointer = 0; contacts[pointer]?.buttons; ) pointer++;
    contacts[pointer] ??= { id: 0, buttons: 0, x: 0, y: 0 };
    const contact = contacts[pointer];
    contact.id = pointerId;
    // Offsets are measured from the canvas as it is now, through any scrolling and CSS transform.
    // A sixteenth of a pixel is finer than anyone can point, and keeps the numbers in a replay short.
    contact.x = Math.round((event.offsetX - padding.x) * 16) / 16;
    contact.y = Math.round((event.offsetY - padding.y) * 16) / 16;

    if (type === 'pointerdown') {
      // Capture keeps a drag going outside the canvas. An event made by script has no pointer to capture.
      if (event.isTrusted) canvas.setPointerCapture(pointerId);
      setButtons(pointer, BUTTON_BITS[event.button] ?? 1, 'up');
    } else if (type === 'pointerup') {
      setButtons(pointer, 0, 'up');
    } else {
      queue.post('touch', 'move', contact.x, contact.y, pointer);
      // While one button is held, the others come and go as moves.
      if (known && event.buttons & 31) setButtons(pointer, event.buttons, 'up');
    }
  };

  const onWheel = (event: WheelEvent): void => {
    const unit = WHEEL_UNITS[event.deltaMode];
    queue.post('wheel', '', event.deltaX * unit, event.deltaY * unit);
    if (controls.isWatched('WheelUp') || controls.isWatched('WheelDown')) event.preventDefault();
  };

  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    canvas.addEventListener(type, onPointer, { signal });
  }
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return () => {
    for (const pointer of contacts.keys()) setButtons(pointer, 0, 'cancel');
  };
}
