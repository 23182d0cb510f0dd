// The way in to the tools. This part is small and does nothing in a frame. All the rest is fetched when the tools are
// first opened, so a game may ship with them.

import type { GLGame } from '../game/GLGame.js';
import type { Panel } from './Panel.js';
import { type GameMaker, Session } from './Session.js';

/** A phone has no key, and no game is played with this many fingers. */
const FINGERS = 4;

/** Options for `debug`. */
export interface DebugOptions<G extends GLGame = GLGame> {
  /** The `KeyboardEvent.code` that opens and closes the tools. 'Backquote' by default: the key under Esc. */
  key?: string;
  /** Whether they start open. By default they do if the page's address ends in `#debug`. */
  open?: boolean;
  /** Returns the shapes to outline, or objects and lists that hold them. By default, the screens and the game. */
  shapes?(game: G): unknown;
}

/** The tools of one game. */
export interface Debugger<G extends GLGame = GLGame> {
  /** The game as it is now. The timeline replaces it, so do not keep it. */
  readonly game: G;
  /** Opens the tools if they are closed, and closes them if they are open. */
  toggle(): Promise<void>;
  /** Removes the tools. The game runs on. */
  dispose(): void;
}

/**
 * Starts a game with the tools behind a key, and resolves when it has started. Give a function that makes the game,
 * or else the game itself, which gets everything but the timeline.
 */
export async function debug<G extends GLGame>(
  source: G | GameMaker<G>,
  options: DebugOptions<G> = {},
): Promise<Debugger<G>> {
  const running = new AbortController();
  const { signal } = running;
  const session = new Session(source, signal);
  const { canvas, game } = session;
  const { key = 'Backquote', open = location.hash === '#debug' } = options;
  let panel: Promise<Panel> | undefined;

  const toggle = async (): Promise<void> => {
    panel ??= import('./Panel.js').then(({ Panel }) => new Panel(session, options, signal));
    (await panel).toggle();
  };
  const onKey = (event: KeyboardEvent): void => {
    const target = event.composedPath()[0] as Partial<Element>;
    // As for a game's own keys: not one that is meant for a text field, another game or the browser.
    const theirs = target !== canvas && target.matches?.(':read-write,canvas');
    if (event.code !== key || theirs || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) toggle();
  };
  addEventListener('keydown', onKey, { signal, capture: true });
  canvas.addEventListener('touchstart', ({ targetTouches }) => targetTouches.length === FINGERS && toggle(), {
    signal,
    passive: true,
  });

  if (game.state === 'Initialized' && !game.loading) await game.start();
  if (open) await toggle();
  return {
    get game() {
      return session.game;
    },
    toggle,
    dispose: () => running.abort(),
  };
}
