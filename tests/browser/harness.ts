// Real pages for tests. They load the built library from dist/, so run `npm run build` after changing the engine.
// In a page, `glgame` is the library and `kit` is tests/browser/kit.js.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchBrowser } from '../../tools/browser.mjs';
import { sendFile } from '../../tools/staticFiles.mjs';
import { lowerLimits } from '../others/leastDevice.js';
import { launchRemote } from '../others/remoteBrowser.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));

// dist/ imports its one dependency by name, and that is CommonJS, so a page needs it bundled and mapped.
const xmlParser = buildSync({
  stdin: { contents: "export { parseXml } from '@rgrove/parse-xml'", resolveDir: root },
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles[0].text;
const imports = { '@rgrove/parse-xml': `data:text/javascript,${encodeURIComponent(xmlParser)}` };

/** Set by tests/others/run.mjs. */
const { TEST_BROWSER } = process.env;

export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/**
 * Gives a test file a browser and a server of the project's folder. Returns `open`, which makes a page:
 * `body` is its markup, `files` more files by path (bytes, text, or a handler), `path` another page to open instead,
 * `before` a function to run before its scripts, and the rest is for Playwright's newContext.
 * Service workers are blocked unless asked for, or each visit to the site would download all of it.
 * A test fails if a page is left with uncaught errors in `page.errors`.
 */
export function useBrowser(launchOptions = {}) {
  let browser = null;
  let served = {};
  const pages = [];
  const server = createServer((request, response) => {
    const file = served[decodeURIComponent(new URL(request.url, 'http://localhost').pathname).slice(1)];
    if (request.url === '/remote/') browser.answer(request, response);
    else if (typeof file === 'function') file(request, response);
    else if (file === undefined) sendFile(root, request, response);
    else response.writeHead(200, request.url.endsWith('.html') ? { 'content-type': 'text/html' } : {}).end(file);
  });
  const origin = () => `http://127.0.0.1:${server.address().port}`;
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const remote = TEST_BROWSER && TEST_BROWSER !== 'least';
    browser = await (remote ? launchRemote(TEST_BROWSER, origin()) : launchBrowser(launchOptions));
  });
  afterEach(async () => {
    const errors = pages.flatMap((page) => page.errors);
    for (const page of pages.splice(0)) await page.context().close();
    expect(errors).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    server.closeAllConnections();
    server.close();
  });

  return async function open({ body = '', files = {}, path = 'test.html', before = null, ...options } = {}) {
    const script = `<script type="module">
      import * as glgame from '/dist/index.js';
      import * as kit from '/tests/browser/kit.js';
      Object.assign(window, { glgame, kit });
    </script>`;
    const head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
    // Firefox takes an import map only before the first module.
    const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
    served = { 'test.html': `${head}${map}<body style="margin:0">${body}${script}`, ...files };
    const page = await (await browser.newContext({ serviceWorkers: 'block', ...options })).newPage();
    page.errors = [];
    page.on('pageerror', (error) => page.errors.push(error.message));
    pages.push(page);
    if (TEST_BROWSER === 'least') await page.addInitScript(lowerLimits);
    if (before) await page.addInitScript(before);
    await page.goto(new URL(path, origin()).href);
    return page;
  };
}
