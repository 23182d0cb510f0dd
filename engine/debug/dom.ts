// The tools are plain DOM, so that they add no draw calls to the frame that they measure.

/** Makes an element. Strings among `children` become text, never markup. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Outlines on a grid of 16, for `button`. */
export const ICONS = {
  pause: 'M4 3h3v10H4zm5 0h3v10H9z',
  play: 'M4 2.5 13 8l-9 5.5z',
  next: 'M3 3l7 5-7 5zm8 0h2v10h-2z',
  previous: 'M13 3 6 8l7 5zM3 3h2v10H3z',
  close: 'M4 3l4 4 4-4 1 1-4 4 4 4-1 1-4-4-4 4-1-1 4-4-4-4z',
};

/** A button that shows its `name`, or else one of ICONS. */
export function button(name: string, onclick: () => void, icon?: string): HTMLButtonElement {
  const made = element('button', { onclick }, name);
  if (icon) setIcon(made, name, icon);
  return made;
}

/** Makes a button show `icon`. The name is for tooltips and screen readers. */
export function setIcon(target: HTMLButtonElement, name: string, icon: string): void {
  if (target.title === name) return;
  const shape = element('i');
  shape.style.clipPath = `path("${icon}")`;
  target.title = target.ariaLabel = name;
  target.replaceChildren(shape);
}

/** Changes the text only if it is new, which leaves a selection, and a screen reader, in peace. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** "1 sprite", "1,200 sprites". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}
