// node build.mjs             writes dist/ (the library) and site/ (the demos)
// node build.mjs --library   writes only dist/
// node build.mjs --serve     serves the site, and rebuilds and reloads it on every change; takes --host and --port

import { parseArgs } from 'node:util';
import { serve } from './tools/devServer.mjs';
import { buildLibrary } from './tools/library.mjs';
import { buildShaders } from './tools/shaders.mjs';
import { buildSite } from './tools/site.mjs';

const { values: options } = parseArgs({
  options: {
    library: { type: 'boolean' },
    serve: { type: 'boolean' },
    host: { type: 'boolean' },
    port: { type: 'string', default: '8000' },
  },
});
const root = import.meta.dirname;

if (options.serve) {
  await serve({
    folder: `${root}/site`,
    watched: ['engine', 'shaders', 'demos'].map((name) => `${root}/${name}`),
    // npm keeps `npm start --host` to itself, and passes on only this trace of it.
    open: Boolean(options.host || process.env.npm_config_host),
    port: Number(options.port),
    async rebuild() {
      await buildShaders(root);
      await buildSite(root);
    },
  });
} else {
  await buildShaders(root);
  await Promise.all([buildLibrary(root), options.library || buildSite(root)]);
}
