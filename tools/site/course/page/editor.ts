// The editor of an example: a text area with highlighting, loaded only when the reader opens it.

import { createEditor, type PrismEditor } from 'prism-code-editor';
import { defaultKeymap, editHistory, editorCommands } from 'prism-code-editor/commands';
import { insertText } from 'prism-code-editor/utils';
import 'prism-code-editor/languages/clike';
import 'prism-code-editor/prism/languages/typescript';
import { compile } from './compile.js';
import type { Mistake } from './stage.js';

/** The reader's copy of an example. */
export class Editor {
  readonly #editor: PrismEditor;

  /** `run` is called for Ctrl+Enter. */
  constructor(parent: HTMLElement, value: string, label: string, run: () => void) {
    const runKey = (): boolean => {
      run();
      return true;
    };
    const commands = editorCommands({ ...defaultKeymap, 'Mod+Enter': runKey });
    this.#editor = createEditor(parent, { language: 'typescript', value }, commands, editHistory());
    this.#editor.textarea.ariaLabel = label;
  }

  /** Replaces all the text, in a way that can be undone. */
  replace(text: string): void {
    insertText(this.#editor, text, 0, this.#editor.value.length, 0);
  }

  /** Marks a line, counted from 1, and scrolls to it. With none, it removes the mark. */
  mark(line?: number): void {
    const { container, lines } = this.#editor;
    container.querySelector('.wrong')?.classList.remove('wrong');
    if (!line || !lines[line]) return;
    lines[line].classList.add('wrong');
    container.scrollTop = lines[line].offsetTop - container.clientHeight / 2;
  }

  /** The address of the text as a module, or else its syntax error. Relative imports start from `base`. */
  compile(base: URL): string | Mistake {
    try {
      return URL.createObjectURL(new Blob([compile(this.#editor.value, base)], { type: 'text/javascript' }));
    } catch (error) {
      return { text: String(error).replace(/ \(\d+:\d+\)$/, ''), line: (error as { loc?: Mistake }).loc?.line };
    }
  }
}
