// Loads damaged copies of one file. It runs in a worker, so that a hang or a flood of memory can be stopped and named.

import { parentPort, workerData } from 'node:worker_threads';
import { GLGame, loadAtlas, loadFont, loadModel, loadTileMap, Random } from 'glgame';
import { HeadlessView } from 'glgame/node';
import { mutate } from './mutate.js';

/** What the JavaScript engine says when a parser has not checked something itself. */
const ACCIDENT =
  /Cannot (read|set|convert|destructure)|is not (a function|iterable)|Invalid (typed )?array|call stack|outside the bounds|allocation failed|multiple of \d|\bundefined\b|\[object /;

const { loader, entry, damaged, files, runs } = workerData;
const load = { loadAtlas, loadFont, loadModel, loadTileMap }[loader];
const view = new HeadlessView();
const served = Object.assign(Object.create(null), files);
const { read } = view.files;
// A damaged file may name any other, so nothing is read but the fixtures and what a file holds within itself.
view.files.read = async (url) => {
  if (/^(data|blob):/.test(url.protocol)) return read(url);
  const bytes = served[decodeURIComponent(url.pathname.split('/').pop())];
  if (!bytes) throw new Error('there is no such file.');
  return bytes;
};
const game = new GLGame(view);
console.warn = () => {};

// The file as it is must load, or the rest proves nothing.
(await load(game, entry)).dispose();
for (let seed = 1; seed <= runs; seed++) {
  parentPort.postMessage({ seed });
  served[damaged] = mutate(files[damaged], new Random(seed));
  try {
    (await load(game, entry)).dispose();
  } catch ({ message }) {
    const named = Object.keys(files).some((name) => message.includes(name));
    if (!named || ACCIDENT.test(message)) parentPort.postMessage({ seed, fault: message.slice(0, 200) });
  }
}
