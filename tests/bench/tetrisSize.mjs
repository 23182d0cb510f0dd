// What the whole script of the Tetris 3D demo costs to download, engine and all: bundled as the site's is, and gzipped.

import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

export default async function tetrisSize(report) {
  const { outputFiles } = await build({
    entryPoints: [`${import.meta.dirname}/../../demos/tetris3d/main.ts`],
    bundle: true,
    minify: true,
    target: 'es2022',
    format: 'esm',
    write: false,
  });
  const ours = gzipSync(outputFiles[0].contents, { level: 9 }).length;
  report({ work: 'Tetris 3D, minified and gzipped', unit: 'bytes', ours, atMost: 45 * 1024 });
}
