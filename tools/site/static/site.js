// Runs before a page is shown, so that it opens in the reader's colours and language with no flash of the others.

import { openSearch } from './search.js';

const html = document.documentElement;
const top = new URL('..', /** @type {HTMLScriptElement} */ (document.currentScript).src);

/**
 * Stores a choice if given one, and returns the stored choice. A browser may refuse storage; the page works without.
 * @param {'theme' | 'language'} name
 * @param {string} [value]
 */
function choice(name, value) {
  try {
    if (value) localStorage.setItem(`glgame.site.1/${name}`, value);
    return localStorage.getItem(`glgame.site.1/${name}`) ?? undefined;
  } catch {
    return value;
  }
}

html.style.colorScheme = choice('theme') ?? '';
// A demo's way back leads to the English list, whichever list it was opened from.
if (
  choice('language') === 'vi' &&
  location.href === `${top}demos/index.html` &&
  /\/demos\/[^/]+\//.test(document.referrer)
) {
  location.replace(`${top}vi/demos/index.html`);
}
// A page in one language sets the choice. A page that serves both follows it.
html.dataset.language =
  choice('language', html.dataset.language) ?? (navigator.language.startsWith('vi') ? 'vi' : 'en');

addEventListener('click', ({ target }) => {
  const button = target instanceof Element ? target.closest('.tools button') : null;
  if (!(button instanceof HTMLElement)) return;
  if ('search' in button.dataset) openSearch(top);
  if ('language' in button.dataset) html.dataset.language = choice('language', button.dataset.language);
  if ('theme' in button.dataset) {
    const dark =
      html.style.colorScheme === 'dark' ||
      (!html.style.colorScheme && matchMedia('(prefers-color-scheme: dark)').matches);
    html.style.colorScheme = choice('theme', dark ? 'light' : 'dark') ?? '';
  }
});

addEventListener('keydown', (event) => {
  const busy = event.target instanceof Element && event.target.closest('input, textarea, canvas, [contenteditable]');
  if (event.key !== '/' || busy) return;
  event.preventDefault();
  openSearch(top);
});

// The side bar is a <details>: folded on a phone, and always open where there is room beside the text.
const roomy = matchMedia('(min-width: 960px)');
const foldAside = () => document.querySelector('aside > details')?.toggleAttribute('open', roomy.matches);
roomy.addEventListener('change', foldAside);
addEventListener('DOMContentLoaded', () => {
  foldAside();
  const current = document.querySelector('aside [aria-current]');
  if (current instanceof HTMLElement) current.closest('aside')?.scrollTo(0, current.offsetTop - innerHeight / 3);
});
