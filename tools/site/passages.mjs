// Cuts a source file into passages: a comment, and the lines of code that it speaks of.

import { allDeclarations, commentText } from './declarations.mjs';
import { lineAt } from './Sources.mjs';

/**
 * @typedef {object} Passage
 * @property {string} comment as Markdown; it may be empty
 * @property {number} first its first line of code, from 0
 * @property {number} end the line past its last
 * @property {string[]} ids the declarations that begin here
 */

/**
 * The comments that have lines to themselves, by their first line. A run of `//` lines is one comment. Those after code
 * stay where they are.
 * @param {import('./Sources.mjs').SourceFile} file
 */
function notesOf({ text, comments }) {
  /** @type {{ first: number, end: number, raw: string }[]} */
  const notes = [];
  for (const { start, end } of comments) {
    const raw = text.slice(start, end);
    const before = text.slice(text.lastIndexOf('\n', start) + 1, start);
    if (
      before.trim() ||
      (text[end] ?? '\n') !== '\n' ||
      /^(#!|\/\/ *(biome-|@ts-|#(end)?region)|\/\*\* @type)/.test(raw)
    )
      continue;
    const first = lineAt(text, start);
    const last = notes.at(-1);
    if (last?.end === first && raw.startsWith('//') && last.raw.startsWith('//')) {
      last.raw += `\n${raw}`;
      last.end++;
    } else {
      notes.push({ first, end: first + raw.split('\n').length, raw });
    }
  }
  return new Map(notes.map(({ first, end, raw }) => [first, { end, comment: commentText(raw) }]));
}

/** The comment that a file opens with, or ''. @param {import('./Sources.mjs').SourceFile} file */
export const openingOf = ({ text }) => commentText(/^(?:\/\/.*\n)+/.exec(text)?.[0].trimEnd() ?? '');

/**
 * All of `file` after its opening comment.
 * @param {import('./Sources.mjs').SourceFile} file
 */
export function passagesOf(file) {
  const lines = file.text.trimEnd().split('\n');
  const notes = notesOf(file);
  /** @type {Map<number, string[]>} */
  const ids = new Map();
  const seen = new Set();
  for (const { id, found } of allDeclarations(file)) {
    const line = lineAt(file.text, found.codeStart);
    if (!seen.has(id)) ids.set(line, [...(ids.get(line) ?? []), id]);
    seen.add(id);
  }

  let line = openingOf(file) ? (notes.get(0)?.end ?? 0) : 0;
  while (lines[line] === '') line++;
  /** @type {Passage[]} */
  const passages = [];
  while (line < lines.length) {
    const comments = [];
    for (let note = notes.get(line); note; note = notes.get(line)) {
      comments.push(note.comment);
      line = note.end;
    }
    const first = line;
    // A declaration that stands apart opens a passage too, or it would seem to belong to the last comment.
    do line++;
    while (line < lines.length && !notes.has(line) && !(ids.has(line) && lines[line - 1] === ''));
    const begun = lines.slice(first, line).flatMap((_, index) => ids.get(first + index) ?? []);
    passages.push({ comment: comments.join('\n\n'), first, end: line, ids: begun });
  }
  return passages;
}
