// Runs in every page that the dev server sends. It reloads the page when its files change, and shows compile errors.

const { version } = /** @type {HTMLElement} */ (document.currentScript).dataset;
const panel = document.createElement('pre');
panel.role = 'alert';
panel.style.cssText =
  'position:fixed;z-index:100;inset:0 0 auto;max-height:70%;overflow:auto;margin:0;padding:1.5em;background:#300e;' +
  'color:#fdd;font:14px/1.4 ui-monospace,monospace;white-space:pre-wrap;user-select:text';
/** @type {EventSource | undefined} */
let source;

// A game stands still while this is set, and keeps its place when it hears of a reload. See engine/game/HotGame.ts.
const setCompiling = (/** @type {boolean} */ on) => document.documentElement.toggleAttribute('data-compiling', on);

/** @param {{ version: string, error: string }} news */
function show(news) {
  panel.textContent = news.error;
  if (news.error) document.documentElement.append(panel);
  else panel.remove();
  if (news.error || news.version === version) return setCompiling(false);
  source?.close();
  dispatchEvent(new Event('glgame:reload'));
  location.reload();
}

// A browser allows six connections to a host, so a page gives its own up while it is hidden.
function listen() {
  source?.close();
  if (document.hidden) return;
  source = new EventSource(`/.changes${location.pathname}`);
  source.addEventListener('compiling', () => setCompiling(true));
  source.onerror = () => setCompiling(false);
  source.onmessage = ({ data }) => show(JSON.parse(data));
}
document.addEventListener('visibilitychange', listen);
listen();
