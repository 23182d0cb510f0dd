// From the page's keyboard events to the queue, as a good neighbour: a game takes no key that is meant for a text
// field or another game, and leaves the browser its shortcuts.

import type { Controls } from './Controls.js';
import type { EventQueue } from './EventQueue.js';

/** Posts keys to `queue` until `signal` aborts. Returns a function that lets go of every key. */
export function listenToKeyboard(
  canvas: HTMLCanvasElement,
  queue: EventQueue,
  controls: Controls,
  signal: AbortSignal,
): () => void {
  const held = new Set<string>();
  const release = (code: string): void => {
    if (held.delete(code)) queue.post('keyup', code);
  };
  const releaseAll = (): void => held.forEach(release);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { code } = event;
    // The path starts inside any shadow tree, where `target` would stop at its host.
    const target = event.composedPath()[0] as Partial<Element>;
    const elsewhere = target !== canvas && target.matches?.(':read-write, select, canvas');
    if (!code || event.isComposing || elsewhere) return;
    if (!held.has(code)) queue.post('keydown', code);
    held.add(code);
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    const wanted = controls.isWatched(code) || /^(Arrow|Space)/.test(code);
    if (wanted && !shortcut && !target.matches?.('a, button, input, summary')) event.preventDefault();
  };
  const onKeyUp = ({ code }: KeyboardEvent): void => {
    // macOS sends no keyup for a key that is let go while Meta is down.
    if (code.startsWith('Meta')) releaseAll();
    else release(code);
  };
  addEventListener('keydown', onKeyDown, { signal });
  // In the capture phase, so that no field can hide a release by stopping it.
  addEventListener('keyup', onKeyUp, { signal, capture: true });
  return releaseAll;
}
