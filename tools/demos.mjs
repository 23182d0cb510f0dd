// Writes site/demos/: the demos as static pages that work from any folder of any web server.

import { cp, rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

/** @param {string} root the project's folder */
export async function buildDemos(root) {
  // Compile first, so that a mistake in the code leaves the last good site in place.
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ['demos/**/main.ts'],
    outbase: 'demos',
    outdir: 'site/demos',
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minify: true,
    sourcemap: true,
    write: false,
  });
  await rm(`${root}/site/demos`, { recursive: true, force: true });
  await cp(`${root}/demos`, `${root}/site/demos`, { recursive: true, filter: (path) => !/\.(ts|mjs|md)$/.test(path) });
  await Promise.all(outputFiles.map(({ path, contents }) => writeFile(path, contents)));
}
