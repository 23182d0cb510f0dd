// What the whole script of the Tetris 3D demo costs to download, engine and all: the files of the site's build that a
// player's browser asks for, gzipped. The debug tools are not among them.

import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { gameFiles } from '../../tools/ship/gameFiles.mjs';

export default async function tetrisSize(report) {
  const files = await gameFiles(`${import.meta.dirname}/../../demos/tetris3d`);
  const needed = new Set(['main.js']);
  let ours = 0;
  for (const path of needed) {
    const script = Buffer.from(files.get(path));
    ours += gzipSync(script, { level: 9 }).length;
    for (const [, name] of `${script}`.matchAll(/(?:from|import)"(\.[^"]+)"/g))
      needed.add(posix.join(path, '..', name));
  }
  report({ work: 'Tetris 3D, minified and gzipped', unit: 'bytes', ours, atMost: 45 * 1024 });
}
