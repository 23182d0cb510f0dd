// What the lessons run, in site/course/run/. Each example is bundled with just the parts of the engine that it uses.
// Edited code may use any, so it imports glgame.js, which is the whole engine and is fetched only then.

import { basename } from 'node:path';
import { build } from 'esbuild';
import { variant } from './regions.mjs';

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
  const page = `${import.meta.dirname}/page`;
  const variants = lessons.flatMap((name) => [
    [name, `example:${name}`],
    [`${name}.solution`, `solution:${name}`],
  ]);
  /** @type {import('esbuild').Plugin} */
  const loadVariants = {
    name: 'variants',
    setup(bundler) {
      bundler.onResolve({ filter: /^(example|solution):/ }, ({ path }) => ({ path, namespace: 'variant' }));
      bundler.onLoad({ filter: /./, namespace: 'variant' }, ({ path }) => {
        const [kind, name] = path.split(':');
        const { text } = site.sources.get(`demos/lessons/${name}.ts`);
        const contents = variant(text, kind === 'solution' ? kind : 'example');
        return { contents, loader: 'ts', resolveDir: `${site.root}/demos/lessons` };
      });
    },
  };
  const bundle = (/** @type {import('esbuild').BuildOptions} */ options) =>
    build({ ...options, outdir: page, bundle: true, format: 'esm', target: 'es2022', minify: true, write: false });

  const results = await Promise.all([
    bundle({
      entryPoints: { ...Object.fromEntries(variants), glgame: `${site.root}/engine/index.ts` },
      plugins: [loadVariants],
    }),
    bundle({
      entryPoints: [
        ...['example.ts', 'editor.ts', 'stage.ts', 'course.css'].map((name) => `${page}/${name}`),
        // What edited code imports beside the engine.
        ...['lesson.ts', 'art.ts'].map((name) => `${site.root}/demos/lessons/${name}`),
      ],
      entryNames: '[name]',
      external: ['./editor.js', 'glgame'],
    }),
  ]);
  for (const { path, contents } of results.flatMap(({ outputFiles }) => outputFiles)) {
    site.addFile(`course/run/${basename(path)}`, contents);
  }
  site.addFile('course/run/stage.html', STAGE);
}
