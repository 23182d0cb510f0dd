// Two things that a phone game asks of its device. Both only send something out, like a sound, and give no answer
// that logic could come to depend on. So they may be called from `update`, and do nothing headless or in a skip.

import type { GLGame } from './GLGame.js';

/** Whether a player is there to notice. Sound is held for the same reasons: a pause, or a skip through a replay. */
function isLive(game: GLGame): boolean {
  return game.getGraphics().canvas !== null && !game.getAudio().suspended;
}

/** Shakes the phone for `seconds`. iPhones and computers cannot, and no page may before its first tap. */
export function vibrate(game: GLGame, seconds = 0.05): void {
  if (isLive(game) && navigator.userActivation.hasBeenActive) navigator.vibrate?.(Math.round(seconds * 1000));
}

/**
 * Puts the page on the whole screen or takes it off; without `on`, whichever it is not. A browser allows that only just
 * after a key or a tap, so at any other time it waits for the next. Nothing happens where it is forbidden, as on iPhones.
 */
export function setFullScreen(game: GLGame, on?: boolean): void {
  if (!isLive(game) || !document.fullscreenEnabled) return;
  if (!(on ?? !document.fullscreenElement)) {
    if (document.fullscreenElement) document.exitFullscreen();
    return;
  }
  const asked = new AbortController();
  const ask = (): void => {
    if (!navigator.userActivation.isActive) return;
    asked.abort();
    // The page and not the canvas, so that text fields and notices come along.
    document.documentElement.requestFullscreen({ navigationUI: 'hide' }).catch(() => {});
  };
  game.getGraphics().listening.signal.addEventListener('abort', () => asked.abort(), asked);
  // A finger counts as a gesture when it lifts, and a game usually acts when it lands.
  for (const type of ['pointerup', 'keydown']) addEventListener(type, ask, asked);
  ask();
}
