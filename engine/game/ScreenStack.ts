// The screens of a game: one at the bottom, and any overlays on top of it.
//
// A screen usually asks for a change in the middle of its own `update`. Disposing it there would pull the floor from
// under the running code, so changes wait in line until the step is over. A screen that is still loading holds up the
// line, and the game with it, which is why a slow network cannot change what happens in a game.

import type { Screen } from './Screen.js';

interface Change {
  readonly kind: 'set' | 'push' | 'pop';
  /** Set while the screen is on its way. It never rejects. */
  loading: Promise<void> | null;
  screen?: Screen;
  /** Why the screen could not be loaded. */
  error?: unknown;
}

/** The stack, and the changes that wait to be made to it. */
export class ScreenStack {
  /** From the bottom up. @internal */
  readonly screens: Screen[] = [];
  readonly #changes: Change[] = [];
  /** The screen that has been told `resume`, and not yet `pause`. */
  #resumed: Screen | null = null;
  #disposed = false;

  /** The screen that is updated. */
  get top(): Screen | null {
    return this.screens.at(-1) ?? null;
  }

  /** Whether any change is in line. @internal */
  get hasChanges(): boolean {
    return this.#changes.length > 0;
  }

  /** While the next change waits for its screen, a promise of the end of that wait. Otherwise null. */
  get loading(): Promise<void> | null {
    return this.#changes[0]?.loading ?? null;
  }

  /** Puts a change in line. */
  request(kind: Change['kind'], screen?: Screen | Promise<Screen>): void {
    const change: Change = { kind, loading: null };
    this.#changes.push(change);
    if (screen instanceof Promise) {
      change.loading = screen.then(
        (loaded) => {
          change.loading = null;
          change.screen = loaded;
          if (this.#disposed) loaded.dispose();
        },
        (error) => {
          change.loading = null;
          change.error = error;
        },
      );
    } else change.screen = screen;
  }

  /** Makes the next change, if there is one and it is ready. Returns whether it did. @internal */
  applyChange(): boolean {
    const change = this.#changes[0];
    if (!change) return false;
    this.setActive(false);
    if (change.loading) return false;
    this.#changes.shift();
    const { screens } = this;
    const next = change.screen;
    if (change.kind === 'pop') {
      if (screens.length < 2) throw new Error('popScreen: no overlay. Use setScreen.');
      screens.pop()?.dispose();
      return true;
    }
    if (!next?.update) throw change.error ?? new Error(`${change.kind}Screen: expected a Screen.`);
    while (change.kind === 'set' && screens.length) {
      const old = screens.pop();
      if (old !== next) old?.dispose();
    }
    screens.push(next);
    return true;
  }

  /** Resumes or pauses the top screen, unless it already is. @internal */
  setActive(active: boolean): void {
    const previous = this.#resumed;
    this.#resumed = active ? this.top : null;
    if (this.#resumed === previous) return;
    previous?.pause();
    this.#resumed?.resume();
  }

  /** Pauses the top screen and disposes them all, those still in line too. */
  dispose(): void {
    this.#disposed = true;
    this.setActive(false);
    while (this.screens.length) this.screens.pop()?.dispose();
    for (const { screen } of this.#changes.splice(0)) screen?.dispose();
  }
}
