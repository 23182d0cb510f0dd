// The course: twelve lessons in two languages, which share their code and their diagrams.
//
// Lesson NAME is the prose in en/NAME.md and vi/NAME.md, the example in demos/lessons/NAME.ts, and DIAGRAMS.NAME.
// In the prose, a line that starts with two colons puts something in:
//
//     ::excerpt FILE NAME           a declaration from the real source; the build fails if it has gone
//     ::listing FILE                a whole file of demos/lessons/, as a reader should copy it
//     ::diagram CAPTION
//     ::example CAPTION             the live example, with all of the lesson's switches and figures
//     ::switch NAME LABEL | EFFECT  what `isBroken(NAME)` reads
//     ::figure NAME LABEL           where `show(NAME, …)` writes
//     ::solution REMARK             the example's lines between `// #region solution` and `// #endregion`

import { each, escapeHtml, plainText } from '../html.mjs';
import { readText } from '../Sources.mjs';
import { menu, pager } from '../shell.mjs';
import { LANGUAGES, localAddress } from '../words.mjs';
import { DIAGRAMS } from './diagrams.mjs';
import { exampleMarkup, listingMarkup, solutionMarkup } from './exampleMarkup.mjs';
import { addScripts } from './scripts.mjs';

/** The lessons' names, in order. */
export const LESSONS = Object.keys(DIAGRAMS);

const STYLE = '<link rel="stylesheet" href="/course/run/course.css">';

/** @param {import('../Site.mjs').Site} site */
export async function addCourse(site) {
  await addScripts(site, LESSONS);
  for (const language of LANGUAGES) {
    const lessons = LESSONS.map((name, index) => {
      const lesson = readLesson(site, name, language);
      const address = localAddress(language, `course/${name}.html`);
      return { ...lesson, address, html: `${index + 1}. ${escapeHtml(lesson.title)}` };
    });
    for (const lesson of lessons) {
      const { name, title, summary, address, html } = lesson;
      site.addPage({
        path: `course/${name}.html`,
        language,
        title,
        description: plainText(summary),
        head: `${STYLE}<script type="module" src="/course/run/example.js"></script>`,
        aside: menu(lessons, address),
        body: `<h1>${html}</h1><p class="lead">${summary}</p>${render(site, lesson)}${pager(lessons, address, language)}`,
      });
    }
    const { title, summary, text } = readLesson(site, 'index', language);
    const cards = each(lessons, (one) => `<li><a href="${one.address}"><b>${one.html}</b>${one.summary}</a></li>`);
    site.addPage({
      path: 'course/index.html',
      language,
      title,
      description: plainText(summary),
      head: STYLE,
      body: `<h1>${title}</h1><p class="lead">${summary}</p><ol class="lessons">${cards}</ol>${site.markdown(text)}`,
    });
  }
}

/**
 * A lesson's prose: its heading, its first paragraph as markup, and the rest as Markdown.
 * @param {import('../Site.mjs').Site} site
 * @param {string} name
 * @param {import('../words.mjs').Language} language
 */
function readLesson(site, name, language) {
  const file = `tools/site/course/${language}/${name}.md`;
  const parts = /^# (.+)\s+(.+)([\s\S]*)/.exec(readText(`${site.root}/${file}`));
  if (!parts) throw new Error(`${file} must open with a heading and a paragraph.`);
  const inline = (/** @type {string} */ text) => site.markdown(text).replace(/^<p>|<\/p>\n$/g, '');
  const text = parts[3]
    .replace(/\]\(\/(docs\/\w+)\.md/g, '](/$1.html')
    .replace(/\]\(\/(shaders\/[\w.]+)/g, '](/source/$1.html');
  return { file, name, language, title: parts[1], summary: inline(parts[2]), text, inline };
}

/** @typedef {ReturnType<typeof readLesson>} Lesson */

/**
 * @param {import('../Site.mjs').Site} site
 * @param {Lesson} lesson
 */
function render(site, lesson) {
  const { file, name, language, text, inline } = lesson;
  const source = site.sources.get(`demos/lessons/${name}.ts`).text;
  /** @type {Record<string, (rest: string) => string>} */
  const directives = {
    excerpt(rest) {
      const [path, declaration] = rest.split(' ');
      return withoutSolution(site.excerpt(path, declaration));
    },
    listing: (path) => listingMarkup(lesson, site.sources.get(`demos/lessons/${path}`).text, path),
    diagram(caption) {
      const [height, ...shapes] = DIAGRAMS[name]((english, vietnamese) => (language === 'en' ? english : vietnamese));
      const label = escapeHtml(plainText(inline(caption)));
      const svg = `<svg viewBox="0 0 480 ${height}" role="img" aria-label="${label}">${shapes.join('')}</svg>`;
      return `<figure class="diagram">${svg}<figcaption>${inline(caption)}</figcaption></figure>`;
    },
    example: (caption) => exampleMarkup(lesson, source, caption),
    solution: (remark) => solutionMarkup(lesson, source, remark),
    switch: () => '',
    figure: () => '',
  };
  // Markdown would take a blank line in a block of code for the end of the markup, so the blocks go in afterwards.
  /** @type {string[]} */
  const blocks = [];
  const marked = text.replace(/^::(\w+) *(.*)$/gm, (_, kind, rest) => {
    if (!directives[kind])
      throw new Error(`${file}: there is no ::${kind}. Use ${Object.keys(directives).join(', ')}.`);
    return `<!--${blocks.push(directives[kind](rest)) - 1}-->`;
  });
  return site.markdown(marked).replace(/<!--(\d+)-->/g, (_, index) => blocks[index]);
}

/** An excerpt from an example must not give its exercise away. @param {string} markup */
const withoutSolution = (markup) => markup.replace(/\n.*#region solution[\s\S]*?#endregion.*/g, '');
