// An example and its solution are one file, so that they cannot drift apart and both are type-checked. Lines between
// `// #region solution` and `// #endregion` answer the exercise, in place of any in `// #region exercise`. Those in
// `// #region lesson` serve only the page, and are left out of a listing that the reader is to copy.

/** The regions that each variant keeps. @type {Record<'example' | 'solution' | 'copy', string[]>} */
const KEPT = { example: ['lesson', 'exercise'], solution: ['lesson', 'solution'], copy: ['exercise'] };

/**
 * The lines of one variant of `source`, each with the name of the region that it is in, or ''.
 * @param {string} source
 * @param {keyof typeof KEPT} kind
 */
export function linesOf(source, kind) {
  let region = '';
  return source.split('\n').flatMap((text) => {
    const mark = /^\s*\/\/ #(?:region (\w+)|endregion)/.exec(text);
    if (mark) region = mark[1] ?? '';
    return mark || (region && !KEPT[kind].includes(region)) ? [] : [{ text, region }];
  });
}

/**
 * The text of one variant of `source`.
 * @param {string} source
 * @param {keyof typeof KEPT} kind
 */
export function variant(source, kind) {
  return linesOf(source, kind)
    .map(({ text }) => text)
    .join('\n');
}
