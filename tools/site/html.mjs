// Text made safe to put in a page.

/** @type {Record<string, string>} */
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** @param {string} text for an element's content, or an attribute in double quotes */
export const escapeHtml = (text) => text.replace(/[&<>"]/g, (sign) => ENTITIES[sign]);

/** @param {string} html markup that this site made */
export const plainText = (html) =>
  html
    .replace(/<[^>]*>/g, '')
    .replace(/&(#39|\w+);/g, (entity) =>
      entity === '&#39;' ? "'" : (Object.keys(ENTITIES).find((sign) => ENTITIES[sign] === entity) ?? entity),
    );

/** The first sentence of a text, on one line. @param {string} text */
export const firstSentence = (text) =>
  text
    .split(/\n\n/)[0]
    .replace(/\s+/g, ' ')
    .split(/(?<=[.?]) (?=[A-Z`])/)[0];

/**
 * The markup of each item, joined.
 * @template T
 * @param {Iterable<T>} items
 * @param {(item: T, index: number) => string} render
 */
export const each = (items, render) => Array.from(items, render).join('');
