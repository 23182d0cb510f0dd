// From the page's pointer events to the queue.
//
// A browser gives each new finger a new id. Games want small numbers, so a pointer takes the lowest free one when it
// goes down, and gives it back when it comes up.

import type { EventQueue } from './EventQueue.js';

/** The bit in `PointerEvent.buttons` for each `button`. The second and third are swapped. */
const BUTTON_BITS = [1, 4, 2, 8, 16];

/**
 * Posts pointers to `queue` until `signal` aborts. `padding` is where the picture starts inside the
 * canvas's border. Returns a function that cancels every touch.
 */
export function listenToPointers(
  canvas: HTMLCanvasElement,
  padding: Readonly<{ x: number; y: number }>,
  queue: EventQueue,
  signal: AbortSignal,
): () => void {
  // For each of our pointer numbers: the browser's id while it is down, its buttons, and where it is.
  const ids: (number | undefined)[] = [];
  const held: number[] = [];
  const xs: number[] = [];
  const ys: number[] = [];

  /** Posts a 'down', or else `ending`, for each button that differs from `buttons`. */
  const setButtons = (pointer: number, buttons: number, ending: string): void => {
    for (let button = 0; button < BUTTON_BITS.length; button++) {
      const bit = BUTTON_BITS[button];
      // `^` leaves the bits that differ.
      if ((held[pointer] ^ buttons) & bit) {
        queue.post('touch', buttons & bit ? 'down' : ending, xs[pointer], ys[pointer], pointer, button);
      }
    }
    held[pointer] = buttons;
    if (!buttons) ids[pointer] = undefined;
  };

  const onPointer = (event: PointerEvent): void => {
    const { type, pointerId } = event;
    let pointer = ids.indexOf(pointerId);
    if (pointer < 0) for (pointer = 0; held[pointer]; ) pointer++;
    if (type !== 'pointercancel' && type !== 'lostpointercapture') {
      // Offsets are measured from the canvas as it is now, through any scrolling and CSS transform.
      // A sixteenth of a pixel is finer than anyone can point, and keeps the numbers in a replay short.
      xs[pointer] = Math.round((event.offsetX - padding.x) * 16) / 16;
      ys[pointer] = Math.round((event.offsetY - padding.y) * 16) / 16;
    }
    if (type === 'pointerdown') {
      // Capture keeps a drag going outside the canvas. An event made by script has no pointer to capture.
      if (event.isTrusted) canvas.setPointerCapture(pointerId);
      ids[pointer] = pointerId;
      setButtons(pointer, BUTTON_BITS[event.button] ?? 1, 'up');
    } else if (type === 'pointermove') {
      queue.post('touch', 'move', xs[pointer], ys[pointer], pointer);
      // While one button is held, the others come and go as moves.
      if (held[pointer] && event.buttons) setButtons(pointer, event.buttons, 'up');
    } else {
      setButtons(pointer, 0, type === 'pointerup' ? 'up' : 'cancel');
    }
  };

  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    canvas.addEventListener(type, onPointer, { signal });
  }
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return () => {
    for (const pointer of held.keys()) setButtons(pointer, 0, 'cancel');
  };
}
