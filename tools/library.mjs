// Writes dist/, which mirrors engine/ file for file: a module, its source map and its types.
//
// Three things that a game's own minifier could not safely do are done here, so that the source can be clear at no cost
// to a game. WebGL's constants become their numbers. Members tagged @internal get short names, and are left out of the
// types. And a public field that the constructor sets is not first declared as undefined. The source maps lead back to
// engine/, which ships too.

import { execFile } from 'node:child_process';
import { readdir, readFile, rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';

/**
 * The text of all files under `folder` whose names end in `ending`.
 * @param {string | URL} folder
 * @param {string} ending
 */
async function readAll(folder, ending) {
  const names = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith(ending)).sort();
  return (await Promise.all(names.map((name) => readFile(`${folder}/${name}`, 'utf8')))).join('\n');
}

/** @param {string} root the project's folder */
export async function buildLibrary(root) {
  await rm(`${root}/dist`, { recursive: true, force: true });
  const tsc = fileURLToPath(new URL('bin/tsc', import.meta.resolve('typescript/package.json')));
  const run = (/** @type {string[]} */ ...options) =>
    promisify(execFile)(process.execPath, [tsc, '-p', 'tsconfig.dist.json', ...options], { cwd: root });
  const [{ stdout: listed }] = await Promise.all([run('--listFilesOnly'), run()]);
  const libraries = listed.split(/\r?\n/).filter((path) => /lib\.(dom|es).*\.d\.ts$/.test(path));
  const platform = (await Promise.all(libraries.map((path) => readFile(path, 'utf8')))).join('\n');

  // A name is changed wherever it occurs, so one that the platform or a public type also uses has to stay.
  const members = (platform + (await readAll(`${root}/dist`, '.d.ts'))).matchAll(/^ +(?:\w+ )*(\w+)\??[:(<]/gm);
  const taken = new Set(Array.from(members, ([, name]) => name));
  const tagged = (await readAll(`${root}/engine`, '.ts')).matchAll(/@internal\s*\*\/\s*(?:\w+ )*(\w+)(?=\??[:(<]| =)/g);
  const internal = [...new Set(Array.from(tagged, ([, name]) => name))].filter((name) => !taken.has(name));

  // Padding keeps every column where the source map expects it.
  const trim = (/** @type {string} */ source) =>
    source
      .replace(/(?<![#.\w])gl\.([A-Z]\w+)/g, (whole, name) =>
        (new RegExp(`readonly ${name}: (\\w+);`).exec(platform)?.[1] ?? whole).padEnd(whole.length),
      )
      .replace(/^(export )?(abstract )?class .*?^}/gms, (body) =>
        body.replace(/^ {2}(readonly )?\w+: [^=\n]+;$/gm, ''),
      );
  /** @type {import('esbuild').Plugin} */
  const trimming = {
    name: 'trimming',
    setup({ onLoad }) {
      onLoad({ filter: /\.ts$/ }, async ({ path }) => ({ loader: 'ts', contents: trim(await readFile(path, 'utf8')) }));
    },
  };
  await build({
    absWorkingDir: root,
    entryPoints: ['engine/**/*.ts'],
    outdir: 'dist',
    target: 'es2022',
    sourcemap: true,
    sourcesContent: false,
    plugins: [trimming],
    mangleProps: new RegExp(`^(${internal.join('|')})$`),
    mangleCache: Object.fromEntries(internal.map((name, index) => [name, `$${index.toString(36)}`])),
  });
  // For a page with no build step: all of 'glgame', dependencies included, in one file.
  await build({
    absWorkingDir: root,
    entryPoints: ['dist/index.js'],
    outfile: 'dist/glgame.min.js',
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
  });
}
