// Markdown as markup: headings that can be linked to, coloured code, and tables that fit a phone.

import { Marked, Renderer } from 'marked';
import { highlight } from './highlight.mjs';
import { escapeHtml, plainText } from './html.mjs';

/**
 * @typedef {object} MarkdownOptions
 * @property {(href: string) => string | undefined} [address] where a link leads on the site; nowhere leaves its text
 * @property {(word: string, code: string, offset: number) => string | undefined} [link] where a name in code leads
 * @property {boolean} [comment] whether the text is a comment, in which <canvas> and a*b*c mean only themselves
 */

const NOT_IN_COMMENTS = ['html', 'tag', 'emStrong', 'del', 'link', 'reflink', 'def', 'url', 'heading', 'lheading'];
/** A comment leaves off the backticks where a name cannot be taken for a word: SpriteBatcher, sprite.vert. */
const BARE_NAME = /\b(?:\w+\.(?:ts|vert|frag|glsl)|[A-Z][a-z]*[A-Z\d]+[a-z]\w*|[A-Z][a-z]+\dD?)\b/g;

/** A heading's id, as GitHub makes it, so that a link to it works there and here. @param {string} text */
export const slug = (text) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/**
 * Returns a function from Markdown to markup.
 * @param {MarkdownOptions} [options]
 * @returns {(text: string) => string}
 */
export function markdownRenderer({ address = (href) => href, link, comment } = {}) {
  /** @type {Map<string, number>} */
  const ids = new Map();
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth }) {
        const html = this.parser.parseInline(tokens);
        const id = slug(plainText(html));
        const earlier = ids.get(id) ?? 0;
        ids.set(id, earlier + 1);
        return `<h${depth} id="${id}${earlier ? `-${earlier}` : ''}">${html}</h${depth}>\n`;
      },
      code({ text, lang }) {
        // A block with no language is a diagram or a formula, which must never wrap.
        if (!lang) return `<pre class="drawing">${escapeHtml(text)}</pre>`;
        return highlight(text, lang.split(' ')[0], link && ((word, offset) => link(word, text, offset)));
      },
      codespan({ text }) {
        const name = /^(?:new |await )?([\w$]+(?:\.[\w$]+)?)(?:\(.*)?$/.exec(text)?.[1];
        const target = name && link?.(name, text, 0);
        const html = `<code>${escapeHtml(text)}</code>`;
        return target ? `<a class="name" href="${target}">${html}</a>` : html;
      },
      text(token) {
        const html = Renderer.prototype.text.call(this, token);
        if (!comment || ('tokens' in token && token.tokens)) return html;
        return html.replace(BARE_NAME, (/** @type {string} */ name) => {
          const target = link?.(name, name, 0);
          return target ? `<a href="${target}">${name}</a>` : name;
        });
      },
      link({ href, tokens }) {
        const target = address(href);
        const html = this.parser.parseInline(tokens).replace(/<\/?a\b[^>]*>/g, '');
        return target ? `<a href="${escapeHtml(target)}">${html}</a>` : html;
      },
      table(token) {
        // On a phone a row of many cells is stacked, and each cell is labelled with its column.
        const labels = token.header.map(({ tokens }) => escapeHtml(plainText(this.parser.parseInline(tokens))));
        let cell = 0;
        const html = Renderer.prototype.table.call(this, token);
        const labelled = html.replaceAll('<td', () => `<td data-label="${labels[cell++ % labels.length]}"`);
        return `<div class="table${labels.length > 2 ? ' many' : ''}">${labelled}</div>`;
      },
    },
    tokenizer: Object.fromEntries(comment ? NOT_IN_COMMENTS.map((rule) => [rule, () => undefined]) : []),
  });
  return (text) => {
    ids.clear();
    return marked.parse(text, { async: false });
  };
}
