// A real <input> lies over each text field. Only a real one gets IMEs, dictation, selection and paste right. And a
// phone opens its keyboard only for a focus that happens inside a tap, which is over by the time that a step runs, so
// the element has to be there beforehand, invisible, for the tap to land on. It shows itself while it has the focus.
//
//     <input> ── focus, text, Enter ──► queue ──► TextField          the game's state is the TextField's alone,
//             ◄── place, value, focus ── each frame ──┘              and the element is made to follow it

import type { GLGraphics } from '../gl/GLGraphics.js';
import type { EventQueue } from '../input/EventQueue.js';
import type { Shown, ShownWidgets } from './ShownWidgets.js';
import type { TextField } from './TextField.js';
import { PADDING, wordsOf } from './Widget.js';

/** iOS zooms the page in on a field whose letters are smaller than this, in CSS pixels. */
const SMALLEST_FONT = 16;

const cssColor = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;

interface Entry {
  readonly element: HTMLInputElement;
  /** The style that it was last given. */
  style: string;
  isComposing: boolean;
}

/** The elements for the text fields that are shown. */
export class PageInputs {
  readonly #entries: Entry[] = [];
  /** Whether something was posted since the last frame. The fields are then behind the elements, and must not be copied. */
  #isAhead = false;
  /** True while the elements are being changed from here, which is no news to the game. */
  #isFollowing = false;
  #hasCleanUp = false;

  /** Makes the elements match the fields. Call it once a frame, before the steps. */
  follow(
    shown: ShownWidgets,
    graphics: GLGraphics,
    queue: EventQueue,
    signal: AbortSignal,
    canvas: HTMLCanvasElement,
  ): void {
    const { fields } = shown;
    const entries = this.#entries;
    this.#isFollowing = true;
    while (entries.length > fields.length) {
      const { element } = entries.pop() as Entry;
      if (hasFocus(element)) canvas.focus({ preventScroll: true });
      element.remove();
    }
    for (let i = 0; i < fields.length; i++) {
      entries[i] ??= this.#create(i, queue, signal, canvas);
      if (!this.#isAhead) copy(entries[i], fields[i], fields[i] === shown.editing, canvas);
      lay(entries[i], shown.find(fields[i]) as Shown, graphics, canvas);
    }
    this.#isFollowing = this.#isAhead = false;
  }

  #create(index: number, queue: EventQueue, signal: AbortSignal, canvas: HTMLCanvasElement): Entry {
    const element = document.createElement('input');
    const entry: Entry = { element, style: '', isComposing: false };
    const post: EventQueue['post'] = (...event) => {
      if (this.#isFollowing || signal.aborted) return;
      queue.post(...event);
      this.#isAhead = true;
    };
    element.autocomplete = 'off';
    element.spellcheck = false;
    element.enterKeyHint = 'done';
    element.onfocus = () => post('focus', '', index + 1);
    element.onblur = () => post('focus', '', 0);
    element.oninput = () => post('text', element.value, 1);
    element.addEventListener('compositionstart', () => (entry.isComposing = true));
    element.addEventListener('compositionend', () => (entry.isComposing = false));
    element.onkeydown = (event) => {
      // The Enter that picks an IME's suggestion is the IME's. Safari marks it only by the old code 229.
      if (event.isComposing || event.keyCode === 229 || !/^(Enter|Escape|ArrowUp|ArrowDown)$/.test(event.key)) return;
      event.preventDefault();
      if (event.repeat) return;
      post('key', event.key, 1);
      post('key', event.key, 0);
    };
    if (!this.#hasCleanUp) signal.addEventListener('abort', () => this.#removeAll());
    this.#hasCleanUp = true;
    (this.#entries[index - 1]?.element ?? canvas).after(element);
    return entry;
  }

  #removeAll(): void {
    for (const { element } of this.#entries.splice(0)) element.remove();
  }
}

function hasFocus(element: HTMLElement): boolean {
  return (element.getRootNode() as Document | ShadowRoot).activeElement === element;
}

/** Gives the element the field's text, and the focus if it is being edited. */
function copy({ element, isComposing }: Entry, field: TextField, isEdited: boolean, canvas: HTMLElement): void {
  const placeholder = wordsOf(field.placeholder);
  if (element.placeholder !== placeholder) element.placeholder = element.ariaLabel = placeholder;
  if (element.maxLength !== field.maxLength) element.maxLength = field.maxLength;
  // Writing to it would break off a word that an IME is still putting together.
  if (element.value !== field.value && !isComposing) element.value = field.value;
  if (isEdited !== hasFocus(element)) (isEdited ? element : canvas).focus({ preventScroll: true });
}

/** Lays the element over its field. */
function lay(entry: Entry, shown: Shown, graphics: GLGraphics, canvas: HTMLCanvasElement): void {
  const { element } = entry;
  const { box } = shown.widget;
  const { theme } = shown.ui;
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(canvas);
  const wide = canvas.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  const high = canvas.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  // A replay keeps its recorded size, and is shown scaled, between bars.
  const fit = Math.min(wide / graphics.width, high / graphics.height);
  const scale = shown.scale * fit;
  const left = canvas.offsetLeft + canvas.clientLeft + parseFloat(paddingLeft) + (wide - graphics.width * fit) / 2;
  const top = canvas.offsetTop + canvas.clientTop + parseFloat(paddingTop) + (high - graphics.height * fit) / 2;
  const style =
    `position:absolute;box-sizing:border-box;margin:0;border:0;outline:0;padding:0 ${PADDING * scale}px;` +
    `left:${left + box.x * scale}px;top:${top + box.y * scale}px;` +
    `width:${box.width * scale}px;height:${box.height * scale}px;border-radius:${theme.radius * scale}px;` +
    `font:600 ${Math.max(theme.textSize * scale * 0.8, SMALLEST_FONT)}px system-ui,sans-serif;` +
    `color:${cssColor(theme.text)};background:${cssColor(theme.panel)};caret-color:${cssColor(theme.accent)};` +
    `opacity:${+hasFocus(element)}`;
  if (style !== entry.style) element.style.cssText = entry.style = style;
}
