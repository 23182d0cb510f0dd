// From the page's keyboard events to the queue, as a good neighbour: a game takes no key that is meant for a text
// field or another game, and leaves the browser its shortcuts.

import type { EventQueue } from './EventQueue.js';

/**
 * Posts keys to `queue` until `signal` aborts. The browser does not act on the `watched` ones, or on those that
 * would scroll the page. Returns a function that lets go of every key.
 */
export function listenToKeyboard(
  canvas: HTMLCanvasElement,
  queue: EventQueue,
  watched: ReadonlySet<string>,
  signal: AbortSignal,
): () => void {
  const held = new Set<string>();
  const release = (code: string): unknown => held.delete(code) && queue.post('key', code, 0);
  const releaseAll = (): void => held.forEach(release);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { code } = event;
    // The path starts inside any shadow tree, where `target` would stop at its host.
    const target = event.composedPath()[0] as Partial<Element>;
    // Leave alone a key that is part of typing a letter, such as ế, or is for a text field or another game's canvas.
    if (event.isComposing || (target !== canvas && target.matches?.(':read-write,select,canvas'))) return;
    // A held key sends keydown again and again. The game hears only the first.
    if (!held.has(code)) queue.post('key', code, 1);
    held.add(code);
    const theirs = event.ctrlKey || event.metaKey || event.altKey || target.matches?.('a,button,input,summary');
    if (!theirs && (watched.has(code) || /Arrow|Space/.test(code))) event.preventDefault();
  };
  // macOS sends no keyup for a key that is let go while Meta is down.
  const onKeyUp = ({ code }: KeyboardEvent): unknown => (/Meta/.test(code) ? releaseAll() : release(code));
  addEventListener('keydown', onKeyDown, { signal });
  // In the capture phase, so that no field can hide a release by stopping it.
  addEventListener('keyup', onKeyUp, { signal, capture: true });
  return releaseAll;
}
