// What the lessons run, in site/course/run/. An example stays a module of its own that imports 'glgame', so that the
// reader's edited copy can take its place.

import { basename } from 'node:path';
import { build, transform } from 'esbuild';
import { variant } from './regions.mjs';

/** The files of demos/lessons/ that examples import. */
const SHARED = ['lesson', 'art'];

/** The page in an example's frame. */
const STAGE = `<!doctype html>
<meta charset="utf-8">
<title>glgame</title>
<style>html, body, canvas { display: block; width: 100%; height: 100%; margin: 0; background: #141a2e; font: 14px system-ui }</style>
<script type="importmap">{ "imports": { "glgame": "./glgame.js" } }</script>
<script type="module" src="stage.js"></script>
<canvas></canvas>
`;

/**
 * @param {import('../Site.mjs').Site} site
 * @param {string[]} lessons
 */
export async function addScripts(site, lessons) {
  const add = (/** @type {string} */ name, /** @type {string | Uint8Array} */ contents) =>
    site.addFile(`course/run/${name}`, contents);

  /** @param {string} name @param {'example' | 'solution'} kind */
  const addModule = async (name, kind) => {
    const source = variant(site.sources.get(`demos/lessons/${name}.ts`).text, kind);
    const { code } = await transform(source, { loader: 'ts', target: 'es2022' });
    add(kind === 'solution' ? `${name}.solution.js` : `${name}.js`, code);
  };

  const page = `${import.meta.dirname}/page`;
  const [{ outputFiles }] = await Promise.all([
    build({
      entryPoints: {
        glgame: `${site.root}/engine/index.ts`,
        example: `${page}/example.ts`,
        editor: `${page}/editor.ts`,
        stage: `${page}/stage.ts`,
        course: `${page}/course.css`,
      },
      external: ['./editor.js'],
      outdir: page,
      bundle: true,
      format: 'esm',
      target: 'es2022',
      minify: true,
      write: false,
    }),
    ...[...SHARED, ...lessons].map((name) => addModule(name, 'example')),
    ...lessons.map((name) => addModule(name, 'solution')),
  ]);
  for (const { path, contents } of outputFiles) add(basename(path), contents);
  add('stage.html', STAGE);
}
