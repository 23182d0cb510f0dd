// The script of an example's frame. It runs the module that the lesson names, and tells the lesson what went wrong.

/** An error, and its line in the reader's code if it has one. */
export interface Mistake {
  text: string;
  line?: number;
}

/** How long edited code may keep the page busy, in milliseconds. */
const PATIENCE = 3000;

const frame = frameElement as HTMLElement;

function report(error: unknown): void {
  // Edited code runs from a blob, and keeps its line numbers.
  const line = /blob:\S+:(\d+):\d+/.exec((error as Error)?.stack ?? '')?.[1];
  const detail: Mistake = { text: String(error), line: Number(line) };
  frame.dispatchEvent(new CustomEvent('mistake', { detail, bubbles: true }));
}

let turns = 0;
let busySince = 0;

/** Edited loops call this on each turn. A timer cannot fire while one runs, so an old `busySince` means it is stuck. */
function checkLoop(): true {
  if (++turns % 1024) return true;
  if (!busySince) {
    busySince = performance.now();
    setTimeout(() => (busySince = 0));
  }
  if (performance.now() - busySince > PATIENCE) throw new Error('This loop does not seem to end, so it was stopped.');
  return true;
}

Object.assign(window, { checkLoop });
addEventListener('error', (event) => report(event.error ?? event.message));
addEventListener('unhandledrejection', (event) => report(event.reason));
import(frame.dataset.code as string).catch(report);
