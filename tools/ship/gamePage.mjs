// Turns a game's plain index.html into a page that a phone can install. There is no configuration file: the manifest
// is made from what the page already says of itself, in its <title> and <meta> tags.

import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { imageMeta } from 'image-meta';
import { typeOf } from '../staticFiles.mjs';

/** @type {Record<string, string>} */
const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00a0' };
const ORIENTATION = /^(any|natural|(landscape|portrait)(-primary|-secondary)?)$/;
const manners = transformSync(readFileSync(`${import.meta.dirname}/page/manners.css`), { loader: 'css', minify: true });

/** Text as markup, fit for an element or an attribute. @param {string} text */
export function toMarkup(text) {
  return text.replace(/[&<>"]/g, (sign) => `&${Object.keys(ENTITIES).find((name) => ENTITIES[name] === sign)};`);
}

/** @param {string} markup */
function toText(markup) {
  const decode = (/** @type {string} */ whole, /** @type {string} */ name) =>
    name[0] === '#' ? String.fromCodePoint(Number(`0${name.slice(1)}`)) : (ENTITIES[name] ?? whole);
  return markup.replace(/&(#\d+|#x[\da-f]+|\w+);/gi, decode).trim();
}

/** A page with its comments blanked out, so that all else keeps its place. @param {string} page */
const uncomment = (page) => page.replace(/<!--.*?-->/gs, (comment) => ' '.repeat(comment.length));

/** The attributes of each <meta>, <link>, <script> and <img> in a page. @param {string} page */
export function tagsOf(page) {
  const tags = uncomment(page).match(/<(meta|link|script|img)\s("[^"]*"|'[^']*'|[^"'>])*>/gi) ?? [];
  return tags.map((tag) => {
    const pairs = tag.matchAll(/([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g);
    return Object.fromEntries(Array.from(pairs, ([, name, ...value]) => [name.toLowerCase(), toText(value.join(''))]));
  });
}

/** `page` with `markup` at the end of its head, whose own tags are optional. @param {string} page @param {string} markup */
export function addToHead(page, markup) {
  const end = uncomment(page).search(/<\/head>|<body|<canvas|$/i);
  return page.slice(0, end) + markup + page.slice(end);
}

/**
 * Returns the page with its manners and links added, and its manifest.
 * @param {string} page
 * @param {[path: string, file: string][]} iconFiles square PNG images: each one's address, and where it is on the disk
 */
export function dressPage(page, iconFiles) {
  if (/[\0\ufffd]/.test(page)) throw new Error('index.html is not UTF-8. Save it in that encoding.');
  const tags = tagsOf(page);
  const meta = (/** @type {string} */ wanted) => tags.find(({ name }) => name?.toLowerCase() === wanted)?.content;
  const has = (/** @type {string} */ wanted) => tags.some(({ rel }) => rel?.toLowerCase().split(' ').includes(wanted));
  const name = toText(/<title[^>]*>(.*?)<\/title>/is.exec(uncomment(page))?.[1] ?? '').replace(/[ \t\r\n]+/g, ' ');
  if (!name) throw new Error('index.html has no <title>. Add one: it is the name of the installed game.');
  const orientation = meta('screen-orientation')?.toLowerCase() ?? 'any';
  if (!ORIENTATION.test(orientation)) {
    throw new Error(`index.html: "${orientation}" is not a screen-orientation. Use any, landscape or portrait.`);
  }
  const icons = iconFiles
    .map(([path, file]) => ({ path, size: measureIcon(path, file) }))
    .sort((a, b) => a.size - b.size);
  const color = meta('theme-color') ?? '#14161f';
  const manifest = {
    name,
    short_name: name,
    description: meta('description'),
    start_url: '.',
    display: 'fullscreen',
    orientation,
    theme_color: color,
    background_color: color,
    icons: icons.map(({ path, size }) => ({
      src: path,
      sizes: `${size}x${size}`,
      type: typeOf(path),
      purpose: path.includes('maskable') ? 'maskable' : 'any',
    })),
  };
  const additions = [
    !meta('viewport') && '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">',
    !has('manifest') && '<link rel="manifest" href="manifest.webmanifest">',
    ...['icon', 'apple-touch-icon'].map((rel) => !has(rel) && `<link rel="${rel}" href="${icons[0].path}">`),
    `<style>${manners.code.trim()}</style>`,
  ];
  return { page: addToHead(page, additions.filter(Boolean).join('')), manifest: JSON.stringify(manifest) };
}

/** An icon's side in pixels. @param {string} path @param {string} file */
function measureIcon(path, file) {
  const bytes = readFileSync(file);
  const { width, height } = bytes.includes('IHDR') ? imageMeta(bytes) : { width: 0, height: 0 };
  if (width && width === height) return width;
  throw new Error(`${path} is not a square PNG image. Save it at 192 or 512 pixels a side.`);
}
