// An example and its solution are one file, so that they cannot drift apart and both are type-checked. Lines between
// `// #region solution` and `// #endregion` answer the exercise. Those in `// #region lesson` serve only the page, and
// are left out of a listing that the reader is to copy.

/** The regions that each variant keeps. @type {Record<'example' | 'solution' | 'copy', string[]>} */
const KEPT = { example: ['lesson'], solution: ['lesson', 'solution'], copy: [] };

/**
 * Each line of `source` but the marks, with the name of the region that it is in, or ''.
 * @param {string} source
 */
export function linesOf(source) {
  let region = '';
  return source.split('\n').flatMap((text) => {
    const mark = /^\s*\/\/ #(?:region (\w+)|endregion)/.exec(text);
    if (mark) region = mark[1] ?? '';
    return mark ? [] : [{ text, region }];
  });
}

/**
 * @param {string} source
 * @param {keyof typeof KEPT} kind
 */
export function variant(source, kind) {
  return linesOf(source)
    .filter(({ region }) => !region || KEPT[kind].includes(region))
    .map(({ text }) => text)
    .join('\n');
}
