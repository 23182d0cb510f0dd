import { useBrowser } from '../browser/harness.js';

/** Gives a test file a browser. Returns a function that runs another in a fresh page, where `stage3d` is at hand. */
export function usePage() {
  const open = useBrowser();
  return async (action, argument?) =>
    (await open({ body: '<script type="module" src="/tests/3d/stage.js"></script>' })).evaluate(action, argument);
}
