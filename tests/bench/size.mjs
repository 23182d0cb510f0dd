// What the smallest whole game costs to download: bundled from dist/, minified and gzipped.

import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

export default async function size(report) {
  const { outputFiles } = await build({
    entryPoints: [`${import.meta.dirname}/smallestGame.ts`],
    alias: { glgame: `${import.meta.dirname}/../../dist/index.js` },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  const ours = gzipSync(outputFiles[0].contents, { level: 9 }).length;
  report({ work: 'the smallest game, minified and gzipped', unit: 'bytes', ours, atMost: 12 * 1024 });
}
