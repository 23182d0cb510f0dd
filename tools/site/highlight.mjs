// Colours code. Each language is one regular expression, whose named groups are the CSS classes of its tokens:
// c comment, s string, n number, k keyword, t type, f function. A full grammar would take most of the build's time.

import { escapeHtml } from './html.mjs';

const words = (/** @type {string} */ list) => `(?:${list.trim().split(/\s+/).join('|')})\\b`;
const rules = (/** @type {string[]} */ ...parts) => new RegExp(parts.join('|'), 'g');
const { raw } = String;

const COMMENT = raw`(?<c>//.*|/\*[^]*?\*/)`;
const QUOTED = raw`'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"`;
const NUMBER = raw`0[xb][\da-fA-F_]+u?|(?:\d[\d_]*\.?\d*|\.\d+)(?:e[+-]?\d+)?[nu]?`;
/** A slash opens a regular expression only where a value is due. Anywhere else it divides. */
const PATTERN = raw`/(?<=(?:[=(,:[!&|?;>]|return)\s*/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+/[a-z]*`;
/** A word that is not a property: nothing after a single dot is a keyword, or an imported name. */
const FREE = raw`(?<!(?<!\.)\.)`;
const NAME = raw`[\w$]+`;

const script = rules(
  COMMENT,
  `(?<s>${QUOTED}|${PATTERN})`,
  '(?<nest>[`{}])',
  `(?<n>${NUMBER}|${words('true false null undefined NaN Infinity')})`,
  `(?<k>${FREE}(?:${words(`async await break case catch class const constructor continue default delete do else export
    extends finally for function if implements import in instanceof keyof let new return satisfies static super switch
    this throw try typeof var while yield`)}|${words(`abstract as declare from get interface is namespace of override
    private protected readonly set type`)}(?= [\\w$#'"{[(*])))`,
  `(?<t>${FREE}(?:${words('boolean never number string unknown void')}|[A-Z](?=[\\w$]*[a-z]|[\\dA-Z]?\\b)[\\w$]*))`,
  raw`(?<f>#?${NAME}(?=\())`,
  `#?${NAME}`,
);
const templateText = /(?:\\[\s\S]|\$(?!\{)|[^`\\$])*(`|\$\{)?/y;

const glsl = rules(
  COMMENT,
  `(?<n>${NUMBER}|${words('true false')})`,
  `(?<k>#\\w+|${words(`break const continue discard else flat for highp if in inout layout lowp mediump out precision
    return uniform while`)})`,
  raw`(?<t>(?:void|float|u?int|bool|[ibu]?vec\d|mat[\dx]+|[iu]?sampler\w+|gl_\w+)\b)`,
  raw`(?<f>\w+(?=\())`,
  NAME,
);
const markup = rules('(?<c><!--[^]*?-->)', '(?<k></?[!\\w-]+)', '(?<t>\\b[\\w-]+(?=="))', '(?<s>(?<==)"[^"]*")');
const css = rules(
  raw`(?<c>/\*[^]*?\*/)`,
  `(?<s>${QUOTED})`,
  raw`(?<k>^[^\s{}/].*(?=,$| \{))`,
  raw`(?<t>[\w-]+(?=:\s))`,
  raw`(?<n>#[\da-f]+\b|(?:${NUMBER})[a-z%]*)`,
  raw`[\w-]+`,
);
const shell = rules('(?<c>(?<!\\S)#.*)', `(?<s>${QUOTED})`, '(?<f>^[\\w./]+)');

/** @type {Record<string, RegExp | undefined>} */
const LANGUAGES = {
  ...{ ts: script, js: script, mjs: script, json: script, html: markup, xml: markup },
  ...{ glsl, vert: glsl, frag: glsl, css: new RegExp(css, 'gm'), sh: new RegExp(shell, 'gm') },
  ...{ java: script },
};

/**
 * The markup of each line of `code`.
 * @param {string} code
 * @param {string} language a file's extension; one that is not known is left plain
 * @param {(word: string, offset: number) => string | undefined} [link] the address that a name or string leads to
 */
export function highlightLines(code, language, link) {
  const pattern = LANGUAGES[language];
  let html = '';
  let at = 0;
  /** Writes the text up to `end`. No element may cross a line's end, since each line is shown by itself. */
  const write = (/** @type {number} */ end, kind = '', address = '') => {
    const text = escapeHtml(code.slice(at, end));
    const style = kind && ` class="${kind}"`;
    if (address) html += `<a${style} href="${address}">${text}</a>`;
    else html += kind ? text.replace(/.+/g, `<span${style}>$&</span>`) : text;
    at = end;
  };
  /** For each open brace, whether it is the `${` of a template. @type {boolean[]} */
  const braces = [];
  while (pattern) {
    pattern.lastIndex = at;
    const match = pattern.exec(code);
    if (!match) break;
    const { 0: text, index, groups = {} } = match;
    write(index);
    if (text === '`' || (text === '}' && braces.pop())) {
      templateText.lastIndex = index + 1;
      if (templateText.exec(code)?.[1] === '${') braces.push(true);
      write(templateText.lastIndex, 's');
    } else if (groups.nest) {
      if (text === '{') braces.push(false);
      write(index + 1);
    } else {
      const kind = [...'csnktf'].find((name) => groups[name]);
      write(index + text.length, kind, kind === 'c' ? '' : link?.(text, index));
    }
  }
  write(code.length);
  return html.split('\n');
}

/**
 * Lines of markup as a block. On a narrow screen a long line wraps, and hangs under its own indentation.
 * @param {string[]} lines
 * @param {number} [first] the first line's number, if numbers are to be shown
 */
export function codeBlock(lines, first) {
  const rows = lines.map((line) => {
    const indent = /^(?:<[^>]+>)?( *)/.exec(line)?.[1].length;
    if (!line) return '<span class="blank">\n</span>';
    return `<span${indent ? ` style="--i:${indent}"` : ''}>${line}\n</span>`;
  });
  const numbers = first ? ` class="numbered" style="counter-reset:line ${first - 1}"` : '';
  return `<pre${numbers} lang="en" translate="no"><code>${rows.join('')}</code></pre>`;
}

/**
 * `code` as a coloured block.
 * @param {string} code
 * @param {string} language
 * @param {(word: string, offset: number) => string | undefined} [link]
 */
export const highlight = (code, language, link) => codeBlock(highlightLines(code.trimEnd(), language, link));
