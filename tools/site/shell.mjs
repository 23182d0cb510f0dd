// What surrounds every page: its head, the bar along the top, a side bar, and the footer.

import { each, escapeHtml } from './html.mjs';
import { inLanguage, localAddress, say, WORDS } from './words.mjs';

/**
 * @typedef {object} Page
 * @property {string} path from the site's folder, the same for both languages: 'course/input.html'
 * @property {import('./words.mjs').Language} [language] given if the page is written once in each language
 * @property {string} title plain text
 * @property {string} [description] plain text
 * @property {string} body markup. An address that starts with `/` is from the site's folder, and is made relative
 * @property {'prose' | 'wide' | 'full'} [layout] a column to read, which is the default, a wider one, or the window
 * @property {string} [aside] markup for a side bar, which folds away on a phone: see `menu`
 * @property {string} [head] more markup for the head: style sheets and scripts
 */

const icon = (/** @type {string} */ shapes) => `<svg viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;
const SEARCH = icon('<circle cx="10.5" cy="10.5" r="6.5"/><path d="m15.5 15.5 5 5"/>');
const THEME = icon('<circle cx="12" cy="12" r="8"/><path d="M12 4a8 8 0 0 1 0 16z" fill="currentColor"/>');

/**
 * @param {Page} page
 * @param {import('./words.mjs').Language} language
 */
function topBar(page, language) {
  const other = language === 'en' ? 'vi' : 'en';
  const sections = each(/** @type {const} */ (['demos', 'course', 'source', 'api', 'docs']), (name) => {
    const current = page.path.startsWith(`${name}/`) ? ' aria-current="true"' : '';
    return `<a href="${localAddress(language, `${name}/index.html`)}"${current}>${WORDS[name][language]}</a>`;
  });
  const label = `data-language="${other}" lang="${other}" title="${other === 'vi' ? 'Tiếng Việt' : 'English'}"`;
  const switcher = page.language
    ? `<a href="${localAddress(other, page.path)}" ${label}>${other.toUpperCase()}</a>`
    : `<button type="button" ${label}>${other.toUpperCase()}</button>`;
  return `<a class="skip" href="#content">${WORDS.skip[language]}</a>
<a class="brand" href="${localAddress(language, 'index.html')}"><img src="/demos/icon.svg" alt="">glgame</a>
<nav>${sections}</nav>
<span class="tools"><button type="button" data-search aria-label="${WORDS.search[language]}">${SEARCH}<span>${WORDS.search[language]}</span><kbd>/</kbd></button>${switcher}<button type="button" data-theme aria-label="${WORDS.theme[language]}">${THEME}</button></span>`;
}

/** A whole document. @param {Page} page */
export function shell(page) {
  const { language, title, description, body, layout = 'prose', aside, head = '' } = page;
  const sideBar = aside
    ? `<aside><details><summary>${say('contents', language)}</summary>${aside}</details></aside>`
    : '';
  return `<!doctype html>
<html lang="${language ?? 'en'}"${language ? ` data-language="${language}"` : ''}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title.includes('glgame') ? title : `${title} · glgame`)}</title>
${description ? `<meta name="description" content="${escapeHtml(description)}">` : ''}
<link rel="icon" href="/demos/icon.svg">
<link rel="stylesheet" href="/static/site.css">
<script src="/static/site.js"></script>
${head}
</head>
<body>
<header class="top">${inLanguage(language, (each) => topBar(page, each))}</header>
<div class="page${aside ? ' with-aside' : ''}">${sideBar}<main id="content" class="${layout}">${body}</main></div>
<footer>${say('footer', language)}</footer>
</body>
</html>
`;
}

/**
 * A list of links for a side bar.
 * @param {{ address: string, html: string, inner?: string }[]} items `inner` is markup to put under one
 * @param {string} [current] the address of the page that it is on
 */
export const menu = (items, current) =>
  `<ul class="menu">${each(items, ({ address, html, inner = '' }) => {
    return `<li><a href="${address}"${address === current ? ' aria-current="page"' : ''}>${html}</a>${inner}</li>`;
  })}</ul>`;

/**
 * Links to the pages before and after `current`, for the foot of a page.
 * @param {{ address: string, html: string }[]} items
 * @param {string} current
 * @param {import('./words.mjs').Language} [language]
 */
export function pager(items, current, language) {
  const index = items.findIndex(({ address }) => address === current);
  const link = (/** @type {'previous' | 'next'} */ word, /** @type {typeof items[0] | undefined} */ item) =>
    item ? `<a class="${word}" href="${item.address}"><small>${say(word, language)}</small>${item.html}</a>` : '';
  return index < 0
    ? ''
    : `<nav class="pager">${link('previous', items[index - 1])}${link('next', items[index + 1])}</nav>`;
}
