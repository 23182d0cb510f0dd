// The page around the viewer: dropping and picking files, and the panel.

import { browserSource, type FileSource, GLSurfaceView } from 'glgame';
import { debug } from 'glgame/debug';
import { DROPPED, DroppedFiles, MAX_FILES } from './DroppedFiles.js';
import type { Layer } from './Exhibit.js';
import { type Entry, SAMPLES, Viewer } from './game.js';

const find = <T extends HTMLElement>(selector: string): T => document.querySelector(selector) as T;
const list = find<HTMLSelectElement>('#entries');
const sample = find<HTMLInputElement>('#sample');
const animations = find<HTMLSelectElement>('#animations');
const dropped = new DroppedFiles();
const site = browserSource();

/** A view whose game reads dropped files as well as the site's. */
class DropView extends GLSurfaceView {
  override readonly files: FileSource = {
    ...site,
    read: (url) => (url.protocol === 'dropped:' ? dropped : site).read(url),
  };
}

const viewer = new Viewer(new DropView(find('canvas')));
let entries: readonly Entry[] = [];

function offer(own: readonly Entry[]): Promise<void> {
  entries = [...own, ...SAMPLES];
  list.replaceChildren(...entries.map(({ name }) => new Option(name)));
  return show(entries[0]);
}

async function show(entry: Entry): Promise<void> {
  report();
  find('#summary').textContent = 'Loading…';
  if ((await viewer.open(entry).catch(report)) === false) return;
  const { exhibit } = viewer;
  find('#summary').textContent = exhibit?.summary ?? '';
  find('#layers').replaceChildren(...(exhibit?.layers ?? []).map(checkbox));
  find('#warnings').textContent = tidy(exhibit?.warnings?.join('\n') ?? '');
  const names = exhibit?.animations ?? [];
  animations.replaceChildren(...names.map((name) => new Option(`Play: ${name}`)), new Option('At rest'));
  animations.hidden = names.length === 0;
  sample.hidden = exhibit?.sample === undefined;
  sample.value = '';
}

function report(error?: Error): void {
  find('#error').textContent = tidy(error?.message ?? '');
}

/** Makes the addresses in a message read like the names of files. */
function tidy(message: string): string {
  return message.replace(DROPPED, '').replaceAll('%20', ' ');
}

function checkbox(layer: Layer): HTMLElement {
  const box = Object.assign(document.createElement('input'), { type: 'checkbox', checked: layer.visible });
  const label = document.createElement('label');
  let depth = 0;
  for (let group = layer.group; group; group = group.group) depth++;
  box.onchange = () => {
    layer.visible = box.checked;
  };
  label.style.paddingLeft = `${Math.min(depth, 6) * 20}px`;
  label.append(box, layer.name || '(no name)');
  return label;
}

/** Adds a dropped file to `files`, or all that is in a dropped folder. */
async function collect(entry: FileSystemEntry, files: Map<string, Blob>): Promise<void> {
  if (entry.isFile) {
    files.set(
      entry.fullPath.slice(1),
      await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)),
    );
    return;
  }
  // A folder is read a handful at a time, until none is left.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  while (files.size <= MAX_FILES) {
    const some = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (some.length === 0) return;
    for (const child of some) if (!child.name.startsWith('.')) await collect(child, files);
  }
}

async function takeDrop({ items }: DataTransfer): Promise<void> {
  const files = new Map<string, Blob>();
  // The items can be read only until the first await.
  const things = Array.from(items, (item) => item.webkitGetAsEntry() ?? item.getAsFile());
  for (const thing of things) {
    if (thing instanceof File) files.set(thing.name, thing);
    else if (thing) await collect(thing, files);
  }
  if (things.some(Boolean)) await offer(await dropped.replace(files));
}

for (const type of ['dragover', 'dragleave', 'drop'] as const) {
  addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle('dragging', type === 'dragover');
    if (type === 'drop' && event.dataTransfer) takeDrop(event.dataTransfer).catch(report);
  });
}
for (const picker of document.querySelectorAll<HTMLInputElement>('[type=file]')) {
  picker.onchange = () => {
    const files = new Map(Array.from(picker.files ?? [], (file) => [file.webkitRelativePath || file.name, file]));
    // Emptied, so that picking the same files after an edit is a change too.
    picker.value = '';
    if (files.size > 0) dropped.replace(files).then(offer, report);
  };
}
list.onchange = () => show(entries[list.selectedIndex]);
sample.oninput = () => {
  if (viewer.exhibit) viewer.exhibit.sample = sample.value;
};
animations.onchange = () => {
  if (viewer.exhibit) viewer.exhibit.animation = viewer.exhibit.animations?.[animations.selectedIndex] ?? null;
};
find('#in').onclick = () => viewer.rig.zoomBy(1.5);
find('#out').onclick = () => viewer.rig.zoomBy(1 / 1.5);
find('#fit').onclick = () => viewer.rig.fit();

await debug(viewer);
await offer([]);
