// The site's style sheet, scripts and font, in site/static/.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';

/** @param {import('./Site.mjs').Site} site */
export async function addStaticParts(site) {
  const { outputFiles } = await build({
    absWorkingDir: `${import.meta.dirname}/static`,
    entryPoints: ['site.css', 'site.js'],
    outdir: '.',
    bundle: true,
    minify: true,
    loader: { '.woff2': 'file' },
    assetNames: '[name]',
    write: false,
  });
  for (const { path, contents } of outputFiles) site.addFile(`static/${path.split(/[\\/]/).pop()}`, contents);
  const licence = createRequire(import.meta.url).resolve('@fontsource/be-vietnam-pro/LICENSE');
  site.addFile('static/font-license.txt', readFileSync(licence));
  site.addFile('static/search.json', JSON.stringify([...site.index.values()]));
}
