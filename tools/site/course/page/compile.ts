// Turns the reader's TypeScript into a module that a browser can run. Types are removed, not checked, and every line
// stays where it was, so that an error's line number is the editor's.

import { transform } from 'sucrase';

/** A comment or a string. */
const TEXT = /\/\/.*|\/\*[\s\S]*?\*\/|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\[\s\S]|[^`\\])*`/.source;
/** The start of a `for` that has a condition, as one with `of` or `in` does not. */
const FOR = String.raw`for\s*\((?:${TEXT}|(?!\s(?:of|in)\s)[^;'"\x60])*;(\s*;)?`;
/** Text, which is passed over, or a loop up to where its condition begins. */
const LOOPS = new RegExp(String.raw`(${TEXT})|(?<![.\w$#])(?:while\s*\(|${FOR})`, 'g');

/** JavaScript for `source`, with relative imports resolved against `base`. It throws on a syntax error. */
export function compile(source: string, base: URL): string {
  const { code } = transform(source, { transforms: ['typescript'], disableESTransforms: true });
  return (
    code
      // A module made from text has no folder of its own.
      .replace(/(?<=\bfrom\s*['"])\.\/[\w.]+/g, (path) => new URL(path, base).href)
      // An endless loop would take the page with it, and the reader's work. stage.ts has `checkLoop`.
      .replace(LOOPS, (match, text, noCondition) => {
        if (text) return match;
        return noCondition ? `${match.slice(0, -1)} checkLoop();` : `${match} checkLoop(), `;
      })
  );
}
