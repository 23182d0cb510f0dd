// Runs in every page that the dev server sends. It reloads the page when its files change, and shows compile errors.

const { version } = /** @type {HTMLElement} */ (document.currentScript).dataset;
const panel = document.createElement('pre');
panel.role = 'alert';
panel.style.cssText =
  'position:fixed;z-index:100;inset:0 0 auto;max-height:70%;overflow:auto;margin:0;padding:1.5em;background:#300e;' +
  'color:#fdd;font:14px/1.4 ui-monospace,monospace;white-space:pre-wrap;user-select:text';
/** @type {EventSource | undefined} */
let source;

/** @param {{ version: string, error: string }} news */
function show(news) {
  panel.textContent = news.error;
  if (news.error) return document.documentElement.append(panel);
  panel.remove();
  if (news.version === version) return;
  source?.close();
  // A game hears this, and keeps its place. See engine/game/HotGame.ts.
  dispatchEvent(new Event('glgame:reload'));
  location.reload();
}

// A browser allows six connections to a host, so a page gives its own up while it is hidden.
function listen() {
  source?.close();
  if (document.hidden) return;
  source = new EventSource(`/.changes${location.pathname}`);
  source.onmessage = ({ data }) => show(JSON.parse(data));
}
document.addEventListener('visibilitychange', listen);
listen();
