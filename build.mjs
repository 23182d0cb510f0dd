// node build.mjs             writes dist/ (the library) and site/ (the demos and the pages around them)
// node build.mjs --library   writes only dist/
// node build.mjs --pages     writes only the site's own pages
// node build.mjs --serve     serves the site, and rebuilds and reloads it on every change; takes --host and --port

import { parseArgs } from 'node:util';
import { serveSite } from './tools/demos.mjs';
import { buildLibrary } from './tools/library.mjs';
import { buildShaders } from './tools/shaders.mjs';
import { SERVER_FLAGS } from './tools/ship/devServer.mjs';
import { makeOffline } from './tools/ship/offline.mjs';

const { values: flags } = parseArgs({
  options: { library: { type: 'boolean' }, pages: { type: 'boolean' }, serve: { type: 'boolean' }, ...SERVER_FLAGS },
});
const root = import.meta.dirname;
// The site's generator is slow to load, and only two of the four need it.
const site = () => import('./tools/site.mjs');

await buildShaders(root);
if (flags.serve) await serveSite(root, flags);
else if (flags.library) await buildLibrary(root);
else if (flags.pages) await (await site()).buildPages(root);
else {
  await Promise.all([buildLibrary(root), site().then(({ buildSite }) => buildSite(root))]);
  await makeOffline(`${root}/site`);
}
