// The markup of a lesson's live example, its solution and its listings. page/example.ts brings them to life.

import { codeBlock, highlight, highlightLines } from '../highlight.mjs';
import { each, escapeHtml } from '../html.mjs';
import { linesOf, variant } from './regions.mjs';

const WORDS = {
  en: {
    example: 'Live example',
    breakIt: 'Break it',
    edit: 'Edit the code',
    run: 'Run',
    reset: 'Reset',
    keys: 'Ctrl+Enter runs. Ctrl+M lets Tab leave the editor.',
    line: 'Line',
    copy: 'Copy',
    show: 'Show the solution',
    solve: 'Run the solution',
    solved: 'This is the solution.',
    unsolve: 'Back to the example',
  },
  vi: {
    example: 'Ví dụ chạy trực tiếp',
    breakIt: 'Thử làm sai',
    edit: 'Sửa code',
    run: 'Chạy',
    reset: 'Khôi phục',
    keys: 'Ctrl+Enter để chạy. Bấm Ctrl+M rồi Tab để ra khỏi khung soạn thảo.',
    line: 'Dòng',
    copy: 'Sao chép',
    show: 'Xem lời giải',
    solve: 'Chạy lời giải',
    solved: 'Đang chạy lời giải.',
    unsolve: 'Quay lại ví dụ',
  },
};

/** Lines of the example to show on each side of a solution's. */
const CONTEXT = 2;

/**
 * @param {import('./index.mjs').Lesson} lesson
 * @param {string} source
 * @param {string} caption
 */
export function exampleMarkup({ name, language, text, inline }, source, caption) {
  const words = WORDS[language];
  const run = language === 'en' ? 'run' : '../../course/run';
  const switches = each(
    text.matchAll(/^::switch (\w+) (.+) \| (.+)$/gm),
    ([, id, label, effect]) =>
      `<label><input type="checkbox" role="switch" name="${id}" autocomplete="off"><b>${inline(label)}</b><small>${inline(effect)}</small></label>`,
  );
  const figures = each(
    text.matchAll(/^::figure (\w+) (.+)$/gm),
    ([, id, label]) => `<div class="labelled"><dt>${inline(label)}</dt><dd data-name="${id}">–</dd></div>`,
  );
  return `<section class="example" aria-label="${words.example}" data-title="${words.example}" data-line="${words.line}"
data-frame="${run}/stage.html" data-original="${run}/${name}.js" data-solution="${run}/${name}.solution.js">
<div class="view"><div class="stage"></div><dl>${figures}</dl></div>
<div class="controls"><p>${inline(caption)}</p>
<p class="when-solved">${words.solved} <button type="button" class="button" data-do="unsolve">${words.unsolve}</button></p>
<fieldset><legend>${words.breakIt}</legend>${switches}</fieldset></div>
<pre class="mistake" role="alert"></pre>
<details><summary>${words.edit}</summary>
<div class="bar"><button type="button" class="button primary" data-do="run">${words.run}</button>
<button type="button" class="button" data-do="reset">${words.reset}</button><small>${words.keys}</small></div>
<div class="editor" lang="en" translate="no"></div></details>
<template>${escapeHtml(variant(source, 'example'))}</template>
</section>`;
}

/**
 * @param {import('./index.mjs').Lesson} lesson
 * @param {string} source
 * @param {string} remark
 */
export function solutionMarkup({ name, language, inline }, source, remark) {
  const added = linesOf(source, 'solution').map(({ region }) => region === 'solution');
  if (!added.includes(true)) throw new Error(`demos/lessons/${name}.ts has no "// #region solution".`);
  const isShown = (/** @type {number} */ at) => added.slice(Math.max(at - CONTEXT, 0), at + CONTEXT + 1).includes(true);
  const lines = highlightLines(variant(source, 'solution'), 'ts').flatMap((line, at) => {
    if (isShown(at)) return added[at] ? `<ins>${line}</ins>` : line;
    return at > 0 && isShown(at - 1) && added.includes(true, at) ? '⋯' : [];
  });
  return `<details class="solution"><summary>${WORDS[language].show}</summary>${codeBlock(lines)}<p>${inline(remark)}</p>
<button type="button" class="button" data-do="solve">${WORDS[language].solve}</button></details>`;
}

/**
 * A whole file for the reader's own project, where the example is called game.ts.
 * @param {import('./index.mjs').Lesson} lesson
 * @param {string} source
 * @param {string} file its name
 */
export function listingMarkup({ name, language }, source, file) {
  const code = variant(source, 'copy')
    .replace(`./${name}.js`, './game.js')
    .replace(/\n{3,}/g, '\n\n');
  return `<figure class="excerpt listing"><figcaption>${file.replace(name, 'game')}
<button type="button" class="button" data-do="copy">${WORDS[language].copy}</button></figcaption>${highlight(code, 'ts')}</figure>`;
}
