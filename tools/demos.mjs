// Writes site/demos/: the demos as static pages that work from any folder of any web server.

import { cp, readdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { build } from 'esbuild';

/** @param {string} root the project's folder */
export async function buildDemos(root) {
  // Compile first, so that a mistake in the code leaves the last good site in place.
  const mains = (await readdir(`${root}/demos`, { recursive: true })).filter((path) => basename(path) === 'main.ts');
  // One build for each, or they would share files.
  const builds = mains.map((main) =>
    build({
      absWorkingDir: root,
      entryPoints: [`demos/${main}`],
      outdir: `site/demos/${dirname(main)}`,
      bundle: true,
      // What a game reaches by import(), as it does most of glgame/debug, stays a file that is fetched on first use.
      splitting: true,
      format: 'esm',
      target: 'es2022',
      minify: true,
      sourcemap: true,
      write: false,
    }),
  );
  const outputFiles = (await Promise.all(builds)).flatMap((result) => result.outputFiles);
  await rm(`${root}/site/demos`, { recursive: true, force: true });
  await cp(`${root}/demos`, `${root}/site/demos`, { recursive: true, filter: (path) => !/\.(ts|mjs|md)$/.test(path) });
  await Promise.all(outputFiles.map(({ path, contents }) => writeFile(path, contents)));
}
