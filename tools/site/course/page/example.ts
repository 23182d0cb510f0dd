// The live example of a lesson. It runs in a frame that exists only while it is in view. Removing the frame ends the
// game, its timers and its WebGL context at one stroke, whatever the reader's code has done.

import type { Editor } from './editor.js';
import type { Mistake } from './stage.js';

const find = <T extends HTMLElement>(selector: string): T => document.querySelector(selector) as T;
const example = find('.example');
const stage = find('.stage');
const details = find<HTMLDetailsElement>('.example details');
const message = find('.mistake');
const source = find<HTMLTemplateElement>('.example template').content.textContent ?? '';
const { original = '', solution = '', frame: framePage = '', title = '', line: lineWord } = example.dataset;

/** The address of the module to run. */
let code = original;
let inView = false;
let editor: Editor | undefined;

function restart(): void {
  stage.replaceChildren();
  if (!inView) return;
  const frame = Object.assign(document.createElement('iframe'), { src: framePage, title });
  frame.dataset.code = new URL(code, location.href).href;
  stage.append(frame);
}

function run(address: string): void {
  if (code.startsWith('blob:')) URL.revokeObjectURL(code);
  code = address;
  showMistake({ text: '' });
  example.classList.toggle('solved', code === solution);
  for (const figure of example.querySelectorAll('dl > :not([class])')) figure.remove();
  restart();
  stage.scrollIntoView({ block: 'nearest' });
}

function showMistake({ text, line }: Mistake): void {
  message.textContent = line ? `${lineWord} ${line}: ${text}` : text;
  editor?.mark(line);
}

function runEdited(): void {
  const compiled = editor?.compile(new URL(original, location.href));
  if (typeof compiled === 'string') run(compiled);
  else if (compiled) showMistake(compiled);
}

/** The editor and the compiler are large, so they are fetched only when they are wanted. */
async function loadEditor(): Promise<void> {
  if (!details.open) return;
  try {
    const { Editor } = await import('./editor.js');
    editor ??= new Editor(find('.editor'), source, title, runEdited);
  } catch (error) {
    showMistake({ text: String(error) });
  }
}

// On a slow network the reader may have opened it before this script came.
loadEditor();
details.addEventListener('toggle', loadEditor);
find('[data-do=run]').addEventListener('click', runEdited);
find('[data-do=reset]').addEventListener('click', () => {
  editor?.replace(source);
  run(original);
});
find('[data-do=solve]').addEventListener('click', () => run(solution));
find('[data-do=unsolve]').addEventListener('click', () => run(original));
for (const listing of document.querySelectorAll('.listing')) {
  listing.querySelector('button')?.addEventListener('click', () => {
    const text = listing.querySelector('code') as HTMLElement;
    // The selection shows what was taken. Over plain HTTP there is no clipboard, and it is ready to be copied by hand.
    getSelection()?.selectAllChildren(text);
    navigator.clipboard?.writeText(text.textContent ?? '');
  });
}
stage.addEventListener('mistake', (event) => showMistake((event as CustomEvent<Mistake>).detail));

new IntersectionObserver((entries) => {
  inView = entries[entries.length - 1].isIntersecting;
  restart();
}).observe(stage);
